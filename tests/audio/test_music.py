"""The music as it leaves the mixer."""

import shutil
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from pi_app.audio import clips
from pi_app.audio.clips import SAMPLE_RATE
from pi_app.audio.music import DUCKED, FADE_SECONDS, STEP_SECONDS, MusicPlayer
from pi_app.audio.speaker import Speaker
from pi_app.views.sounds import Music, Sound
from tests.audio.listening import FULL_SCALE, SCRAP, Tape, contains, decoded, eventually, likeness
from tests.virtual_pi.recording import HEADER_BYTES, Recording


@pytest.fixture
def tape(monkeypatch, tmp_path):
    pygame.mixer.quit()
    yield Tape(monkeypatch, tmp_path / "mixer.raw")
    pygame.mixer.quit()


def open_player():
    pygame.mixer.init(SAMPLE_RATE, -16, 1, 1024, allowedchanges=0)
    return MusicPlayer()


def settle(player, now=0.0):
    """The mixer's volume after each step."""
    volumes = []
    while True:
        wait = player.step(now)
        volumes.append(pygame.mixer.music.get_volume())
        if wait != STEP_SECONDS:
            return volumes


def place_in(clip, heard):
    return int(likeness(np.concatenate([clip, clip[:SAMPLE_RATE]]), heard[:SAMPLE_RATE]).argmax())


def test_a_piece_goes_round_with_no_sample_lost_or_added(tape, request):
    for piece in list(Music)[1:] if request.config.getoption("full") else [Music.TENSION]:
        clip, player = decoded(piece), open_player()
        # It is taken up again in the middle, and must still go round from the very beginning.
        for now, wish in ((0, piece), (20, Music.SILENCE), (21, piece)):
            player.play(wish, 1)
            settle(player, now)
        heard = tape.record(len(clip) / SAMPLE_RATE + 1)
        pygame.mixer.quit()
        twice = np.resize(np.roll(clip, -place_in(clip, heard)), len(heard))
        assert np.abs(heard - twice).max() <= 1 / FULL_SCALE, piece


def test_one_piece_fades_out_before_the_next_fades_in_and_silence_stops_the_decoding(tape):
    player, steps = open_player(), round(FADE_SECONDS / STEP_SECONDS)
    player.play(Music.TITLE, 1)
    settle(player)
    player.play(Music.THINKING, 1)
    volumes = settle(player)
    assert (min(volumes), volumes[-1]) == (0, 1) and len(volumes) <= 2 * steps + 2
    assert np.abs(np.diff(volumes)).max() < 1.2 / steps
    player.play(Music.SILENCE, 1)
    settle(player)
    assert not pygame.mixer.music.get_busy() and not tape.record(0.2).any()
    assert player.step(0) is None


def test_a_piece_goes_on_where_it_was_left_but_victory_begins_afresh(tape, monkeypatch):
    player, starts = open_player(), []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops, start: starts.append(start))
    for now, piece in enumerate([Music.THINKING, Music.VICTORY] * 3):
        player.play(piece, 1)
        settle(player, 30 * now)
    assert starts == [0, 0, 30, 0, 60 - 48, 0]


def test_the_music_ducks_quickly_and_comes_back_slowly(tape):
    player = open_player()
    player.play(Music.TITLE, 1)
    settle(player)
    player.duck(until=2)
    player.duck(until=1.5)
    down = settle(player, 1)
    assert down[-1] == pytest.approx(DUCKED, abs=0.01) and player.step(1) == 1
    up = settle(player, 2)
    assert up[-1] == 1 and len(down) <= 2 and len(up) > 15


def test_effects_duck_it_but_the_cursor_does_not(tape, monkeypatch):
    speaker, ducks = Speaker(), []
    monkeypatch.setattr(speaker.music, "duck", ducks.append)
    speaker.open()
    for cue, volume in ((Sound.STEP, 1), (Sound.CHOOSE, 1), (Sound.TICK, 1), (Sound.RIGHT, 0)):
        speaker.play(cue, volume)
    assert not ducks
    speaker.play(Sound.RIGHT, 1)
    speaker.close()
    assert len(ducks) == 1


def test_the_music_waits_for_an_output_outlasts_its_loss_and_hides_no_fanfare(tape, tmp_path):
    title, _, _ = map(decoded, (Music.TITLE, Sound.FANFARE, Sound.DEFEAT))
    speaker = Speaker()
    speaker.music.play(Music.TITLE, 0.5)
    for _ in range(2):
        speaker.open()
        eventually(lambda: pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 0.25)
    heard = tape.record(1)
    assert contains(heard, np.roll(title, -place_in(title, heard))[:SAMPLE_RATE])
    start = tape.place
    speaker.play(Sound.FANFARE, 0.5)
    eventually(lambda: not pygame.mixer.get_busy())
    heard = tape.record((tape.place - start) / SAMPLE_RATE, start)
    speaker.close()

    # As the virtual Pi would record it, with a dropout in each scrap.
    (card := tmp_path / "card.wav").write_bytes(bytes(HEADER_BYTES))
    recording = Recording(SimpleNamespace(recording=lambda _: card), "")
    assert recording.is_silent() and not recording.has(Sound.FANFARE)
    stereo = np.insert(heard, np.arange(0, len(heard), SCRAP // 2).repeat(941), 0).repeat(2)
    card.write_bytes(bytes(HEADER_BYTES) + (stereo * FULL_SCALE / 2).astype("<i2").tobytes())
    assert recording.has(Sound.FANFARE) and not recording.has(Sound.DEFEAT) and not recording.is_silent()


def test_a_damaged_or_missing_clip_silences_only_itself(tape, tmp_path, monkeypatch, caplog):
    for name in (Music.THINKING, Sound.FANFARE):
        shutil.copy(clips.clip_path(name), tmp_path)
    monkeypatch.setattr(clips, "CLIPS", tmp_path)
    for name in (Music.TITLE, Sound.RIGHT):
        clips.clip_path(name).write_bytes(b"OggS\0 and no more")
    speaker = Speaker()
    assert speaker.open()
    speaker.play(Sound.RIGHT, 1)
    for piece in (Music.TITLE, Music.VICTORY):
        speaker.music.play(piece, 1)
        eventually(lambda piece=piece: f"The music '{piece}'" in caplog.text)
    speaker.music.play(Music.THINKING, 1)
    eventually(pygame.mixer.music.get_busy)
    speaker.close()
    assert "'right'" in caplog.text and "'fanfare'" not in caplog.text
