"""Tells a normally closed button from one that is being pressed."""

from math import inf

# Nobody presses a button for this long...
RESTS_DOWN_AFTER = 10.0
# ...and a normally closed one is open only while a finger is on it.
RESTS_UP_AFTER = 2.0


class RestingPosition:
    """Where a button stays when it is left alone. At first that is where it was found."""

    def __init__(self, down: bool) -> None:
        self.rests_down = down
        self.down = down
        self._since = -inf

    def move(self, at: float, down: bool) -> None:
        if at - self._since >= (RESTS_DOWN_AFTER if self.down else RESTS_UP_AFTER):
            self.rests_down = self.down
        self.down, self._since = down, at
