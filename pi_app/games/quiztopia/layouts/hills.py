"""The hill that a district stands on, with its streets, trees and lamps."""

import pygame

from pi_app.screen import theme
from pi_app.screen.art.icons import Size
from pi_app.screen.svg import css, draw_svg

# The trees and lamps of the upper street rise this far above the hill.
TREETOPS = 60
_GROUNDS = ((92, 38, 132), (40, 62, 164), (26, 92, 110))
_CORNER = 30


def draw_hill(size: Size, district: int, shape: tuple[float, float], lower_street: float) -> pygame.Surface:
    """`shape` is in design units, without the treetops. `lower_street` is measured from the upper one."""
    (w, h), ground, tint = shape, _GROUNDS[district], theme.DISTRICT_COLOURS[district]
    far, kerb = css(theme.mixed(ground, theme.BAR, 0.5)), css(theme.mixed(ground, tint, 0.6))
    picture = (
        f'<linearGradient id="a" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{h}">'
        f'<stop stop-color="{css(ground)}"/>'
        f'<stop offset="1" stop-color="{css(theme.mixed(ground, theme.DEEP, 0.75))}"/></linearGradient>'
        f'<rect width="{w}" height="{h}" rx="{_CORNER}" fill="url(#a)"/>'
    )
    for number in range(9):
        x, tall = 6 + number * (w - 12) / 9, lower_street * (0.2 + 0.05 * ((number * 5 + district) % 4))
        wide, eaves = (w - 12) / 9, lower_street - tall
        house = f"M{x} {lower_street}V{eaves}l{wide / 2} -14 {wide / 2} 14V{lower_street}z"
        picture += f'<path d="{house}" fill="{far}"/>'
    small = min(1, lower_street / 200)
    for street in (0, lower_street):
        picture += _lamp(w / 2, street, small) + _tree(22, street, small) + _tree(w - 22, street, small)
        picture += f'<rect x="10" y="{street - 1}" width="{w - 20}" height="7" rx="3.5" fill="{kerb}"/>'
    return draw_svg(f'<g transform="translate(0 {TREETOPS})">{picture}</g>', (w, h + TREETOPS), size)


def draw_frame(size: Size, shape: tuple[float, float]) -> pygame.Surface:
    """Round the district that is chosen. It fades away among the upper roofs."""
    (w, h), gold, corner = shape, css(theme.GOLD), _CORNER - 8
    fading = (
        f'<linearGradient id="a" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{h * 0.2}">'
        f'<stop stop-color="{gold}" stop-opacity="0"/><stop offset="1" stop-color="{gold}"/></linearGradient>'
    )
    rim = (
        f"M2.5 0V{h - corner}Q2.5 {h - 2.5} {corner} {h - 2.5}"
        f"H{w - corner}Q{w - 2.5} {h - 2.5} {w - 2.5} {h - corner}V0"
    )
    return draw_svg(f'{fading}<path d="{rim}" fill="none" stroke="url(#a)" stroke-width="5"/>', shape, size)


def _lamp(x: float, ground: float, scale: float) -> str:
    return (
        f'<g transform="translate({x} {ground}) scale({scale})">'
        '<circle cy="-44" r="15" fill="#ffeea3" fill-opacity="0.2"/>'
        '<path d="M-2 0V-38H2V0zM-8-49 0-57 8-49z" fill="#8f86cc"/>'
        '<path d="M-6-49H6L4-38H-4z" fill="#ffe680"/></g>'
    )


def _tree(x: float, ground: float, scale: float) -> str:
    return (
        f'<g transform="translate({x} {ground}) scale({scale})"><path d="M-2 0V-14H2V0z" fill="#5a3a4a"/>'
        '<ellipse cy="-30" rx="12" ry="21" fill="#1f8a78"/>'
        '<ellipse cx="-3" cy="-34" rx="6" ry="12" fill="#35ab8a"/></g>'
    )
