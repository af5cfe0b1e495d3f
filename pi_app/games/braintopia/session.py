"""Braintopia's rules joined to the puzzle generators and the store."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from pi_app.family.players import Seat
from pi_app.games.braintopia.scorebook import braintopia_result
from pi_app.games.session import GameSession
from pi_app.puzzles.card import generate
from pi_app.rules.braintopia import game, phases, undo
from pi_app.rules.braintopia.events import Event
from pi_app.rules.braintopia.moves import Deal, Move
from pi_app.rules.braintopia.state import State
from pi_app.storage.codec import TAG, Json, Upgrade, each_object
from pi_app.storage.saved_games import SavedGames, SavedStep


def _call_badges_hand_signs(save: Json) -> Json:
    for sign in each_object(save, "Badge"):
        sign[TAG] = "HandSign"
    return save


@dataclass(frozen=True, slots=True)
class BraintopiaSave:
    """A snapshot of a game of Braintopia."""

    UPGRADES: ClassVar[tuple[Upgrade, ...]] = (_call_badges_hand_signs,)

    seats: tuple[Seat, ...]
    state: State


class BraintopiaSession(GameSession[BraintopiaSave]):
    """A game of Braintopia in progress, which generates its own cards."""

    def __init__(
        self,
        games: SavedGames,
        slot: str,
        step: SavedStep[BraintopiaSave],
        random: Random,
        colour_blind: Callable[[], bool],
    ) -> None:
        super().__init__(games, slot, step)
        self._random = random
        self._colour_blind = colour_blind

    @property
    def state(self) -> State:
        return self.save.state

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.save.seats

    def play(self, move: Move) -> tuple[Event, ...]:
        state, events = game.apply(self.state, move)
        self._keep(self.seats, state, undo.is_decision(move))
        return events

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self._keep(seats, self.state)

    def _rewind_to(self, earlier: BraintopiaSave) -> None:
        self._keep(self.seats, undo.rewind(earlier.state))

    def _keep(self, seats: tuple[Seat, ...], state: State, decision: bool = False) -> None:
        if isinstance(state.phase, phases.Dealing):
            kind = state.phase.kind
            puzzle = generate(kind, self._random, state.setup.level_of(kind), self._colour_blind())
            state, _events = game.apply(state, Deal(puzzle))
        finished = isinstance(state.phase, phases.Won)
        self._write(BraintopiaSave(seats, state), decision, braintopia_result(seats, state), finished)
