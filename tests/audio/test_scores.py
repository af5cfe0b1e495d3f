from itertools import pairwise

import numpy as np
import pytest

from pi_app.audio.clips import SAMPLE_RATE
from scores.instruments import DRUM_KIT
from scores.mastering import amplitude, limited, looped
from scores.notation import all_scores, read_effect, read_piece

PIECES = [score for score in all_scores() if score.loops]


def piece(line, **more):
    part = {"instrument": "piano", "lowest": "c3", "A": line}
    table = {"key": "C major", "tempo": 60, "beats": 4, "form": "A", "chords": {"A": "C | Am G"}}
    return read_piece("tune", {**table, "parts": {"tune": part}, **more})


def played(score):
    return [(note.start, note.pitch) for note in score.parts[0].notes]


def test_a_bar_is_shared_between_its_words_and_patterns_follow_the_chords():
    assert played(piece("c4 - . e4+g4 | - bb4")) == [(0, 60), (3, 64), (3, 67), (6, 70)]
    assert played(piece("1 3")) == [(0, 48), (2, 52), (4, 57), (6, 59)]
    assert played(piece(". | x")) == [(4, 48), (4, 52), (4, 57)]
    assert played(piece("c4 d4 . . . . . . | .", swing=0.7)) == [(0, 60), (0.7, 62)]
    assert read_effect("up", {"step": 0.1, "seconds": 1, "flute": "c4>g4"}).parts[0].notes[0].slide == 7


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("c4 d4 e4 f4 g4 a4 b4", "does not divide"), ("c4 | d4 | e4", "don't fill"), ("h4", "no note")],
)
def test_a_slip_of_the_pen_is_refused(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        piece(line)


def test_any_change_that_can_be_heard_changes_the_fingerprint():
    scores = [piece("c4"), piece("d4"), piece("c4!"), piece("c4", tempo=61), piece("c4", level=-1)]
    assert len({score.fingerprint for score in scores}) == len(scores)


@pytest.mark.parametrize("score", PIECES, ids=lambda score: score.name)
def test_a_note_outside_its_chord_is_in_passing_and_one_outside_the_key_leads_on_by_a_semitone(score):
    for part in (part for part in score.parts if part.instrument != DRUM_KIT):
        outside = [
            pair for pair in pairwise((*part.notes, part.notes[0])) if not pair[0].chord.has(pair[0].pitch)
        ]
        assert len(outside) <= len(part.notes) / 3, part.name
        for note, following in outside:
            assert note.seconds < 0.5, (part.name, note)
            assert score.key.has(note.pitch) or abs(following.pitch - note.pitch) == 1, (part.name, note)


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_beginning():
    wave = np.concatenate([[1], np.zeros(SAMPLE_RATE - 1), [2, 2]])
    assert list(np.trim_zeros(looped(wave, 1))) == [3, 2]


def test_the_limiter_holds_a_peak_down_smoothly_even_across_the_seam():
    wave = np.full(SAMPLE_RATE, 0.25)
    wave[0] = 1
    gain = limited(wave, -6) / wave
    assert gain[0] == pytest.approx(amplitude(-6)) and gain[SAMPLE_RATE // 2] == 1
    assert np.abs(gain - np.roll(gain, 1)).max() < 0.002
