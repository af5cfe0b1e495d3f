"""Paints scenes onto a surface, touching only what differs from the frame before."""

from collections.abc import Iterable

import pygame

from pi_app.screen.art.city import draw_backdrop
from pi_app.screen.art.icons import draw_disc
from pi_app.screen.scene import Art, Node, RoundedRect, Sprite, Text
from pi_app.screen.sprites import SpriteCache


class Painter:
    """The painter of scenes onto one surface, which repaints only what has changed."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._backdrop = draw_backdrop(surface.get_size()).convert(surface)
        self._cache = SpriteCache(self._backdrop)
        self._painted: set[Node] | None = None

    def forget(self) -> None:
        """The surface no longer shows the last frame."""
        self._painted = None

    def prepare(self, nodes: Iterable[Node]) -> None:
        """Draws what the nodes need into the cache. Safe on another thread."""
        for node in nodes:
            if isinstance(node, Sprite):
                self._cache.sprite(node)
            elif isinstance(node, Text):
                self._cache.text(node)
            elif _radius(node):
                self._disc(node)

    def paint(self, nodes: list[Node]) -> list[pygame.Rect]:
        """Returns the parts of the surface that have changed."""
        current = set(nodes)
        if self._painted is None:
            dirty = [self.surface.get_rect()]
        else:
            dirty = _merged(pygame.Rect(node.rect) for node in current ^ self._painted)
        self._painted = current
        rects = [node.rect for node in nodes]
        for area in dirty:
            touched = [nodes[index] for index in area.collidelistall(rects)]
            for band in _bands(area, touched):
                self._repaint(band, touched)
        self.surface.set_clip(None)
        return dirty

    def _repaint(self, area: pygame.Rect, nodes: list[Node]) -> None:
        self.surface.set_clip(area)
        nodes = [node for node in nodes if area.colliderect(node.rect)]
        hiding = [index for index, node in enumerate(nodes) if _hides(node, area)]
        if not hiding:
            self.surface.blit(self._backdrop, area, area)
        for node in nodes[hiding[-1] if hiding else 0 :]:
            self._draw(node)

    def _draw(self, node: Node) -> None:
        if isinstance(node, RoundedRect):
            self._draw_box(node)
        elif isinstance(node, Text):
            line = self._cache.text(node)
            x, y, w, h = node.rect
            self.surface.blit(line, (x, y), (0, (line.get_height() - h) // 2, w, h))
        elif node.scaled_from:
            self.surface.blit(pygame.transform.scale(self._cache.sprite(node), node.rect[2:]), node.rect)
        else:
            self.surface.blit(self._cache.sprite(node), node.rect)

    def _draw_box(self, box: RoundedRect) -> None:
        x, y, w, h = box.rect
        radius = _radius(box)
        self.surface.fill(box.colour, (x, y + radius, w, h - 2 * radius))
        if not radius:
            return
        disc = self._disc(box)
        for down, top in ((0, y), (radius, y + h - radius)):
            self.surface.fill(box.colour, (x + radius, top, w - 2 * radius, radius))
            for across, left in ((0, x), (radius, x + w - radius)):
                self.surface.blit(disc, (left, top), (across, down, radius, radius))

    def _disc(self, box: RoundedRect) -> pygame.Surface:
        """Its four quarters are the box's corners."""
        width = 2 * _radius(box)
        return self._cache.sprite(Sprite((0, 0, width, width), Art(draw_disc, (box.colour,))))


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
    return isinstance(node, Sprite) and node.solid and pygame.Rect(node.rect).contains(area)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Overlapping rects become one, so that no pixel is painted twice."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
