"""Maps the box's microsecond ticks onto the table's clock."""

TICKS_PERIOD = 1 << 30

# How fast two crystals may part, with room to spare.
_DRIFT = 200e-6
# Corrections are spread out at this rate, so that they can never reorder two presses.
_SLEW = 0.01
# More than this is no drift: one of the two clocks stood still, as when a laptop sleeps.
_JUMP = 0.25


class BoxClock:
    """The conversion of the box's stamps to the table's clock.

    A line never arrives before it was stamped, so the quickest one gives the best offset.
    """

    def __init__(self, ticks: int, arrived: float) -> None:
        self._ticks = ticks
        self._microseconds = 0
        self._offset = self._best_offset = arrived

    def compare(self, ticks: int, asked: float | None, arrived: float) -> None:
        """Learns from a reading that the box took between these two times of the table's."""
        self._advance(ticks)
        seconds = self._microseconds / 1e6
        too_early = asked is not None and seconds + self._best_offset < asked
        if too_early or arrived - seconds < self._best_offset:
            self._best_offset = arrived - seconds
        if abs(self._best_offset - self._offset) > _JUMP:
            self.settle()

    def settle(self) -> None:
        """Takes the best offset at once."""
        self._offset = self._best_offset

    def table_time(self, ticks: int) -> float:
        """Ticks must come in order, and less than half a wrap (nine minutes) apart."""
        self._advance(ticks)
        return self._microseconds / 1e6 + self._offset

    def _advance(self, ticks: int) -> None:
        step = ticks_between(self._ticks, ticks)
        self._ticks = ticks
        self._microseconds += step
        elapsed = max(step, 0) / 1e6
        self._best_offset += _DRIFT * elapsed
        limit = _SLEW * elapsed
        self._offset += max(-limit, min(limit, self._best_offset - self._offset))


def ticks_between(earlier: int, later: int) -> int:
    half = TICKS_PERIOD // 2
    return (later - earlier + half) % TICKS_PERIOD - half
