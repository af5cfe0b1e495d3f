"""Traces: raw edges and tag reports as CSV, `seconds,device,value`, in order of arrival."""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from pathlib import Path
from random import Random

from pi_app.errors import UserError
from pi_app.input.arbiter import Arbiter
from pi_app.input.controls import Control
from pi_app.input.events import Down, Edge, Raw, Scan, TagReport, Up
from pi_app.input.line import CONFIRM, REARM
from pi_app.input.text_file import read_text

COLUMNS = ("seconds", "device", "value")
READER = "reader"
_HEADER = ",".join(COLUMNS)
_DELIMITERS = ",;\t|"
_SECONDS = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
# A comment or a Markdown fence, but not a spreadsheet's #VALUE! or #N/A, which stands where an event was.
_COMMENT = re.compile(r"```\w*$|#(?![A-Z/0]+[!?]$|N/?[AV]$|#+$)")
# Beyond this a float no longer holds microseconds.
_MOST_SECONDS = 4e9
_ROUNDING = 2e-6


def read_trace(path: Path) -> list[Raw]:
    lines = re.split(r"\r*\n|\r", read_text(path))
    start, delimiter, order = _find_header(lines)
    events = []
    for number, line in enumerate(lines[start:], start + 1):
        try:
            cells = _cells(line, delimiter)
            if any(cells) and not _COMMENT.match(cells[0]) and _column_order(cells) is None:
                events.append(_event(cells, order))
        except (ValueError, csv.Error) as error:
            raise UserError(f"{path}, line {number}: {error}") from None
    if not events and not start:
        raise UserError(f"{path} is empty; record a trace with 'topia play --record FILE'")
    return events


def replay(events: Iterable[Raw]) -> list[Down | Scan]:
    """The presses and scans that count. The lot is seeded, so a trace always gives the same result."""
    arbiter = Arbiter(Random(0))
    for event in sorted(events, key=lambda event: event.at):
        arbiter.feed(event)
    return [event for event in arbiter.advance(2 * _MOST_SECONDS) if not isinstance(event, Up)]


class TraceWriter:
    """The recorder of what the devices report.

    Writes each line at once, so that a trace survives a crash. A full disk sets `failed` and ends it.
    """

    def __init__(self, path: Path) -> None:
        try:
            self._file = path.open("w", encoding="utf-8", newline="\n", buffering=1)
        except OSError as error:
            raise UserError(f"cannot write {path} ({error.strerror}); choose another place") from None
        self.failed = False
        self._key_free_at: dict[Control, float] = {}
        self._write_line(_HEADER)

    def write(self, raw: Raw) -> None:
        if isinstance(raw, TagReport):
            self._write_line(f"{raw.at:.6f},{READER},{raw.uid}")
            return
        at = raw.at
        if raw.debounced:
            # A trace knows only contacts, so a key's edges are spaced out until they would count as one's.
            at = max(at, self._key_free_at.get(raw.control, -inf))
            self._key_free_at[raw.control] = at + (CONFIRM if raw.down else REARM) + _ROUNDING
        self._write_line(f"{at:.6f},{raw.control},{'down' if raw.down else 'up'}")

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def _write_line(self, line: str) -> None:
        if not self.failed:
            try:
                self._file.write(line + "\n")
            except OSError:
                self.failed = True


def _find_header(lines: list[str]) -> tuple[int, str, list[int]]:
    """The number of lines up to and including the header (0 if none), the delimiter and the column order."""
    for number, line in enumerate(lines, 1):
        for delimiter in _DELIMITERS:
            with suppress(csv.Error):
                if order := _column_order(_cells(line, delimiter)):
                    return number, delimiter, order
        # Only a title may stand above the header: an event there must not be lost.
        if re.match(r'\s*"?[\d.,]+"?\s*[,;\t|]', line) and re.search(r"\d", line):
            return 0, next((mark for mark in ";\t|" if mark in line), ","), [0, 1, 2]
    return 0, ",", [0, 1, 2]


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]


def _column_order(cells: list[str]) -> list[int] | None:
    names = [cell.lower() for cell in cells]
    return [names.index(column) for column in COLUMNS] if set(COLUMNS) <= set(names) else None


def _event(cells: list[str], order: list[int]) -> Raw:
    if len(cells) <= max(order):
        raise ValueError(f"expected three columns, {_HEADER}, as in 1.000000,buzzer1,down")
    seconds, device, value = (cells[column] for column in order)
    number = seconds.replace(",", ".")
    if not _SECONDS.fullmatch(number) or abs(float(number)) > _MOST_SECONDS:
        raise ValueError(f"{seconds!r} is not a time; write seconds, as in 1.250000")
    if device.lower() == READER:
        uid = re.sub(r"[:\s]", "", value).upper()
        if not re.fullmatch(r"[0-9A-F]+", uid):
            raise ValueError(f"{value!r} is not a UID; write it in hex, as in 04A1B2C3")
        return TagReport(float(number), uid)
    if device.lower() not in tuple(Control):
        raise ValueError(f"{device!r} is not a device; use buzzer1 to buzzer6, green, red, white or reader")
    if value.lower() not in ("down", "up"):
        raise ValueError(f"{value!r} is not what a button does; use down or up")
    return Edge(float(number), Control(device.lower()), value.lower() == "down")
