"""A game of Braintopia as its stages see it: moves go in, and sounds, motion and panels follow."""

from collections.abc import Callable, Mapping

from pi_app.flows.requests import Play, Request
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.games.braintopia.views import Arena, Centre, Panel, PrizeEffect
from pi_app.input.controls import Control
from pi_app.language import _
from pi_app.puzzles.card import Puzzle
from pi_app.rules.braintopia.events import CardWon, GameWon, Missed, PieceWon
from pi_app.rules.braintopia.moves import Move
from pi_app.rules.braintopia.setup import MOST_HELD
from pi_app.rules.braintopia.state import State
from pi_app.views.parts import Badge, Effect, Motion
from pi_app.views.sounds import Sound
from pi_app.views.words.players import badge_for

_SOUNDS = {CardWon: Sound.RIGHT, Missed: Sound.WRONG, PieceWon: Sound.PIECE, GameWon: Sound.FANFARE}


class BraintopiaMatch:
    """A session as its stages see it: moves go in, and sounds, motion and panels follow."""

    def __init__(
        self, game: BraintopiaSession, context: BraintopiaContext, ask: Callable[[Request], None]
    ) -> None:
        self.game = game
        self.context = context
        self.ask = ask
        self._records = context.records()
        self.motions: tuple[Motion, ...] = ()
        # What each player's panel says about the last move.
        self.news: dict[int, str] = {}

    @property
    def state(self) -> State:
        return self.game.state

    def badge(self, player: int) -> Badge:
        return badge_for(self.game.seats[player], self.context.household.roster)

    def buzzer(self, player: int) -> Control:
        buzzer = self.game.seats[player].buzzer
        assert buzzer is not None, "only the quiz seats players without a buzzer"
        return buzzer

    def play(self, move: Move, now: float) -> None:
        events = self.game.play(move)
        self.motions, self.news = (), {}
        for event in events:
            animal = self.game.seats[event.player].animal
            if isinstance(event, CardWon) and len(self.state.players[event.player].held) <= MOST_HELD:
                self.motions = (Motion(PrizeEffect.CARD, now, animal),)
                self.news[event.player] = _("wins the card")
            elif isinstance(event, PieceWon):
                self.motions = (Motion(PrizeEffect.PIECE, now, animal),)
                self.news[event.player] = _("wins a piece!")
        if events:
            self.ask(Play(_SOUNDS[type(events[-1])]))

    def best_time(self, player: int, puzzle: Puzzle) -> float | None:
        """In this game or an earlier one."""
        earlier = self._records.best(self.game.seats[player].animal, puzzle.kind, puzzle.level)
        today = (tally.fastest for tally in self.state.players[player].tallies if tally.kind is puzzle.kind)
        return min((time for time in (earlier, *today) if time is not None), default=None)

    def flip(self, now: float) -> None:
        self.motions += (Motion(Effect.FLIP, now),)

    def arena(
        self, centre: Centre, marked: int | None = None, statuses: Mapping[int, str] | None = None
    ) -> Arena:
        state = self.state
        said = {} if state.sitting_out is None else {state.sitting_out: _("sitting out")}
        said |= {**(statuses or {}), **self.news}
        panels = tuple(
            Panel(
                self.badge(index),
                player.pieces,
                player.held[:MOST_HELD],
                said.get(index, ""),
                out=index == state.sitting_out,
                marked=index == marked,
            )
            for index, player in enumerate(state.players)
        )
        return Arena(panels, centre)
