"""The night city: the backdrop, and a building for each category."""

import pygame

from pi_app.rules.question import Category
from pi_app.screen import theme
from pi_app.screen.art.icons import Size, placed, recoloured
from pi_app.screen.svg import css, draw_svg

# The roof, and how far down the walls begin, on a plot 100 wide and 120 high.
_ROOFS = (
    ('<path d="M4 34L50 10 96 34z"/>', 33),
    ('<circle cx="50" cy="28" r="24"/>', 26),
    (
        '<rect x="20" y="22" width="20" height="20" rx="3"/>'
        '<rect x="50" y="30" width="26" height="14" rx="3"/>',
        38,
    ),
    (
        '<path d="M48.5 0h3v10h-3z"/><rect x="38" y="9" width="24" height="12" rx="3"/>'
        '<rect x="25" y="18" width="50" height="14" rx="3"/>',
        28,
    ),
    ('<path d="M12 40V18l25 14V18l25 14V18l26 14v8z"/>', 33),
)


def draw_building(
    size: Size, category: Category, emoji: str, lit: bool, ruined: bool = False
) -> pygame.Surface:
    """A lit building has bright windows and a coloured emblem, so it differs by more than colour."""
    index = list(Category).index(category)
    roof, eaves = _ROOFS[index % len(_ROOFS)]
    walls = theme.DISTRICT_COLOURS[index // 4] if lit else theme.ASLEEP
    panes = "#fff3b8" if lit else css(theme.NIGHT_TOP)
    windows = "".join(
        f'<rect x="{x}" y="{y}" width="8" height="11" rx="2" fill="{panes}"/>'
        for x in (17, 75)
        for y in range(eaves + 8, 106, 18)
    )
    emblem = placed(emoji, 34, 60, 32)
    picture = (
        f'<g fill="{css(walls)}">{roof}'
        f'<rect x="12" y="{eaves}" width="76" height="{120 - eaves}" rx="4"/></g>{windows}'
        f'<circle cx="50" cy="76" r="22" fill="{css(theme.CREAM if lit else theme.PANEL)}"/>'
        + (emblem if lit else recoloured(emblem, theme.ASLEEP, (170, 172, 205)))
    )
    if ruined:
        stroke = f'stroke="{css(theme.NIGHT_TOP)}" stroke-width="4"'
        crack = f'<path d="M58 4L44 34l14 12-12 18" fill="none" {stroke}/>'
        picture = recoloured(picture, theme.NIGHT_TOP, (100, 100, 140)) + crack
    return draw_svg(picture, (100, 120), size)
