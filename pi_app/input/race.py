"""Whose press counts in a race."""

from collections.abc import Mapping
from math import inf

from pi_app.input.controls import Control

PENALTY_SECONDS = 1.0


class Race:
    """One race: which buzzers are live, and which are locked for being early.

    Runs from the turn of the card. Each buzzer comes alive its own delay after `open`.

    A press before that kills the buzzer until it has been left alone for a second.
    """

    def __init__(self, delays: Mapping[Control, float], turned_at: float) -> None:
        self._delays = delays
        self._turned_at = turned_at
        self.opened_at = inf
        self._dead_until = dict.fromkeys(delays, -inf)

    def open(self, shown_at: float) -> None:
        self.opened_at = shown_at

    def press(self, buzzer: Control, at: float) -> bool:
        """Whether the press counts."""
        if buzzer not in self._delays or at < self._turned_at:
            return False
        if self.is_live(buzzer, at):
            return True
        self._dead_until[buzzer] = inf
        return False

    def release(self, buzzer: Control, at: float) -> None:
        if self._dead_until.get(buzzer) == inf:
            self._dead_until[buzzer] = at + PENALTY_SECONDS

    def is_live(self, buzzer: Control, at: float) -> bool:
        return buzzer in self._delays and at >= self._alive_from(buzzer)

    def is_penalised(self, buzzer: Control, at: float) -> bool:
        return at < self._dead_until.get(buzzer, -inf)

    def next_change(self, after: float) -> float:
        """When a buzzer next comes alive or ends its penalty; infinity if none will by itself."""
        times = (*map(self._alive_from, self._delays), *self._dead_until.values())
        return min((time for time in times if time > after), default=inf)

    def _alive_from(self, buzzer: Control) -> float:
        return max(self.opened_at + self._delays[buzzer], self._dead_until[buzzer])
