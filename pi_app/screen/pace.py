"""Watches what frames cost, and drops effects on a machine that can't keep up."""

from collections import deque
from enum import IntEnum
from math import inf
from statistics import median

FRAMES_JUDGED = 12
# A press waits for the frame that is being painted, so these are also what it may be kept waiting.
# The first is longer than a flip's wait for a 60 Hz screen.
SLOW_SECONDS = 0.018
CRAWLING_SECONDS = 0.04
# The machine may only have been busy with something else.
RETRY_SECONDS = 120.0


class Effects(IntEnum):
    """How much moves."""

    NONE = 0
    NO_ORNAMENTS = 1
    ALL = 2


class Pace:
    """The effects that this machine can afford, going by the median cost of its last moving frames."""

    def __init__(self) -> None:
        self._costs: deque[float] = deque(maxlen=FRAMES_JUDGED)
        self._effects = Effects.ALL
        self._retry_at = inf

    def effects(self, now: float) -> Effects:
        if now >= self._retry_at:
            self._change(Effects(self._effects + 1), now)
        return self._effects

    def note(self, seconds: float, now: float) -> None:
        self._costs.append(seconds)
        limit = SLOW_SECONDS if self._effects is Effects.ALL else CRAWLING_SECONDS
        if self._effects and len(self._costs) == FRAMES_JUDGED and median(self._costs) > limit:
            self._change(Effects(self._effects - 1), now)

    def _change(self, effects: Effects, now: float) -> None:
        self._effects = effects
        self._retry_at = inf if effects is Effects.ALL else now + RETRY_SECONDS
        self._costs.clear()
