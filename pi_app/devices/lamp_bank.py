"""The buzzers' lamps, wherever they are wired."""

import logging
import threading

from pi_app.devices.driver import LampDriver
from pi_app.devices.supervisor import Supervisor
from pi_app.input.controls import Control

_log = logging.getLogger(__name__)


class LampBank:
    """Every device that has lamps, all showing the same."""

    def __init__(self, devices: tuple[Supervisor[LampDriver], ...]) -> None:
        self._devices = devices
        self._lit: frozenset[Control] = frozenset()
        self._sending = threading.Lock()
        for device in devices:
            device.on_open = self._send

    def show(self, lit: frozenset[Control]) -> None:
        """A device that opens later, or comes back, shows them too."""
        if lit != self._lit:
            self._lit = lit
            self._send()

    def _send(self) -> None:
        for lamps in self._devices:
            try:
                if driver := lamps.working:
                    # A device's thread sends too, on opening, and must not overtake a newer state.
                    with self._sending:
                        driver.show_lamps(self._lit)
            except Exception:
                # The device's next poll finds out what is wrong.
                _log.debug("The %s did not take the lamps", lamps.part, exc_info=True)
