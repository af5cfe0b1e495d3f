"""What the buttons and the reader can do at the moment, as devices come and go."""

import logging

from pi_app.devices.driver import ButtonDriver, Driver, LampDriver
from pi_app.devices.gamepads import Gamepads
from pi_app.devices.supervisor import Supervisor
from pi_app.input.arbiter import DEFAULT_LATENESS
from pi_app.input.controls import Control

TYPING_READER = "USB"
_ALL_CONTROLS = frozenset(Control)

_log = logging.getLogger(__name__)


class ButtonStatus:
    """The state of the real buttons: on pins, on the buzzer box and on gamepads."""

    def __init__(
        self, pins: Supervisor[ButtonDriver] | None, box: Supervisor[LampDriver] | None, gamepads: Gamepads
    ) -> None:
        self._pins = pins
        self._box = box
        self._gamepads = gamepads

    @property
    def wired(self) -> frozenset[Control]:
        """The controls that have a real button, expected and working."""
        if self._box and self._box.working:
            return _ALL_CONTROLS
        buttons = self._buttons()
        return self._gamepads.wired | buttons.wired if buttons else self._gamepads.wired

    @property
    def stuck(self) -> frozenset[Control]:
        """The controls whose pin has been closed from the start, which the arbiter never hears of."""
        buttons = self._buttons()
        return buttons.stuck if buttons else frozenset()

    @property
    def lateness(self) -> float:
        """For the arbiter: the longest delay of a working device with buttons."""
        drivers = (self._buttons(), self._box.working if self._box else None)
        return max([DEFAULT_LATENESS, *(driver.lateness for driver in drivers if driver)])

    def edges_on_their_way(self) -> bool:
        try:
            return bool((buttons := self._buttons()) and buttons.edges_on_their_way())
        except Exception:
            # The driver's next poll finds out what is wrong.
            _log.debug("The pins could not be read", exc_info=True)
            return False

    def _buttons(self) -> ButtonDriver | None:
        return self._pins.working if self._pins else None


class ReaderStatus:
    """Which card reader works. A USB one that types is known only from its first scan, or from table.toml."""

    def __init__(self, reader: Supervisor[Driver] | None, typing: bool) -> None:
        self._reader = reader
        self._typing = typing

    @property
    def works(self) -> bool:
        return bool(self.chip)

    @property
    def chip(self) -> str:
        """What answered, such as "MFRC522 2.0"; empty while no reader works."""
        return (self._reader.name if self._reader else "") or (TYPING_READER if self._typing else "")

    def note_typing(self) -> None:
        self._typing = True
