"""The sounds that a flow can ask for, and the outputs that they can go to."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pi_app.input.controls import Control


class Sound(StrEnum):
    """One of the table's sounds, other than a buzzer's own."""

    STEP = auto()
    CHOOSE = auto()
    EARLY = auto()
    RIGHT = auto()
    WRONG = auto()
    PIECE = auto()
    TICK = auto()
    CHIME = auto()
    FANFARE = auto()
    DEFEAT = auto()


# Each buzzer has a sound of its own.
Cue = Sound | Control


class OutputKind(StrEnum):
    """A kind of place where sound can come out."""

    SYSTEM = auto()
    TELEVISION = auto()
    JACK = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Output:
    """A place where sound can come out. `key` is its device's name to ALSA, or else to SDL."""

    key: str
    kind: OutputKind
    name: str = ""
    is_alsa: bool = False


SYSTEM_OUTPUT = Output("", OutputKind.SYSTEM)
