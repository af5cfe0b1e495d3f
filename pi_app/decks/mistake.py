"""What can be wrong in a file of cards, as slugs that the views put into words."""

from enum import StrEnum, auto


class Problem(StrEnum):
    """A kind of mistake in a family's card file."""

    UNREADABLE = auto()
    SYNTAX = auto()  # details: the line
    NOT_A_CARD = auto()
    UNKNOWN_FIELD = auto()  # details: the fields that there are
    MISSING = auto()
    NOT_TEXT = auto()
    TOO_LONG = auto()  # details: the most characters
    NOT_A_NUMBER = auto()  # details: the least and the most
    NOT_A_SWITCH = auto()
    NOT_A_CHOICE = auto()  # details: the choices
    NOT_A_POSITION = auto()
    NO_PICTURE = auto()
    NO_FONT = auto()  # details: the character's name
    CLASH = auto()  # details: the two challenges


class CardError(ValueError):
    """A mistake in a family's card file. `card` and `field` are empty where the mistake is not within one."""

    def __init__(
        self, problem: Problem, file: str, card: str = "", field: str = "", details: tuple[str, ...] = ()
    ) -> None:
        super().__init__(problem, file, card, field, details)
        self.problem = problem
        self.file = file
        self.card = card
        self.field = field
        self.details = details
