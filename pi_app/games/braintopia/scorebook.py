"""Wins and best times. They derive from the games' results, so undo takes them back too."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pi_app.family.players import Animal, Seat
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.phases import Won
from pi_app.rules.braintopia.state import State


@dataclass(frozen=True, slots=True)
class BestTime:
    """A player's fastest right answer at one kind and level."""

    animal: Animal
    kind: Kind
    level: Level
    seconds: float


@dataclass(frozen=True, slots=True)
class BraintopiaResult:
    """What one game adds to the scorebook.

    Kept from the first card on, so that a best time counts in an unfinished game too.
    """

    winner: Animal | None
    times: tuple[BestTime, ...]


def braintopia_result(seats: tuple[Seat, ...], state: State) -> BraintopiaResult:
    phase = state.phase
    return BraintopiaResult(
        seats[phase.player].animal if isinstance(phase, Won) and not state.setup.practice else None,
        tuple(
            BestTime(seat.animal, tally.kind, state.setup.level_of(tally.kind), tally.fastest)
            for seat, player in zip(seats, state.players, strict=True)
            for tally in player.tallies
            if tally.fastest is not None
        ),
    )


@dataclass(frozen=True, slots=True)
class Scorebook:
    """The results of many games added up: each player's wins, and their best time at each test and level."""

    wins: Mapping[Animal, int] = field(default_factory=dict)
    times: tuple[BestTime, ...] = ()

    def with_results(self, results: Iterable[BraintopiaResult]) -> "Scorebook":
        wins, best = dict(self.wins), {(time.animal, time.kind, time.level): time for time in self.times}
        for result in results:
            if result.winner:
                wins[result.winner] = wins.get(result.winner, 0) + 1
            for time in result.times:
                key = (time.animal, time.kind, time.level)
                if key not in best or time.seconds < best[key].seconds:
                    best[key] = time
        return Scorebook(wins, tuple(best.values()))

    def best(self, animal: Animal, kind: Kind, level: Level) -> float | None:
        return next(
            (time.seconds for time in self.times_of(animal) if (time.kind, time.level) == (kind, level)), None
        )

    def times_of(self, animal: Animal) -> list[BestTime]:
        return sorted((time for time in self.times if time.animal is animal), key=lambda time: time.seconds)
