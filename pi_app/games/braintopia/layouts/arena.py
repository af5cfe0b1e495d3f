"""Braintopia's table: the card in the middle, and the players round it."""

from pi_app.games.braintopia.layouts.cards import blank_card, puzzle_card
from pi_app.games.braintopia.layouts.lanes import side_by_side
from pi_app.games.braintopia.layouts.panels import panel_strip, side_panels
from pi_app.games.braintopia.layouts.textures import small_card
from pi_app.games.braintopia.views import (
    Arena,
    CardBack,
    CardFace,
    Cover,
    Dial,
    Prompt,
    SideBySide,
    Spread,
    TextureCard,
)
from pi_app.screen import clocks, theme
from pi_app.screen.area import STAGE, TITLE, Area
from pi_app.screen.art.icons import player_colour
from pi_app.screen.layouts.widgets import avatar, clock_bar, flipping, heading
from pi_app.screen.scene import BuzzerTarget
from pi_app.screen.sheet import Sheet


def arena(sheet: Sheet, body: Arena) -> None:
    # In large print, a task of two lines would shrink the faces. It has been read on the card's back.
    racing = sheet.large and sheet.screen.name in ("get-ready", "race")
    no_room = racing and sheet.width_of(sheet.screen.title, 42, True) > TITLE.w
    stage, centre = STAGE if no_room else heading(sheet), body.centre
    if isinstance(centre, SideBySide):
        side_by_side(sheet, stage, centre, body.panels)
        return
    if sheet.large and isinstance(centre, Prompt | Spread):
        # Words need the whole width.
        strip, card = stage.cut_bottom(76, 8)
        flying = panel_strip(sheet, strip, body.panels)
    else:
        card, flying = stage.centred(stage.h * 1.25, stage.h), side_panels(sheet, stage, body.panels)
    match centre:
        case CardBack() | CardFace():
            with flipping(sheet):
                puzzle_card(sheet, card, centre)
        case Cover():
            with flipping(sheet):
                _cover(sheet, card, centre)
        case Prompt():
            _prompt(sheet, card, centre)
        case Dial():
            _dial(sheet, card, centre)
        case Spread():
            _spread(sheet, card, centre)
    sheet.scene.parts += flying


def _cover(sheet: Sheet, card: Area, cover: Cover) -> None:
    if cover.badge is None:
        blank_card(sheet, card, cover.text)
        return
    sheet.box(card, player_colour(cover.badge.colour), 32)
    pictures, rest = card.inset(20, 12).cut_top(160) if sheet.large else card.inset(36).cut_top(250, 16)
    hand, face = pictures.columns(2, 16, 190)
    sheet.box(hand.centred(160), theme.INK, 80)
    sheet.emoji(hand.centred(104), "✋")
    avatar(sheet, face, cover.badge)
    words, footnote = rest.cut_top(sheet.grown(130))
    sheet.text(words, cover.text, 48, theme.INK, bold=True)
    sheet.text(footnote, cover.footnote, 36, theme.INK)


def _prompt(sheet: Sheet, card: Area, prompt: Prompt) -> None:
    sheet.box(card, theme.CREAM, 32)
    picture, rest = card.inset(20, 8).cut_left(150, 14) if sheet.large else card.inset(36).cut_top(190, 14)
    footnote, words = rest.cut_bottom(sheet.grown(80))
    sheet.emoji(picture, prompt.emoji)
    sheet.text(words, prompt.text, 42, theme.INK, bold=True)
    sheet.text(footnote, prompt.footnote, 28, theme.FADED_INK)


def _dial(sheet: Sheet, card: Area, dial: Dial) -> None:
    circle = card.centred(min(card.h, sheet.grown(510)))
    sheet.add(clocks.ring(sheet.rect(circle), dial.clock, player_colour(dial.badge.colour)))
    number, words = (circle.centred(350), None) if sheet.large else circle.centred(300, 320).cut_top(250)
    sheet.text(number, str(dial.clock.seconds), 200, bold=True, least=200)
    if words:
        sheet.text(words, dial.text, 32, theme.MIST)
    if dial.badge.buzzer:
        sheet.target(circle, BuzzerTarget(dial.badge.buzzer))


def _spread(sheet: Sheet, area: Area, spread: Spread) -> None:
    choices = sheet.screen.choices
    if spread.clock:
        clock, area = area.cut_bottom(sheet.grown(54), 4)
        clock_bar(sheet, clock.inset(10, 0), spread.clock)
    across = 3 if len(choices) <= 6 else 5 if sheet.large else 4
    rows = area.rows(-(-len(choices) // across), 2, 240)
    for number, row in enumerate(rows):
        indexes = range(number * across, min(len(choices), (number + 1) * across))
        for index, cell in zip(
            indexes, row.columns(len(indexes), 2, (area.w - 2 * across) / across), strict=True
        ):
            small_card(sheet, cell, TextureCard(choices[index].emoji, choices[index].label), index)
