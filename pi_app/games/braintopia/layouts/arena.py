"""Braintopia's table: the card in the middle, and the players round it."""

from pi_app.games.braintopia.layouts.cards import puzzle_card
from pi_app.games.braintopia.layouts.panels import panels
from pi_app.games.braintopia.layouts.textures import small_card
from pi_app.games.braintopia.views import Arena, CardBack, CardFace, Cover, Dial, Prompt, Spread, TextureCard
from pi_app.screen import motion, theme
from pi_app.screen.area import STAGE
from pi_app.screen.art.icons import player_colour
from pi_app.screen.layouts.widgets import avatar, clock_bar, flipping, heading
from pi_app.screen.scene import BuzzerTarget
from pi_app.screen.sheet import Sheet

CARD = STAGE.centred(STAGE.h * 1.25, STAGE.h)


def arena(sheet: Sheet, body: Arena) -> None:
    heading(sheet)
    flying = panels(sheet, body.panels)
    match centre := body.centre:
        case CardBack() | CardFace():
            with flipping(sheet):
                puzzle_card(sheet, CARD, centre)
        case Cover():
            with flipping(sheet):
                _cover(sheet, centre)
        case Prompt():
            _prompt(sheet, centre)
        case Dial():
            _dial(sheet, centre)
        case Spread():
            _spread(sheet, centre)
    sheet.scene.parts += flying


def _cover(sheet: Sheet, cover: Cover) -> None:
    if cover.badge is None:
        sheet.box(CARD, theme.CREAM, 32)
        sheet.text(CARD.inset(40), cover.text, 56, theme.FADED_INK, bold=True)
        return
    sheet.box(CARD, player_colour(cover.badge.animal), 32)
    pictures, rest = CARD.inset(36).cut_top(250, 16)
    hand, face = pictures.columns(2, 16, 190)
    sheet.box(hand.centred(160), theme.INK, 80)
    sheet.emoji(hand.centred(104), "✋")
    avatar(sheet, face, cover.badge)
    words, footnote = rest.cut_top(130)
    sheet.text(words, cover.text, 48, theme.INK, bold=True)
    sheet.text(footnote, cover.footnote, 36, theme.INK)


def _prompt(sheet: Sheet, prompt: Prompt) -> None:
    sheet.box(CARD, theme.CREAM, 32)
    picture, rest = CARD.inset(36).cut_top(190, 14)
    footnote, words = rest.cut_bottom(80)
    sheet.emoji(picture, prompt.emoji)
    sheet.text(words, prompt.text, 42, theme.INK, bold=True)
    sheet.text(footnote, prompt.footnote, 28, theme.FADED_INK)


def _dial(sheet: Sheet, dial: Dial) -> None:
    circle = CARD.centred(510)
    sheet.add(motion.ring(sheet.rect(circle), dial.clock, player_colour(dial.badge.animal)))
    number, words = circle.centred(300, 320).cut_top(250)
    sheet.text(number, str(dial.clock.seconds), 200, bold=True, least=200)
    sheet.text(words, dial.text, 32, theme.MIST)
    if dial.badge.buzzer:
        sheet.target(circle, BuzzerTarget(dial.badge.buzzer))


def _spread(sheet: Sheet, spread: Spread) -> None:
    area, choices = CARD, sheet.screen.choices
    if spread.clock:
        clock, area = area.cut_bottom(54, 4)
        clock_bar(sheet, clock.inset(10, 0), spread.clock)
    across = 4 if len(choices) > 6 else 3
    rows = area.rows(-(-len(choices) // across), 2, 240)
    for number, row in enumerate(rows):
        indexes = range(number * across, min(len(choices), (number + 1) * across))
        for index, cell in zip(
            indexes, row.columns(len(indexes), 2, (area.w - 2 * across) / across), strict=True
        ):
            small_card(sheet, cell, TextureCard(choices[index].emoji, choices[index].label), index)
