"""The imports that phones have begun. They outlive any request, and only one works at a time."""

import logging
import secrets
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from functools import partial
from queue import Queue
from threading import RLock, Thread
from typing import TypeVar

from pi_app.job import Job, RunLater
from pi_app.language import _
from pi_app.phone.changes import Change
from pi_app.phone.pages import Declined
from pi_app.phone.section import Loan
from pi_app.phone.upload.sent import SentFiles
from pi_app.progress import Progress
from pi_app.questions.findings import NO_CHOICE, ColumnChoice, ImportRefused, Refusal
from pi_app.questions.importing import Summary, commit
from pi_app.questions.reading import Reading
from pi_app.rules.question import Category

MOST_WAITING = 4
KEPT_MINUTES = 30
# One that nobody has looked at for this long gives way to a new one.
_YIELDS_AFTER_MINUTES = 5

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    """One way of reading a file. A yes counts only for the `key` of the attempt that was shown."""

    columns: ColumnChoice
    encoding: str | None
    job: Job[Reading]
    key: str = field(default_factory=partial(secrets.token_hex, 4))


@dataclass
class Upload:
    """A file on its way from a phone into a pack."""

    key: str
    files: SentFiles
    attempt: Attempt
    looked_at: float
    saving: Job[Summary] | None = None

    @property
    def job(self) -> Job[Reading] | Job[Summary]:
        return self.saving or self.attempt.job

    @property
    def is_saved(self) -> bool:
        return bool(self.saving and self.saving.outcome.done() and not self.saving.outcome.exception())


class NameTaken(Exception):
    """The news that a pack has this name, and the family did not say to replace it."""


class UploadDesk:
    """The uploads of all phones. `run_later` must do one job at a time, for the sake of the memory."""

    def __init__(self, loan: Loan, clock: Callable[[], float], run_later: RunLater | None = None) -> None:
        self._loan, self._clock = loan, clock
        self._run_later = run_later or _one_at_a_time()
        self._uploads: dict[str, Upload] = {}
        self._lock = RLock()

    def waiting(self) -> list[Upload]:
        with self._lock:
            self._drop_idle(KEPT_MINUTES)
            return [upload for upload in self._uploads.values() if not upload.is_saved]

    def find(self, key: str) -> Upload:
        with self._lock:
            self._drop_idle(KEPT_MINUTES)
            if not (upload := self._uploads.get(key)):
                words = _("This file is no longer waiting. If it is not among the packs, send it again.")
                raise Declined(words, 404)
            upload.looked_at = self._clock()
            return upload

    def add(self, files: SentFiles) -> Upload:
        with self._lock:
            if len(self.waiting()) >= MOST_WAITING:
                self._drop_idle(_YIELDS_AFTER_MINUTES)
            if len(self.waiting()) >= MOST_WAITING:
                files.remove()
                words = _("{count} files are waiting already. Import or discard one of them first.")
                raise Declined(words.format(count=MOST_WAITING), 409)
            for saved in [each for each in self._uploads.values() if each.is_saved][:-MOST_WAITING]:
                self.discard(saved)
            upload = Upload(secrets.token_hex(8), files, self._attempt(files, NO_CHOICE, None), self._clock())
            self._uploads[upload.key] = upload
            return upload

    def read_again(self, upload: Upload, columns: ColumnChoice, encoding: str | None) -> None:
        with self._lock:
            if _is_open(upload):
                upload.attempt.job.cancel()
                upload.attempt, upload.saving = self._attempt(upload.files, columns, encoding), None

    def save(
        self, upload: Upload, attempt: str, name: str, replacing: bool, category: Category | None
    ) -> None:
        store = self._loan.store
        as_of = store.last_restore()

        def work(reading: Reading, progress: Progress) -> Summary:
            if not replacing and any(edition.name == name for edition in store.packs.editions()):
                raise NameTaken
            summary = commit(store, replace(reading, pack=name), category, progress, as_of=as_of)
            upload.files.remove()
            self._loan.changed(Change.QUESTIONS)
            return summary

        with self._lock:
            read = upload.attempt.job.outcome
            if attempt != upload.attempt.key or not read.done() or read.exception():
                raise Declined(
                    _("The file has been read anew meanwhile. Reload the page, and look again."), 409
                )
            if _is_open(upload):
                upload.saving = self._job(partial(work, read.result()))

    def discard(self, upload: Upload) -> None:
        """An import that is cut short changes nothing."""
        with self._lock:
            self._uploads.pop(upload.key, None)
            upload.job.cancel()
            upload.files.remove()

    def remove_pack(self, name: str) -> None:
        """Freeing its rows is slow, and takes its turn with the imports."""
        self._loan.store.packs.remove(name)
        with self._lock:
            self._run_later(self._loan.store.packs.sweep)

    def _attempt(self, files: SentFiles, columns: ColumnChoice, encoding: str | None) -> Attempt:
        def work(progress: Progress) -> Reading:
            try:
                return files.read(columns, encoding, progress)
            except ImportRefused as refusal:
                if refusal.reason is not Refusal.COUNTING_UNCLEAR or columns.first_number is not None:
                    raise
            # It is easier to judge by the answers that come of it.
            return files.read(replace(columns, first_number=1), encoding, progress)

        return Attempt(columns, encoding, self._job(work))

    def _job(self, work: Callable[[Progress], T]) -> Job[T]:
        def logged(progress: Progress) -> T:
            try:
                progress(0)
                return work(progress)
            except (ImportRefused, NameTaken, CancelledError):
                raise
            except Exception:
                log.exception("an import from a phone failed")
                raise

        return Job(self._run_later, logged)

    def _drop_idle(self, minutes: float) -> None:
        for upload in list(self._uploads.values()):
            if upload.job.outcome.done() and self._clock() - upload.looked_at >= minutes * 60:
                self.discard(upload)


def _is_open(upload: Upload) -> bool:
    """Not while it is being saved, nor afterwards, so a second yes does nothing."""
    return upload.saving is None or (upload.saving.outcome.done() and not upload.is_saved)


def _one_at_a_time() -> RunLater:
    """On a thread that does not hold up the closing of the page."""
    jobs = Queue[Callable[[], object]]()

    def work() -> None:
        while True:
            jobs.get()()

    worker = Thread(target=work, name="imports", daemon=True)

    def run_later(job: Callable[[], object]) -> None:
        if not worker.is_alive():
            worker.start()
        jobs.put(job)

    return run_later
