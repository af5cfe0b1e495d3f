"""Many still pictures as one solid sprite, which is copied and not blended."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame

from pi_app.screen.area import Area
from pi_app.screen.art.icons import Size
from pi_app.screen.motion import shifted
from pi_app.screen.scene import Art, Node, Sprite
from pi_app.screen.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Collage:
    """What a collage is made of. It is looked up many times a frame, so only its `name` is compared."""

    name: str
    nodes: tuple[Node, ...] = field(compare=False)


def collage(sheet: Sheet, area: Area, name: str, nodes: Sequence[Node]) -> None:
    """Puts it under all else. `name` must tell it from every other collage in that area."""
    x, y, _, _ = sheet.rect(area)
    parts = Collage(name, tuple(shifted(node, -x, -y) for node in nodes))
    sheet.scene.parts.insert(0, sheet.sprite(area, draw_collage, parts, solid=True, scenery=True))


def draw_collage(size: Size, parts: Collage) -> pygame.Surface:
    whole = pygame.Surface(size, pygame.SRCALPHA)
    drawn: dict[Art, pygame.Surface] = {}
    for node in parts.nodes:
        w, h = node.rect[2:]
        if isinstance(node, Sprite):
            if node.art not in drawn or drawn[node.art].get_size() != (w, h):
                drawn[node.art] = node.art.draw((w, h), *node.art.values)
            whole.blit(drawn[node.art], node.rect)
    return whole
