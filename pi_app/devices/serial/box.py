"""The USB buzzer box: a Raspberry Pi Pico that runs firmware/."""

import os

from serial.tools import list_ports

from pi_app.devices.driver import Clock, Post
from pi_app.devices.fault import Cause, DeviceError, Part
from pi_app.devices.serial.box_session import PROTOCOL, BoxSession
from pi_app.devices.serial.port import Port
from pi_app.input.controls import Control

# Raspberry Pi's vendor number, and the product number of MicroPython on a Pico.
_USB_ID = (0x2E8A, 0x0005)
_HEARTBEAT = 0.1
# Counted in pings and not in seconds, so that a stall of our own is not blamed on the box.
_MOST_UNANSWERED = 15


def find_box_ports() -> list[str]:
    """The ports of every Pico that runs MicroPython. Only a handshake tells which is a box."""
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) == _USB_ID)


class BuzzerBox:
    """The driver for the USB buzzer box.

    With no port given, every `open` searches USB, as a box may come back under another name.
    """

    part = Part.BOX
    interval = 0.0
    # Room for USB, a queue of bounces, and a garbage collection on the Pico.
    lateness = 0.02

    def __init__(self, port: str | None, post: Post, clock: Clock) -> None:
        self._port_name = port
        self._post = post
        self._clock = clock
        self._lit: frozenset[Control] = frozenset()
        self._link: _Link | None = None

    def open(self) -> str:
        self.close()
        failure = DeviceError(Cause.PORT_MISSING, "USB")
        for name in [self._port_name] if self._port_name else find_box_ports():
            link = _Link(name, self._post, self._clock)
            try:
                link.connect(self._lit)
            except DeviceError as error:
                link.close()
                failure = error
            else:
                self._link = link
                return f"Pico v{PROTOCOL} ({name})"
        raise failure

    def poll(self) -> None:
        if self._link is None:
            raise DeviceError(Cause.UNPLUGGED, self._port_name or "USB")
        self._link.exchange(self._lit)

    def show_lamps(self, lit: frozenset[Control]) -> None:
        """May be called from any thread, at any time. The next poll tells the box."""
        self._lit = lit

    def close(self) -> None:
        link, self._link = self._link, None
        if link is not None:
            link.close()


class _Link:
    """A session on a port, kept alive by pings."""

    def __init__(self, name: str, post: Post, clock: Clock) -> None:
        # The patience is also the longest that a change of lamps waits.
        self._port = Port(name, 115200, patience=0.02)
        self._session = BoxSession(os.urandom(4).hex(), name, post)
        self._clock = clock
        self._shown: frozenset[Control] = frozenset()
        self._next_heartbeat = clock()
        self._unanswered = 0

    def connect(self, lit: frozenset[Control]) -> None:
        self._port.open()
        while not self._session.greeted:
            if self._heartbeat_due():
                self._port.write(self._session.hello())
            self._listen()
        asked_after = None
        while not self._session.ready:
            if self._heartbeat_due() or asked_after != self._session.beats:
                asked_after = self._session.beats
                self._ping(lit)
            self._listen()

    def exchange(self, lit: frozenset[Control]) -> None:
        if self._heartbeat_due() or lit != self._shown or self._session.lost_lines:
            self._ping(lit)
        self._listen()

    def close(self) -> None:
        self._session.release_all(self._clock())
        self._port.close()

    def _heartbeat_due(self) -> bool:
        now = self._clock()
        if now < self._next_heartbeat:
            return False
        if self._unanswered >= _MOST_UNANSWERED:
            raise DeviceError(Cause.NO_ANSWER, self._port.name)
        self._unanswered += 1
        self._next_heartbeat = now + _HEARTBEAT
        return True

    def _ping(self, lit: frozenset[Control]) -> None:
        self._shown = lit
        self._port.write(self._session.ping(lit, self._clock()))

    def _listen(self) -> None:
        beats = self._session.beats
        self._session.receive(self._port.read(), self._clock())
        if self._session.beats != beats:
            self._unanswered = 0
