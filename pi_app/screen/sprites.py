"""Backdrops, sprites and lines of text, drawn once and kept within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from threading import Lock

import pygame

from pi_app.screen.fonts import draw_line, draw_outlined_line
from pi_app.screen.scene import Art, Node, Sprite, Text

# Enough for this backdrop and the next, two sides of a card, and everything else on their screens.
BUDGET_IN_SCREENS = 3.25


class SpriteCache:
    """The pictures and lines that have been drawn for one surface, within a memory budget.

    May be filled from another thread.
    """

    def __init__(self, surface: pygame.Surface, backdrop: Art) -> None:
        self._surface = surface
        self._budget = BUDGET_IN_SCREENS * _area(surface)
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._used = 0
        self._lock = Lock()
        self.on_screen: tuple[Sequence[Node], Art] = ((), backdrop)
        # The same, once its late pictures are there.
        self.awaited: tuple[Sequence[Node], Art] = self.on_screen

    def has_backdrop(self, art: Art) -> bool:
        return self._kept_for_now(art) is not None

    def has(self, sprite: Sprite, backdrop: Art) -> bool:
        return sprite.fleeting or self._kept_for_now(_key(sprite, backdrop)) is not None

    def has_text(self, text: Text) -> bool:
        return self._kept_for_now(_text_key(text)) is not None

    def backdrop(self, art: Art) -> pygame.Surface:
        def draw() -> pygame.Surface:
            self._make_room(_area(self._surface))
            picture = art.draw(self._surface.get_size(), *art.values)
            alike = picture.get_masks() == self._surface.get_masks()
            return picture if alike else picture.convert(self._surface)

        return self._get(art, draw)

    def sprite(self, sprite: Sprite, backdrop: Art) -> pygame.Surface:
        """At its resting size, even if it is shown stretched."""
        rect = sprite.scaled_from or sprite.rect

        def draw() -> pygame.Surface:
            # Before, not after: a card is large, and is in memory twice while it is drawn.
            self._make_room(rect[2] * rect[3] * (2 if sprite.solid else 1))
            picture = sprite.art.draw(rect[2:], *sprite.art.values)
            if not sprite.solid:
                return picture.convert_alpha()
            baked = pygame.Surface(rect[2:], 0, self._surface)
            baked.blit(self.backdrop(backdrop), (0, 0), rect)
            baked.blit(picture, (0, 0))
            return baked

        return draw() if sprite.fleeting else self._get(_key(sprite, backdrop), draw)

    def text(self, text: Text) -> pygame.Surface:
        line = (text.text, text.pixels, text.bold, text.colour)

        def draw() -> pygame.Surface:
            return (
                draw_outlined_line(*line, text.outline) if text.outline else draw_line(*line)
            ).convert_alpha()

        return self._get(_text_key(text), draw)

    def _kept_for_now(self, key: Hashable) -> pygame.Surface | None:
        """What is asked for is about to be used, and so becomes the last to go."""
        with self._lock:
            if (surface := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
            return surface

    def _get(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self._kept_for_now(key)) is not None:
            return surface
        surface = draw()
        with self._lock:
            if self._kept.setdefault(key, surface) is surface:
                self._used += _area(surface)
        self._make_room(0)
        return surface

    def _make_room(self, pixels: int) -> None:
        with self._lock:
            if self._used + pixels <= self._budget:
                return
            # These are the slowest to draw, and the game's thread would have to.
            spared: set[Hashable] = set()
            for nodes, backdrop in (self.on_screen, self.awaited):
                solid = (node for node in nodes if isinstance(node, Sprite) and node.solid)
                spared |= {backdrop, *(_key(node, backdrop) for node in solid)}
            while self._used + pixels > self._budget:
                oldest = next((key for key in self._kept if key not in spared), None)
                if oldest is None:
                    return
                self._used -= _area(self._kept.pop(oldest))


def _key(sprite: Sprite, backdrop: Art) -> Hashable:
    rect = sprite.scaled_from or sprite.rect
    return (sprite.art, rect, backdrop) if sprite.solid else (sprite.art, rect[2:])


def _text_key(text: Text) -> Hashable:
    return text.text, text.pixels, text.bold, text.colour, text.outline


def _area(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height()
