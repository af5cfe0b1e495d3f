"""The lamps playing along, while no buzzer is live. No lamp flashes more than three times a second."""

from collections.abc import Collection, Iterable, Sequence
from math import inf

from pi_app.input.controls import Control

STEP_SECONDS = 0.2

# The lamps that are lit at each step.
LampShow = Sequence[Collection[Control]]


def chase(buzzers: Iterable[Control | None], steps: int = 20) -> LampShow:
    """A light runs round the table."""
    ring: list[tuple[Control, ...]] = [(buzzer,) for buzzer in sorted(filter(None, buzzers))]
    ring += [()] * (2 - len(ring))
    return [ring[step % len(ring)] for step in range(steps)]


def blink(buzzers: Iterable[Control | None], times: int = 3) -> LampShow:
    return [tuple(filter(None, buzzers)), ()] * times


def fill(buzzers: Iterable[Control | None]) -> LampShow:
    """One after another they light, and stay lit for a moment."""
    ring = sorted(filter(None, buzzers))
    return [*(ring[: count + 1] for count in range(len(ring))), ring, ring]


def drain(buzzers: Iterable[Control | None]) -> LampShow:
    """One after another they go out."""
    return fill(buzzers)[::-1]


def lamps_at(show: LampShow, started: float, now: float) -> tuple[frozenset[Control], float]:
    """The lamps lit now, and when they next change. After the show all are dark."""
    # The nudge keeps a wake-up exactly on a step from rounding down to the one before.
    step = max(0, int((now - started) / STEP_SECONDS + 1e-6))
    if step >= len(show):
        return frozenset(), inf
    return frozenset(show[step]), started + (step + 1) * STEP_SECONDS
