"""Paints scenes onto a surface, touching only what differs from the frame before."""

from collections.abc import Iterable

import pygame

from pi_app.screen.art.backdrops import draw_stage
from pi_app.screen.art.icons import draw_disc
from pi_app.screen.dirty import around, merged
from pi_app.screen.fonts import outline_width
from pi_app.screen.scene import Art, Node, Rect, RoundedRect, Sprite, Text
from pi_app.screen.sprites import SpriteCache
from pi_app.screen.theme import Colour

# The side of the largest picture that is stretched often, as a share of the screen's height.
SCRATCH_SHARE = 0.66
# A node that hides this share of the screen saves more than cutting it out costs.
LARGE_SHARE = 0.1
# Of the height of the tallest thing that has changed.
STRIP_SHARE = 0.25
# Every frame needs the corners of many boxes, so small ones are kept at hand.
LARGEST_KEPT_RADIUS = 64


class Painter:
    """The painter of scenes onto one surface, which repaints only what has changed."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._backdrop = Art(draw_stage)
        self.cache = SpriteCache(surface, self._backdrop)
        self._painted: set[Node] | None = None
        self._worth_leaving_out = surface.get_width() * surface.get_height() * LARGE_SHARE
        self.owed: list[Rect] = []
        self._corners: dict[tuple[Colour, int], pygame.Surface] = {}
        self._scratch = pygame.Surface((round(surface.get_height() * SCRATCH_SHARE),) * 2, pygame.SRCALPHA)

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
                if radius := _radius(node):
                    self._disc(node.colour, radius)
            elif not node.fleeting:
                self.cache.sprite(node, backdrop)

    def paint(self, nodes: list[Node], backdrop: Art, hurry: bool = False) -> list[pygame.Rect]:
        """Returns the parts of the surface that have changed.

        In a `hurry`, low strips such as the title are left `owed` until the next frame.
        """
        current, self.cache.on_screen = set(nodes), (nodes, backdrop)
        if self._painted is None or backdrop != self._backdrop:
            dirty = [self.surface.get_rect()]
        else:
            dirty = merged([*map(_reach, current ^ self._painted), *self.owed])
        low = max((area.h for area in dirty), default=0) * STRIP_SHARE if hurry else 0
        self.owed = [(area.x, area.y, area.w, area.h) for area in dirty if area.h < low]
        dirty = [area for area in dirty if area.h >= low]
        self._painted, self._backdrop = current, backdrop
        rects, behind = list(map(_reach, nodes)), self.cache.backdrop(backdrop)
        for area in dirty:
            self._repaint(area, nodes, rects, behind)
        self.surface.set_clip(None)
        return dirty

    def _repaint(
        self, area: pygame.Rect, nodes: list[Node], rects: list[Rect], behind: pygame.Surface
    ) -> None:
        """Whatever lies under a large opaque node is left out there."""
        touched = area.collidelistall(rects)
        for place in range(len(touched) - 1, -1, -1):
            hidden = _opaque_part(nodes[touched[place]], area)
            if hidden and (hidden == area or hidden.w * hidden.h > self._worth_leaving_out):
                self.surface.set_clip(hidden)
                self._draw(nodes[index] for index in touched[place:] if hidden.colliderect(rects[index]))
                for rest in around(hidden, area):
                    self._repaint(rest, nodes, rects, behind)
                return
        self.surface.set_clip(area)
        self.surface.blit(behind, area, area)
        self._draw(nodes[index] for index in touched)

    def _draw(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, RoundedRect):
                self._draw_box(node)
            elif isinstance(node, Text):
                line, (x, y, w, h) = self.cache.text(node), _reach(node)
                self.surface.blit(line, (x, y), (0, (line.get_height() - h) // 2, w, h))
            else:
                self._draw_sprite(node)

    def _draw_sprite(self, sprite: Sprite) -> None:
        picture, size = self.cache.sprite(sprite, self._backdrop), sprite.rect[2:]
        stretched = sprite.scaled_from is not None and picture.get_size() != size
        if stretched and _is_opaque(sprite) and self.surface.get_clip().contains(sprite.rect):
            pygame.transform.scale(picture, size, self.surface.subsurface(sprite.rect))
            return
        if stretched or sprite.opacity < 255:
            picture = self._stretch(picture, size)
            picture.set_alpha(sprite.opacity)
        self.surface.blit(picture, sprite.rect)

    def _stretch(self, picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
        """Into the same memory each time, as fresh pages cost more than the stretching."""
        scratch = self._scratch
        if picture.get_masks() != scratch.get_masks() or not scratch.get_rect().contains((0, 0), size):
            return pygame.transform.scale(picture, size)
        return pygame.transform.scale(picture, size, scratch.subsurface((0, 0), size))

    def _draw_box(self, box: RoundedRect) -> None:
        (x, y, w, h), surface, radius = box.rect, self.surface, _radius(box)
        # pygame would move a rect that starts off the surface onto it, and not cut it.
        within = surface.get_clip().clip
        surface.fill(box.colour, within(x, y + radius, w, h - 2 * radius))
        if not radius:
            return
        disc, right = self._disc(box.colour, radius), x + w - radius
        for down, top in ((0, y), (radius, y + h - radius)):
            if within(x, top, w, radius):
                surface.fill(box.colour, within(x + radius, top, w - 2 * radius, radius))
                surface.blit(disc, (x, top), (0, down, radius, radius))
                surface.blit(disc, (right, top), (radius, down, radius, radius))

    def _disc(self, colour: Colour, radius: int) -> pygame.Surface:
        """Its four quarters are a box's corners."""
        if disc := self._corners.get((colour, radius)):
            return disc
        disc = self.cache.sprite(
            Sprite((0, 0, 2 * radius, 2 * radius), Art(draw_disc, (colour,))), self._backdrop
        )
        if radius <= LARGEST_KEPT_RADIUS:
            self._corners[colour, radius] = disc
        return disc


def _reach(node: Node) -> Rect:
    """An outline lies outside its line's rect."""
    if isinstance(node, Text) and node.outline:
        (x, y, w, h), more = node.rect, outline_width(node.pixels)
        return x - more, y - more, w + 2 * more, h + 2 * more
    return node.rect


def _radius(box: RoundedRect) -> int:
    return max(0, min(box.radius, box.rect[2] // 2, box.rect[3] // 2))


def _opaque_part(node: Node, area: pygame.Rect) -> pygame.Rect | None:
    """Where in the area nothing under the node can show."""
    if isinstance(node, RoundedRect):
        return area.clip(pygame.Rect(node.rect).inflate(0, -2 * _radius(node)))
    return area.clip(node.rect) if isinstance(node, Sprite) and _is_opaque(node) else None


def _is_opaque(sprite: Sprite) -> bool:
    return sprite.solid and sprite.opacity == 255
