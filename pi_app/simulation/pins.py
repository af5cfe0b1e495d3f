"""gpiozero's mock pins on any clock. They keep no history, so they can run for ever."""

from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from pi_app.config.pins import RC522_PINS
from pi_app.config.table import Backend
from pi_app.devices.driver import Clock
from pi_app.devices.gpio.header import Header
from pi_app.simulation.rc522_chip import Rc522Chip


class ClockedPin(MockPin):  # type: ignore[misc]
    """A mock pin that stamps its edges with a given clock."""

    _state: bool
    # A button holds it to ground, which a pull-up cannot overcome.
    _grounded = False

    def ground(self, grounded: bool) -> None:
        self._grounded = grounded
        if grounded:
            self.drive_low()
        else:
            self.drive_high()

    def _change_state(self, value: bool) -> bool:
        value = value and not self._grounded
        if self._state == value:
            return False
        self._state = value
        self._last_change = self.factory.ticks()
        return True


class ResetPin(ClockedPin):
    """The pin that is wired to the reader's RST."""

    def __init__(self, factory: Any, info: Any, chip: Rc522Chip) -> None:
        self._chip = chip
        self._state = False
        super().__init__(factory, info)

    def _set_function(self, value: str) -> None:
        super()._set_function(value)
        self._tell_the_chip()

    def _set_state(self, value: bool) -> None:
        super()._set_state(value)
        self._tell_the_chip()

    def _tell_the_chip(self) -> None:
        self._chip.drive_reset_pin(self.function == "input" or self._state)


class ClockedFactory(MockFactory):  # type: ignore[misc]
    """A factory of clocked pins, wired to the reader's model.

    Its SPI bus hands whole bytes to the chip: gpiozero's own mock bus is too slow for long runs.
    """

    def __init__(self, clock: Clock, chip: Rc522Chip) -> None:
        super().__init__(pin_class=ClockedPin)
        self._clock = clock
        self._chip = chip
        self.pin(RC522_PINS["RST"], pin_class=ResetPin, chip=chip)

    def ticks(self) -> float:
        return self._clock()

    def spi(self, **_pins: int) -> "_ByteBus":
        return _ByteBus(self._chip)


class MockHeader(Header):
    """A header whose pins are mock ones."""

    def __init__(self, factory: Any) -> None:
        super().__init__(Backend.AUTO)
        self._factory = factory

    def system_pins(self) -> frozenset[int]:
        return frozenset()


class _ByteBus:
    def __init__(self, chip: Rc522Chip) -> None:
        self._chip: Rc522Chip | None = chip

    def transfer(self, data: list[int]) -> list[int]:
        if self._chip is None:
            raise OSError("the SPI bus is closed")
        return self._chip.transfer(data)

    def close(self) -> None:
        self._chip = None
