"""Keeps the sound on the best output that works, for as long as the table is open."""

import logging
import threading
from collections.abc import Callable

from pi_app.audio.outputs import find_outputs, in_order_of_wish, takes_sound
from pi_app.audio.speaker import Speaker
from pi_app.views.sounds import Output, Sound

CHECK_SECONDS = 5.0
# Trying an output means closing the one in use, so one that would not open is left alone for a minute.
_CHECKS_BETWEEN_TRIES = 12
_LONGEST_STOP = 2.0

_log = logging.getLogger(__name__)


class SoundRouter:
    """The keeper of which output the speaker is open on.

    Opens the speaker on the chosen output, or else the next best, and goes back when a better one returns.

    It runs on a thread after `start`, or else by `check`.
    """

    def __init__(self, speaker: Speaker, chosen: str) -> None:
        self.outputs: tuple[Output, ...] = ()
        self.in_use: Output | None = None
        self._speaker = speaker
        self._chosen = chosen
        self._lost = False
        self._checks = 0
        self._next_try: dict[Output, int] = {}
        self._test_volume = 0.0
        self._wake = threading.Event()
        self._stopping = False
        self._thread: threading.Thread | None = None

    def choose(self, key: str, test_volume: float) -> None:
        """Plays a test sound once the change is made. An empty key leaves the choice to the table."""
        self._chosen, self._test_volume = key, test_volume
        self._next_try = {}
        self._wake.set()

    def note_loss(self) -> None:
        """SDL never takes a device up again that has failed, though the mixer still looks well."""
        self._lost = True

    def start(self, in_a_race: Callable[[], bool]) -> None:
        self._thread = threading.Thread(target=self._run, args=(in_a_race,), name="sound", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        if self._thread:
            self._thread.join(_LONGEST_STOP)

    def check(self) -> None:
        volume, self._test_volume = self._test_volume, 0.0
        self._checks += 1
        if self._lost:
            _log.warning("The sound's device has gone")
            self._lost, self.in_use = False, None
            self._speaker.close()
        was_silent = self.in_use is None
        self._take_the_best()
        if was_silent and self.in_use:
            # An open mixer may know of more outputs.
            self._take_the_best()
        self._speaker.play(Sound.FANFARE, volume)

    def _take_the_best(self) -> None:
        self.outputs = tuple(find_outputs())
        resting = [each for each, due in self._next_try.items() if self.in_use and self._checks < due]
        for output in in_order_of_wish(self.outputs, self._chosen):
            if output == self.in_use:
                return
            if output not in resting and takes_sound(output):
                self.in_use = output if self._speaker.open(output) else None
                if self.in_use:
                    return
                self._next_try[output] = self._checks + _CHECKS_BETWEEN_TRIES
        if self.in_use:
            self.in_use = None
            self._speaker.close()

    def _run(self, in_a_race: Callable[[], bool]) -> None:
        failed = False
        while not self._stopping:
            self._wake.clear()
            try:
                # Opening a device holds up every thread for a moment.
                if not in_a_race():
                    self.check()
            except Exception:
                if not failed:
                    _log.exception("The sound could not be set up")
                failed = True
            if not self._stopping:
                self._wake.wait(CHECK_SECONDS)
