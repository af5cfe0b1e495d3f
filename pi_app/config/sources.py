"""Where a button can be connected: a pin of the header, or a gamepad."""

from dataclasses import dataclass, field

DIRECTIONS = ("left", "right", "up", "down")


@dataclass(frozen=True, slots=True)
class Pin:
    """A pin by its BCM number. One that was heard being pressed also says how its switch is wired."""

    number: int
    normally_closed: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class PadIdentity:
    """What a gamepad is, as USB's "vendor:product", and where it is plugged in, if the system tells."""

    model: str
    place: str = ""

    def __str__(self) -> str:
        return f"{self.model} {self.place}".strip()


@dataclass(frozen=True, slots=True)
class PadButton:
    """A gamepad's button, both counted from 1. A stick or a cross gives one of DIRECTIONS.

    One that was heard being pressed also says how its switch is wired, and which gamepad it was.
    """

    pad: int
    button: int | str
    normally_closed: bool = field(default=False, compare=False)
    identity: PadIdentity | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.pad}:{self.button}"


Source = Pin | PadButton
