"""Opens the Pi's header for gpiozero. It never falls back to mock pins by itself."""

import contextlib
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from pi_app.config.table import Backend
from pi_app.devices.fault import Cause, DeviceError
from pi_app.devices.gpio.system_pins import system_pins

DEVICE_FOLDER = Path("/dev")
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm")


class Header:
    """One pin factory for the drivers to share, opened by the first of their threads that asks."""

    def __init__(self, backend: Backend) -> None:
        # The kernel's device for the header, once the factory is open and if it is lgpio's.
        self.chip: Path | None = None
        self._backend = backend
        self._factory: Any = None
        self._lock = threading.Lock()

    def factory(self) -> Any:
        with self._lock:
            if self._factory is None:
                self._factory = self._open()
            return self._factory

    def system_pins(self) -> frozenset[int]:
        return system_pins()

    def _open(self) -> Any:
        if os.environ.get("GPIOZERO_PIN_FACTORY"):
            from gpiozero import Device

            Device.ensure_pin_factory()
            return Device.pin_factory
        if self._backend is Backend.RPI_GPIO:
            return _rpi_gpio_factory()
        try:
            factory = _lgpio_factory()
        except DeviceError as error:
            if self._backend is Backend.AUTO and error.cause is Cause.LIBRARY_MISSING:
                with contextlib.suppress(DeviceError):
                    return _rpi_gpio_factory()
            raise
        self.chip = DEVICE_FOLDER / f"gpiochip{factory.chip}"
        return factory


def load_lgpio() -> bool:
    """Importing lgpio makes a FIFO in the working folder, so that happens in a scratch one.

    The folder changes for every thread meanwhile: call this before any is started.
    """
    if "lgpio" not in sys.modules:
        try:
            with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
                import_module("lgpio")
        except (ImportError, OSError):
            return False
    return True


def load_rpi_gpio() -> Any:
    try:
        return import_module("RPi.GPIO")
    except ImportError:
        raise DeviceError(Cause.LIBRARY_MISSING, "python3-rpi.gpio") from None
    except RuntimeError:
        raise DeviceError(Cause.NO_HEADER) from None


@contextlib.contextmanager
def claiming(pin: int) -> Iterator[None]:
    """Names the cause when a pin can't be had. The libraries tell it only in their messages."""
    try:
        yield
    except Exception as error:
        message = str(error).lower()
        if "busy" in message or "in use" in message:
            raise DeviceError(Cause.PINS_BUSY, str(pin)) from error
        if isinstance(error, PermissionError) or "no access" in message:
            raise DeviceError(Cause.PINS_DENIED) from error
        raise


def _lgpio_factory() -> Any:
    chips = sorted(int(path.name.removeprefix("gpiochip")) for path in DEVICE_FOLDER.glob("gpiochip[0-9]*"))
    if not chips:
        raise DeviceError(Cause.NO_HEADER)
    if sys.modules.get("lgpio") is None:
        raise DeviceError(Cause.LIBRARY_MISSING, "python3-lgpio")
    from pi_app.devices.gpio.lgpio_factory import FreeingFactory

    return FreeingFactory(_header_chip(chips))


def _header_chip(chips: list[int]) -> int:
    """By label, since the Pi 5's header is chip 4 or chip 0, depending on the kernel."""
    import lgpio

    cause = Cause.NO_HEADER
    for chip in chips:
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            cause = Cause.PINS_DENIED
            continue
        try:
            label = lgpio.gpio_get_chip_info(handle)[3]
        finally:
            lgpio.gpiochip_close(handle)
        if label.startswith(_HEADER_LABELS):
            return chip
    raise DeviceError(cause)


def _rpi_gpio_factory() -> Any:
    load_rpi_gpio()
    from gpiozero.pins.rpigpio import RPiGPIOFactory

    return RPiGPIOFactory()
