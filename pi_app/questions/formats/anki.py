"""Anki's exports as plain text, of notes or of cards."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, takewhile
from typing import NamedTuple

from pi_app.progress import Progress
from pi_app.questions import limits
from pi_app.questions.findings import (
    NO_CHOICE,
    ColumnChoice,
    Entry,
    Finding,
    ImportRefused,
    Place,
    Refusal,
    Skip,
    SkipReason,
)
from pi_app.questions.formats import anki_card
from pi_app.questions.formats.choice import sample_of
from pi_app.questions.formats.headers import ColumnRole, is_header, role_of
from pi_app.questions.formats.oversized import bounded
from pi_app.questions.formats.sides import chosen_sides
from pi_app.questions.formats.table import TableRow, read_table
from pi_app.questions.lines import LONGEST_LINE
from pi_app.questions.names import category_named
from pi_app.questions.spool import Spool

SAMPLE_NOTES = 200
_KEYS = "separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column"
_SETTING = re.compile(rf'\s*"?#({_KEYS}):([^\r\n]*)', re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_PLAIN_ROLES = {ColumnRole.QUESTION, ColumnRole.ANSWER, ColumnRole.UNUSED, None}


class AnkiNote(NamedTuple):
    """One row of an export, without the columns that Anki adds to its fields."""

    place: Place
    fields: list[str]
    category: str


def is_anki(start: str) -> bool:
    """Older versions write no `#` lines, so there it takes tabs and something that only Anki writes."""
    if _SETTING.match(start):
        return True
    if "\t" not in start:
        return False
    rows = [cells for cells in csv.reader(re.findall(r"[^\r\n]+", start), delimiter="\t") if any(cells)]
    pairs = [cells for cells in rows if any(cells[1:]) and not any(cells[2:])]
    if any(map(is_header, rows[:5])):
        return False
    if any(mark.search(start) for mark in (anki_card.ANSWER_RULE, anki_card.CLOZE, anki_card.SOUND)):
        return True
    if len(pairs) < 0.8 * len(rows):
        return False
    return bool(anki_card.PICTURE.search(start)) or "<style>" in start or _repeat_as_a_rule(pairs)


def read_anki(lines: Spool[str], progress: Progress, columns: ColumnChoice) -> Iterator[Finding]:
    export = _AnkiExport(lines)
    notes = export.notes(progress)
    top = list(islice(notes, SAMPLE_NOTES))
    names = export.names
    if not names and top and isinstance(top[0], AnkiNote) and is_header(top[0].fields):
        names, top = top[0].fields, top[1:]
    roles = list(map(role_of, names))
    if is_header(names) and not set(roles) <= _PLAIN_ROLES:
        yield from _as_table(names, chain(top, notes), columns)
        return
    rows = [note.fields for note in top if isinstance(note, AnkiNote)]
    if not rows:
        raise ImportRefused(Refusal.EMPTY)
    as_a_rule = _repeat_as_a_rule(rows)
    shown = [[front, anki_card.own_part(front, back, as_a_rule), *rest] for front, back, *rest in rows]
    sample = sample_of(names, shown)
    named = ColumnRole.QUESTION in roles and ColumnRole.ANSWER in roles
    usual = (roles.index(ColumnRole.QUESTION), roles.index(ColumnRole.ANSWER)) if named else (0, 1)
    question, answer = chosen_sides(sample, columns, *usual)
    sample = replace(sample, question=question, answer=answer)
    settled = named or columns != NO_CHOICE
    if not settled and sum(map(_has_more_sides, rows)) > len(rows) / 2:
        raise ImportRefused(Refusal.COLUMNS_UNCLEAR, table=sample)
    if sample.rows:
        yield sample
    for note in chain(top, notes):
        if isinstance(note, Skip):
            yield note
        elif not settled and _has_more_sides(note.fields):
            yield Skip(note.place, SkipReason.CARD_UNCLEAR)
        else:
            for finding in _entries(note, question, answer, as_a_rule):
                if isinstance(finding, Entry):
                    finding.category = note.category
                yield finding


def _entries(note: AnkiNote, question: int, answer: int, as_a_rule: bool) -> Iterable[Entry | Skip]:
    place, (front, back, *rest) = note.place, note.fields
    if anki_card.is_masked(note.fields):
        return [Skip(place, SkipReason.CARD_UNCLEAR)]
    if text := _cloze_field(note.fields):
        return anki_card.cloze_notes(place, text)
    if cloze := anki_card.cloze_card(place, front, back):
        return [cloze]
    sides = dict(enumerate([front, anki_card.own_part(front, back, as_a_rule), *rest]))
    return [anki_card.card(place, sides.get(question, ""), sides.get(answer, ""))]


def _cloze_field(fields: list[str]) -> str:
    return next((field for field in fields if "{{c" in field and anki_card.CLOZE.search(field)), "")


def _has_more_sides(fields: list[str]) -> bool:
    """Whether the answer could be in another field. One more beside a question is taken for a remark."""
    # A "y" asks Anki for the reverse card.
    more = [field for field in fields[2:] if field and field != "y"]
    return len(more) > ("?" in fields[0] and max(map(len, more), default=0) > 1) and not _cloze_field(fields)


def _repeat_as_a_rule(rows: list[list[str]]) -> bool:
    repeating = sum(anki_card.repeats(*map(anki_card.without_code, row[:2])) for row in rows)
    return repeating > max(0.8 * len(rows), 1)


def _as_table(names: list[str], notes: Iterable[AnkiNote | Skip], columns: ColumnChoice) -> Iterator[Finding]:
    """For fields that are named as options, levels and the like."""
    rows = Spool([TableRow(Place(0), names)])
    for note in notes:
        if isinstance(note, Skip):
            yield note
        else:
            rows.append(TableRow(note.place, note.fields))
    for finding in read_table(rows, columns, strict_width=False):
        if not isinstance(finding, Entry):
            yield finding
        elif isinstance(sides := anki_card.card(finding.place, finding.question, finding.answer), Skip):
            yield sides
        else:
            picture, sound = sides.picture or finding.picture, sides.sound or finding.sound
            yield replace(finding, question=sides.question, answer=sides.answer, picture=picture, sound=sound)


class _AnkiExport:
    """An export's `#` lines, and the notes below them. `names` are those of the fields, if it has any."""

    def __init__(self, lines: Spool[str]) -> None:
        self._lines, self._first, self._taken = lines, 0, 0
        self._settings: dict[str, str] = {}
        for line in takewhile(lambda line: _SETTING.match(line) or _is_aside(line), lines):
            self._first += 1
            if setting := _SETTING.match(line):
                self._settings[setting[1].lower()] = setting[2]
        self._separator = self._find_separator()
        self._added = {
            key.removesuffix(" column"): int(number[0]) - 1
            for key, value in self._settings.items()
            if key.endswith(" column") and (number := re.search(r"\d{1,4}", value))
        }
        names = self._settings.get("columns")
        self.names = self._fields(names.split(self._separator)) if names else []

    def notes(self, progress: Progress) -> Iterator[AnkiNote | Skip]:
        csv.field_size_limit(limits.FILE_BYTES)
        done = number = self._first
        while done < len(self._lines):
            start = done
            reader = csv.reader(self._record_lines(start), delimiter=self._separator, strict=True)
            try:
                for cells in reader:
                    done, number = start + reader.line_num, number + 1
                    self._taken = 0
                    progress(done / len(self._lines))
                    if any(fields := self._fields(cells)):
                        yield AnkiNote(Place(number), fields, self._category(cells))
                return
            except csv.Error:
                done, number = done + 1, number + 1
                yield Skip(Place(number), SkipReason.OPEN_QUOTE)

    def _record_lines(self, start: int) -> Iterator[str]:
        """A quote that is never closed must not draw the whole file into memory."""
        self._taken = 0
        for line in self._lines.starting_at(start):
            self._taken += len(line)
            if self._taken > 2 * LONGEST_LINE:
                raise csv.Error("no card is this long")
            yield line

    def _find_separator(self) -> str:
        stated = self._settings.get("separator", "")
        if word := re.match(r" *([A-Za-z]+)", stated):
            stated = _SEPARATORS.get(word[1].lower(), "")
        first = set(chain.from_iterable(islice(self._lines.starting_at(self._first), 20)))
        sign = (stated.strip(" ") or stated)[:1].strip('"')
        # A spreadsheet saves the file with its own separator, and leaves the line that states the old one.
        return next((each for each in (sign, *"\t|;,") if each and each in first), "\t")

    def _fields(self, cells: list[str]) -> list[str]:
        added = self._added.values()
        fields = [anki_card.without_code(cell) for at, cell in enumerate(cells[:100]) if at not in added]
        return bounded(fields) + [""] * (2 - len(fields))

    def _category(self, cells: list[str]) -> str:
        """The deck, or else the first tag, that names one of ours."""
        deck, tags = (
            cells[at] if 0 <= (at := self._added.get(key, -1)) < len(cells) else self._settings.get(key, "")
            for key in ("deck", "tags")
        )
        return next((name for name in (deck[:200], *tags[:500].split()) if name and category_named(name)), "")


def _is_aside(line: str) -> bool:
    """A comment or an empty line. Anki puts quotes round a field that begins with `#`."""
    return not line.strip() or (line.startswith("#") and "\t" not in line)
