"""What the window reports besides presses. Positions are in the window's pixels."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PointerDown:
    position: tuple[int, int]


@dataclass(frozen=True, slots=True)
class PointerUp:
    position: tuple[int, int]


@dataclass(frozen=True, slots=True)
class MenuKey:
    """Esc was pressed."""


@dataclass(frozen=True, slots=True)
class Resized:
    """The display surface has a new size."""


@dataclass(frozen=True, slots=True)
class Exposed:
    """The window must be shown again."""


@dataclass(frozen=True, slots=True)
class Closed:
    """The user or the system asked the table to close."""


@dataclass(frozen=True, slots=True)
class ConsoleKey:
    """Ctrl, Alt and a function key, where SDL has taken the keyboard from the kernel's consoles."""

    number: int


@dataclass(frozen=True, slots=True)
class SoundLost:
    """The device that the mixer had open has failed or gone."""


WindowEvent = PointerDown | PointerUp | MenuKey | Resized | Exposed | Closed | ConsoleKey | SoundLost
