"""Where the twelve buildings are."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pi_app.rules.question import Category

BUILDINGS = len(Category)


class Standing(StrEnum):
    """How one building stands."""

    DARK = auto()
    COLOURFUL = auto()
    WON = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True)
class Buildings:
    """The twelve buildings, in four piles. Each pile is in the order in which its buildings arrived."""

    dark: tuple[Category, ...]
    colourful: tuple[Category, ...]
    won: tuple[Category, ...] = ()
    lost: tuple[Category, ...] = ()

    @property
    def middle(self) -> tuple[Category, ...]:
        return self.colourful + self.dark

    def standing(self, building: Category) -> Standing:
        if building in self.colourful:
            return Standing.COLOURFUL
        if building in self.dark:
            return Standing.DARK
        return Standing.WON if building in self.won else Standing.LOST

    def after_answer(self, building: Category, right: bool) -> Standing:
        if building in self.dark:
            return Standing.COLOURFUL if right else Standing.LOST
        return Standing.WON if right else Standing.DARK

    def moved(self, building: Category, to: Standing) -> "Buildings":
        def pile(cards: tuple[Category, ...], standing: Standing) -> tuple[Category, ...]:
            if building in cards:
                cards = tuple(card for card in cards if card != building)
            return (*cards, building) if standing is to else cards

        return Buildings(
            pile(self.dark, Standing.DARK),
            pile(self.colourful, Standing.COLOURFUL),
            pile(self.won, Standing.WON),
            pile(self.lost, Standing.LOST),
        )

    def fewest_answers(self, to_win: int, required: tuple[Category, ...]) -> int:
        """The right answers that the goal still takes. A lost building counts as back in the middle, dark."""
        missing = [building for building in required if building not in self.won]
        colourful_required = sum(building in self.colourful for building in missing)
        others = max(0, to_win - len(self.won) - len(missing))
        colourful_others = min(others, len(self.colourful) - colourful_required)
        return 2 * (len(missing) + others) - colourful_required - colourful_others
