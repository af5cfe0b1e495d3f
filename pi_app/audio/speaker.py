"""Plays the sounds, or stays silent where there is no device."""

import os
import threading
from functools import cache

import pygame

from pi_app.audio.tunes import SAMPLE_RATE, TUNES, samples
from pi_app.devices.chatter import without_chatter
from pi_app.views.sounds import SYSTEM_OUTPUT, Cue, Output


class Speaker:
    """SDL's mixer, open on one output at most. It is opened on one thread while another plays."""

    def __init__(self) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._lock = threading.Lock()

    def open(self, output: Output = SYSTEM_OUTPUT) -> bool:
        """Slow, and meant for another thread. Until it has succeeded, `play` is silent."""
        waves = _waves()
        self.close()
        if not _open_mixer(output):
            return False
        self._sounds = {cue: pygame.mixer.Sound(buffer=wave) for cue, wave in waves.items()}
        return True

    def close(self) -> None:
        with self._lock:
            self._sounds = {}
        pygame.mixer.quit()

    def play(self, cue: Cue, volume: float) -> None:
        """`volume` runs from 0 to 1."""
        with self._lock:
            if volume and (sound := self._sounds.get(cue)):
                # Squared, as the ear hears equal ratios as equal steps.
                sound.set_volume(volume**2)
                sound.play()


def _open_mixer(output: Output) -> bool:
    # SDL would open a card that it lists itself as "hw:", which HDMI refuses.
    users_own = os.environ.get("AUDIODEV")
    if output.is_alsa:
        os.environ["AUDIODEV"] = output.key
    try:
        with without_chatter():
            name = None if output.is_alsa else output.key or None
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, devicename=name, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    finally:
        if users_own is not None:
            os.environ["AUDIODEV"] = users_own
        elif output.is_alsa:
            del os.environ["AUDIODEV"]
    return True


@cache
def _waves() -> dict[Cue, bytes]:
    return {cue: samples(tune) for cue, tune in TUNES.items()}
