"""What a driver offers. A supervisor gives it a thread, a status and retries."""

from collections.abc import Callable
from typing import Protocol

from pi_app.config.table import TableConfig
from pi_app.devices.fault import Part
from pi_app.input.controls import Control
from pi_app.input.events import Raw

Clock = Callable[[], float]
Post = Callable[[Raw], None]


class Driver(Protocol):
    """A device that can be opened, polled and closed."""

    part: Part
    # Seconds to rest between polls; 0 for a driver whose poll waits for data itself.
    interval: float
    # How long after its stamp an edge may be posted. The arbiter waits that long.
    lateness: float

    def open(self) -> str:
        """Connects and names what answered, such as "PN532 1.6". Raises DeviceError."""

    def poll(self) -> None:
        """Posts what has happened, within half a second. Raises DeviceError once the device is gone."""

    def close(self) -> None:
        """Lets go of the device. Safe to call twice, and after a failed open."""


class LampDriver(Driver, Protocol):
    """A driver that has lamps."""

    def show_lamps(self, lit: frozenset[Control]) -> None:
        """Called from the game's thread, so it must not wait."""


class ButtonDriver(Driver, Protocol):
    """A driver for buttons on pins."""

    # The controls whose pin is open and not stuck.
    wired: frozenset[Control]
    stuck: frozenset[Control]

    def use(self, config: TableConfig) -> None:
        """Changes the pin map. Called from the game's thread."""

    def edges_on_their_way(self) -> bool:
        """Posts the edges that are waiting, or else says if there are any. Called from the game's thread."""
