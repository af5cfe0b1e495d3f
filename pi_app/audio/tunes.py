"""The table's sounds, made from a few harmonics each. No recording is shipped."""

from array import array
from functools import cache
from itertools import accumulate, repeat
from math import exp, sin, tau
from operator import mul
from typing import NamedTuple

from pi_app.input.controls import Control
from pi_app.views.sounds import Cue, Sound

SAMPLE_RATE = 22050
_PEAK = 28000
_CYCLE_SAMPLES = 2048
_ATTACK_SAMPLES, _RELEASE_SAMPLES = 80, 160
# Strengths of the harmonics.
BELL = (1.0, 0.35, 0.0, 0.12)
REED = (1.0, 0.0, 0.45, 0.0, 0.25)
BRASS = (1.0, 0.6, 0.4, 0.25)


class Tune(NamedTuple):
    """A short melody. Notes are MIDI numbers with their lengths in seconds."""

    voice: tuple[float, ...]
    notes: tuple[tuple[int, float], ...]
    loudness: float = 1.0


TUNES: dict[Cue, Tune] = {
    Control.BUZZER1: Tune(BRASS, ((72, 0.08), (79, 0.22))),
    Control.BUZZER2: Tune(BELL, ((62, 0.12), (57, 0.3))),
    Control.BUZZER3: Tune(BRASS, ((52, 0.09), (52, 0.09), (59, 0.22))),
    Control.BUZZER4: Tune(REED, ((64, 0.06), (69, 0.09), (64, 0.06), (69, 0.14))),
    Control.BUZZER5: Tune(BELL, ((76, 0.05), (80, 0.05), (83, 0.05), (88, 0.2))),
    Control.BUZZER6: Tune(REED, ((77, 0.1), (70, 0.22))),
    Sound.STEP: Tune(BELL, ((81, 0.04),), 0.25),
    Sound.CHOOSE: Tune(BELL, ((84, 0.08),), 0.35),
    Sound.EARLY: Tune(REED, ((45, 0.14),), 0.6),
    Sound.RIGHT: Tune(BELL, ((76, 0.1), (84, 0.35))),
    Sound.WRONG: Tune(REED, ((53, 0.18), (48, 0.4))),
    Sound.PIECE: Tune(BELL, ((72, 0.09), (76, 0.09), (79, 0.09), (84, 0.45))),
    Sound.TICK: Tune(BELL, ((91, 0.04),), 0.6),
    Sound.CHIME: Tune(BELL, ((83, 0.3), (79, 0.6))),
    Sound.FANFARE: Tune(
        BRASS, ((67, 0.14), (72, 0.14), (76, 0.14), (79, 0.3), (77, 0.14), (81, 0.14), (83, 0.14), (84, 0.8))
    ),
    Sound.DEFEAT: Tune(BRASS, ((62, 0.3), (60, 0.3), (58, 0.3), (55, 0.8))),
}


def samples(tune: Tune) -> bytes:
    """Signed 16-bit mono. Each note fades in and out, so that none clicks."""
    wave, cycle = array("h"), _cycle(tune.voice)
    for note, seconds in tune.notes:
        step = _CYCLE_SAMPLES * 440 * 2 ** ((note - 69) / 12) / SAMPLE_RATE
        envelope = _envelope(round(seconds * SAMPLE_RATE), _PEAK * tune.loudness)
        wave.extend(
            [int(level * cycle[int(index * step) % _CYCLE_SAMPLES]) for index, level in enumerate(envelope)]
        )
    return wave.tobytes()


@cache
def _cycle(voice: tuple[float, ...]) -> list[float]:
    """One period, worked out once: a Pi Zero would take seconds over every sample's harmonics."""
    turns = [tau * index / _CYCLE_SAMPLES for index in range(_CYCLE_SAMPLES)]
    return [
        sum(strength * sin(number * turn) for number, strength in enumerate(voice, 1)) / sum(voice)
        for turn in turns
    ]


def _envelope(length: int, peak: float) -> list[float]:
    levels = list(accumulate(repeat(exp(-2.2 / length), length - 1), mul, initial=peak))
    for index in range(_ATTACK_SAMPLES):
        levels[index] *= index / _ATTACK_SAMPLES
    for index in range(_RELEASE_SAMPLES):
        levels[-1 - index] *= index / _RELEASE_SAMPLES
    return levels
