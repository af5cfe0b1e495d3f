"""Reads the shipped TOML files, and a family's as Notepad, TextEdit and word processors save them."""

import re
import tomllib
import unicodedata
from importlib import resources
from pathlib import Path
from typing import Any

from pi_app.decks.mistake import CardError, Problem
from pi_app.errors import UserError
from pi_app.input.text_file import read_text

_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "„": '"', "−": "-", "\u00a0": " ", "\u200b": ""})
_BARE_HEADING = re.compile(r"""^\s*\[([^"'\[\]][^"\[\]]*)\]""")
_SWITCH = re.compile(r"=\s*(true|false)\b", re.IGNORECASE)


def find_file(folder: Path, name: str) -> Path | None:
    """In capitals or not, as on Windows, and with the ".txt" that Notepad adds without showing it."""
    paths = {path.name.lower(): path for path in sorted(folder.glob("*"))}
    return paths.get(name) or paths.get(f"{name}.txt")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        text = read_text(path)
    except UserError:
        raise CardError(Problem.UNREADABLE, str(path)) from None
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", text))
    # The fence lines come along when an example is copied from the manual's source.
    lines = ["" if line.startswith("```") else line for line in text.split("\n")]
    # Only a line that fails is mended, since inside a text curly quotes are meant.
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"at line (\d+)", str(error))
            line = int(place[1]) if place else len(lines)
            mended = _mend(lines[line - 1])
            if mended == lines[line - 1]:
                raise CardError(Problem.SYNTAX, str(path), details=(str(line),)) from None
            lines[line - 1] = mended


def _mend(line: str) -> str:
    """TOML wants straight quotes, quotes around a heading like [Köln] or [Power Cut], and a small "true"."""
    line = _BARE_HEADING.sub(r'["\1"]', line.translate(_TYPOGRAPHY))
    return _SWITCH.sub(lambda switch: switch[0].lower(), line)


def shipped_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((resources.files("deck_data") / name).read_text("utf-8"))
