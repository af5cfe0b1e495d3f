"""The RC522 reader, on the header's SPI pins."""

import time
import warnings
from contextlib import ExitStack
from math import inf

from pi_app.config.pins import RC522_PINS
from pi_app.devices.driver import Clock, Post
from pi_app.devices.fault import Cause, DeviceError, Fault, Part
from pi_app.devices.gpio.header import Header, claiming
from pi_app.devices.gpio.iso14443 import read_uid
from pi_app.devices.gpio.mfrc522 import Hung, Mfrc522, Pause
from pi_app.input.events import TagReport

# A chip can go deaf with every register in order, which looks just like an empty field.
RESET_WHEN_SILENT_FOR = 3.0
_RESET_PULSE, _START_UP = 0.001, 0.05


class Rc522Reader:
    """The driver for an RC522 reader on SPI."""

    part = Part.READER
    interval = 0.1
    lateness = 0.0
    _chip: Mfrc522

    def __init__(self, header: Header, post: Post, clock: Clock, pause: Pause = time.sleep) -> None:
        self.notices: tuple[Fault, ...] = ()
        self._header = header
        self._post = post
        self._clock = clock
        self._pause = pause
        self._claimed = ExitStack()
        self._trusted_until = -inf
        self._hung = False

    def open(self) -> str:
        factory = self._header.factory()
        from gpiozero import OutputDevice, SPISoftwareFallback
        from gpiozero.pins.spi import SPISoftware

        # It becomes a notice below.
        warnings.filterwarnings("ignore", category=SPISoftwareFallback)
        with claiming(RC522_PINS["RST"]):
            power = self._claimed.enter_context(OutputDevice(RC522_PINS["RST"], pin_factory=factory))
        with claiming(RC522_PINS["SDA"]):
            spi = factory.spi(port=0, device=0)
        self._claimed.callback(spi.close)
        self.notices = (Fault(self.part, Cause.SPI_OFF),) if isinstance(spi, SPISoftware) else ()
        self._pause(_RESET_PULSE)
        power.on()
        self._pause(_START_UP)
        self._chip = Mfrc522(spi.transfer, self._pause)
        self._hung = False
        return self._reset()

    def poll(self) -> None:
        try:
            uid = read_uid(self._chip) if self._chip.is_set_up() else None
            self._hung = False
        except Hung:
            if self._hung:
                # A soft reset didn't help. Opening it again pulls the reset pin.
                raise DeviceError(Cause.NO_ANSWER) from None
            uid, self._hung = None, True
        now = self._clock()
        if uid:
            self._post(TagReport(now, uid.hex().upper()))
            self._trusted_until = now + RESET_WHEN_SILENT_FOR
        elif uid is None or now >= self._trusted_until:
            self._reset()

    def close(self) -> None:
        self._claimed.close()

    def _reset(self) -> str:
        self._trusted_until = self._clock() + RESET_WHEN_SILENT_FOR
        return self._chip.reset()
