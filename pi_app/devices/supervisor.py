"""Keeps one driver going: opens it, polls it, and tries again after every failure."""

import logging
import threading
from collections.abc import Callable
from math import inf
from typing import Generic, TypeVar

from pi_app.devices.driver import Clock, Driver, Post
from pi_app.devices.fault import Cause, DeviceError, Fault, Part
from pi_app.input.controls import Control
from pi_app.input.events import Edge, Raw

RETRY_AFTER = 1.0
# A driver's poll returns within half a second.
_LONGEST_STOP = 2.0

_log = logging.getLogger(__name__)
_D_co = TypeVar("_D_co", bound=Driver, covariant=True)


class Supervisor(Generic[_D_co]):
    """The minder of one driver, which it opens, polls and tries again.

    Runs on a thread after `start`, or else by `step`. An `optional` device is missed only once seen.
    """

    def __init__(
        self, part: Part, make: Callable[[Post], _D_co], post: Post, clock: Clock, optional: bool = False
    ) -> None:
        self.part = part
        # The driver while it is open, and what answered.
        self.working: _D_co | None = None
        self.name = ""
        self.fault: Fault | None = None
        self.on_open: Callable[[], None] | None = None
        self._make = make
        self._post = post
        self._clock = clock
        self._expected = not optional
        self._driver: _D_co | None = None
        self._due = -inf
        self._logged: Fault | None = None
        self._held: dict[Control, bool] = {}
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def tried(self) -> bool:
        """Whether the first attempt to open the device is over."""
        return self._due > -inf

    def start(self) -> None:
        if self._thread is None:
            self._stopping.clear()
            self._thread = threading.Thread(target=self._run, name=str(self.part), daemon=True)
            self._thread.start()

    def ask_to_stop(self) -> None:
        self._stopping.set()

    def stop(self) -> None:
        self.ask_to_stop()
        if self._thread is None:
            self._close()
        else:
            self._thread.join(_LONGEST_STOP)
            self._thread = None

    def step(self, now: float) -> None:
        """Opens or polls, if that is due."""
        if now < self._due:
            return
        try:
            if self.working is None:
                driver = self._open()
            else:
                driver = self.working
                driver.poll()
            self._due = now + driver.interval
        except DeviceError as error:
            self._fail(Fault(self.part, error.cause, error.detail))
        except Exception as error:
            # Libraries raise what they like, and no device may end the game.
            fault = Fault(self.part, Cause.FAILED, type(error).__name__)
            if fault != self._logged:
                self._logged = fault
                _log.exception("The %s failed", self.part)
            self._fail(fault)

    def _run(self) -> None:
        while not self._stopping.wait(max(0.0, self._due - self._clock())):
            self.step(self._clock())
        self._close()

    def _open(self) -> _D_co:
        # Made here, so that importing its libraries doesn't hold up the title screen.
        driver = self._driver = self._driver or self._make(self._forward)
        self.name = driver.open()
        self.working, self.fault, self._expected = driver, None, True
        if self.on_open:
            self.on_open()
        return driver

    def _fail(self, fault: Fault) -> None:
        still_unplugged = self.fault and self.fault.cause is Cause.UNPLUGGED
        if self._expected and not (still_unplugged and fault.cause is Cause.PORT_MISSING):
            self.fault = fault
        elif not self._expected:
            # A stranger's board on USB is none of our business, but one that we may not open could be ours.
            self.fault = fault if fault.cause in (Cause.PORT_DENIED, Cause.WRONG_FIRMWARE) else None
        self._close()
        self._due = self._clock() + RETRY_AFTER

    def _close(self) -> None:
        self.working, self.name = None, ""
        try:
            if self._driver is not None:
                self._driver.close()
        except Exception:
            _log.debug("The %s did not close cleanly", self.part, exc_info=True)
        held, self._held = self._held, {}
        for control, debounced in held.items():
            self._post(Edge(self._clock(), control, down=False, debounced=debounced))

    def _forward(self, raw: Raw) -> None:
        if isinstance(raw, Edge):
            if raw.down:
                self._held[raw.control] = raw.debounced
            else:
                self._held.pop(raw.control, None)
        self._post(raw)
