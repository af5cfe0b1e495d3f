"""A game of Quiztopia as its stages see it: moves go in, and news, sounds and motion follow."""

from collections.abc import Callable
from typing import TypeVar

from pi_app.decks.categories import category_name
from pi_app.flows.dialogs import Confirm
from pi_app.flows.requests import Open, Play, Request
from pi_app.games.quiztopia.context import QuiztopiaContext
from pi_app.games.quiztopia.session import QuiztopiaSession
from pi_app.games.quiztopia.views import CityEffect, Counter, ScoreHeader
from pi_app.language import _, in_language, ngettext
from pi_app.rules.quiztopia import events, tips
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.rules.quiztopia.game import legal_moves
from pi_app.rules.quiztopia.moves import Move
from pi_app.rules.quiztopia.state import State
from pi_app.views.general import Message
from pi_app.views.parts import Badge, Effect, Motion
from pi_app.views.sounds import Sound
from pi_app.views.words.people import badge_for

SomeMove = TypeVar("SomeMove")

_BUILDING_CHANGES = (
    events.BuildingLit,
    events.BuildingDarkened,
    events.BuildingWon,
    events.BuildingLost,
    events.BuildingReturned,
)


class QuiztopiaMatch:
    """A session as its stages see it: moves go in, and news, sounds and motion follow."""

    def __init__(
        self, game: QuiztopiaSession, context: QuiztopiaContext, ask: Callable[[Request], None]
    ) -> None:
        self.game = game
        self.context = context
        self.deck = context.deck
        self.ask = ask
        self.forget_news()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.state)

    def offered(self, kind: type[SomeMove]) -> list[SomeMove]:
        return [move for move in self.moves if isinstance(move, kind)]

    def forget_news(self) -> None:
        self.news = ""
        self.motions: tuple[Motion, ...] = ()
        self.changed_from: Standing | None = None

    def badge(self, player: int) -> Badge:
        return badge_for(self.game.seats[player], self.context.household.roster)

    def wants_example(self, topic: str) -> bool:
        return self.context.household.settings.value.wants_example(topic)

    def play(self, move: Move, now: float) -> None:
        before = self.state
        happened = self.game.play(move)
        self.forget_news()
        self.news = " ".join(filter(None, map(self._report, happened)))
        for event in happened:
            if isinstance(event, _BUILDING_CHANGES):
                self.motions = (Motion(CityEffect.CHANGE_BUILDING, now, event.building),)
                self.changed_from = before.buildings.standing(event.building)
            elif isinstance(event, events.QuestionDealt | events.AnswerShown):
                self.motions = (Motion(Effect.FLIP, now),)
        if sounds := [sound for event in happened if (sound := self._sound(event))]:
            self.ask(Play(sounds[-1]))

    def play_warily(self, move: Move, label: str, now: float) -> None:
        """Asks first if the move would cost the last question card."""
        if not tips.warns(self.state, move):
            self.play(move, now)
            return
        message = Message("⚠️", _("This costs your last question card. No new question can follow."))
        self.ask(
            Open(Confirm("last-card", _("Your last card?"), message, label, lambda: self.play(move, now)))
        )

    def header(self) -> ScoreHeader:
        state = self.state
        lost = len(state.buildings.lost)
        counters = [
            Counter(f"{len(state.buildings.won)}/{state.to_win}", _("won")),
            Counter(f"{lost}/{state.may_lose}", _("lost"), alarming=lost >= state.may_lose),
            Counter(
                str(state.cards_left),
                ngettext("card", "cards", state.cards_left),
                alarming=state.cards_left <= 2,
            ),
        ]
        if state.expert:
            counters.append(Counter(f"{state.tips_active}/{state.setup.tip_cards}", _("tips")))
        return ScoreHeader(self.badge(state.active), tuple(counters))

    def _report(self, event: events.Event) -> str:
        if isinstance(event, _BUILDING_CHANGES):
            said = {
                events.BuildingLit: _("{building} lights up!"),
                events.BuildingDarkened: _("{building} goes dark."),
                events.BuildingWon: _("{building} is yours!"),
                events.BuildingLost: _("{building} is lost."),
                events.BuildingReturned: _("{building} is back."),
            }
            return said[type(event)].format(building=category_name(event.building))
        if isinstance(event, events.HelpRevealed):
            return _("New help card: {card}.").format(card=in_language(self.deck.help_cards[event.card].name))
        return _("A tip card is back.") if isinstance(event, events.TipReactivated) else ""

    def _sound(self, event: events.Event) -> Sound | None:
        match event:
            case events.Judged(right=right):
                return Sound.RIGHT if right else Sound.WRONG
            case events.BuildingWon() | events.BuildingReturned():
                return Sound.PIECE
            case events.LookEnded():
                return Sound.CHIME
            case events.TimeRanOut():
                return Sound.WRONG
            case events.GameWon():
                return Sound.FANFARE
            case events.GameEnded():
                return Sound.FANFARE if self.state.won else Sound.DEFEAT
        return None
