"""Listens to what QEMU has recorded from a sound card."""

from array import array
from cmath import exp
from math import tau

from pi_app.audio.tunes import TUNES

RATE, FRAME_BYTES, HEADER_BYTES = 44100, 4, 44
WINDOW = RATE // 25
AUDIBLE = 300


class Recording:
    """All that the card plays from the moment that this is made."""

    def __init__(self, machine, card):
        self._path = machine.recording(card)
        self._start = (
            HEADER_BYTES + max(0, self._path.stat().st_size - HEADER_BYTES) // FRAME_BYTES * FRAME_BYTES
        )

    def is_silent(self):
        return max(map(abs, self._samples()), default=0) < AUDIBLE

    def has(self, cue):
        """Whether the cue's notes come in their order, each as the strongest pitch for a moment."""
        heard = iter(self._notes())
        return all(note in heard for note, _ in TUNES[cue].notes)

    def _notes(self):
        samples, candidates = self._samples(), {note for tune in TUNES.values() for note, _ in tune.notes}
        for start in range(0, len(samples) - WINDOW, WINDOW // 2):
            if max(window := samples[start : start + WINDOW]) >= AUDIBLE:
                yield max(candidates, key=lambda note: _strength(window, note))

    def _samples(self):
        data = self._path.read_bytes()[self._start :]
        return array("h", data[: len(data) // FRAME_BYTES * FRAME_BYTES])[::2]


def _strength(window, note, stride=4):
    turn = -1j * tau * 440 * 2 ** ((note - 69) / 12) / RATE * stride
    return abs(sum(sample * exp(turn * index) for index, sample in enumerate(window[::stride])))
