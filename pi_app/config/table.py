"""What this table is made of. The defaults are a laptop's: a window, keys and whatever is plugged in."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from pathlib import Path
from typing import TypeVar

from pi_app.config.keys import DEFAULT_KEYS
from pi_app.config.pins import RC522_PINS, UART_PINS
from pi_app.config.readers import Link, ReaderKind
from pi_app.config.sources import PadButton, PadIdentity, Pin, Source
from pi_app.input.controls import Control

FORMAT = 1
ANIMALS = ("fox", "whale", "lion", "frog", "octopus", "pig")
# Pins 0 and 1 belong to a HAT's memory chip.
HEADER_PINS = range(2, 28)
# That are remembered by what and where they are.
MOST_PADS = 9
UART_PORTS = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")


class Backend(StrEnum):
    """The library through which the pins are worked."""

    AUTO = auto()
    LGPIO = auto()
    RPI_GPIO = "rpi-gpio"
    NONE = auto()


class BoxUse(StrEnum):
    """Whether the buzzer box is searched for, and whether it is missed."""

    AUTO = auto()
    ALWAYS = auto()
    NEVER = auto()


@dataclass(frozen=True, slots=True)
class TableConfig:
    """The checked contents of table.toml, with the defaults filled in."""

    # Where assignments are saved; the file need not exist yet. With None they last until the table closes.
    path: Path | None = None
    backend: Backend = Backend.AUTO
    pins: dict[Control, int] = field(default_factory=dict)
    lamps: dict[Control, int] = field(default_factory=dict)
    reader: ReaderKind = ReaderKind.NONE
    reader_port: str = ""
    box: BoxUse = BoxUse.AUTO
    box_port: str | None = None
    keys: dict[Control, tuple[str, ...]] = field(default_factory=DEFAULT_KEYS.copy)
    gamepad: dict[Control, PadButton] = field(default_factory=dict)
    # Which gamepad has each number.
    pads: dict[int, PadIdentity] = field(default_factory=dict)
    normally_closed: frozenset[Source] = frozenset()
    names: dict[str, str] = field(default_factory=dict)
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    language: str | None = None

    @property
    def reader_pins(self) -> dict[str, int]:
        if self.reader.link is Link.SPI:
            return RC522_PINS
        return UART_PINS if self.reader_port in UART_PORTS else {}

    @property
    def button_ready_pins(self) -> frozenset[int]:
        """The pins that a button may use: all but the lamps' and the reader's."""
        return frozenset(HEADER_PINS).difference(self.lamps.values(), self.reader_pins.values())

    def assigned(self, control: Control, source: Source) -> "TableConfig":
        """With `source` given to `control`. A control that had it gets this one's old source, if any."""
        others = self.normally_closed - {source}
        config = replace(self, normally_closed=others | {source} if source.normally_closed else others)
        if isinstance(source, Pin):
            return replace(config, pins=_swapped(self.pins, control, source.number))
        known = {source.pad: source.identity} if source.identity and source.pad <= MOST_PADS else {}
        return replace(config, gamepad=_swapped(self.gamepad, control, source), pads=self.pads | known)


_Place = TypeVar("_Place")


def _swapped(places: dict[Control, _Place], control: Control, place: _Place) -> dict[Control, _Place]:
    swapped = {other: held for other, held in places.items() if held != place}
    if control in places:
        swapped.update(dict.fromkeys(places.keys() - swapped.keys(), places[control]))
    return {**swapped, control: place}
