"""The one number that the even race learns for each person."""

from dataclasses import dataclass

LOWEST, HIGHEST = -0.9, 1.4
FIRST_STEP, LAST_STEP = 0.5, 0.08
# After this many cards the step is half the first.
SETTLING_CARDS = 8


@dataclass(frozen=True, slots=True)
class Handicap:
    """How hard a person's cards must be for an even race, and from how many `cards` that was learnt."""

    number: float = 0.0
    cards: int = 0

    def after_race(self, won: bool, racers: int) -> "Handicap":
        """It comes to rest where they win one card in as many as there are racers."""
        step = max(LAST_STEP, FIRST_STEP / (1 + self.cards / SETTLING_CARDS))
        number = self.number + step * (won - 1 / racers)
        return Handicap(round(min(HIGHEST, max(LOWEST, number)), 4), self.cards + 1)
