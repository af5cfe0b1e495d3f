"""Passes on a job's progress, from 0 to 1."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

ITEMS_A_REPORT = 2000

Progress = Callable[[float], None]


def no_progress(done: float) -> None:
    """For a caller that shows none."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Reports one stage as its stretch of the whole, and no more often than once a percent."""
    last = -1.0

    def report(done: float) -> None:
        nonlocal last
        if done >= last + 0.01:
            last = done
            progress(start + done * (end - start))

    return report


def watched(items: Iterable[T], report: Callable[[], None]) -> Iterator[T]:
    """Reports now and then, so that a long stretch of unknown length can be cancelled."""
    for number, item in enumerate(items, 1):
        if not number % ITEMS_A_REPORT:
            report()
        yield item
