"""A GPIO chip as lgpio's and libgpiod's C code present it, with what the virtual Pi showed them to do."""

import errno
import os
import struct
import sys
import time
from collections import defaultdict
from pathlib import Path
from queue import Queue

from pi_app.cli.hardware import build_rig
from pi_app.config.pins import BUTTON_PINS, LAMP_PINS
from pi_app.config.table import Backend, BoxUse, TableConfig

IS_OUTPUT, LG_INPUT, LG_OUTPUT, LG_ALERT = 2, 256, 512, 1024


class Kernel:
    def __init__(self, folder):
        self.lgpio = sys.modules["lgpio"]
        self.folder = folder
        self.levels = defaultdict(lambda: 1)
        # The pins that this program holds: lgpio's with their modes, and libgpiod's.
        self.modes, self.lines = {}, {}
        self.ever_claimed, self.busy, self.denied = set(), set(), False
        # lgpio's alerts, the newest last.
        self.alerts, self.asleep = [], False
        self.loses_edges = False
        self.events = Queue()

    def boot(self, labels=None, backend=Backend.LGPIO):
        self.labels = labels or {0: "pinctrl-bcm2711"}
        for chip in self.labels:
            (self.folder / f"gpiochip{chip}").touch()
        config = TableConfig(backend=backend, pins=BUTTON_PINS, lamps=LAMP_PINS, box=BoxUse.NEVER)
        self.rig = build_rig(config, self.events.put, time.monotonic)
        self._ahead = 0
        self.step(0)
        return self.rig

    def step(self, seconds=0.2):
        self._ahead += seconds
        for supervisor in self.rig.supervisors:
            supervisor.step(time.monotonic() + self._ahead)

    @property
    def claimed(self):
        return {*self.modes, *self.lines}

    def set_level(self, pin, level, seconds=None, chip=0):
        """Whether an edge was sent."""
        self.levels[pin] = level
        nanoseconds = round((seconds or time.monotonic()) * 1e9)
        if self.loses_edges:
            return False
        if pin in self.lines:
            self.lines[pin].queue_edge(nanoseconds, level)
            return True
        if pin in self.alerts and not self.asleep:
            fifo = Path(f"/proc/self/fd/{self.lgpio._notify_thread._file.fileno()}")
            fifo.write_bytes(struct.pack("QBBBBI", nanoseconds, chip, pin, level, 0, 0))
            return True
        return False

    def interrupt(self, pin, level, seconds=None, chip=0):
        """What the driver posts for this edge."""
        assert self.set_level(pin, level, seconds, chip), f"GPIO {pin} has no edge detection"
        return self.events.get(timeout=10)

    def gpiochip_open(self, chip):
        if self.denied:
            raise self.lgpio.error("can not open gpiochip")
        return chip << 16

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle >> 16}", self.labels[handle >> 16]]

    def gpio_claim_input(self, handle, pin, flags=0):
        if not self.modes.get(pin, 0) & LG_INPUT:
            self._claim(handle, pin, flags | LG_INPUT)

    def gpio_claim_output(self, handle, pin):
        self._claim(handle, pin, IS_OUTPUT | LG_OUTPUT)

    def gpio_claim_alert(self, handle, pin, _edges, flags):
        self._claim(handle, pin, flags | LG_ALERT)
        self.alerts.append(pin)
        self.asleep = False

    def gpio_free(self, _handle, pin):
        if pin in self.alerts:
            # The thread takes the end of its list for no alerts at all, and waits for a new one.
            self.asleep |= pin == self.alerts[-1]
            self.alerts.remove(pin)
        self.modes.pop(pin, None)

    def gpio_get_mode(self, _handle, pin):
        return self.modes.get(pin, 0)

    def gpio_read(self, _handle, pin):
        return self.levels[pin]

    def gpio_write(self, _handle, pin, level):
        self.levels[pin] = level

    def request_lines(self, path, config, consumer, event_buffer_size):
        [pin] = config
        if pin in self.busy | self.claimed:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        self.ever_claimed.add(pin)
        self.lines[pin] = Line(self, pin, Path(path).name, config[pin])
        return self.lines[pin]

    def _claim(self, handle, pin, mode):
        if pin in self.busy or pin in self.lines:
            raise self.lgpio.error("GPIO busy")
        self.gpio_free(handle, pin)
        self.ever_claimed.add(pin)
        self.modes[pin] = mode


class Line:
    """libgpiod's request for one pin."""

    def __init__(self, kernel, pin, chip, settings):
        self._kernel, self._pin, self.chip, self.settings = kernel, pin, chip, settings
        self._gpiod = sys.modules["gpiod"]
        self.fd, self._queue = os.pipe()

    def queue_edge(self, nanoseconds, level):
        os.write(self._queue, struct.pack("2Q", nanoseconds, level))

    def read_edge_events(self):
        kinds = self._gpiod.EdgeEvent.Type
        return [
            self._gpiod.EdgeEvent(
                (kinds.RISING_EDGE if level else kinds.FALLING_EDGE).value, at, self._pin, 0, 0
            )
            for at, level in struct.iter_unpack("2Q", os.read(self.fd, 1024))
        ]

    def get_value(self, pin):
        return self._gpiod.line.Value(self._kernel.levels[pin])

    def release(self):
        del self._kernel.lines[self._pin]
        os.close(self.fd)
        os.close(self._queue)
