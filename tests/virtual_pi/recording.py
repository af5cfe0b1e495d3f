"""Listens to what QEMU has recorded from a sound card."""

import numpy as np

from tests.audio.listening import as_wave, contains, decoded

# QEMU records in stereo, at the clips' own rate.
FRAME_BYTES, HEADER_BYTES = 4, 44
AUDIBLE = 0.01


class Recording:
    """All that the card plays from the moment that this is made."""

    def __init__(self, machine, card):
        self._path = machine.recording(card)
        self._start = (
            HEADER_BYTES + max(0, self._path.stat().st_size - HEADER_BYTES) // FRAME_BYTES * FRAME_BYTES
        )

    def is_silent(self):
        return np.abs(self._left()).max(initial=0) < AUDIBLE

    def has(self, cue):
        return contains(self._left(), decoded(cue))

    def _left(self):
        with self._path.open("rb") as file:
            file.seek(self._start)
            return as_wave(file.read())[::2]
