"""What layouts write on: design units go in, and a scene in pixels comes out."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum
from math import ceil, inf

import pygame

from pi_app.screen import theme
from pi_app.screen.area import HEIGHT, WIDTH, Area
from pi_app.screen.art.backdrops import draw_stage
from pi_app.screen.art.icons import draw_picture
from pi_app.screen.scene import Art, Node, Part, Rect, RoundedRect, Scene, Sprite, Target, Text
from pi_app.screen.theme import Colour
from pi_app.screen.typeset import fit, line_height, text_width
from pi_app.views.parts import Motion, SmallPicture
from pi_app.views.screen import Overlay, Screen

# Few sizes, so that few fonts are ever open.
TYPE_SIZES = (200, 120, 96, 72, 56, 48, 42, 36, 32, 28, 26, 22, 18)
# 3.5% of the height. Only a family's own long question, or its answer, may go below.
LEAST_TYPE = 26
LIP = 6
LARGE_PRINT = 1.4
_ANY_HEIGHT = 100_000


class Align(Enum):
    """Where a line stands between left and right."""

    START = 0.0
    CENTRE = 0.5
    END = 1.0


class Sheet:
    """What a layout writes on: design units go in, and a scene comes out.

    In `large` print every type size is multiplied here. It is for the layout to make the room.
    """

    def __init__(self, size: tuple[int, int], screen: Screen, overlay: Overlay) -> None:
        self.screen = screen
        self.overlay = overlay
        self.scene = Scene(Art(draw_stage))
        self.size = size
        self.large = overlay.large_print
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT) * (1 - overlay.margin / 50)
        self._left = (size[0] - WIDTH * self.scale) / 2
        self._top = (size[1] - HEIGHT * self.scale) / 2

    def rect(self, area: Area) -> Rect:
        scale = self.scale
        x, y = round(self._left + area.x * scale), round(self._top + area.y * scale)
        return x, y, max(1, round(area.w * scale)), max(1, round(area.h * scale))

    def add(self, *parts: Part) -> None:
        self.scene.parts += parts

    def backdrop(self, draw: Callable[..., pygame.Surface], *values: Hashable) -> None:
        """`draw` fills the whole window. A change costs as much as many frames, so keep the values few."""
        self.scene.backdrop = Art(draw, values)

    @contextmanager
    def gathered(self) -> Iterator[list[Node]]:
        """What is added inside goes into the list, not the scene, for an animation to show."""
        nodes: list[Node] = []
        first = len(self.scene.parts)
        yield nodes
        nodes += Scene(self.scene.backdrop, self.scene.parts[first:]).nodes(inf)
        del self.scene.parts[first:]

    def target(self, area: Area, target: Target) -> None:
        self.scene.targets.append((self.rect(area), target))

    def box(
        self, area: Area, colour: Colour, radius: float = 20, edge: Colour | None = None, thickness: float = 4
    ) -> None:
        rect, corner = self.rect(area), round(radius * self.scale)
        if edge:
            self.add(RoundedRect(rect, edge, corner))
            line = max(1, round(thickness * self.scale))
            rect, corner = (
                (rect[0] + line, rect[1] + line, rect[2] - 2 * line, rect[3] - 2 * line),
                corner - line,
            )
        self.add(RoundedRect(rect, colour, corner))

    def raised(
        self, area: Area, colour: Colour, radius: float = 20, edge: Colour | None = None, thickness: float = 4
    ) -> None:
        """A box with a dark lip under it, like a key."""
        lip = area.cut_bottom(min(area.h, 2 * radius + LIP))[0].moved(0, LIP)
        self.box(lip, theme.mixed(edge or colour, theme.BAR, 0.6), radius)
        self.box(area, colour, radius, edge, thickness)

    def sprite(
        self,
        area: Area,
        draw: Callable[..., pygame.Surface],
        *values: Hashable,
        solid: bool = False,
        scenery: bool = False,
    ) -> Sprite:
        """Makes the sprite without adding it, for animations."""
        return Sprite(self.rect(area), Art(draw, values), solid, scenery=scenery)

    def draw(self, area: Area, draw: Callable[..., pygame.Surface], *values: Hashable) -> None:
        self.add(self.sprite(area, draw, *values))

    def emoji(self, area: Area, emoji: SmallPicture) -> None:
        if emoji:
            self.draw(area.centred(min(area.w, area.h)), draw_picture, emoji)

    def text(
        self,
        area: Area,
        text: str,
        size: int,
        colour: Colour = theme.CREAM,
        *,
        bold: bool = False,
        align: Align = Align.CENTRE,
        least: int = LEAST_TYPE,
        outline: Colour | None = None,
    ) -> None:
        """Centred up and down. It wraps, and shrinks as far as `least`, to fit."""
        if not text:
            return
        x, y, w, h = self.rect(area)
        sizes = tuple(self._pixels(each) for each in TYPE_SIZES if least <= each <= max(size, least))
        lines, pixels, clipped = fit(text, (w, h), sizes, bold)
        step = line_height(pixels)
        top = y + (h - step * len(lines)) // 2
        for index, line in enumerate(lines):
            if width := text_width(line, pixels, bold):
                rect = (x + round((w - width) * align.value), top + index * step, width, step)
                self.add(Text(rect, line, pixels, bold, colour, clipped, outline))

    def width_of(self, text: str, size: int, bold: bool = False) -> float:
        # Two pixels to spare for rounding.
        return (text_width(text, self._pixels(size), bold) + 2) / self.scale

    def grown(self, length: float) -> float:
        """A length that goes with the type."""
        return length * LARGE_PRINT if self.large else length

    def height_of(self, text: str, width: float, size: int, bold: bool = False) -> float:
        """Wrapped to that width, at its full size."""
        pixels = self._pixels(size)
        lines = fit(text, (round(width * self.scale), _ANY_HEIGHT), (pixels,), bold).lines if text else ()
        return (len(lines) * line_height(pixels) + 1) / self.scale

    def motion(self, effect: Enum, subject: str = "") -> Motion | None:
        motions = self.screen.motions if self.overlay.animation else ()
        return next((each for each in motions if each.effect is effect and each.subject == subject), None)

    def started(self, effect: Enum, subject: str = "") -> float:
        """When that motion began. With none it is `-inf`, and what is timed from it stands at its end."""
        motion = self.motion(effect, subject)
        return motion.started if motion else -inf

    def _pixels(self, size: int) -> int:
        return ceil(self.grown(max(4, ceil(size * self.scale - 1e-6))))
