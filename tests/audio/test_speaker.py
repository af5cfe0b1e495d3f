from unittest.mock import patch

import pygame

from pi_app.audio.speaker import Speaker
from pi_app.views.sounds import Sound


def test_a_sound_plays_unless_the_volume_is_off():
    speaker = Speaker()
    speaker.open()
    speaker.play(Sound.FANFARE, 0)
    assert not pygame.mixer.get_busy()
    speaker.play(Sound.FANFARE, 0.5)
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
    speaker.close()


def test_with_no_sound_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker = Speaker()
    assert not speaker.open()
    speaker.play(Sound.FANFARE, 1)
    assert pygame.mixer.get_init() is None


def test_effects_never_add_up_and_a_cursors_step_does_not_cut_a_fanfare_short(monkeypatch):
    monkeypatch.setattr("pi_app.audio.speaker.time.monotonic", lambda: 0.0)
    speaker = Speaker()
    speaker.open()
    with patch.object(pygame.mixer, "Channel") as channel:
        for cue in (Sound.STEP, Sound.RIGHT, Sound.FANFARE, Sound.STEP):
            speaker.play(cue, 1)
    assert {call.args for call in channel.call_args_list} == {(0,)}
    lengths = [call.args[0].get_length() for call in channel.return_value.play.call_args_list]
    assert (len(lengths), lengths[-1] > 2) == (3, True)
    assert not pygame.mixer.get_busy(), "nothing went to another channel"
    speaker.close()
