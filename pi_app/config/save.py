"""Writes an assignment into table.toml, and leaves the rest of the file as its owner wrote it."""

import os
import shutil
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pi_app.config.load import parse_config, plain_toml
from pi_app.config.settings import NORMALLY_CLOSED
from pi_app.config.sources import PadButton, Pin, Source
from pi_app.config.table import FORMAT
from pi_app.errors import UserError
from pi_app.input.controls import Control
from pi_app.input.text_file import is_missing, read_text


def save_assignment(path: Path, control: Control, source: Source) -> None:
    """Raises UserError, with the file untouched, if it cannot be written or would no longer load."""
    import tomlkit

    original = f"format = {FORMAT}\n" if is_missing(path) else read_text(path)
    text = plain_toml(original)
    before = parse_config(text, path)
    after = before.assigned(control, source)
    document = tomlkit.parse(text)
    name = "pins" if isinstance(source, Pin) else "gamepad"
    section = document.setdefault(_as_spelled(name, document), tomlkit.table())
    if isinstance(source, Pin):
        for other in Control:
            if other is control or before.pins.get(other) != after.pins.get(other):
                section[_as_spelled(other, section)] = after.pins.get(other, False)
    else:
        _write_buttons(section, before.gamepad, after.gamepad)
        if identity := after.pads.get(source.pad):
            section[_as_spelled(f"pad{source.pad}", section)] = str(identity)
    if after.normally_closed != before.normally_closed:
        section[_as_spelled(NORMALLY_CLOSED, section)] = _listed(after.normally_closed, source)
    text = tomlkit.dumps(document)
    parse_config(text, path)
    _replace(path, text.replace("\n", "\r\n") if "\r\n" in original else text)


def _write_buttons(
    section: MutableMapping[str, Any], before: Mapping[Control, object], after: Mapping[Control, object]
) -> None:
    for control in before.keys() - after.keys():
        del section[_as_spelled(control, section)]
    for control, button in after.items():
        if before.get(control) != button:
            section[_as_spelled(control, section)] = str(button)


def _listed(sources: frozenset[Source], like: Source) -> list[int] | list[str]:
    if isinstance(like, Pin):
        return sorted(source.number for source in sources if isinstance(source, Pin))
    return sorted(str(source) for source in sources if isinstance(source, PadButton))


def _as_spelled(name: str, table: Mapping[str, Any]) -> str:
    return next((key for key in table if key.lower() == name), str(name))


def _replace(path: Path, text: str) -> None:
    """A power cut leaves the old file or the new one, never half of one."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.new")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(f"cannot write {path} ({error.strerror}); free some space or allow writing") from None
