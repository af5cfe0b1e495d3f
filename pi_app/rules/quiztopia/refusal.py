"""Why a game can't be set up."""

from enum import StrEnum, auto


class SetupRefusal(StrEnum):
    """A reason why a game can't be set up."""

    PLAYER_COUNT = auto()  # numbers: the players asked for, the most allowed
    UNWINNABLE = auto()  # numbers: right answers needed, question cards
    CLASH = auto()  # cards: the two challenges
    NOT_IN_SOLO = auto()  # cards: the challenge
    TOO_MANY_CHALLENGES = auto()  # numbers: how many were asked for, the most that fit
    CITY_CLOSED = auto()  # cards: the city
    HELP_NOT_EARNED = auto()  # cards: the help card


class SetupError(ValueError):
    """The refusal of a set-up, with the cards and numbers that explain it."""

    def __init__(
        self, refusal: SetupRefusal, cards: tuple[str, ...] = (), numbers: tuple[int, ...] = ()
    ) -> None:
        super().__init__(refusal, cards, numbers)
        self.refusal = refusal
        self.cards = cards
        self.numbers = numbers
