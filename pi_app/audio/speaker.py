"""Plays the sounds and the music, or stays silent where there is no device."""

import logging
import os
import threading
import time
from math import inf

import pygame

from pi_app.audio.clips import CUES, SAMPLE_RATE, clip_path
from pi_app.audio.music import MusicPlayer
from pi_app.devices.chatter import without_chatter
from pi_app.views.sounds import SYSTEM_OUTPUT, Cue, Output, Sound

# 23 ms
_BUFFER_SAMPLES = 1024
# These come so often that the music would pump. Nor do they cut another effect short.
_SLIGHT = (Sound.STEP, Sound.CHOOSE, Sound.TICK)
# The rest of a clip is its dying away, under which the music comes back.
_DUCKED_SHARE = 0.7

_log = logging.getLogger(__name__)


class Speaker:
    """SDL's mixer, open on one output at most. It is opened on one thread while another plays."""

    def __init__(self) -> None:
        self.music = MusicPlayer()
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._lock = threading.Lock()
        self._loud_until = -inf

    def open(self, output: Output = SYSTEM_OUTPUT) -> bool:
        """Slow, and meant for another thread. Until it has succeeded, `play` is silent."""
        self.close()
        if not _open_mixer(output):
            return False
        # All at once, as the mixer stands still while it decodes one.
        self._sounds = {cue: sound for cue in CUES if (sound := _decoded(cue))}
        self.music.start()
        return True

    def close(self) -> None:
        with self._lock:
            self._sounds = {}
        self.music.stop()
        pygame.mixer.quit()

    def play(self, cue: Cue, volume: float) -> None:
        """`volume` runs from 0 to 1. One effect plays at a time, as several together would clip."""
        with self._lock:
            now, is_slight = time.monotonic(), cue in _SLIGHT
            if not volume or (is_slight and now < self._loud_until) or not (sound := self._sounds.get(cue)):
                return
            # Squared, as the ear hears equal ratios as equal steps.
            sound.set_volume(volume**2)
            pygame.mixer.Channel(0).play(sound)
            if not is_slight:
                self._loud_until = now + sound.get_length() * _DUCKED_SHARE
                self.music.duck(self._loud_until)


def _decoded(cue: Cue) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(str(clip_path(cue)))
    except (pygame.error, OSError) as error:
        _log.warning("The sound '%s' can't be played: %s", cue, error)
        return None


def _open_mixer(output: Output) -> bool:
    # SDL would open a card that it lists itself as "hw:", which HDMI refuses.
    users_own = os.environ.get("AUDIODEV")
    if output.is_alsa:
        os.environ["AUDIODEV"] = output.key
    try:
        with without_chatter():
            name = None if output.is_alsa else output.key or None
            pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER_SAMPLES, devicename=name, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    finally:
        if users_own is not None:
            os.environ["AUDIODEV"] = users_own
        elif output.is_alsa:
            del os.environ["AUDIODEV"]
    return True
