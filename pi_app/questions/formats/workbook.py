"""Workbooks of one or more sheets: XLSX, Kahoot's template among them, and ODS."""

from collections.abc import Hashable, Iterator, Sequence
from errno import EINVAL
from io import SEEK_END
from itertools import islice, starmap
from typing import IO, NamedTuple, overload
from zipfile import ZipFile

from pi_app.progress import Progress
from pi_app.questions.findings import (
    NO_CHOICE,
    ColumnChoice,
    Entry,
    Finding,
    ImportRefused,
    Place,
    Refusal,
    Remark,
    RemarkKind,
    TableSample,
)
from pi_app.questions.formats.headers import ColumnRole, role_of
from pi_app.questions.formats.ods import Ods
from pi_app.questions.formats.table import TableRow, header_index, make_row, read_table
from pi_app.questions.formats.xlsx import MOST_DEFINITIONS, Xlsx
from pi_app.questions.spool import Spool

_PICTURE_FOLDERS = ("xl/media/", "Pictures/")


class Worksheet(NamedTuple):
    """One sheet of a workbook. `span` says which of the workbook's rows are its own."""

    name: str
    hidden: bool
    span: range


class _SheetRows(Sequence[TableRow]):
    """A sheet's part of its workbook's spool."""

    def __init__(self, cells: Spool[tuple[int, list[str]]], span: range, name: str) -> None:
        self._cells, self._span, self._name = cells, span, name

    def __len__(self) -> int:
        return len(self._span)

    def __iter__(self) -> Iterator[TableRow]:
        return starmap(self._row, islice(self._cells.starting_at(self._span.start), len(self)))

    @overload
    def __getitem__(self, index: int) -> TableRow: ...

    @overload
    def __getitem__(self, index: slice) -> list[TableRow]: ...

    def __getitem__(self, index: int | slice) -> TableRow | list[TableRow]:
        if isinstance(index, slice):
            return [self._row(*self._cells[each]) for each in self._span[index]]
        return self._row(*self._cells[self._span[index]])

    def _row(self, number: int, cells: list[str]) -> TableRow:
        return TableRow(Place(number, self._name), cells)


class _Workbook:
    """A workbook's text. Its sheets share a spool, as many short ones would all stay in memory."""

    def __init__(self) -> None:
        self.sheets: list[Worksheet] = []
        self.has_pictures = False
        self._cells = Spool[tuple[int, list[str]]]()

    def load(self, file: IO[bytes], kind: type[Xlsx | Ods]) -> Iterator[float]:
        """Gives the share that has been read. A workbook does not reliably say how many rows it has."""
        try:
            size, done = file.seek(0, SEEK_END), 0
            with ZipFile(file) as archive:
                self.has_pictures = any(name.startswith(_PICTURE_FOLDERS) for name in archive.namelist())
                book = kind(archive)
                sheets = book if isinstance(book, Ods) else ((each, book.rows(each)) for each in book.sheets)
                for sheet, rows in sheets:
                    if len(self.sheets) >= MOST_DEFINITIONS:
                        raise ImportRefused(Refusal.TOO_INTRICATE)
                    first = len(self._cells)
                    for number, cells in rows:
                        if any(cells) and any(cells := make_row(Place(number), cells).cells):
                            self._cells.append((number, cells))
                            done = max(done, file.tell())
                            yield done / size
                    self.sheets.append(Worksheet(sheet.name, sheet.hidden, range(first, len(self._cells))))
        except (MemoryError, ImportRefused):
            raise
        except Exception as error:  # zip, zlib and XML share no error type
            # A damaged offset gives EINVAL. Any other number is the fault of the stick or the disk.
            if isinstance(error, OSError) and error.errno not in (None, EINVAL):
                raise ImportRefused(Refusal.UNREADABLE, error.strerror or "") from None
            raise ImportRefused(Refusal.BROKEN_WORKBOOK) from error

    def rows(self, sheet: Worksheet) -> Sequence[TableRow]:
        return _SheetRows(self._cells, sheet.span, sheet.name if len(self.sheets) > 1 else "")


def read_workbook(
    file: IO[bytes], kind: type[Xlsx | Ods], progress: Progress, columns: ColumnChoice
) -> Iterator[Finding]:
    book = _Workbook()
    for share in book.load(file, kind):
        progress(share)
    sheets = [sheet for sheet in book.sheets if sheet.span]
    if not sheets:
        raise ImportRefused(Refusal.EMPTY)
    chosen = _meant_by(columns, book, [sheet for sheet in sheets if not sheet.hidden])
    refusal, findings, read = ImportRefused(Refusal.UNKNOWN_FORMAT), Spool[Finding](), []
    for sheet in sheets:
        try:
            if not sheet.hidden:
                first, rows = len(findings), book.rows(sheet)
                for finding in read_table(
                    rows, columns if sheet in chosen else NO_CHOICE, strict_width=False
                ):
                    findings.append(finding)
                if book.has_pictures and _has_picture_column(rows):
                    findings.append(Remark(RemarkKind.PICTURES_WITHIN))
                read.append((sheet, range(first, len(findings))))
                continue
        except ImportRefused as another:
            if sheet is next(iter(chosen), None):
                raise
            refusal = max(refusal, another, key=_helpfulness)
        yield Remark(RemarkKind.SHEET_IGNORED, sheet.name)
    if not read:
        raise refusal
    for sheet, span in read:
        for finding in islice(findings.starting_at(span.start), len(span)):
            if isinstance(finding, Entry) and len(read) > 1:
                finding.category = finding.category or sheet.name
            yield finding


def _helpfulness(refusal: ImportRefused) -> tuple[bool, bool]:
    return refusal.table is not None, refusal.reason is not Refusal.UNKNOWN_FORMAT


def _meant_by(columns: ColumnChoice, book: _Workbook, sheets: list[Worksheet]) -> dict[Worksheet, None]:
    """The sheet whose sample is shown, and those laid out like it. On others the choice would be wrong."""
    if columns == NO_CHOICE:
        return {}
    if len(sheets) < 2:
        return dict.fromkeys(sheets)
    looks = {sheet: _look(book.rows(sheet)) for sheet in sheets}
    shown = max(sheets, key=lambda sheet: looks[sheet][0])
    return dict.fromkeys([shown, *(sheet for sheet in sheets if looks[sheet][1] == looks[shown][1])])


def _look(rows: Sequence[TableRow]) -> tuple[tuple[bool, ...], Hashable]:
    """How strong a sheet's claim to be shown is, and how it is laid out."""
    try:
        findings = read_table(rows, NO_CHOICE, strict_width=False)
        claim = (True, True, True)
        table = next((each for each in findings if isinstance(each, TableSample)), None)
    except ImportRefused as refusal:
        claim, table = (False, *_helpfulness(refusal)), refusal.table
    return claim, table and (table.headings, table.question, table.answer)


def _has_picture_column(rows: Sequence[TableRow]) -> bool:
    header = header_index(rows)
    return header is not None and ColumnRole.PICTURE in map(role_of, rows[header].cells)
