"""A family's touch cards to pick from: piles of small pictures, or single cards."""

from math import ceil

from pi_app.games.braintopia.layouts.textures import card_ground, card_places, small_card
from pi_app.games.braintopia.layouts.touch import TOUCH_LIGHT
from pi_app.games.braintopia.views import CardPile, CardPiles, TextureCard
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.art.backdrops import draw_stage
from pi_app.screen.layouts.widgets import clock_bar, heading
from pi_app.screen.sheet import Sheet

MOST_PICTURES = 12


def card_piles(sheet: Sheet, body: CardPiles) -> None:
    sheet.backdrop(draw_stage, TOUCH_LIGHT)
    stage, choices = heading(sheet), sheet.screen.choices
    if body.clock:
        clock, stage = stage.cut_bottom(sheet.grown(54), 2)
        clock_bar(sheet, clock.inset(10, 0), body.clock)
    cards = [TextureCard(choice.emoji, choice.label) for choice in choices]
    for index, tile in enumerate(card_places(sheet, stage, cards, 2)):
        if index < len(body.piles) and len(body.piles[index].cards) > 1:
            _pile(sheet, tile, body.piles[index], index)
        else:
            small_card(sheet, tile, cards[index], index)


def _pile(sheet: Sheet, area: Area, pile: CardPile, choice: int) -> None:
    face = card_ground(sheet, area, choice)
    letters, rest = face.inset(6, 4).cut_bottom(sheet.grown(38))
    sheet.text(letters, sheet.screen.choices[choice].label, 28, theme.INK, bold=True)
    # A yellow picture would be lost on the gold.
    sheet.box(rest, theme.CREAM, 14)
    shown = pile.cards[:MOST_PICTURES]
    across = max(range(1, len(shown) + 1), key=lambda n: min(rest.w / n, rest.h / ceil(len(shown) / n)))
    for cell, card in zip(rest.grid(across, ceil(len(shown) / across), 0), shown, strict=False):
        sheet.emoji(cell.inset(3), card.emoji)
