"""The one queue through which every device's thread reaches the game's."""

from contextlib import suppress
from queue import Empty, Queue

from pi_app.input.events import Raw


class Inbox:
    """The queue from the devices' threads to the game's."""

    def __init__(self) -> None:
        self._queue: Queue[Raw] = Queue()
        self._arrived: list[Raw] = []

    def post(self, raw: Raw) -> None:
        self._queue.put(raw)

    def wait(self, seconds: float) -> None:
        """Sleeps that long, or until something is posted."""
        if seconds > 0 and not self._arrived:
            with suppress(Empty):
                self._arrived.append(self._queue.get(timeout=seconds))

    def take_all(self) -> list[Raw]:
        arrived, self._arrived = self._arrived, []
        while not self._queue.empty():
            arrived.append(self._queue.get())
        return arrived
