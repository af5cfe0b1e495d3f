"""ZIP archives, told apart by what is in them."""

from collections.abc import Iterator
from typing import IO
from zipfile import BadZipFile, ZipFile

from pi_app.progress import Progress
from pi_app.questions import limits
from pi_app.questions.findings import ColumnChoice, Finding, ImportRefused, Refusal
from pi_app.questions.formats.document import began_as_document, is_document, read_document
from pi_app.questions.formats.ods import Ods, is_ods
from pi_app.questions.formats.workbook import read_workbook
from pi_app.questions.formats.xlsx import Xlsx

_ANKI_COLLECTIONS = {"collection.anki2", "collection.anki21", "collection.anki21b"}
_OTHER_SPREADSHEETS = {"xl/workbook.bin", "Index/Document.iwa"}


def read_archive(file: IO[bytes], progress: Progress, columns: ColumnChoice) -> Iterator[Finding]:
    try:
        with ZipFile(file) as archive:
            names = set(archive.namelist())
            # zipfile never gives more of a member than its stated size, so the statement can be trusted.
            size = sum(member.file_size for member in archive.infolist())
            opendocument = is_ods(archive)
    except (BadZipFile, ValueError, NotImplementedError):
        broken = Refusal.BROKEN_DOCUMENT if began_as_document(file) else Refusal.BROKEN_WORKBOOK
        raise ImportRefused(broken) from None
    if names & _ANKI_COLLECTIONS:
        raise ImportRefused(Refusal.ANKI_PACKAGE)
    if size > limits.FILE_BYTES:
        raise ImportRefused(Refusal.TOO_LARGE)
    if names & _OTHER_SPREADSHEETS:
        raise ImportRefused(Refusal.OTHER_SPREADSHEET)
    if is_document(names):
        return read_document(file, progress, columns)
    if opendocument:
        return read_workbook(file, Ods, progress, columns)
    if any(name.startswith("xl/") for name in names):
        return read_workbook(file, Xlsx, progress, columns)
    raise ImportRefused(Refusal.UNKNOWN_FORMAT)
