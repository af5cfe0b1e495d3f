from array import array

import pygame

from pi_app.audio.speaker import Speaker
from pi_app.audio.tunes import TUNES, samples
from pi_app.input.controls import BUZZERS
from pi_app.views.sounds import Sound


def test_each_buzzer_and_event_has_a_sound_of_its_own_that_neither_clicks_nor_clips():
    waves = [samples(TUNES[cue]) for cue in (*BUZZERS, *Sound)]
    assert len(set(waves)) == len(waves)
    for wave in (array("h", each) for each in waves):
        assert (wave[0], wave[-1]) == (0, 0)
        assert 3000 < max(map(abs, wave)) < 32000


def test_a_sound_plays_unless_the_volume_is_off():
    speaker = Speaker()
    speaker.open()
    speaker.play(Sound.FANFARE, 0)
    assert not pygame.mixer.get_busy()
    speaker.play(Sound.FANFARE, 0.5)
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
    pygame.mixer.quit()


def test_with_no_sound_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker = Speaker()
    assert not speaker.open()
    speaker.play(Sound.FANFARE, 1)
    assert pygame.mixer.get_init() is None
