"""The difficulties, help cards and kinds of tip."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Difficulty(StrEnum):
    """One of the game's levels."""

    BEGINNER = auto()
    NORMAL = auto()
    HARD = auto()
    MADNESS = auto()
    HELL = auto()


@dataclass(frozen=True, slots=True)
class Overview:
    """A difficulty's numbers. Every building that need not be won may be lost."""

    to_win: int
    tip_cards: int


OVERVIEWS = {
    Difficulty.BEGINNER: Overview(to_win=6, tip_cards=4),
    Difficulty.NORMAL: Overview(to_win=8, tip_cards=4),
    Difficulty.HARD: Overview(to_win=9, tip_cards=3),
    Difficulty.MADNESS: Overview(to_win=10, tip_cards=2),
    Difficulty.HELL: Overview(to_win=11, tip_cards=2),
}


class Help(StrEnum):
    """One of the six help cards."""

    CAST = "cast"
    INSIDER_TIP = "insider-tip"
    BENEFIT_SHOW = "benefit-show"
    DATA_LEAK = "data-leak"
    ALTERNATIVE_FACTS = "alternative-facts"
    STRIKE = "strike"


SOLO_HELP = (Help.CAST, Help.ALTERNATIVE_FACTS, Help.STRIKE)
TEAM_MATE_HELP = (Help.INSIDER_TIP, Help.BENEFIT_SHOW)


class TipStyle(StrEnum):
    """A way of giving tips."""

    ONE_WORD = "one-word"
    MIME = "mime"
