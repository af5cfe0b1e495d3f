"""“Use a phone”: opens the page for phones, and shows its code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Destination, Open, Request
from pi_app.language import N_, _, current_language
from pi_app.phone.changes import Change
from pi_app.phone.process import IDLE_MINUTES, PageOpening, PageState, PhoneProcess
from pi_app.views.general import Message, ScanCode
from pi_app.views.speech import sentences

REFRESH_SECONDS = 0.25
_ENDINGS = {
    PageState.CLOSED: N_("The page for phones is closed."),
    PageState.IDLE: N_("The page for phones has closed, as nobody used it for {minutes} minutes."),
    PageState.NO_NETWORK: N_("The page for phones has closed, as the table has lost its network."),
    PageState.FAILED: N_("The page for phones has crashed. What was saved is safe."),
}
_NEWS = {
    None: N_("A phone is in! More can scan the code too."),
    Change.QUESTIONS: N_("A phone has saved questions."),
    Change.PEOPLE: N_("A phone has changed the people."),
    Change.TOUCH_CARDS: N_("A phone has changed the touch cards."),
    Change.EVERYTHING: N_("A phone has sent a backup."),
}


def phone_action(ask: Callable[[Request], None], detail: str) -> Action:
    return Action("phone", _("Use a phone"), partial(ask, Open(Destination.PHONE)), "📱", detail=detail)


def untold_ending(phone: PhoneProcess, now: float) -> str:
    """Once, for a family that has gone on to other screens."""
    opening = phone.opening
    if not opening or not opening.ending or opening.told or now < opening.seen_at + 4 * REFRESH_SECONDS:
        return ""
    opening.told = True
    return _describe(opening.ending)


def _describe(ending: PageState) -> str:
    return _(_ENDINGS[ending]).format(minutes=IDLE_MINUTES)


class PhoneFlow(Flow):
    """The page for phones: starting, its code, or why it is over. With no `phone`, there is no network."""

    def __init__(self, phone: PhoneProcess | None) -> None:
        super().__init__()
        self._phone = phone
        self._open()

    def back(self) -> Action:
        return replace(super().back(), run=self._leave)

    def update(self, now: float) -> None:
        self._state = self._opening.state
        self._opening.seen_at = now
        self._opening.told = self._state in _ENDINGS

    def page(self, now: float) -> Page:
        title, soon = _("Use a phone"), now + REFRESH_SECONDS
        if self._state is PageState.STARTING:
            body = Message("📱", _("One moment. Get your phone's camera ready."))
            return Page("phone-starting", title, body, refresh_at=soon, nudges=False)
        if self._state is PageState.OPEN:
            return self._code(title, soon)
        if self._state is PageState.NO_NETWORK:
            text = _(
                "Plug in a cable from your router, or connect the table to the same Wi-Fi as your phone. "
                "It needs no internet."
            )
            choices = [Action("again", _("Try again"), self._open), self.back()]
            return Page("phone-no-network", _("The table has no network"), Message("📡", text), choices)
        choices = [self.back(), Action("again", _("Open it again"), self._open)]
        return Page("phone-closed", title, Message("📴", _describe(self._state)), choices)

    def _code(self, title: str, soon: float) -> Page:
        opening = self._opening
        how = _("Scan the code with a phone that is on your home Wi-Fi.")
        news = _(_NEWS[opening.last_change]) if opening.visited else ""
        address, mark, key = opening.link.partition("?key=")
        stays = _("It closes by itself when nobody has used it for {minutes} minutes.")
        choices = [
            Action("leave-open", _("Leave it open"), self._leave, detail=stays.format(minutes=IDLE_MINUTES)),
            Action("close", _("Close it"), self._close),
        ]
        return Page(
            "phone-code",
            title,
            ScanCode(opening.code, (address + mark, key), news or how),
            choices,
            refresh_at=soon,
            says=sentences(news or how),
            # Whoever is typing needs no prompting.
            guided=not news,
            nudges=False,
        )

    def _open(self) -> None:
        phone = self._phone
        self._opening = phone.open(current_language()) if phone else PageOpening(PageState.NO_NETWORK)
        self._state = self._opening.state

    def _leave(self) -> None:
        """Nobody has seen the code of a page that is still starting, so that one does not open."""
        self._close() if self._state is PageState.STARTING else self.ask(Close())

    def _close(self) -> None:
        if self._phone:
            self._phone.close()
        self.ask(Close())
