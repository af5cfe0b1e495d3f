"""Quiztopia's own pictures: a landmark in each standing, the Dark, hearts and cards."""

import re
from itertools import count

import pygame

from pi_app.games.quiztopia.campaign.layouts.art import elements
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.screen import theme
from pi_app.screen.art.icons import Size, placed, recoloured
from pi_app.screen.art.landmarks import PLOT, draw_landmark, landmark_svg
from pi_app.screen.art.lights import draw_star
from pi_app.screen.svg import css, draw_svg

DARKNESS = (200, 144)
TIP = "💡"
CARD = (100, 136)
# The colours of windows, lamps and flags in the landmarks' drawings.
_LIGHTS = re.compile(r'"#(ffeea3|ffc83d|ff5d6c)"')
_HEART = "M50 90C20 68 5 52 5 33 5 8 39 3 50 27 61 3 95 8 95 33 95 52 80 68 50 90z"


def draw_unlit(size: Size, category: Category, thirds: int = 0) -> pygame.Surface:
    """With so many thirds of its windows alight."""
    number = count()
    # A stand-in for the colour, which `recoloured` leaves alone.
    windows = _LIGHTS.sub(lambda _: '"ON"' if next(number) % 3 < thirds else '"#111"', landmark_svg(category))
    grey = recoloured(windows, (20, 16, 58), (128, 122, 186))
    return draw_svg(grey.replace('"ON"', '"#ffe680"'), PLOT, size)


def draw_ruin(size: Size, category: Category) -> pygame.Surface:
    return draw_svg(recoloured(landmark_svg(category), (11, 7, 36), (24, 17, 62)), PLOT, size)


def draw_darkness(size: Size, gaping: bool = False) -> pygame.Surface:
    """The creature of the campaign's story."""
    mouth = (
        '<path d="M66 90H124Q122 124 95 124 68 124 66 90z" fill="#7a5fe0"/>'
        '<path d="M72 90l7 13 7-13zM104 90l7 13 7-13z" fill="white"/>'
    )
    return draw_svg(elements("dark") + (mouth if gaping else ""), DARKNESS, size)


def draw_outcome(size: Size, category: Category, standing: Standing) -> pygame.Surface:
    """A small picture of a building, with its star or its Dark."""
    lit = standing in (Standing.COLOURFUL, Standing.WON)
    picture = (draw_landmark if lit else draw_ruin if standing is Standing.LOST else draw_unlit)(
        size, category
    )
    width, height = size
    if standing is Standing.WON:
        side = round(height * 0.7)
        picture.blit(draw_star((side, side)), (width - side, height - side))
    elif standing is Standing.LOST:
        tall = round(width * DARKNESS[1] / DARKNESS[0])
        picture.blit(draw_darkness((width, tall)), (0, height - tall))
    return picture


def draw_heart(size: Size, whole: bool = True) -> pygame.Surface:
    if whole:
        more = '<ellipse cx="28" cy="30" rx="10" ry="8" fill="white" fill-opacity="0.5"/>'
    else:
        more = f'<path d="M52 20 38 44 60 56 48 92" fill="none" stroke="{css(theme.BAR)}" stroke-width="11"/>'
    colour = "#ff4460" if whole else css(theme.ASLEEP)
    return draw_svg(f'<path d="{_HEART}" fill="{colour}"/>{more}', (100, 100), size)


def draw_card(size: Size, emoji: str) -> pygame.Surface:
    """With no emoji, the place where a card would lie."""
    if not emoji:
        paint = f'fill="none" stroke="{css(theme.MIST)}" stroke-width="4" stroke-dasharray="10 8"'
        return draw_svg(f'<rect x="4" y="4" width="92" height="128" rx="12" {paint}/>', CARD, size)
    colour = theme.GOLD if emoji == TIP else theme.PURPLE
    card = (
        f'<rect width="100" height="136" rx="13" fill="{css(theme.CREAM)}"/>'
        f'<rect x="6" y="6" width="88" height="124" rx="8" fill="{css(colour)}"/>'
        f'<circle cx="50" cy="68" r="40" fill="{css(theme.DEEP if emoji == TIP else theme.CREAM)}"/>'
    )
    for x, y in ((18, 19), (82, 117)):
        card += f'<path d="M{x} {y - 7}q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z" fill="{css(theme.CREAM)}"/>'
    return draw_svg(card + placed(emoji, 21, 39, 58), CARD, size)


def draw_arrow(size: Size) -> pygame.Surface:
    paint = f'fill="{css(theme.GOLD)}" stroke="{css(theme.GOLD)}" stroke-width="8" stroke-linejoin="round"'
    return draw_svg(f'<path d="M6 38H52V16L94 50 52 84V62H6z" {paint}/>', (100, 100), size)


def draw_bubble(size: Size, emoji: str) -> pygame.Surface:
    shape = "M28 0H92Q120 0 120 28V56Q120 84 92 84H72L60 100 48 84H28Q0 84 0 56V28Q0 0 28 0z"
    bubble = f'<path d="{shape}" fill="{css(theme.CREAM)}"/>'
    return draw_svg(bubble + placed(emoji, 27, 9, 66), (120, 100), size)
