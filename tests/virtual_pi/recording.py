"""Listens to what QEMU has recorded from a sound card."""

import base64
import io
import shlex
import wave

import numpy as np

from pi_app.audio.clips import SAMPLE_RATE
from tests.audio.listening import as_wave, contains, decoded, without_dropouts

# QEMU records in stereo, at the clips' own rate.
FRAME_BYTES, HEADER_BYTES = 4, 44
AUDIBLE = 0.01


def speech_of(machine, text):
    """What `topia voice say` writes in the guest, at the recordings' rate."""
    machine.shell(f"runuser -u pi -- topia voice say {shlex.quote(text)} --out /tmp/said.wav")
    with wave.open(io.BytesIO(base64.b64decode(machine.shell("base64 /tmp/said.wav")))) as file:
        samples = as_wave(file.readframes(file.getnframes()))
        places = np.arange(0, len(samples), file.getframerate() / SAMPLE_RATE)
    return np.interp(places, np.arange(len(samples)), samples)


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

    def has_speech(self, speech):
        return contains(self._left(), speech)

    def _left(self):
        with self._path.open("rb") as file:
            file.seek(self._start)
            return without_dropouts(as_wave(file.read())[::2])
