"""Cards as sprites: the puzzles' two sides, and the plain ones."""

import pygame

from pi_app.games.braintopia.cards.card import draw_back, draw_face
from pi_app.games.braintopia.views import CardBack, CardExample, CardFace
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import Kind
from pi_app.screen import theme
from pi_app.screen.area import STAGE, Area
from pi_app.screen.art.icons import Size, placed
from pi_app.screen.layouts.widgets import heading
from pi_app.screen.sheet import Sheet
from pi_app.screen.svg import css, draw_svg


def draw_card(size: Size, side: CardBack | CardFace) -> pygame.Surface:
    if isinstance(side, CardBack):
        return draw_back(side.kind, size, side.hands)
    return draw_face(side.face, size, side.solution)


def draw_held_card(size: Size, kind: Kind) -> pygame.Surface:
    card = f'<rect width="36" height="36" rx="7" fill="{css(theme.CREAM)}"/>'
    return draw_svg(card + placed(spec_of(kind).emoji, 6, 6, 24), (36, 36), size)


def puzzle_card(sheet: Sheet, area: Area, side: CardBack | CardFace) -> None:
    sheet.add(sheet.sprite(area, draw_card, side, solid=True))
    if isinstance(side, CardFace) and side.words:
        banner = area.inset(12, 8).cut_top(72)[0]
        sheet.box(banner, theme.INK)
        sheet.text(banner.inset(12, 2), side.words, 28, bold=True)


def card_example(sheet: Sheet, body: CardExample) -> None:
    heading(sheet)
    card, side = STAGE.cut_left(STAGE.h * 1.25, 24)
    puzzle_card(sheet, card, body.card)
    sheet.box(side, theme.PANEL, 28)
    task, how_to = side.inset(28).cut_top(160)
    sheet.text(task, body.task, 36, theme.GOLD, bold=True)
    sheet.text(how_to, body.how_to, 32)
