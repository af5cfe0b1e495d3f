"""Reading a button's pin through gpiozero, which can report stamped edges, or through RPi.GPIO."""

from collections.abc import Callable, Collection
from typing import Any, Protocol

from pi_app.devices.gpio.header import claiming, load_rpi_gpio

# Takes the pin, the back end's own time of the edge, and whether the contact is now closed.
OnEdge = Callable[[int, float, bool], None]


class Inputs(Protocol):
    """Button pins, through one library."""

    name: str

    def claim(self, pin: int) -> None:
        """Makes it an input with a pull-up."""

    def is_closed(self, pin: int) -> bool: ...

    def flush(self) -> bool:
        """Reports every edge so far, on the caller's thread. False if the library can't."""

    def release(self, pins: Collection[int]) -> None:
        """Frees them for other programs. The other pins go on working."""

    def close(self) -> None:
        """Frees every pin."""


class GpiozeroInputs:
    """Button pins of a gpiozero pin factory. With no `on_edge` they can only be polled."""

    def __init__(self, factory: Any, on_edge: OnEdge | None) -> None:
        self.name = getattr(factory, "name", type(factory).__name__.removesuffix("Factory").lower())
        self._factory = factory
        self._on_edge = on_edge
        # gpiozero holds a callback only weakly, so each is kept here beside its device.
        self._devices: dict[int, tuple[Any, object]] = {}

    def claim(self, pin: int) -> None:
        from gpiozero import InputDevice

        with claiming(pin):
            device = InputDevice(pin, pull_up=True, pin_factory=self._factory)
        on_edge = self._on_edge
        if on_edge is None:
            self._devices[pin] = (device, None)
            return

        def changed(ticks: float, level: int) -> None:
            on_edge(pin, ticks, not level)

        try:
            # A Button would drop the timestamp, and a driver's debouncing favours the cleaner switch.
            device.pin.bounce = None
            device.pin.edges = "both"
            device.pin.when_changed = changed
        except Exception:
            _close(device)
            raise
        self._devices[pin] = (device, changed)

    def is_closed(self, pin: int) -> bool:
        return not self._devices[pin][0].pin.state

    def flush(self) -> bool:
        return False

    def release(self, pins: Collection[int]) -> None:
        # Dropping the alert that was claimed last puts lgpio's thread to sleep for every pin.
        # So a pin that stays is first made the last.
        if self._on_edge and (kept := [pin for pin in self._devices if pin not in pins]):
            device, changed = self._devices[kept[0]]
            device.pin.when_changed = None
            device.pin.when_changed = changed
        for pin in pins:
            _close(self._devices.pop(pin)[0])

    def close(self) -> None:
        self.release(list(self._devices))


class RpiGpioInputs:
    """Button pins of RPi.GPIO, which are only ever polled."""

    name = "RPi.GPIO"

    def __init__(self) -> None:
        self._gpio = load_rpi_gpio()
        self._gpio.setwarnings(False)
        self._gpio.setmode(self._gpio.BCM)
        self._pins: set[int] = set()

    def claim(self, pin: int) -> None:
        with claiming(pin):
            self._gpio.setup(pin, self._gpio.IN, pull_up_down=self._gpio.PUD_UP)
        self._pins.add(pin)

    def is_closed(self, pin: int) -> bool:
        return not self._gpio.input(pin)

    def flush(self) -> bool:
        return False

    def release(self, pins: Collection[int]) -> None:
        for pin in pins:
            self._pins.remove(pin)
            self._gpio.cleanup(pin)

    def close(self) -> None:
        self.release(list(self._pins))


def _close(device: Any) -> None:
    try:
        # Under lgpio, closing a pin leaves its callback in place.
        device.pin.when_changed = None
    finally:
        device.close()
