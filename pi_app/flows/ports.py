"""What flows may know of the games in progress and of the devices."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from pi_app.family.players import Seat
from pi_app.views.sounds import Output

State_co = TypeVar("State_co", covariant=True)
Move_contra = TypeVar("Move_contra", contravariant=True)
Event_co = TypeVar("Event_co", covariant=True)

# The faults and store troubles that stand now, in words.
Warnings = Callable[[], tuple[str, ...]]
# Shuts the computer down; false if it was not allowed.
PowerOff = Callable[[], bool]
# Runs slow work away from the game's thread.
RunLater = Callable[[Callable[[], object]], None]


class SoundOutputs(Protocol):
    """Where the sound can go, and where it goes now."""

    outputs: tuple[Output, ...]
    in_use: Output | None

    def choose(self, key: str, test_volume: float) -> None: ...


class Undoable(Protocol):
    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...


class Game(Undoable, Protocol[State_co, Move_contra, Event_co]):
    """A game that deals its own cards and is saved after every move."""

    @property
    def state(self) -> State_co: ...

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    def play(self, move: Move_contra) -> tuple[Event_co, ...]: ...

    def reseat(self, seats: tuple[Seat, ...]) -> None: ...
