"""A countdown that ticks aloud and can be paused."""

from collections.abc import Callable
from math import ceil

from pi_app.flows.page import Timer
from pi_app.views.parts import Clock


class Countdown:
    """A clock that counts seconds down.

    Stands still until `start`. `tick` is called as each of the last `ticks` seconds begins.
    """

    def __init__(
        self, total: float, expire: Callable[[], object], tick: Callable[[], object], ticks: int
    ) -> None:
        self._total = total
        self._expire = expire
        self._tick = tick
        self._ticks = ticks
        self._left = total
        self._seconds = ceil(total)
        self._ends_at: float | None = None

    @property
    def running(self) -> bool:
        return self._ends_at is not None

    @property
    def clock(self) -> Clock:
        return Clock(self._seconds, self._total, self._ends_at)

    @property
    def timer(self) -> Timer | None:
        return None if self._ends_at is None else Timer(self._ends_at - self._seconds + 1, self._count)

    def start(self, now: float) -> None:
        self._ends_at = now + self._left

    def pause(self, now: float) -> None:
        if self._ends_at is not None:
            self._left, self._ends_at = max(0.0, self._ends_at - now), None

    def _count(self) -> None:
        self._seconds -= 1
        if self._seconds <= 0:
            self._ends_at = None
            self._expire()
        elif self._seconds <= self._ticks:
            self._tick()
