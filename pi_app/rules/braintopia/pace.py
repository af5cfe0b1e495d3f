"""How quickly a person solves each kind of test, as learnt from their races with rivals. It is stored."""

from dataclasses import dataclass, replace
from math import exp, log
from statistics import NormalDist, geometric_mean

from pi_app.puzzles.kinds import Kind, Level

# A guess at a slow solver's seconds, for somebody of whom nothing is known.
FIRST_SECONDS = {Level.JUNIOR: 8.0, Level.STANDARD: 12.0, Level.EXPERT: 20.0}
SLOWEST = 60.0
# Of the logarithm of one person's times.
SIGMA = 0.35
# How far one card moves the logarithm of the pace towards its own, once the kind is well known.
LEAST_STEP = 0.2
BIGGEST_SURPRISE = 1.2
# By how much a won card may raise the proven seconds: at first, and once the kind is well known.
FIRST_EASING, LEAST_EASING = 0.5, 0.02


@dataclass(frozen=True, slots=True)
class KindPace:
    """A person's usual `seconds` of late at one kind and level.

    `proven` is what they have shown that they can do. It follows them down at once, but up only slowly
    and only by cards `won`, so that dawdling does not move it.
    """

    kind: Kind
    level: Level
    seconds: float
    proven: float
    cards: int = 0
    won: int = 0

    def after_answer(self, seconds: float) -> "KindPace":
        moved = self._moved(log(seconds / self.seconds))
        eased = self.proven * (1 + max(LEAST_EASING, FIRST_EASING / (1 + self.won) ** 2))
        return replace(moved, proven=round(min(moved.seconds, eased), 2), won=self.won + 1)

    def after_being_beaten(self, seconds: float) -> "KindPace":
        """Their own time is not known, so it is taken as the mean of those that are longer than this."""
        normal, beyond = NormalDist(), min(log(seconds / self.seconds) / SIGMA, 4)
        return self._moved(SIGMA * normal.pdf(beyond) / normal.cdf(-beyond))

    def _moved(self, surprise: float) -> "KindPace":
        step = max(LEAST_STEP, 1 / (self.cards + 1.25))
        seconds = self.seconds * exp(step * max(-BIGGEST_SURPRISE, min(BIGGEST_SURPRISE, surprise)))
        return replace(self, seconds=round(min(SLOWEST, seconds), 2), cards=self.cards + 1)


@dataclass(frozen=True, slots=True)
class SolvingPace:
    """A person's pace at each kind and level that they have raced a rival on."""

    kinds: tuple[KindPace, ...] = ()

    @property
    def cards(self) -> int:
        return sum(each.cards for each in self.kinds)

    def at(self, kind: Kind, level: Level) -> KindPace:
        """For one that is new to them, it is guessed from the others."""
        if known := next((each for each in self.kinds if (each.kind, each.level) == (kind, level)), None):
            return known
        first = FIRST_SECONDS[level]
        shares = [(each, first / FIRST_SECONDS[each.level]) for each in self.kinds]
        seconds = geometric_mean([each.seconds * share for each, share in shares] or [first])
        proven = geometric_mean([each.proven * share for each, share in shares] or [first])
        return KindPace(kind, level, round(seconds, 2), round(proven, 2))

    def knowing(self, learnt: KindPace) -> "SolvingPace":
        others = (each for each in self.kinds if (each.kind, each.level) != (learnt.kind, learnt.level))
        return SolvingPace((*others, learnt))
