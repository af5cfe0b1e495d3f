"""Wins, best times and handicaps. They derive from the games' results, so undo takes them back too."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from pi_app.family.people import Age, Person, Seat
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.ladder import Climb
from pi_app.rules.braintopia.phases import Won
from pi_app.rules.braintopia.setup import Entrant, Variant
from pi_app.rules.braintopia.state import State
from pi_app.storage.codec import Json, Upgrade, each_object

# Where the learning starts. These are guesses, which a game's cards outweigh.
_FIRST_HANDICAPS = {Age.SMALL: -0.8, Age.CHILD: -0.45, Age.TEEN: 0.2, Age.ADULT: 0.2, Age.SENIOR: -0.1}


@dataclass(frozen=True, slots=True)
class BestTime:
    """A person's fastest right answer at one kind and level."""

    person: str
    kind: Kind
    level: Level
    seconds: float


@dataclass(frozen=True, slots=True)
class StruckTimes:
    """The best times that the family has cleared as false."""

    times: tuple[BestTime, ...] = ()


def _give_the_times_to_people(result: Json) -> Json:
    for time in each_object(result, "BestTime"):
        time["person"] = time.pop("animal")
    return result


@dataclass(frozen=True, slots=True)
class BraintopiaResult:
    """What one game adds to the scorebook, by the people's ids.

    Kept from the first card on, so that a best time counts in an unfinished game too.
    """

    UPGRADES: ClassVar[tuple[Upgrade, ...]] = (_give_the_times_to_people,)

    winner: str | None
    times: tuple[BestTime, ...]
    handicaps: Mapping[str, Handicap] = field(default_factory=dict)
    climbs: Mapping[str, Climb] = field(default_factory=dict)


def braintopia_result(seats: tuple[Seat, ...], state: State) -> BraintopiaResult:
    """Guests leave no trace in it, and nor does a game of touch alone."""
    if state.setup.variant is Variant.TOUCH:
        return BraintopiaResult(None, ())
    kept = {
        seat.person.id: player
        for seat, player in zip(seats, state.players, strict=True)
        if not seat.person.guest
    }
    won = isinstance(state.phase, Won) and not state.practice and seats[state.phase.player].person.id
    return BraintopiaResult(
        won if won and won in kept else None,
        tuple(
            BestTime(person, tally.kind, state.level_of(tally), tally.fastest)
            for person, player in kept.items()
            for tally in player.tallies
            if tally.fastest is not None
        ),
        {person: player.handicap for person, player in kept.items() if player.handicap.cards},
        dict.fromkeys(kept, state.duel.climb) if state.duel else {},
    )


@dataclass(frozen=True, slots=True)
class Scorebook:
    """The results of many games added up: each person's wins, best times, latest handicap and climb."""

    wins: Mapping[str, int] = field(default_factory=dict)
    times: tuple[BestTime, ...] = ()
    handicaps: Mapping[str, Handicap] = field(default_factory=dict)
    climbs: Mapping[str, Climb] = field(default_factory=dict)

    def with_results(
        self, results: Iterable[BraintopiaResult], struck: Collection[BestTime] = ()
    ) -> "Scorebook":
        wins, best = dict(self.wins), {(time.person, time.kind, time.level): time for time in self.times}
        handicaps, climbs = dict(self.handicaps), dict(self.climbs)
        for result in results:
            if result.winner:
                wins[result.winner] = wins.get(result.winner, 0) + 1
            for time in result.times:
                key = (time.person, time.kind, time.level)
                if (key not in best or time.seconds < best[key].seconds) and time not in struck:
                    best[key] = time
            handicaps |= result.handicaps
            for person, climb in result.climbs.items():
                climbs[person] = climbs.get(person, climb).followed_by(climb)
        return Scorebook(wins, tuple(best.values()), handicaps, climbs)

    @property
    def people(self) -> set[str]:
        return {*self.wins, *self.climbs, *(time.person for time in self.times)}

    def best(self, person: str, kind: Kind, level: Level) -> float | None:
        return next(
            (time.seconds for time in self.times_of(person) if (time.kind, time.level) == (kind, level)), None
        )

    def times_of(self, person: str) -> list[BestTime]:
        return sorted((time for time in self.times if time.person == person), key=lambda time: time.seconds)

    def climb_of(self, person: str) -> Climb:
        return self.climbs.get(person, Climb())

    def entrant(self, person: Person) -> Entrant:
        first = Handicap(_FIRST_HANDICAPS[person.age or Age.ADULT])
        return Entrant(self.handicaps.get(person.id, first), person.reads)
