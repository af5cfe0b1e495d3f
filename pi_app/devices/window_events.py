"""What the window reports besides presses. Positions are in the window's pixels."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PointerDown:
    """The start of a click or a touch."""

    position: tuple[int, int]


@dataclass(frozen=True, slots=True)
class PointerUp:
    """The end of a click or a touch."""

    position: tuple[int, int]


@dataclass(frozen=True, slots=True)
class MenuKey:
    """A press of Esc."""


@dataclass(frozen=True, slots=True)
class Resized:
    """The news that the display surface has a new size."""


@dataclass(frozen=True, slots=True)
class Exposed:
    """The news that the window must be painted again."""


@dataclass(frozen=True, slots=True)
class Closed:
    """A request from the user or the system to close the table."""


@dataclass(frozen=True, slots=True)
class ConsoleKey:
    """Ctrl, Alt and a function key, where SDL has taken the keyboard from the kernel's consoles."""

    number: int


@dataclass(frozen=True, slots=True)
class SoundLost:
    """The news that the device which the mixer had open has failed or gone."""


WindowEvent = PointerDown | PointerUp | MenuKey | Resized | Exposed | Closed | ConsoleKey | SoundLost
