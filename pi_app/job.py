"""Slow work that a screen or a phone watches."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

from pi_app.progress import Progress

T = TypeVar("T")
RunLater = Callable[[Callable[[], object]], None]
# How often a screen looks at a job.
WATCH_SECONDS = 0.1


class Job(Generic[T]):
    """Slow work on another thread, with its progress and its outcome."""

    def __init__(self, run_later: RunLater, work: Callable[[Progress], T]) -> None:
        self.started = False
        self.progress = 0.0
        self.outcome: Future[T] = Future()
        self._cancelled = False
        run_later(lambda: self._run(work))

    def cancel(self) -> None:
        """The work stops when it next reports its progress."""
        self._cancelled = True

    def _run(self, work: Callable[[Progress], T]) -> None:
        self.started = True
        try:
            self.outcome.set_result(work(self._report))
        except Exception as error:
            self.outcome.set_exception(error)

    def _report(self, done: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.progress = done
