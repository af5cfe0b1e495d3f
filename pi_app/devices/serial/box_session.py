"""One conversation with the buzzer box, from its handshake on: bytes in, edges out, no port."""

from collections import deque

from pi_app.devices.driver import Post
from pi_app.devices.fault import Cause, DeviceError
from pi_app.devices.serial.box_clock import BoxClock, ticks_between
from pi_app.devices.serial.box_lines import SEQUENCE_PERIOD, BoxLine, LineReader
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.events import Edge

PROTOCOL = 1
# Heartbeats that set the clock before the first edge is believed.
WARM_UP_BEATS = 4
# The box serves pins that change together one after another, so stamps this close say nothing.
TIE_MICROSECONDS = 100

_BUTTONS = tuple(Control)


class BoxSession:
    """One conversation with the box.

    `name` is eight hex digits, new each time: lines that carry another are stale.
    """

    def __init__(self, name: str, port: str, post: Post) -> None:
        self._name = name
        self._port = port
        self._post = post
        self._lines = LineReader()
        self._clock: BoxClock | None = None
        self._sent = 0
        self._expected = 0
        self._pings: deque[tuple[int, float]] = deque(maxlen=32)
        self._held: set[Control] = set()
        self._tied: set[Control] = set()
        self._last_ticks = 0
        self._last_stamp = 0.0
        self.beats = 0
        self.lost_lines = False

    @property
    def greeted(self) -> bool:
        return self._clock is not None

    @property
    def ready(self) -> bool:
        return self.beats >= WARM_UP_BEATS

    def hello(self) -> bytes:
        # The newline ends any half line that an earlier host left behind.
        return b"\n" + self._line("HELLO", PROTOCOL)

    def ping(self, lit: frozenset[Control], now: float) -> bytes:
        self.lost_lines = False
        self._pings.append((self._sent, now))
        return self._line("PING", sum(1 << seat for seat, lamp in enumerate(BUZZERS) if lamp in lit))

    def receive(self, data: bytes, now: float) -> None:
        """Raises DeviceError if what answers is no box that we can talk to."""
        for line in self._lines.feed(data):
            if line.session != self._name:
                continue
            if self._clock is None:
                self._greet(line, now)
            elif self._is_new(line):
                self._handle(line, self._clock, now)

    def release_all(self, now: float) -> None:
        """A button that is down as the box goes must not stay down for ever."""
        self._correct_held(0, max(now, self._last_stamp))

    def _line(self, kind: str, number: int) -> bytes:
        line = BoxLine(self._name, self._sent, kind, (number,))
        self._sent = (self._sent + 1) % SEQUENCE_PERIOD
        return line.encode()

    def _greet(self, line: BoxLine, now: float) -> None:
        match line.kind, line.numbers:
            case "BOX", (version, ticks, *_) if version == PROTOCOL:
                self._clock = BoxClock(ticks, now)
                self._expected = line.sequence + 1
            case ("BOX", _) | ("HELLO", _):
                # Our own HELLO comes back from a Pico that sits at MicroPython's prompt.
                raise DeviceError(Cause.WRONG_FIRMWARE, self._port)

    def _is_new(self, line: BoxLine) -> bool:
        skipped = (line.sequence - self._expected) % SEQUENCE_PERIOD
        if skipped >= SEQUENCE_PERIOD // 2:
            return False
        self.lost_lines |= skipped > 0
        self._expected = line.sequence + 1
        return True

    def _handle(self, line: BoxLine, clock: BoxClock, now: float) -> None:
        match line.kind, line.numbers:
            case "EDGE", (ticks, button, down, *_) if self.ready and button < len(_BUTTONS):
                control = _BUTTONS[button]
                self._edge(self._stamp(ticks, control, clock), control, bool(down))
            case "BEAT", (ticks, ping, held, *_):
                clock.compare(ticks, dict(self._pings).get(ping), now)
                if not self.ready:
                    clock.settle()
                self.beats += 1
                if self.ready:
                    self._correct_held(held, clock.table_time(ticks))

    def _stamp(self, ticks: int, control: Control, clock: BoxClock) -> float:
        close = 0 <= ticks_between(self._last_ticks, ticks) <= TIE_MICROSECONDS
        if not (close and self._tied and control not in self._tied):
            self._tied.clear()
            self._last_stamp = clock.table_time(ticks)
        self._tied.add(control)
        self._last_ticks = ticks
        return self._last_stamp

    def _edge(self, at: float, control: Control, down: bool) -> None:
        # An opening of an open contact is a touch that was over before the box could look.
        if control not in self._held:
            self._set(at, control, True)
        if not down:
            self._set(at, control, False)

    def _correct_held(self, held: int, at: float) -> None:
        for button, control in enumerate(_BUTTONS):
            down = bool(held >> button & 1)
            if down != (control in self._held):
                self._set(at, control, down)

    def _set(self, at: float, control: Control, down: bool) -> None:
        (self._held.add if down else self._held.discard)(control)
        self._post(Edge(at, control, down))
