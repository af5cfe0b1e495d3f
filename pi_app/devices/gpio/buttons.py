"""Buttons between a pin and ground. Every raw edge is posted; the arbiter does the debouncing."""

import logging
import threading
from collections.abc import Collection
from contextlib import suppress
from math import inf

from pi_app.config.sources import Pin
from pi_app.config.table import Backend, TableConfig
from pi_app.devices.driver import Clock, Post
from pi_app.devices.fault import Cause, DeviceError, Fault, Part
from pi_app.devices.gpio.back_ends import InputMethod, input_methods
from pi_app.devices.gpio.header import Header
from pi_app.devices.gpio.inputs import Inputs
from pi_app.devices.gpio.kernel_time import KernelTime
from pi_app.devices.listener import Listener
from pi_app.devices.resting import RestingPosition
from pi_app.input.arbiter import DEFAULT_LATENESS
from pi_app.input.controls import Control
from pi_app.input.events import Edge

_CHECK_INTERVAL = 0.1
_POLL_INTERVAL = 0.001
_RETRY_BUSY_AFTER = 1.0
# A free pin must be closed this long to be offered, so that noise is never assigned.
_DELIBERATE = 0.02
# A line that has just been claimed may still be rising, which is no noise.
_PULL_UP_SECONDS = 0.005
# An edge that has not come after this many checks is lost, and not merely late on a busy computer.
_CHECKS_UNTIL_LOST = 3

_log = logging.getLogger(__name__)


class _Contact:
    """One claimed pin. `down` is its button's position, whichever way its switch is wired."""

    def __init__(self, closed: bool, normally_closed: bool) -> None:
        self.normally_closed = normally_closed
        self.down = closed != normally_closed
        self.resting = RestingPosition(self.down)
        # Down with no press behind it, so nothing was posted.
        self.stuck = self.down
        # When it went down, until it has been offered for assigning.
        self.offer_from = inf
        # The checks since its level first disagreed with its edges. Any edge clears them.
        self.doubts = 0


class PinButtons:
    """The driver for the buttons on the header. It checks their edges against their levels."""

    part = Part.BUTTONS
    lateness = DEFAULT_LATENESS

    def __init__(
        self, config: TableConfig, header: Header, listener: Listener, post: Post, clock: Clock
    ) -> None:
        self.interval = _CHECK_INTERVAL
        self._name = ""
        self.wired: frozenset[Control] = frozenset()
        self.stuck: frozenset[Control] = frozenset()
        self.notices: tuple[Fault, ...] = ()
        self._config = config
        self._controls = {pin: control for control, pin in config.pins.items()}
        self._header = header
        self._listener = listener
        self._post = post
        self._clock = clock
        self._time = KernelTime(clock)
        # Edges come on the back end's thread, checks on the supervisor's and new pins on the game's.
        self._lock = threading.RLock()
        # The one in use, and then those to fall back on.
        self._methods: list[InputMethod] = []
        self._inputs: Inputs | None = None
        self._contacts: dict[int, _Contact] = {}
        self._busy: set[int] = set()
        self._listening = False
        self._retry_at = inf
        self._settled_at = inf
        self._silent_since_restart = False

    def open(self) -> str:
        methods = list(input_methods(self._config.backend, self._header, self._on_edge))
        with self._lock:
            self._methods = methods
            self._open_first_that_works()
            return self._name

    def poll(self) -> None:
        with self._lock:
            if (inputs := self._inputs) is None:
                return
            now, polled = self._clock(), self._methods[0].polled
            if self._listening != self._listener.listening or now >= self._retry_at:
                self._claim_pins(inputs)
            # Read first and stamp alike, so that the order of the pins favours nobody.
            levels = [(pin, contact, self._is_down(inputs, pin)) for pin, contact in self._contacts.items()]
            for pin, contact, down in levels:
                if down != contact.down and polled:
                    self._move(pin, contact, now, down)
                elif down != contact.down or contact.doubts:
                    contact.doubts += 1
                if down:
                    self._offer(pin, contact, now)
            if lost := [pin for pin, contact, _ in levels if contact.doubts >= _CHECKS_UNTIL_LOST]:
                self._start_afresh(lost)

    def use(self, config: TableConfig) -> None:
        controls = {pin: control for control, pin in config.pins.items()}
        with self._lock:
            for pin, contact in list(self._contacts.items()):
                control, normally_closed = self._controls.get(pin), Pin(pin) in config.normally_closed
                rewired = normally_closed != contact.normally_closed
                if control and contact.down and (rewired or controls.get(pin) != control):
                    self._post(Edge(self._clock(), control, down=False))
                if rewired:
                    self._contacts[pin] = _Contact(contact.down != contact.normally_closed, normally_closed)
            self._config, self._controls = config, controls
            self._retry_at = -inf
            self._take_stock()

    def edges_on_their_way(self) -> bool:
        # Without the lock, which the edges need.
        if (inputs := self._inputs) and inputs.flush():
            return False
        with self._lock:
            inputs = self._inputs
            return inputs is not None and any(
                self._is_down(inputs, pin) != contact.down
                for pin, contact in self._contacts.items()
                if pin in self._controls
            )

    def close(self) -> None:
        with self._lock:
            inputs, self._inputs, self._contacts = self._inputs, None, {}
            with suppress(Exception):
                if inputs:
                    inputs.close()

    def _open_first_that_works(self) -> None:
        while True:
            self.close()
            try:
                inputs = self._inputs = self._methods[0].open()
                self._claim_pins(inputs)
                break
            except Exception:
                if len(self._methods) == 1:
                    raise
                _log.info("One way to read the pins failed", exc_info=True)
                del self._methods[0]
        if self._busy and not self._contacts:
            raise DeviceError(Cause.PINS_BUSY, _listed(self._busy))
        self._name = inputs.name
        self.interval = _POLL_INTERVAL if self._methods[0].polled else _CHECK_INTERVAL

    def _start_afresh(self, lost: list[int]) -> None:
        """If that brought no edge the last time, the next method takes over. The last ones are polled."""
        before, failed = self._contacts, self._name
        if self._silent_since_restart:
            del self._methods[0]
        self._silent_since_restart = not self._silent_since_restart
        self._open_first_that_works()
        message = "GPIO %s changed with no edge from %s; started afresh with %s"
        _log.warning(message, _listed(lost), failed, self._name)
        now = self._clock()
        for pin in before.keys() & self._contacts.keys():
            down, contact = self._contacts[pin].down, before[pin]
            self._contacts[pin], contact.doubts = contact, 0
            if down != contact.down:
                self._move(pin, contact, now, down)
        self._take_stock()

    def _claim_pins(self, inputs: Inputs) -> None:
        self._listening = self._listener.listening
        wanted = set(self._controls)
        if self._listening:
            wanted |= self._config.button_ready_pins - self._header.system_pins()
        if unwanted := self._contacts.keys() - wanted:
            self._contacts = {pin: contact for pin, contact in self._contacts.items() if pin in wanted}
            inputs.release(unwanted)
        self._busy = set()
        for pin in sorted(wanted - self._contacts.keys()):
            try:
                inputs.claim(pin)
            except Exception as error:
                if pin not in self._controls:
                    continue  # Something else has this pin, so it isn't free after all.
                if not isinstance(error, DeviceError) or error.cause is not Cause.PINS_BUSY:
                    raise
                self._busy.add(pin)
            else:
                normally_closed = Pin(pin) in self._config.normally_closed
                self._contacts[pin] = _Contact(inputs.is_closed(pin), normally_closed)
                self._settled_at = self._clock() + _PULL_UP_SECONDS
        self._retry_at = self._clock() + _RETRY_BUSY_AFTER if self._busy else inf
        self._take_stock()

    def _is_down(self, inputs: Inputs, pin: int) -> bool:
        return inputs.is_closed(pin) != self._contacts[pin].normally_closed

    def _on_edge(self, pin: int, ticks: float, closed: bool) -> None:
        try:
            with self._lock:
                if contact := self._contacts.get(pin):
                    contact.doubts, self._silent_since_restart = 0, False
                    at, down = self._time.stamp(ticks), closed != contact.normally_closed
                    if down != contact.down:
                        self._move(pin, contact, at, down)
                    elif at >= self._settled_at:
                        self._post_pulse(pin, contact, at)
        except Exception:
            # An exception would end the back end's only thread, and every button with it.
            _log.exception("An edge on GPIO %d was lost", pin)

    def _post_pulse(self, pin: int, contact: _Contact, at: float) -> None:
        """The kernel reads the level a moment after the interrupt, by when a bounce may have undone it."""
        if (control := self._controls.get(pin)) and not contact.stuck:
            self._post(Edge(at, control, not contact.down))
            self._post(Edge(at, control, contact.down))

    def _move(self, pin: int, contact: _Contact, at: float, down: bool) -> None:
        self._offer(pin, contact, at)
        contact.resting.move(at, down)
        was_stuck, control = contact.stuck, self._controls.get(pin)
        # While buttons can be assigned, one that comes back to rest down is a normally closed one, let go.
        contact.down, contact.stuck = down, down and self._listening and contact.resting.rests_down
        contact.offer_from = at if down and (control is None or contact.stuck) else inf
        if was_stuck or contact.stuck:
            self._take_stock()
        elif control:
            self._post(Edge(at, control, down))
            if down:
                self._listener.hear(Pin(pin, contact.normally_closed), control)

    def _offer(self, pin: int, contact: _Contact, now: float) -> None:
        if now - contact.offer_from >= _DELIBERATE:
            contact.offer_from = inf
            if contact.stuck or pin not in self._controls:
                self._listener.hear(Pin(pin, contact.normally_closed != contact.stuck), None)

    def _take_stock(self) -> None:
        claimed = {pin: control for pin, control in self._controls.items() if pin in self._contacts}
        stuck = {pin: control for pin, control in claimed.items() if self._contacts[pin].stuck}
        self.stuck = frozenset(stuck.values())
        self.wired = frozenset(claimed.values()) - self.stuck
        notices = []
        if stuck:
            notices.append(Fault(self.part, Cause.STUCK, _listed(stuck)))
        if self._busy:
            notices.append(Fault(self.part, Cause.PINS_BUSY, _listed(self._busy)))
        if self._methods[0].polled and self._config.backend is not Backend.RPI_GPIO:
            notices.append(Fault(self.part, Cause.POLLING))
        self.notices = tuple(notices)


def _listed(pins: Collection[int]) -> str:
    return ", ".join(map(str, sorted(pins)))
