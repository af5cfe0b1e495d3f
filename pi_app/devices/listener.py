"""Remembers where presses came from, so that a button can be assigned by pressing it."""

from collections import deque

from pi_app.config.sources import Source
from pi_app.input.controls import Control


class Listener:
    """The record of which pin or gamepad button was pressed last.

    Drivers call `hear` from their own threads.
    """

    def __init__(self) -> None:
        self.listening = False
        self.last_sources: dict[Control, Source] = {}
        self._unassigned: deque[Source] = deque(maxlen=1)

    def listen(self, on: bool) -> None:
        if on != self.listening:
            self.listening = on
            self._unassigned.clear()

    def hear(self, source: Source, control: Control | None) -> None:
        if control is not None:
            self.last_sources[control] = source
        elif self.listening:
            self._unassigned.append(source)

    def take(self) -> Source | None:
        return self._unassigned.pop() if self._unassigned else None
