"""Stands in for ears: decodes the clips, records the mixer, and finds a clip in a recording."""

import os
import time
from functools import cache
from unittest import mock

import numpy as np
import pygame

from pi_app.audio.clips import SAMPLE_RATE, clip_path

FULL_SCALE = 32768
# Short, so that a gap in a recording spoils only one of them.
SCRAP = SAMPLE_RATE // 10
ALIKE = 0.7
# Half of a sound card's period.
SHORTEST_DROPOUT = SAMPLE_RATE // 100


@cache
def decoded(name):
    """By the table's own decoder, with full scale at 1. The mixer must be closed."""
    assert not pygame.mixer.get_init()
    # The environment must not be put back while SDL's thread may be reading it.
    with mock.patch.dict(os.environ, SDL_AUDIODRIVER="dummy"):
        pygame.mixer.init(SAMPLE_RATE, -16, 1, 64, allowedchanges=0)
        try:
            return as_wave(pygame.mixer.Sound(str(clip_path(name))).get_raw())
        finally:
            pygame.mixer.quit()


def as_wave(data):
    return np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / FULL_SCALE


def without_dropouts(recording):
    """A card that is fed late plays silence, and then goes on where it was. An emulated one often is."""
    changes = np.flatnonzero(np.diff(recording == 0, prepend=False, append=False))
    kept = np.ones(len(recording), bool)
    for start, end in changes.reshape(-1, 2)[np.diff(changes)[::2] >= SHORTEST_DROPOUT]:
        kept[start:end] = False
    return recording[kept]


def likeness(recording, scrap):
    """At each place in the recording: 1 where it is the scrap, at whatever volume."""
    recording, size = recording.astype(float), 1 << (len(recording) + len(scrap)).bit_length()
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(scrap, size).conj())
    sums = np.concatenate([[0], np.cumsum(recording**2)])
    energies = np.maximum(sums[len(scrap) :] - sums[: -len(scrap)], 1e-6)
    return products[: len(energies)] / np.sqrt(energies * (scrap @ scrap))


def contains(recording, clip):
    """Whether most of the clip's loud scraps come in their order. Music may play under them."""
    scraps = clip[: len(clip) // SCRAP * SCRAP].reshape(-1, SCRAP)
    levels = scraps.std(axis=1)
    loud, found = scraps[levels > levels.max() / 3], 0
    for scrap in loud:
        if len(recording) >= SCRAP and len(places := np.flatnonzero(likeness(recording, scrap) > ALIKE)):
            recording, found = recording[places[0] + SCRAP // 2 :], found + 1
    return found >= len(loud) * 2 / 3


class Tape:
    """What the mixer puts out, written to a file by SDL's disk driver at some twenty times the speed."""

    def __init__(self, monkeypatch, path):
        self._path = path
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
        monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")

    @property
    def place(self):
        return self._path.stat().st_size // 2

    def record(self, seconds, start=None):
        """Without `start`, it skips what was mixed already and is not yet in the file."""
        start = self.place + SAMPLE_RATE // 4 if start is None else start
        end = start + round(seconds * SAMPLE_RATE)
        eventually(lambda: self.place >= end)
        return as_wave(self._path.read_bytes()[2 * start : 2 * end])


def eventually(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.002)
