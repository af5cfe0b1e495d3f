"""Takes a question file, and the photos and sounds that come with it, out of a request."""

import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from bottle import BaseRequest

from pi_app.language import _
from pi_app.phone.multipart import parts_of
from pi_app.phone.pages import Declined
from pi_app.progress import Progress
from pi_app.questions import limits
from pi_app.questions.findings import ColumnChoice, ImportRefused, Refusal
from pi_app.questions.reading import Reading, read_file
from pi_app.questions.text import tidy
from pi_app.storage.media_files import FILE_NAME
from pi_app.views.words.imports import describe_refusal

MEGABYTES_IN_ALL = 100
MOST_FILES = 200
_LONGEST_NAME = 120


class SentFiles:
    """A question file with its photos and sounds, in a folder of their own. Raises Declined and OSError.

    They lie under numbers. The names that the phone gave them are only ever compared and shown.
    """

    def __init__(self, request: BaseRequest) -> None:
        self.name = ""
        self._folder = TemporaryDirectory(prefix="questions-", ignore_cleanup_errors=True)
        self._sheet = Path(self._folder.name).resolve() / "sheet"
        self._beside: dict[str, Path] = {}
        try:
            self._take_all(request)
        except BaseException:
            self.remove()
            raise

    def read(self, columns: ColumnChoice, encoding: str | None, progress: Progress) -> Reading:
        return read_file(self._sheet, progress, encoding, columns, name=self.name, beside=self._beside)

    def remove(self) -> None:
        self._folder.cleanup()

    def _take_all(self, request: BaseRequest) -> None:
        try:
            # `request.files` would hold all of them at once.
            for part in parts_of(request, request.environ["wsgi.input"], mem_limit=sys.maxsize):
                with part.file:
                    if part.filename:
                        self._take(part.name, _bare_name(part.filename), part.file, part.size)
        except ValueError:
            raise Declined(_("The table could not read what the phone sent. Try again."), 400) from None
        if not self.name:
            raise Declined(_("Choose a question file."), field="sheet")

    def _take(self, field: str, name: str, file: IO[bytes], size: int) -> None:
        if field == "sheet":
            if self.name:
                raise Declined(_("Send one question file at a time."), field=field)
            if not 0 < size <= limits.FILE_BYTES:
                refusal = ImportRefused(Refusal.TOO_LARGE if size else Refusal.EMPTY)
                raise Declined(describe_refusal(refusal), 413 if size else 422, field)
            self.name, path = name, self._sheet
        elif name in self._beside:
            raise Declined(_("Two files are called “{name}”. Rename one.").format(name=name), field=field)
        elif len(self._beside) == MOST_FILES:
            words = _("That is more than {count} photos and sounds. Split the quiz, or use a USB stick.")
            raise Declined(words.format(count=MOST_FILES), 413, field)
        else:
            # A table's own export is known by its checksum, and then stays the same question.
            stored = name if re.fullmatch(FILE_NAME, name) else str(len(self._beside))
            path = self._beside[name] = self._sheet.with_name(stored)
        with path.open("wb") as copy:
            shutil.copyfileobj(file, copy)


def _bare_name(sent: str) -> str:
    """Without folders, and short enough to show. A browser writes a quotation mark as %22."""
    name = tidy(re.split(r"[/\\]", sent)[-1].replace("%22", '"'))
    name = "".join(each if each.isprintable() or each == "\u200d" else "?" for each in name)
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 20]}…{name[-19:]}"
    return name if name.strip(".") else "?"
