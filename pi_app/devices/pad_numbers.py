"""Gives each gamepad the number that it had before, in whatever order they are found."""

from collections.abc import Callable, Mapping
from itertools import count

from pi_app.config.sources import PadIdentity


class PadNumbers:
    """The numbers of the gamepads that are plugged in, by the key that SDL gave each as it came."""

    def __init__(self) -> None:
        self.of: dict[int, int] = {}
        # What had each number last, since the table opened.
        self.seen: dict[int, PadIdentity] = {}

    def share_out(self, present: Mapping[int, PadIdentity], saved: Mapping[int, PadIdentity]) -> None:
        free, before, self.of = {**self.seen, **saved}, self.of, {}
        # The same gamepad in the same socket; then one that has moved; then a stand-in for an unsaved one.
        matches: tuple[Callable[[int, PadIdentity], bool], ...] = (
            lambda number, pad: free[number] == pad,
            lambda number, pad: free[number].model == pad.model,
            lambda number, pad: number not in saved,
        )
        for match in matches:
            for key in [key for key in present if key not in self.of]:
                if fitting := [number for number in free if match(number, present[key])]:
                    self.of[key] = before[key] if before.get(key) in fitting else min(fitting)
                    del free[self.of[key]]
        for key, pad in present.items():
            taken = {*free, *self.of.values()}
            self.seen[self.of.setdefault(key, next(n for n in count(1) if n not in taken))] = pad
