"""The buttons' lamps, each switched by a pin through a driver chip."""

import threading
from collections.abc import Mapping
from typing import Any

from pi_app.devices.fault import Cause, DeviceError, Fault, Part
from pi_app.devices.gpio.header import Header, claiming
from pi_app.input.controls import Control


class PinLamps:
    """The driver for the lamps on the header."""

    part = Part.LAMPS
    interval = 1.0
    lateness = 0.0

    def __init__(self, pins: Mapping[Control, int], header: Header) -> None:
        self.notices: tuple[Fault, ...] = ()
        self._pins = pins
        self._header = header
        self._lock = threading.Lock()
        self._lamps: dict[Control, Any] = {}
        self._wanted: frozenset[Control] = frozenset()
        self._lit: set[Control] = set()

    def open(self) -> str:
        self.poll()
        if self.notices and not self._lamps:
            raise DeviceError(Cause.PINS_BUSY, self.notices[0].detail)
        return "GPIO"

    def poll(self) -> None:
        """Claims the pins that it lacks, and repeats a write that failed, so that the failure shows."""
        busy = [str(pin) for control, pin in self._pins.items() if not self._claim(control, pin)]
        self.notices = (Fault(self.part, Cause.PINS_BUSY, ", ".join(busy)),) if busy else ()
        self._write()

    def show_lamps(self, lit: frozenset[Control]) -> None:
        self._wanted = lit
        self._write()

    def close(self) -> None:
        with self._lock:
            lamps, self._lamps, self._lit = self._lamps, {}, set()
        for lamp in lamps.values():
            try:
                lamp.off()
            finally:
                lamp.close()

    def _claim(self, control: Control, pin: int) -> bool:
        if control in self._lamps:
            return True
        factory = self._header.factory()
        from gpiozero import OutputDevice

        try:
            with claiming(pin):
                lamp = OutputDevice(pin, pin_factory=factory)
        except DeviceError as error:
            if error.cause is Cause.PINS_BUSY:
                return False
            raise
        with self._lock:
            self._lamps[control] = lamp
        return True

    def _write(self) -> None:
        with self._lock:
            for control in (self._wanted ^ self._lit) & self._lamps.keys():
                self._lamps[control].value = control not in self._lit
                self._lit ^= {control}
