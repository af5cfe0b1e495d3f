"""What a flow may ask of the table."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from pi_app.views.sounds import Cue

if TYPE_CHECKING:
    from pi_app.flows.flow import Flow


class Place(Enum):
    """The families of screens that are reached from more than their own."""

    BRAINTOPIA = auto()
    QUIZTOPIA = auto()
    CAMPAIGN = auto()
    SETTINGS = auto()
    SOUND_OUTPUT = auto()
    TOUCH_CARDS = auto()
    TABLE_TEST = auto()
    ASSIGN_BUTTONS = auto()
    QUESTIONS = auto()
    RECORDS = auto()


@dataclass(frozen=True, slots=True)
class Open:
    flow: "Flow | Place"


@dataclass(frozen=True, slots=True)
class Continue:
    """Takes up the game that is saved in this slot."""

    slot: str


@dataclass(frozen=True, slots=True)
class Close:
    pass


@dataclass(frozen=True, slots=True)
class Home:
    """Closes everything but the title."""


@dataclass(frozen=True, slots=True)
class Quit:
    pass


@dataclass(frozen=True, slots=True)
class Play:
    cue: Cue


Request = Open | Continue | Close | Home | Quit | Play
