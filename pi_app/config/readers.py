"""The kinds of card reader."""

from enum import Enum, StrEnum, auto
from typing import Self


class Link(Enum):
    """How a reader is connected, which says what its driver is made with."""

    SPI = auto()  # Driver(header, post, clock, pause), on the pins of RC522_PINS
    SERIAL = auto()  # Driver(port, post, clock)
    NONE = auto()  # It needs no driver.


class ReaderKind(StrEnum):
    """A reader: its name in table.toml, its link, and its driver, which is imported only if it is used."""

    RC522 = "rc522", Link.SPI, "pi_app.devices.gpio.rc522:Rc522Reader"
    PN532 = "pn532", Link.SERIAL, "pi_app.devices.serial.pn532:Pn532Reader"
    RDM6300 = "rdm6300", Link.SERIAL, "pi_app.devices.serial.rdm6300:Rdm6300Reader"
    KEYBOARD = "keyboard"
    NONE = "none"

    link: Link
    driver: str

    def __new__(cls, name: str, link: Link = Link.NONE, driver: str = "") -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.link, kind.driver = name, link, driver
        return kind
