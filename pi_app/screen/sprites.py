"""Sprites and lines of text, drawn once and kept within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

import pygame

from pi_app.screen.fonts import draw_line
from pi_app.screen.scene import Sprite, Text

# Enough for the three sides of a card, and everything else on its screens.
BUDGET_IN_SCREENS = 2.0


class SpriteCache:
    """The pictures and lines that have been drawn, within a memory budget.

    May be filled from another thread.
    """

    def __init__(self, backdrop: pygame.Surface) -> None:
        self._backdrop = backdrop
        self._budget = BUDGET_IN_SCREENS * _area(backdrop)
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._used = 0
        self._lock = Lock()

    def sprite(self, sprite: Sprite) -> pygame.Surface:
        """At its resting size, even if it is shown stretched."""
        rect = sprite.scaled_from or sprite.rect

        def draw() -> pygame.Surface:
            # Before, not after: a card is large, and is in memory twice while it is drawn.
            self._make_room(rect[2] * rect[3])
            picture = sprite.art.draw(rect[2:], *sprite.art.values)
            if not sprite.solid:
                return picture.convert_alpha()
            baked = pygame.Surface(rect[2:], 0, self._backdrop)
            baked.blit(self._backdrop, (0, 0), rect)
            baked.blit(picture, (0, 0))
            return baked

        return (
            draw() if sprite.fleeting else self._get((sprite.art, rect if sprite.solid else rect[2:]), draw)
        )

    def text(self, text: Text) -> pygame.Surface:
        return self._get(
            (text.text, text.pixels, text.bold, text.colour),
            lambda: draw_line(text.text, text.pixels, text.bold, text.colour).convert_alpha(),
        )

    def _get(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        with self._lock:
            if (surface := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
                return surface
        surface = draw()
        with self._lock:
            if self._kept.setdefault(key, surface) is surface:
                self._used += _area(surface)
        self._make_room(0)
        return surface

    def _make_room(self, pixels: int) -> None:
        with self._lock:
            while self._kept and self._used + pixels > self._budget:
                self._used -= _area(self._kept.popitem(last=False)[1])


def _area(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height()
