"""Word documents: their text as a typed quiz, and their tables as tables."""

import re
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import chain, groupby, islice
from typing import IO
from zipfile import ZipFile

from pi_app.progress import Progress, stage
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
from pi_app.questions.formats.delimited import read_delimited
from pi_app.questions.formats.docx import DocumentRow, Docx
from pi_app.questions.formats.table import make_row, read_table
from pi_app.questions.formats.typed import TypedQuiz, is_table
from pi_app.questions.formats.typed_lines import ROUND, TextLine
from pi_app.questions.formats.typed_rounds import RoundHeadings
from pi_app.questions.spool import Spool

START_BYTES = 16384
_SIGNATURES = {".doc": b"\xd0\xcf\x11\xe0", ".docx": b"\xd0\xcf\x11\xe0", ".pages": b"PK"}
_MAIN_PART = re.compile(r"word/document\d?\.xml")
_LABEL = re.compile(r"(?:\d+|[a-hq]|question|frage|answer|antwort|lösung)[.):]?", re.IGNORECASE)
_OPTION = re.compile(r"\(?[a-h][.)] ", re.IGNORECASE)
_ANSWER = ("answer", "antwort", "lösung")


def is_document(names: Iterable[str]) -> bool:
    return any(map(_MAIN_PART.fullmatch, names))


def began_as_document(file: IO[bytes]) -> bool:
    """For an archive whose list of contents, which is at its end, is lost."""
    file.seek(0)
    return b"word/" in file.read(START_BYTES)


def is_other_document(file: IO[bytes], suffix: str) -> bool:
    """PDF, RTF, ODT, DOC, Pages, or a DOCX with a password. The last three begin as spreadsheets do."""
    start = file.read(100)
    file.seek(0)
    by_name = suffix.lower() in _SIGNATURES and start.startswith(_SIGNATURES[suffix.lower()])
    is_odt = start.startswith(b"PK") and b"opendocument.text" in start
    return by_name or is_odt or start.startswith((b"%PDF", b"{\\rtf"))


def read_document(file: IO[bytes], progress: Progress, columns: ColumnChoice) -> Iterator[Finding]:
    lines, unread, from_tables = Spool[TextLine](), Spool[Skip](), Spool[Entry]()
    refusal, has_read, heading, rounds = None, False, "", RoundHeadings()
    items = _items(file, stage(progress, 0, 0.6))
    for table, group in groupby(items, lambda item: item.table if isinstance(item, DocumentRow) else 0):
        rows = Spool[DocumentRow]()
        for item in group:
            if isinstance(item, DocumentRow):
                rows.append(item)
            else:
                lines.append(item)
                heading = item.text.strip()[:200] or heading
                rounds.note_line(item)
        if not table:
            continue
        if columns == NO_CHOICE and _is_layout(rows):
            for line in chain.from_iterable(map(_as_lines, rows)):
                lines.append(line)
            continue
        try:
            findings = Spool(_read_table(rows, columns, heading, rounds.of_next_question()))
        except ImportRefused as error:
            refusal = refusal if refusal and refusal.table else error
            unread.append(Skip(Place(rows[0].row), SkipReason.TABLE_UNCLEAR))
        else:
            has_read = True
            for finding in findings:
                if isinstance(finding, Entry):
                    from_tables.append(finding)
                else:
                    yield finding
    if not (has_read or refusal) and _is_delimited(lines, columns):
        yield from read_delimited(Spool(f"{line.text}\n" for line in lines), stage(progress, 0.6, 1), columns)
        return
    quiz = TypedQuiz(_counted(lines, stage(progress, 0.6, 0.9)))
    if not (quiz.is_quiz or has_read):
        raise refusal or ImportRefused(Refusal.UNKNOWN_FORMAT)
    typed = quiz.read(stage(progress, 0.9, 1)) if quiz.is_quiz else ()
    yield from merge(from_tables, typed, key=lambda finding: finding.place.row)
    yield from unread
    if refusal and refusal.table:
        yield refusal.table


def _is_delimited(lines: Spool[TextLine], columns: ColumnChoice) -> bool:
    """For a document without tables, which is refused if it has no text either."""
    if not any(line.text.strip() for line in lines):
        raise ImportRefused(Refusal.EMPTY)
    return columns != NO_CHOICE or is_table(line.text for line in lines)


def _counted(lines: Spool[TextLine], progress: Progress) -> Iterator[TextLine]:
    for done, line in enumerate(lines):
        progress(done / len(lines))
        yield line


def _items(file: IO[bytes], progress: Progress) -> Iterator[TextLine | DocumentRow]:
    # Progress is told outside the `try`, as an error from it cancels the import and is no damage.
    shares = [0.0]

    def note(share: float) -> None:
        shares[0] = share

    def guarded() -> Iterator[TextLine | DocumentRow]:
        try:
            with ZipFile(file) as archive:
                yield from Docx(archive, next(filter(_MAIN_PART.fullmatch, archive.namelist()))).read(note)
        except (MemoryError, ImportRefused):
            raise
        except Exception as error:  # zip, zlib and XML share no error type
            raise ImportRefused(Refusal.BROKEN_DOCUMENT) from error

    for item in guarded():
        progress(shares[0])
        yield item


def _texts(row: DocumentRow) -> list[str]:
    return ["\n".join(line.text for line in cell).strip() for cell in row.cells]


def _read_table(
    rows: Spool[DocumentRow], columns: ColumnChoice, heading: str, round_name: str
) -> Iterator[Finding]:
    made = (make_row(Place(row.row), _texts(row)) for row in rows)
    for finding in read_table(Spool(row for row in made if any(row.cells)), columns, strict_width=False):
        if isinstance(finding, Entry):
            finding.category = finding.category or ROUND.sub("", heading, count=1)
            finding.round_name = finding.round_name or round_name
        yield finding


def _is_layout(rows: Spool[DocumentRow]) -> bool:
    """Whether the table only lines up typed text: one column, labels beside their text, or options."""

    def is_line(row: DocumentRow) -> bool:
        cells = list(filter(None, _texts(row)))
        labelled = len(cells) == 2 and bool(_LABEL.fullmatch(cells[0])) and cells[1].lower() not in _ANSWER
        return len(cells) < 2 or labelled or all(map(_OPTION.match, cells))

    top = _texts(rows[0])
    numbered = len(top) == 2 and top[0].strip(".").lower() in ("#", "no", "nr") and len(rows) > 1
    return all(map(is_line, islice(rows, numbered, None)))


def _as_lines(row: DocumentRow) -> Iterator[TextLine]:
    cells = [cell for cell in row.cells if any(line.text.strip() for line in cell)]
    if len(cells) == 2 and _LABEL.fullmatch(label := cells[0][0].text.strip()):
        first, *others = cells[1]
        shift = len(label) + 1
        emphases = tuple(
            each._replace(start=each.start + shift, end=each.end + shift) for each in first.emphases
        )
        cells = [[first._replace(text=f"{label}\t{first.text}", emphases=emphases), *others]]
    elif len(cells) == 2 and not _OPTION.match(cells[0][0].text):
        cells = cells[1:]  # the header above a column of numbers
    for cell in cells:
        yield from cell
