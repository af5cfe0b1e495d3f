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
