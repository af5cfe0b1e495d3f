"""Maps the kernel's time of an edge onto the table's clock."""

import time

from pi_app.devices.driver import Clock

_OLDEST_EDGE = 5.0
_SLACK = 0.01


class KernelTime:
    """The conversion of the kernel's stamps to the table's clock.

    Kernels stamp on the monotonic clock, as the table does; early ones on the wall clock, which jumps.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Kept while it fits: reading it afresh for each edge would add this thread's delays to the stamps.
        self._offset = 0.0

    def stamp(self, ticks: float) -> float:
        now = self._clock()
        if -_SLACK <= now - ticks - self._offset <= _OLDEST_EDGE:
            return min(ticks + self._offset, now)
        for offset in (0.0, now - time.time()):
            if -_SLACK <= now - ticks - offset <= _OLDEST_EDGE:
                self._offset = offset
                return min(ticks + offset, now)
        return now
