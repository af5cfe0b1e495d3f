"""What can be wrong with a device, as slugs that the views put into words."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Part(StrEnum):
    """A kind of device."""

    BUTTONS = auto()
    LAMPS = auto()
    READER = auto()
    BOX = auto()
    GAMEPAD = auto()


class Cause(StrEnum):
    """A kind of trouble with a device."""

    PORT_MISSING = auto()
    PORT_DENIED = auto()
    PORT_BUSY = auto()
    NO_ANSWER = auto()
    UNPLUGGED = auto()
    WRONG_FIRMWARE = auto()
    NO_HEADER = auto()
    LIBRARY_MISSING = auto()
    PINS_DENIED = auto()
    PINS_BUSY = auto()
    STUCK = auto()
    NOISY = auto()
    POLLING = auto()
    SPI_OFF = auto()
    NOT_SAVED = auto()
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Fault:
    """One trouble with one device. `detail` is a port, a pin or a version: never a sentence."""

    part: Part
    cause: Cause
    detail: str = ""


class DeviceError(Exception):
    """A driver's report of a trouble whose cause it knows."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail
