"""Makes the best of a table.toml with a mistake, so that the table's buttons still work."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from pi_app.config.load import parse_config, plain_toml
from pi_app.config.table import TableConfig
from pi_app.errors import UserError
from pi_app.input.text_file import read_text

# Each line costs one more reading of the whole file.
_MOST_LINES = 300


def salvage_config(path: Path) -> TableConfig:
    """The file less one line, or less one section, or else the defaults. It is never written to."""
    lines = []
    with suppress(UserError):
        lines = plain_toml(read_text(path)).split("\n")[:_MOST_LINES]
    for start, end in _parts(lines):
        with suppress(UserError):
            return _safe(parse_config("\n".join(lines[:start] + lines[end:]), path), lines[start:end])
    return _safe(parse_config("", path), lines)


def _parts(lines: list[str]) -> Iterator[tuple[int, int]]:
    headings = [index for index, line in enumerate(lines) if line.lstrip().startswith("[")]
    # Without its heading, a section's settings would pass for those of the one above.
    yield from ((index, index + 1) for index in range(len(lines)) if index not in headings)
    yield from pairwise([0, *headings, len(lines)])


def _safe(config: TableConfig, dropped: list[str]) -> TableConfig:
    """A default lamp's pin may be a button's on this table, and a lit lamp would then be a short circuit."""
    pins_unknown = len(dropped) > 1 and any(
        word in line.lower() for line in dropped for word in ("pin", "lamp")
    )
    return replace(config, path=None, lamps={} if pins_unknown else config.lamps)
