"""The ways to read the buttons' pins, best first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pi_app.config.table import Backend
from pi_app.devices.gpio.header import Header
from pi_app.devices.gpio.inputs import GpiozeroInputs, Inputs, OnEdge, RpiGpioInputs


@dataclass(frozen=True, slots=True)
class InputMethod:
    """One way to read the pins. A `polled` one reports no edges."""

    open: Callable[[], Inputs]
    polled: bool


def input_methods(backend: Backend, header: Header, on_edge: OnEdge) -> Iterator[InputMethod]:
    if backend is Backend.RPI_GPIO:
        yield InputMethod(RpiGpioInputs, polled=True)
        return
    factory = header.factory()
    if backend is Backend.AUTO and header.chip:
        yield InputMethod(partial(_gpiod_inputs, header.chip, on_edge), polled=False)
    yield InputMethod(partial(GpiozeroInputs, factory, on_edge), polled=False)
    yield InputMethod(RpiGpioInputs, polled=True)
    # RPi.GPIO may be missing, and can't have the pins of a Pi 5.
    yield InputMethod(partial(GpiozeroInputs, factory, None), polled=True)


def _gpiod_inputs(chip: Path, on_edge: OnEdge) -> Inputs:
    # Only a 64-bit Pi is sure to have the library.
    from pi_app.devices.gpio.gpiod_inputs import GpiodInputs

    return GpiodInputs(chip, on_edge)
