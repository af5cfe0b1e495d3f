"""Turns a score into a clip of the loudness that it asks for."""

from pathlib import Path

import numpy as np

from scores.ffmpeg import encode, measure
from scores.mastering import Wave, amplitude, limited, looped, trimmed, without_rumble
from scores.score import InstrumentPart, Score
from scores.synthesizer import Synthesizer

# Together they stay under full scale, with room for what encoding adds.
_MUSIC_CEILING_DB, _EFFECT_CEILING_DB = -11.0, -5.0
_RINGING_SECONDS = 4
_CLOSE_ENOUGH_LU, _MOST_TRIES = 0.25, 5


def render(score: Score, synthesizer: Synthesizer, path: Path) -> dict[str, float]:
    """Returns the figures of the file as it was written."""
    mix = without_rumble(np.sum([_levelled(part, score, synthesizer) for part in score.parts], axis=0))
    wave = looped(mix, score.seconds) if score.loops else trimmed(mix, score.seconds)
    gain = score.loudness - _loudness(wave, score)
    # Limiting takes some loudness away again.
    for _ in range(_MOST_TRIES):
        encode(
            limited(wave * amplitude(gain), _MUSIC_CEILING_DB if score.loops else _EFFECT_CEILING_DB), path
        )
        reading = measure(path)
        loudness = reading.integrated if score.loops else reading.momentary
        if abs(score.loudness - loudness) < _CLOSE_ENOUGH_LU:
            break
        gain += score.loudness - loudness
    return {"lufs": loudness, "true_peak": reading.true_peak}


def _levelled(part: InstrumentPart, score: Score, synthesizer: Synthesizer) -> Wave:
    """The soundfont's instruments differ widely in loudness, so each is measured and then set."""
    wave = synthesizer.play(part, score.seconds + _RINGING_SECONDS)
    if not (peak := np.abs(wave).max()) > amplitude(-90):
        raise ValueError(f"{score.name}: the soundfont has no such notes for {part.name}")
    wave /= peak
    return wave * amplitude(score.loudness + part.level - _loudness(wave, score))


def _loudness(wave: Wave, score: Score) -> float:
    reading = measure(wave)
    return reading.integrated if score.loops else reading.momentary
