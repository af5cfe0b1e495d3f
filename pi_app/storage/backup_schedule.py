"""Decides when a backup is made."""

from collections.abc import Callable
from threading import Lock, Thread

COMMITS_PER_BACKUP = 100


class BackupSchedule:
    """The timing of backups. At a table's first save, at milestones, after many saves, and on closing."""

    def __init__(self, back_up: Callable[[], None], background: bool) -> None:
        self._back_up = back_up
        self._background = background
        self._lock = Lock()
        self._commits = 0
        self._due = background
        self._thread: Thread | None = None

    def committed(self, milestone: bool) -> None:
        with self._lock:
            self._commits += 1
            self._due = self._due or milestone or self._commits >= COMMITS_PER_BACKUP
            if not self._due or self._thread:
                return
            if self._background:
                # A thread of its own: copying a large store would hold up the saves.
                self._thread = Thread(target=self._work, name="backup", daemon=True)
                self._thread.start()
                return
        self._work()

    def close(self) -> None:
        if thread := self._thread:
            thread.join()
        self._due = self._commits > 0
        self._work()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._due:
                    self._thread = None
                    return
                self._due, self._commits = False, 0
            self._back_up()
