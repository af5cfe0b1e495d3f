"""What a part of the page is, and what it is lent."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bottle import Bottle

from pi_app.phone.changes import Change
from pi_app.phone.media import MediaIntake
from pi_app.phone.pages import Reply
from pi_app.questions.media import QuestionPicture
from pi_app.rules.question import Question
from pi_app.storage.notice import SaveFailed
from pi_app.storage.store import Store

PreviewPng = Callable[[Question, QuestionPicture | None, bool], bytes]
Handler = TypeVar("Handler", bound=Callable[..., Reply])


@dataclass(frozen=True, slots=True)
class Loan:
    """What every section is lent. A write is on the disk when it returns, unless the store is `failing`."""

    store: Store
    folder: Path
    media: MediaIntake
    # Tells the table, if there is one.
    changed: Callable[[Change], None]
    # A question as the television will show it, before or after the reveal. One thread draws at a time.
    preview_png: PreviewPng | None = None
    # Whether a table has opened the page, and so has the store open too.
    at_table: bool = False
    # The table's table.toml, if it is not the usual one.
    config: Path | None = None

    def confirm(self, change: Change) -> None:
        """Tells the table, once all is on the disk. Raises SaveFailed."""
        # A form that is sent again may change nothing, while its first try still waits for the disk.
        self.store.flush()
        if failing := self.store.failing:
            raise SaveFailed(failing)
        self.changed(change)


class Routes:
    """Adds handlers to the app. A path is bottle's: "/quiz/<key>/<number:int>"."""

    def __init__(self, app: Bottle) -> None:
        self._app = app

    def get(self, path: str, polled: bool = False) -> Callable[[Handler], Handler]:
        """What is `polled` by a timer does not keep the page open."""
        return self._adding(path, "GET", polled=polled)

    def post(self, path: str, megabytes: int = 0) -> Callable[[Handler], Handler]:
        """A request with more than `megabytes` beside its text is refused before it is read."""
        return self._adding(path, "POST", megabytes=megabytes)

    def _adding(self, path: str, method: str, **config: object) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self._app.route(path, method, handler, **config)
            return handler

        return add


@dataclass(frozen=True, slots=True)
class PhoneSection:
    """A part of the page, with its entry on the home page. `title` and `hint` are marked with `N_`."""

    path: str
    emoji: str
    title: str
    hint: str
    add_routes: Callable[[Routes, Loan], None]
