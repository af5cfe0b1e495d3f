"""The ladder of rivals (house), and how far a person has climbed it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.pace import SolvingPace


class Rival(StrEnum):
    """A character to race against, from the bottom of the ladder to its top. The values are stored."""

    SNAIL = auto()
    SLOTH = auto()
    HEDGEHOG = auto()
    PARROT = auto()
    MONKEY = auto()
    RACCOON = auto()
    SHARK = auto()
    WIZARD = auto()

    @property
    def rung(self) -> int:
        """From 1."""
        return LADDER.index(self) + 1


LADDER = tuple(Rival)


@dataclass(frozen=True, slots=True)
class Temper:
    """How a rival plays.

    Its usual time is the player's times `slowness`, and it `errs` on that share of its buzzes.
    It follows a player who slows down to no more than `patience` times their proven seconds.
    """

    slowness: float
    errs: float
    patience: float
    good_at: Kind
    bad_at: Kind


# Up the ladder it is mostly the patience and the errors that shrink.
# `python -m benchmarks.rivals` gives the chances that follow from these.
TEMPERS = {
    Rival.SNAIL: Temper(1.36, 0.20, 20.0, Kind.MAZE, Kind.FREQUENCY),
    Rival.SLOTH: Temper(1.24, 0.16, 4.0, Kind.MEMORY, Kind.DUPLICATES),
    Rival.HEDGEHOG: Temper(1.16, 0.12, 2.0, Kind.FREQUENCY, Kind.MAZE),
    Rival.PARROT: Temper(1.04, 0.22, 1.5, Kind.COLOUR, Kind.REASONING),
    Rival.MONKEY: Temper(0.98, 0.20, 1.3, Kind.DUPLICATES, Kind.MEMORY),
    Rival.RACCOON: Temper(1.04, 0.10, 1.15, Kind.MAZE, Kind.COLOUR),
    Rival.SHARK: Temper(1.07, 0.08, 1.05, Kind.FREQUENCY, Kind.MEMORY),
    Rival.WIZARD: Temper(1.08, 0.05, 1.0, Kind.REASONING, Kind.DUPLICATES),
}


@dataclass(frozen=True, slots=True)
class Climb:
    """One person's standing on the ladder: the highest rival that they have `beaten`, and their pace."""

    beaten: Rival | None = None
    pace: SolvingPace = field(default_factory=SolvingPace)

    @property
    def rungs(self) -> int:
        return self.beaten.rung if self.beaten else 0

    @property
    def open_rivals(self) -> tuple[Rival, ...]:
        """Those who are beaten, and the next."""
        return LADDER[: self.rungs + 1]

    def followed_by(self, later: "Climb") -> "Climb":
        """No rung is ever lost."""
        return Climb(max(self, later, key=lambda climb: climb.rungs).beaten, later.pace)
