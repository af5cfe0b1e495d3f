"""Everything the table remembers, behind one object."""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Self

from pi_app.storage.backup_schedule import BackupSchedule
from pi_app.storage.backups import UnsoundRows
from pi_app.storage.database import Database
from pi_app.storage.documents import Documents
from pi_app.storage.notice import Notice, NoticeBoard, SaveState
from pi_app.storage.own_media import OwnMedia
from pi_app.storage.packs import Packs
from pi_app.storage.records import Record, Records
from pi_app.storage.restore_folder import MARK, RestoreFolder
from pi_app.storage.saved_games import SavedGames
from pi_app.storage.written_quizzes import WrittenQuizzes

LONGEST_TIDYING = 3.0


class Store:
    """Everything that the table remembers.

    No fault of the disk raises: play goes on from memory, and `notices` says what is wrong.
    """

    def __init__(self, folder: Path | None, background: bool) -> None:
        if folder:
            RestoreFolder(folder).settle()
        self.folder = folder
        self.has_stopped_saving = False
        self._background = background
        self._notices = NoticeBoard()
        # A table cannot wait for every page to be checked. Its first backup does that.
        self._database = Database(folder, self._notices, thorough=not background)
        self._backups = BackupSchedule(self._back_up, background)
        self._records = Records(self._database, self._notices, background, self._backups.committed)
        self.games = SavedGames(self._records, self._notices)
        self.documents = Documents(self._records, self._notices)
        self.packs = Packs(self._database, self._records, self._notices, self._backups.committed)
        self.quizzes = WrittenQuizzes(self._database, self._records, self._notices)
        self.media = OwnMedia(folder, self._database, self._records, self._notices)

    @classmethod
    def open(cls, folder: Path, background: bool = True) -> Self:
        """With `background`, writes go to a thread; without, they are on the disk when the call returns."""
        return cls(folder, background)

    @classmethod
    def in_memory(cls) -> Self:
        return cls(None, background=False)

    @property
    def notices(self) -> tuple[Notice, ...]:
        """`failing`, then what has happened since opening. Cheap enough to ask for on every frame."""
        return self._notices.all()

    @property
    def failing(self) -> Notice | None:
        """Why saving fails at the moment, if it does."""
        return self._notices.failing

    @property
    def save_state(self) -> SaveState:
        return self._records.state

    def flush(self) -> None:
        """Waits for the disk."""
        self._records.flush()

    def copy_to(self, target: Path) -> None:
        """The whole store as one file, once the backups have mended what they can. Slow, and it raises."""
        self.flush()
        self._back_up()
        self._database.copy_to(target)

    def mark_restored(self, token: str) -> None:
        """By this a `RestoreFolder` knows that this store has taken the table's place."""
        self._records.write({MARK: Record(token)})

    def last_restore(self) -> str:
        """The token of the restore that this store came from, if any. Another process may change it."""
        mark = self._records.get(*MARK)
        return mark.text if mark else ""

    def stop_saving(self) -> None:
        """For a store that is about to be replaced. It can still be read, and must still be closed."""
        self._records.stop()
        self.has_stopped_saving = True

    def close(self) -> None:
        """Writes what is waiting. A table then gives its last backup only a few seconds."""
        self._records.close()
        tidying = Thread(target=self._tidy_up, name="closing", daemon=True)
        tidying.start()
        tidying.join(LONGEST_TIDYING if self._background else None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _tidy_up(self) -> None:
        if not self.has_stopped_saving:
            self.packs.mender.write()
        self._backups.close()
        self._database.close()

    def _back_up(self) -> None:
        if self.has_stopped_saving:
            return
        self.packs.mender.write()
        try:
            self._database.back_up()
        except UnsoundRows as unsound:
            for row in unsound.rows:
                self._records.get(row.area, row.key)
            self._records.flush()
            with suppress(UnsoundRows):
                self._database.back_up()
        self.media.back_up()
        self.media.sweep()
