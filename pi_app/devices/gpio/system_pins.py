"""Which pins of the header the system has given to a bus.

The kernel lets anyone claim most of them, and doing so takes the pin from its bus until the next start.
"""

from pathlib import Path

ROOT = Path("/")
# A bus has these files only while it is switched on. A power button's pin is refused by the kernel itself.
_PINS_BY_FILE = {
    "sys/bus/i2c/devices/i2c-1": (2, 3),
    "sys/bus/spi/devices/spi0.*": (7, 8, 9, 10, 11),
    "sys/bus/spi/devices/spi1.*": (19, 20, 21),
    "dev/serial0": (14, 15),
    "dev/ttyAMA0": (14, 15),
    "sys/bus/platform/devices/*.i2s": (18, 19, 20, 21),
}


def system_pins() -> frozenset[int]:
    return frozenset(pin for file, pins in _PINS_BY_FILE.items() if any(ROOT.glob(file)) for pin in pins)
