"""Time to look at the touch cards and feel them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from pi_app.flows.countdown import Countdown
from pi_app.flows.dialogs import numbered
from pi_app.flows.flow import Flow
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open, Play, Request
from pi_app.games.braintopia.flows.card_picker import in_shown_order
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.lines import touch
from pi_app.games.braintopia.views import CARDS_AT_ONCE, Textures
from pi_app.games.braintopia.words import scanned_words
from pi_app.input.events import Scan
from pi_app.input.gestures import Gesture
from pi_app.language import _
from pi_app.rules.braintopia import moves, phases
from pi_app.views.general import Message
from pi_app.views.sounds import Sound

# For each page of cards.
STUDY_SECONDS = 30


class StudyStage(Stage):
    """The stage in which everyone gets to know the touch cards."""

    def __init__(
        self, match: BraintopiaMatch, now: float, resumed: bool, drop_touch: Callable[[bool], list[Request]]
    ) -> None:
        self._drop_touch = drop_touch
        self._match = match
        self._pages = ceil(len(match.state.setup.touch_cards) / CARDS_AT_ONCE)
        # The pages turn with the clock, until somebody turns one or scans a card.
        self._turned_to: int | None = None
        self._countdown = Countdown(
            match.settings.clock(STUDY_SECONDS * self._pages),
            self._begin,
            lambda: match.ask(Play(Sound.TICK)),
            ticks=3,
        )
        self._scanned: str | None = None
        self._has_scanned = False
        # The seconds count from when the host has said what they are for.
        self._announcing = match.hosted and not resumed
        if not (resumed or self._announcing):
            self._countdown.start(now)

    def lasts(self) -> bool:
        return isinstance(self._match.state.phase, phases.Studying)

    def pause(self, now: float) -> None:
        self._announcing = False
        self._countdown.pause(now)

    def page(self, now: float) -> Page:
        countdown = self._countdown
        invitation = _("Pass them round. Later your eyes are shut!")
        known, pages, number = self._match.cards, self._keys_by_page(), self._page_number()
        cards = tuple(replace(known.card(key), marked=key == self._scanned) for key in pages[number])
        in_the_set = self._scanned in self._match.state.setup.touch_cards
        scanned = scanned_words(known.name(self._scanned) if self._scanned else None, in_the_set)
        title, more = _("Feel the touch cards"), None
        if len(pages) > 1:
            title = numbered(title, number + 1, len(pages))
            more = Action("more", _("More cards"), partial(self._turn_to, (number + 1) % len(pages)))
        optional = not self._match.touch_only
        hosted, going, says = self._match.hosted, countdown.running or self._announcing, touch.study(optional)
        no_cards = Action("no-cards", _("We have no touch cards"), self._ask_first) if optional else None
        start = Action("start", _("Start the clock"), partial(self._start, now))
        return Page(
            "study",
            title,
            Textures(cards, scanned if self._has_scanned else invitation, countdown.clock),
            green=Action("begin", _("We're ready"), self._begin, guarded=True),
            white=more if going else start,
            # With a host, holding red always asks to hear it again.
            red=no_cards if hosted else None,
            held_red=None if hosted else no_cards,
            listen=self._listen,
            timer=self._match.once_said(says, start.run) if self._announcing else countdown.timer,
            says=[
                *says,
                *(() if going else [touch.study_paused()]),
                *(touch.scanned(self._scanned is not None, in_the_set) if self._has_scanned else ()),
            ],
            buttons_say=(),
        )

    def _keys_by_page(self) -> list[list[str]]:
        keys, pages = in_shown_order(self._match.cards, self._match.state.setup.touch_cards), self._pages
        return [keys[len(keys) * page // pages : len(keys) * (page + 1) // pages] for page in range(pages)]

    def _page_number(self) -> int:
        if self._turned_to is not None:
            return self._turned_to
        clock = self._countdown.clock
        return max(0, min(self._pages - 1, int((clock.total - clock.seconds) * self._pages / clock.total)))

    def _turn_to(self, page: int) -> None:
        self._turned_to = page

    def _start(self, now: float) -> None:
        self._announcing = False
        self._countdown.start(now)

    def _ask_first(self) -> None:
        self._match.ask(Open(NoTouchCardsFlow(self._drop_touch)))

    def _begin(self) -> None:
        self._match.game.play(moves.Begin())

    def _listen(self, gesture: Gesture) -> None:
        if isinstance(gesture, Scan):
            self._scanned = self._match.cards.key_of(gesture.uid)
            for page, keys in enumerate(self._keys_by_page()):
                if self._scanned in keys:
                    self._turn_to(page)
            self._has_scanned = True
            self._match.ask(Play(Sound.CHOOSE))


class NoTouchCardsFlow(Flow):
    """The question before touch challenges are left out. `drop_touch` is told whether that is for good."""

    def __init__(self, drop_touch: Callable[[bool], list[Request]]) -> None:
        super().__init__()
        self._drop_touch = drop_touch

    def page(self, now: float) -> Page:
        choices = [
            self.back(),
            Action("this-game", _("In this game"), lambda: self.ask(*self._drop_touch(False))),
            Action("always", _("From now on"), lambda: self.ask(*self._drop_touch(True))),
        ]
        text = _("They need real cards to feel. You can switch them back on under Settings, Touch cards.")
        return Page("no-touch-cards", _("Leave the touch challenges out?"), Message("🧸", text), choices)
