"""A challenge is a handful of rule settings. The rules never test its name."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from pi_app.rules.question import Category
from pi_app.rules.quiztopia.cards import TipStyle


@dataclass(frozen=True, slots=True)
class Challenge:
    """A handful of rule settings.

    The defaults change nothing. `buy_back` is a price in question cards, and 0 means "not for sale".
    """

    slug: str
    symbol: str = ""
    required: tuple[Category, ...] = ()
    buy_back: int = 0
    expert: bool = False
    tips: TipStyle | None = None
    plenary: bool = True
    extra_dark: int = 0
    extra_cards: int = 0
    seconds: int = 0
    no_repeat: bool = False
    random_building: bool = False
    consolation: bool = True
    solo_stand_in: str = ""

    @property
    def limits_talk(self) -> bool:
        """Such a challenge brings the expert rules with it, and needs a group."""
        return self.expert or self.tips is not None or not self.plenary


def first_clash(challenges: Sequence[Challenge]) -> tuple[str, str] | None:
    """The slugs of two challenges that can't be played together."""
    for one, other in combinations(challenges, 2):
        same_symbol = one.symbol and one.symbol == other.symbol
        no_tip_left = one.tips and other.tips and one.tips != other.tips
        if one.slug == other.slug or same_symbol or no_tip_left:
            return one.slug, other.slug
    return None
