"""What the page's process tells the table. The table imports this, so it needs no web library."""

from enum import StrEnum, auto


class Change(StrEnum):
    """What a phone has changed in the store."""

    QUESTIONS = auto()
    PEOPLE = auto()
    TOUCH_CARDS = auto()
    EVERYTHING = auto()
