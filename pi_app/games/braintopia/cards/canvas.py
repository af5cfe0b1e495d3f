"""A blank card, drawn on in card units whatever its size in pixels."""

from math import ceil, floor

import pygame

from pi_app.puzzles.card import CARD_HEIGHT, CARD_WIDTH, Spot
from pi_app.screen.fonts import font
from pi_app.screen.svg import css, draw_svg
from pi_app.screen.theme import CREAM, Colour

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, width and height."""

PANEL: Bounds = (22, 22, CARD_WIDTH - 44, CARD_HEIGHT - 44)
PANEL_RADIUS = 32
FADED = 0.3
"""The opacity of whatever is not the solution."""


def around(centre: Point, width: float) -> Bounds:
    return centre[0] - width / 2, centre[1] - width / 2, width, width


class Canvas:
    """A card's surface, drawn on in the card's own units.

    A card that is shown `small`, as in an example, leaves out its small print.
    """

    def __init__(self, size: tuple[int, int], corner_radius: float = 52, small: bool = False) -> None:
        self.small = small
        self.surface = pygame.Surface(size, pygame.SRCALPHA)
        self._scale = min(size[0] / CARD_WIDTH, size[1] / CARD_HEIGHT)
        # Clear cream, so that scaling the card brings no dark fringe into its corners.
        self.surface.fill((*CREAM, 0))
        self._round_off(self.surface.get_rect(), corner_radius, CREAM)

    def panel(self, box: Bounds, radius: float, colour: Colour) -> None:
        """A plain rounded rectangle, far quicker than in SVG."""
        self._round_off(self._pixels(box), radius, colour)

    def shapes(self, body: str, box: Bounds) -> None:
        """Draws SVG elements that lie within `box`. The time taken goes by the area of the box."""
        self.surface.blit(self._render(body, box), self._pixels(box))

    def stamps(self, body: str, box: Bounds, shifts: list[Point]) -> None:
        """Draws the same elements many times over, each moved by a shift."""
        stamp, place = self._render(body, box), self._pixels(box)
        for right, down in shifts:
            self.surface.blit(stamp, place.move(round(right * self._scale), round(down * self._scale)))

    def picture(self, body: str, spot: Spot, opacity: float = 1) -> None:
        """Draws SVG elements that are 36 units square, as emoji are."""
        place = f"translate({spot.x} {spot.y}) rotate({spot.tilt}) scale({spot.size / 36}) translate(-18 -18)"
        box = around((spot.x, spot.y), spot.size * (1.42 if spot.tilt else 1))
        self._blit(self._render(f'<g transform="{place}">{body}</g>', box), self._pixels(box), opacity)

    def fitting_size(self, words: str, size: float, width: float) -> float:
        """The largest type, up to `size`, in which the words are no wider than `width`."""
        while (needed := self._font(size).size(words)[0] / self._scale) > width and size * self._scale > 1:
            size = min(size * width / needed, size - 1)
        return size

    def text(self, words: str, centre: Point, size: float, colour: Colour, opacity: float = 1) -> None:
        """One bold line, with its capitals centred on `centre`."""
        face = self._font(size)
        line = face.render(words, True, colour)
        capital_height = 0.69 * size * self._scale
        left = centre[0] * self._scale - line.get_width() / 2
        top = centre[1] * self._scale + capital_height / 2 - face.get_ascent()
        self._blit(line, line.get_rect(topleft=(round(left), round(top))), opacity)

    def _font(self, size: float) -> pygame.font.Font:
        return font(max(1, floor(size * self._scale)), bold=True)

    def _blit(self, image: pygame.Surface, place: pygame.Rect, opacity: float) -> None:
        image.set_alpha(round(255 * opacity))
        self.surface.blit(image, place)

    def _pixels(self, box: Bounds) -> pygame.Rect:
        left, top, width, height = (length * self._scale for length in box)
        return pygame.Rect(floor(left), floor(top), ceil(width) + 1, ceil(height) + 1)

    def _render(self, body: str, box: Bounds) -> pygame.Surface:
        place = self._pixels(box)
        moved = f'<g transform="translate({-place.x} {-place.y}) scale({self._scale})">{body}</g>'
        return draw_svg(moved, place.size, place.size)

    def _round_off(self, place: pygame.Rect, radius: float, colour: Colour) -> None:
        corner = max(1, round(radius * self._scale))
        disc = draw_svg(
            f'<circle cx="1" cy="1" r="1" fill="{css(colour)}"/>', (2, 2), (2 * corner, 2 * corner)
        )
        for left in (place.left, place.right - 2 * corner):
            for top in (place.top, place.bottom - 2 * corner):
                self.surface.blit(disc, (left, top))
        self.surface.fill(colour, place.inflate(-2 * corner, 0))
        self.surface.fill(colour, place.inflate(0, -2 * corner))
