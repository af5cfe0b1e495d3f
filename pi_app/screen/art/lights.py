"""Glows, beams, sparkles and stars."""

from math import cos, sin, tau

import pygame

from pi_app.screen.art.icons import Size
from pi_app.screen.svg import css, draw_svg
from pi_app.screen.theme import PANEL_EDGE, Colour

# A glow has no detail, so it is drawn this small and stretched.
_GLOW_PIXELS = 48
_STAR = "M50 9 62 36 91 39 69 59 76 88 50 73 24 88 31 59 9 39 38 36z"


def draw_glow(size: Size, colour: Colour, strength: float = 0.5) -> pygame.Surface:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{css(colour)}" stop-opacity="{strength * share:.3f}"/>'
        for offset, share in ((0, 1), (0.4, 0.7), (0.75, 0.2), (1, 0))
    )
    picture = (
        f'<radialGradient id="a" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f"{stops}</radialGradient>"
        '<rect width="100" height="100" fill="url(#a)"/>'
    )
    return pygame.transform.smoothscale(draw_svg(picture, (100, 100), (_GLOW_PIXELS,) * 2), size)


def draw_beam(size: Size, colour: Colour, strength: float = 0.3, upward: bool = False) -> pygame.Surface:
    """A cone of light from above, or from below, which fades as it widens."""
    w, h = size
    narrow, wide = (h, 0) if upward else (0, h)
    picture = (
        f'<linearGradient id="a" gradientUnits="userSpaceOnUse" x1="0" y1="{narrow}" x2="0" y2="{wide}">'
        f'<stop stop-color="{css(colour)}" stop-opacity="{strength}"/>'
        f'<stop offset="1" stop-color="{css(colour)}" stop-opacity="0"/></linearGradient>'
        f'<path d="M{w * 0.33} {narrow}H{w * 0.67}L{w} {wide}H0z" fill="url(#a)"/>'
    )
    return draw_svg(picture, size, size)


def draw_sparkle(size: Size, colour: Colour) -> pygame.Surface:
    return draw_svg(
        f'<path d="M10 0Q11 9 20 10 11 11 10 20 9 11 0 10 9 9 10 0z" fill="{css(colour)}"/>', (20, 20), size
    )


def draw_burst(size: Size, colour: Colour) -> pygame.Surface:
    """A bang, as a comic draws it."""
    corners = " ".join(
        f"{50 + reach * cos(index * tau / 28):.1f} {50 + reach * sin(index * tau / 28):.1f}"
        for index, reach in enumerate((50, 35, 45, 35) * 7)
    )
    return draw_svg(f'<path d="M{corners}z" fill="{css(colour)}"/>', (100, 100), size)


def draw_star(size: Size, earned: bool = True) -> pygame.Surface:
    """One that is not earned is hollow."""
    paint = 'fill="#ffc83d" stroke="#f59a1b"' if earned else f'fill="none" stroke="{css(PANEL_EDGE)}"'
    shine = '<path d="M50 22 57 41 50 52 27 43 43 41z" fill="#ffeea3"/>' if earned else ""
    star = f'<path d="{_STAR}" {paint} stroke-width="9" stroke-linejoin="round"/>'
    return draw_svg(star + shine, (100, 100), size)
