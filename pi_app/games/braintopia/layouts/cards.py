"""Cards as sprites: the puzzles' two sides, and the plain ones."""

from dataclasses import replace

import pygame

from pi_app.games.braintopia.cards.card import draw_back, draw_face
from pi_app.games.braintopia.views import CardBack, CardExample, CardFace
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import Kind
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import Size, placed
from pi_app.screen.layouts.widgets import heading
from pi_app.screen.sheet import Sheet
from pi_app.screen.svg import css, draw_svg

# The share of a card's height above anything that its solution marks.
FREE_TOP = 0.17
FRAMED_FROM_PIXELS = 80


def draw_card(size: Size, side: CardBack | CardFace, small: bool = False) -> pygame.Surface:
    if isinstance(side, CardBack):
        return draw_back(side.kind, size, side.hands)
    return draw_face(side.face, size, side.solution, small)


def draw_held_card(size: Size, kind: Kind) -> pygame.Surface:
    """Upright, in any proportions."""
    (w, h), spec = size, spec_of(kind)
    unit = min(w, h)
    card = f'<rect width="{w}" height="{h}" rx="{unit * 0.14}" fill="{css(theme.CREAM)}"/>'
    if unit >= FRAMED_FROM_PIXELS:
        edge = unit * 0.075
        card += (
            f'<rect x="{edge}" y="{edge}" width="{w - 2 * edge}" height="{h - 2 * edge}" rx="{edge}" '
            f'fill="none" stroke="{css(spec.colour)}" stroke-width="{unit * 0.05}"/>'
        )
    side = unit * (0.62 if unit >= FRAMED_FROM_PIXELS else 0.76)
    return draw_svg(card + placed(spec.emoji, (w - side) / 2, (h - side) / 2, side), size, size)


def puzzle_card(sheet: Sheet, area: Area, side: CardBack | CardFace, small: bool = False) -> None:
    """A solution's words lie on the card's top edge, or below the card if they would hide any of it."""
    words = (side.words or side.also) if isinstance(side, CardFace) else ""
    # Pictures may lie anywhere on their card.
    free_top = FREE_TOP if isinstance(side, CardFace) and side.words else 0
    banner = area.inset(12, 8)
    banner = banner.cut_top(min(area.h * 0.66, sheet.height_of(words, banner.w - 24, 28, True) + 2))[0]
    if words and banner.h > area.h * free_top:
        banner, area = area.cut_bottom(banner.h, 4)
    sheet.add(sheet.sprite(area.centred(area.h * 1.25, area.h), draw_card, side, small, solid=True))
    if words:
        sheet.box(banner, theme.INK)
        sheet.text(banner.inset(12, 0), words, 28, bold=True)


def blank_card(sheet: Sheet, area: Area, text: str) -> None:
    sheet.box(area, theme.CREAM, area.h * 0.065)
    sheet.text(area.inset(20), text, 72, theme.PURPLE, bold=True)


def card_example(sheet: Sheet, body: CardExample) -> None:
    stage = heading(sheet)
    card, side = stage.cut_left(560 if sheet.large else stage.h * 1.25, 24)
    solved = replace(body.card, words="" if sheet.large else body.card.words, also="")
    puzzle_card(sheet, card.centred(card.w, card.w / 1.25), solved, small=sheet.large)
    sheet.box(side, theme.PANEL, 28)
    if sheet.large:
        sheet.text(side.inset(16, 8), body.how_to, 32)
        return
    task, how_to = side.inset(28).cut_top(160)
    sheet.text(task, body.task, 36, theme.GOLD, bold=True)
    sheet.text(how_to, body.how_to, 32)
