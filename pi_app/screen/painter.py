"""Paints scenes onto a surface, touching only what differs from the frame before."""

from collections.abc import Iterable

import pygame

from pi_app.screen.art.backdrops import draw_stage
from pi_app.screen.art.icons import draw_disc
from pi_app.screen.fonts import outline_width
from pi_app.screen.scene import Art, Node, Rect, RoundedRect, Sprite, Text
from pi_app.screen.sprites import SpriteCache
from pi_app.screen.theme import Colour


class Painter:
    """The painter of scenes onto one surface, which repaints only what has changed."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.cache = SpriteCache(surface)
        self._backdrop = Art(draw_stage)
        self._painted: set[Node] | None = None

    @property
    def backdrop(self) -> Art:
        """Of the last frame."""
        return self._backdrop

    def forget(self) -> None:
        """The surface no longer shows the last frame."""
        self._painted = None

    def prepare(self, nodes: Iterable[Node], backdrop: Art) -> None:
        """Draws what the nodes need into the cache. Safe on another thread."""
        self.cache.backdrop(backdrop)
        for node in nodes:
            if isinstance(node, Text):
                self.cache.text(node)
            elif isinstance(node, RoundedRect):
                if _radius(node):
                    self._disc(node)
            elif not node.fleeting:
                self.cache.sprite(node, backdrop)

    def paint(self, nodes: list[Node], backdrop: Art) -> list[pygame.Rect]:
        """Returns the parts of the surface that have changed."""
        current = set(nodes)
        if self._painted is None or backdrop != self._backdrop:
            dirty = [self.surface.get_rect()]
        else:
            dirty = _merged(pygame.Rect(_reach(node)) for node in current ^ self._painted)
        self._painted, self._backdrop = current, backdrop
        rects, behind = list(map(_reach, nodes)), self.cache.backdrop(backdrop)
        for area in dirty:
            touched = [nodes[index] for index in area.collidelistall(rects)]
            for band in _bands(area, touched):
                self._repaint(band, touched, behind)
        self.surface.set_clip(None)
        return dirty

    def _repaint(self, area: pygame.Rect, nodes: list[Node], behind: pygame.Surface) -> None:
        self.surface.set_clip(area)
        nodes = [node for node in nodes if area.colliderect(_reach(node))]
        hiding = [index for index, node in enumerate(nodes) if _hides(node, area)]
        if not hiding:
            self.surface.blit(behind, area, area)
        for node in nodes[hiding[-1] if hiding else 0 :]:
            if isinstance(node, RoundedRect):
                self._draw_box(node)
            elif isinstance(node, Text):
                line, (x, y, w, h) = self.cache.text(node), _reach(node)
                self.surface.blit(line, (x, y), (0, (line.get_height() - h) // 2, w, h))
            else:
                self._draw_sprite(node)

    def _draw_sprite(self, sprite: Sprite) -> None:
        picture = self.cache.sprite(sprite, self._backdrop)
        if picture.get_size() != sprite.rect[2:] and sprite.scaled_from:
            picture = pygame.transform.scale(picture, sprite.rect[2:])
        elif sprite.opacity < 255:
            picture = picture.copy()
        if sprite.opacity < 255:
            picture.set_alpha(sprite.opacity)
        self.surface.blit(picture, sprite.rect)

    def _draw_box(self, box: RoundedRect) -> None:
        x, y, w, h = box.rect
        radius = _radius(box)
        self._fill(box.colour, (x, y + radius, w, h - 2 * radius))
        if not radius:
            return
        disc = self._disc(box)
        for down, top in ((0, y), (radius, y + h - radius)):
            self._fill(box.colour, (x + radius, top, w - 2 * radius, radius))
            for across, left in ((0, x), (radius, x + w - radius)):
                self.surface.blit(disc, (left, top), (across, down, radius, radius))

    def _fill(self, colour: Colour, rect: Rect) -> None:
        # pygame would move a rect that starts off the surface onto it, and not cut it.
        self.surface.fill(colour, self.surface.get_clip().clip(rect))

    def _disc(self, box: RoundedRect) -> pygame.Surface:
        """Its four quarters are the box's corners."""
        width = 2 * _radius(box)
        return self.cache.sprite(Sprite((0, 0, width, width), Art(draw_disc, (box.colour,))), self._backdrop)


def _reach(node: Node) -> Rect:
    """An outline lies outside its line's rect."""
    if isinstance(node, Text) and node.outline:
        (x, y, w, h), more = node.rect, outline_width(node.pixels)
        return x - more, y - more, w + 2 * more, h + 2 * more
    return node.rect


def _radius(box: RoundedRect) -> int:
    return max(0, min(box.radius, box.rect[2] // 2, box.rect[3] // 2))


def _bands(area: pygame.Rect, nodes: list[Node]) -> list[pygame.Rect]:
    """Cuts a large box's rounded ends off, since only they need the backdrop under them."""
    boxes = (node for node in nodes if isinstance(node, RoundedRect) and node.rect == tuple(area))
    end = next(map(_radius, boxes), 0)
    if not end or area.height < 10 * end:
        return [area]
    x, y, w, h = area
    return [pygame.Rect(x, y, w, end), area.inflate(0, -2 * end), pygame.Rect(x, y + h - end, w, end)]


def _hides(node: Node, area: pygame.Rect) -> bool:
    """Whether nothing under the node can show in the area."""
    if isinstance(node, RoundedRect):
        return pygame.Rect(node.rect).inflate(0, -2 * _radius(node)).contains(area)
    return (
        isinstance(node, Sprite)
        and node.solid
        and node.opacity == 255
        and pygame.Rect(node.rect).contains(area)
    )


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Overlapping rects become one, so that no pixel is painted twice."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
