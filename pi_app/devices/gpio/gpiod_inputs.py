"""Reads edges straight from the kernel, on a thread that sleeps until there is one.

lgpio's thread looks for edges every half millisecond, and leaves the kernel room for only 16 a pin.
"""

import logging
import os
import selectors
import threading
from collections.abc import Collection
from pathlib import Path

import gpiod
from gpiod.line import Bias, Direction, Edge, Value

from pi_app.devices.gpio.header import claiming
from pi_app.devices.gpio.inputs import OnEdge

# The kernel's most. A full queue drops its oldest edge, which is the one that a press is stamped by.
QUEUED_EDGES = 1024

_log = logging.getLogger(__name__)


class GpiodInputs:
    """Button pins of one GPIO chip, through libgpiod."""

    name = "gpiod"

    def __init__(self, chip: Path, on_edge: OnEdge) -> None:
        self._chip = chip
        self._on_edge = on_edge
        self._lines: dict[int, gpiod.LineRequest] = {}
        # A request is not safe between threads.
        self._lock = threading.Lock()
        # Held from reading edges to reporting them, so that none is ever between the two after a flush.
        self._reporting = threading.Lock()
        self._selector = selectors.DefaultSelector()
        closed, self._close_pipe = os.pipe()
        self._selector.register(closed, selectors.EVENT_READ)
        threading.Thread(target=self._run, args=(closed,), name="edges", daemon=True).start()

    def claim(self, pin: int) -> None:
        settings = gpiod.LineSettings(direction=Direction.INPUT, edge_detection=Edge.BOTH, bias=Bias.PULL_UP)
        with claiming(pin):
            line = gpiod.request_lines(
                str(self._chip), {pin: settings}, consumer="topia", event_buffer_size=QUEUED_EDGES
            )
        with self._lock:
            self._lines[pin] = line
            self._selector.register(line.fd, selectors.EVENT_READ, line)

    def is_closed(self, pin: int) -> bool:
        with self._lock:
            return self._lines[pin].get_value(pin) is Value.INACTIVE

    def flush(self) -> bool:
        with self._reporting:
            for edge in self._read():
                fell = edge.event_type is gpiod.EdgeEvent.Type.FALLING_EDGE
                self._on_edge(edge.line_offset, edge.timestamp_ns / 1e9, fell)
        return True

    def release(self, pins: Collection[int]) -> None:
        with self._lock:
            for line in [self._lines.pop(pin) for pin in pins]:
                self._selector.unregister(line.fd)
                line.release()

    def close(self) -> None:
        try:
            self.release(list(self._lines))
        finally:
            self._lines = {}
            os.close(self._close_pipe)

    def _run(self, closed: int) -> None:
        try:
            while all(key.fd != closed for key, _ in self._selector.select()):
                self.flush()
            with self._lock:
                self._selector.close()
        except OSError:
            # The driver finds its levels changing with no edges, and starts afresh.
            _log.exception("The edges could not be read")
        finally:
            os.close(closed)

    def _read(self) -> list[gpiod.EdgeEvent]:
        edges = []
        with self._lock:
            while self._lines and (ready := self._selector.select(0)):
                for key, _ in ready:
                    edges += key.data.read_edge_events()
                if len(edges) >= QUEUED_EDGES:
                    break  # A line that never falls quiet must not keep the game waiting.
        return sorted(edges, key=lambda edge: edge.timestamp_ns)
