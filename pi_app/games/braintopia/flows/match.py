"""A game of Braintopia as its stages see it: moves go in, and sounds, motion and panels follow."""

from collections.abc import Callable, Collection, Mapping
from math import inf

from pi_app.family.settings import Settings
from pi_app.flows.requests import Play, Request
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.games.braintopia.views import (
    Arena,
    Centre,
    Cover,
    LaneSide,
    LaneView,
    Panel,
    PrizeEffect,
    SideBySide,
)
from pi_app.games.braintopia.words import task
from pi_app.input.controls import Control
from pi_app.language import _
from pi_app.puzzles.card import Puzzle
from pi_app.rules.braintopia.events import CardWon, GameWon, Missed, PieceWon
from pi_app.rules.braintopia.moves import Move
from pi_app.rules.braintopia.setup import MOST_HELD
from pi_app.rules.braintopia.state import State
from pi_app.views.parts import Badge, Effect, Motion
from pi_app.views.sounds import Sound
from pi_app.views.words.people import badge_for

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

    @property
    def settings(self) -> Settings:
        return self.context.household.settings.value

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
            person = self.game.seats[event.player].person.id
            if isinstance(event, CardWon) and len(self.state.players[event.player].held) <= MOST_HELD:
                self.motions = (Motion(PrizeEffect.CARD, now, person),)
                self.news[event.player] = _("wins the card")
            elif isinstance(event, PieceWon):
                self.motions = (Motion(PrizeEffect.PIECE, now, person),)
                self.news[event.player] = _("wins a piece!")
        if events:
            self.ask(Play(_SOUNDS[type(events[-1])]))

    def best_time(self, player: int, puzzle: Puzzle) -> float | None:
        """In this game or an earlier one."""
        earlier = self._records.best(self.game.seats[player].person.id, puzzle.kind, puzzle.level)
        today = (
            tally.fastest
            for tally in self.state.players[player].tallies
            if (tally.kind, self.state.level_of(tally)) == (puzzle.kind, puzzle.level)
        )
        return min((time for time in (earlier, *today) if time is not None), default=None)

    def flip(self, now: float) -> None:
        self.motions += (Motion(Effect.FLIP, now),)

    def table(
        self, side_of: Callable[[Puzzle], LaneSide], puzzle: Puzzle, shown_after: float = inf
    ) -> Centre:
        """The card in play: alone, or in an even race its faces side by side.

        A face that has longer to wait than `shown_after` is still blank.
        """
        lanes = sorted(self.state.lanes, key=lambda lane: min(map(self.buzzer, lane.players)))
        if len(lanes) < 2:
            return side_of(puzzle)
        tasks = [task(lane.puzzle.kind, lane.puzzle.level) for lane in lanes]
        return SideBySide(
            tuple(
                LaneView(
                    side_of(lane.puzzle) if lane.wait <= shown_after else Cover(None, _("Get ready…")),
                    tuple(self.badge(player).key for player in sorted(lane.players, key=self.buzzer)),
                    own_task if len(set(tasks)) > 1 else "",
                )
                for lane, own_task in zip(lanes, tasks, strict=True)
            )
        )

    def arena(
        self,
        centre: Centre,
        marked: int | None = None,
        statuses: Mapping[int, str] | None = None,
        locked: Collection[int] = (),
    ) -> Arena:
        state = self.state
        out = set(state.present) - set(state.racers)
        said = dict.fromkeys(out, _("sitting out"))
        said |= {**(statuses or {}), **self.news}
        panels = tuple(
            Panel(
                self.badge(index),
                state.players[index].pieces,
                state.players[index].held[:MOST_HELD],
                said.get(index, ""),
                out=index in out or index in locked,
                marked=index == marked,
            )
            for index in sorted(state.present, key=self.buzzer)
        )
        return Arena(panels, centre)
