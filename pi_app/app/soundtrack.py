"""Decides which music should be playing, and how loud."""

from collections.abc import Callable

from pi_app.family.remembered import Remembered
from pi_app.family.settings import LOUDEST, Settings
from pi_app.views.sounds import Music

# A table that is left alone falls quiet, and then has nothing to decode.
ALONE_SECONDS = 180
DYING_SECONDS = 5


class Soundtrack:
    """The music that the screens last asked for, at the family's volume. It passes on only changes."""

    def __init__(
        self,
        play: Callable[[Music, float], None],
        settings: Remembered[Settings],
        last_press: Callable[[], float],
    ) -> None:
        self._play = play
        self._settings = settings
        self._last_press = last_press
        self._piece = Music.SILENCE
        self._passed_on = (Music.SILENCE, 0.0)

    def follow(self, music: Music | None, now: float) -> None:
        self._piece = music or self._piece
        left = self._last_press() + ALONE_SECONDS + DYING_SECONDS - now
        volume = self._settings.value.audible_music / LOUDEST * min(1, max(0, left / DYING_SECONDS))
        wish = (self._piece, volume) if volume and self._piece is not Music.SILENCE else (Music.SILENCE, 0.0)
        if wish != self._passed_on:
            self._passed_on = wish
            self._play(*wish)
