"""The WSGI app: the sections, behind the guard."""

import logging
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from bottle import BaseRequest, Bottle, HTTPError, HTTPResponse, request

from pi_app.language import _, current_language, speaking
from pi_app.phone.backup import BACKUP
from pi_app.phone.doorstep import NO_BODY
from pi_app.phone.guard import KEY_COOKIE, SAFETY_HEADERS, Guard
from pi_app.phone.home import add_home_routes
from pi_app.phone.languages import language_for
from pi_app.phone.pages import ONCE_HEADER, Declined, Reply, declining
from pi_app.phone.people import PEOPLE
from pi_app.phone.quizzes.section import QUIZZES
from pi_app.phone.receipts import Receipts
from pi_app.phone.section import Loan, PhoneSection, Routes
from pi_app.phone.touch.section import TOUCH_CARDS
from pi_app.phone.upload.section import UPLOAD
from pi_app.storage.backups import SPARE_BYTES
from pi_app.storage.connections import notice_of
from pi_app.storage.notice import SaveFailed
from pi_app.storage.restore_folder import RestoreFolder
from pi_app.views.words.storage import describe_notice

# In the order of the home page.
SECTIONS: tuple[PhoneSection, ...] = (QUIZZES, UPLOAD, PEOPLE, TOUCH_CARDS, BACKUP)

TEXT_BYTES = 100_000
_DAY = 24 * 3600

log = logging.getLogger(__name__)


class Site:
    """The page for phones as a WSGI app. `used` is called whenever somebody with the key does something."""

    def __init__(
        self,
        loan: Loan,
        guard: Guard,
        used: Callable[[], None] = lambda: None,
        sections: Sequence[PhoneSection] = SECTIONS,
    ) -> None:
        self._guard = guard
        self._restore = RestoreFolder(loan.folder)
        self._used = used
        self._receipts = Receipts()
        self.app = Bottle()
        self.app.install(self._handling)
        self.app.add_hook("before_request", self._admit)
        self.app.default_error_handler = _explain
        routes = Routes(self.app)
        add_home_routes(routes, loan, sections)
        for section in sections:
            section.add_routes(routes, loan)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            given = {name for name, _value in headers}
            headers += [header for header in SAFETY_HEADERS.items() if header[0] not in given]
            if environ.get("topia.by_link"):
                cookie = f"{KEY_COOKIE}={self._guard.key}; Max-Age={_DAY}; Path=/; HttpOnly; SameSite=Lax"
                headers.append(("Set-Cookie", cookie))
            return start_response(status, headers, error)

        with speaking(language_for(BaseRequest(environ), current_language())):
            body: Iterable[bytes] = self.app(environ, start)
            return body

    def admits(self, environ: WSGIEnvironment) -> bool:
        """Whether a request with these headers is worth reading."""
        asked = BaseRequest(environ)
        try:
            self._check(asked)
        except Declined:
            return False
        # It lies on the disk twice: as it came, and taken apart.
        length: int = asked.content_length
        return length <= TEXT_BYTES or _free_bytes() > 2 * length + SPARE_BYTES

    def _check(self, asked: BaseRequest) -> None:
        self._guard.check(asked)
        megabytes = self._config(asked).get("megabytes", 0)
        if asked.chunked:
            raise Declined(_("The browser did not say how much it is sending. Try another browser."), 411)
        if asked.content_length > megabytes * 1_000_000 + TEXT_BYTES:
            if not megabytes:
                raise Declined(_("That is too much text. Shorten it."), 413)
            words = _("That is too large: the limit is {megabytes} MB. Choose a smaller file.")
            raise Declined(words.format(megabytes=megabytes), 413)

    def _config(self, asked: BaseRequest) -> Any:
        try:
            return self.app.match(asked.environ)[0].config
        except HTTPError:
            return {}

    def _admit(self) -> None:
        try:
            self._check(request)
            if NO_BODY in request.environ:
                raise Declined(_("The table's disk has no room for this file."), 507)
            if request.method == "POST" and self._restore.is_being_applied():
                # It would be in neither the restored store nor the copy of the old one.
                raise Declined(_("A backup is being restored. Try again when that has ended."), 409)
        except Declined as declined:
            raise declining(declined) from None
        request.environ["topia.by_link"] = "key" in request.query
        # Saves bottle a copy of what is in a file already.
        request.environ["bottle.request.body"] = request.environ["wsgi.input"]
        if not self._config(request).get("polled"):
            self._used()

    def _handling(self, handler: Callable[..., Reply]) -> Callable[..., Reply]:
        def handle(**parts: object) -> Reply:
            run = partial(_answer, handler, parts)
            if request.method == "POST" and (token := request.get_header(ONCE_HEADER)):
                return self._receipts.once(f"{request.path} {token}", run)
            return run()

        return handle


def _free_bytes() -> float:
    try:
        return shutil.disk_usage(tempfile.gettempdir()).free
    except OSError:
        return 0


def _answer(handler: Callable[..., Reply], parts: dict[str, object]) -> Reply:
    try:
        return handler(**parts)
    except Declined as declined:
        return declining(declined)
    except SaveFailed as failure:
        return declining(Declined(describe_notice(failure.notice), 507))
    except (OSError, sqlite3.Error) as error:
        log.warning("%s failed: %s", request.route.rule, error)
        return declining(Declined(describe_notice(notice_of(error)), 507))
    except HTTPResponse as reply:
        return reply


def _explain(error: HTTPError) -> Reply:
    """In place of bottle's own error page, which repeats the link."""
    if error.status_code in (404, 405):
        words = _("This is not here, or not any more.")
    elif error.status_code < 500:
        words = _("The table could not read what the phone sent. Try again.")
    else:
        words = _("Something went wrong on the table. Try again.")
    return declining(Declined(words, error.status_code))
