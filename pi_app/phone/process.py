"""The table's end of the page's process. It imports no web library, and none of its calls waits."""

import json
import logging
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import inf
from threading import Event, Thread

from pi_app.child_process import PACKAGES, start_child
from pi_app.phone.changes import Change

IDLE_MINUTES = 30
# For a process that has been asked to end.
PATIENCE_SECONDS = 10

log = logging.getLogger(__name__)


class PageState(StrEnum):
    """How an opening of the page stands, or why it is over."""

    STARTING = auto()
    OPEN = auto()
    CLOSED = auto()
    IDLE = auto()
    NO_NETWORK = auto()
    FAILED = auto()


@dataclass(slots=True)
class PageOpening:
    """One opening of the page. Another thread keeps it up to date."""

    ending: PageState | None = None
    link: str = field(default="", repr=False)
    # The QR code's rows, with "1" for dark.
    code: tuple[str, ...] = field(default=(), repr=False)
    visited: bool = False
    last_change: Change | None = None
    # Whether the family knows of its end, and when its own screen was last up.
    told: bool = False
    seen_at: float = -inf
    over: Event = field(default_factory=Event)

    @property
    def state(self) -> PageState:
        return self.ending or (PageState.OPEN if self.link else PageState.STARTING)

    def end(self, state: PageState) -> None:
        """The first reason stands."""
        self.ending = self.ending or state
        self.over.set()


class PhoneProcess:
    """Runs `topia phone` for a table. It ends when its input does, and so also when the table is killed."""

    def __init__(self, *options: str) -> None:
        self._options = options
        self._keeper: Thread | None = None
        self.opening: PageOpening | None = None

    @property
    def is_open(self) -> bool:
        return self.opening is not None and self.opening.state is PageState.OPEN

    def open(self, language: str) -> PageOpening:
        """The opening that is under way, or else a new one."""
        if self.opening is None or self.opening.ending:
            self.opening = PageOpening()
            self._start(self.opening, language)
        return self.opening

    def close(self) -> None:
        if self.opening:
            self.opening.told = True
            self.opening.end(PageState.CLOSED)

    def close_and_wait(self) -> None:
        """For a table that quits."""
        self.close()
        if self._keeper:
            self._keeper.join()

    def _start(self, opening: PageOpening, language: str) -> None:
        arguments = (opening, language, self._keeper)
        self._keeper = Thread(target=self._keep, args=arguments, name="phone", daemon=True)
        self._keeper.start()

    def _keep(self, opening: PageOpening, language: str, earlier: Thread | None) -> None:
        if earlier:
            # It may still have the usual port.
            earlier.join()
        if opening.ending:
            return
        try:
            process = _launch("--for-table", language, *self._options)
        except OSError as error:
            log.warning("The page for phones did not start: %s", error)
            opening.end(PageState.FAILED)
            return
        listener = Thread(target=_listen, args=(process, opening), name="phone-news", daemon=True)
        listener.start()
        opening.over.wait()
        with process:
            assert process.stdin
            process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE_SECONDS)
            process.kill()
            listener.join()
        if opening.state is PageState.FAILED:
            log.warning("The page for phones ended with status %s", process.returncode)


def _launch(*options: str) -> subprocess.Popen[bytes]:
    path = os.pathsep.join(filter(None, (str(PACKAGES), os.environ.get("PYTHONPATH"))))
    command = [sys.executable, "-P", "-m", "pi_app", "phone", *options]
    # If memory runs out, its converter should go first.
    return start_child(
        command, {"PYTHONPATH": path}, niceness=10, oom_score=900, during_races=True, stderr=None
    )


def _listen(process: subprocess.Popen[bytes], opening: PageOpening) -> None:
    assert process.stdout
    try:
        for line in process.stdout:
            # A library may print something of its own.
            with suppress(ValueError):
                _note(json.loads(line), opening)
    finally:
        opening.end(PageState.FAILED)


def _note(news: object, opening: PageOpening) -> None:
    match news:
        case {"link": str(link), "code": list(code)}:
            opening.code, opening.link = tuple(code), link
        case {"visited": True}:
            opening.visited = True
        case {"changed": str(change)}:
            opening.last_change = Change(change)
        case {"ended": str(state)}:
            opening.end(PageState(state))
