"""Braintopia's stage: the card in the middle, and the players' podiums round it."""

from pi_app.games.braintopia.layouts import picking, prizes, touch
from pi_app.games.braintopia.layouts.box import real_cards
from pi_app.games.braintopia.layouts.cards import blank_card, puzzle_card
from pi_app.games.braintopia.layouts.lanes import side_by_side
from pi_app.games.braintopia.layouts.panels import Delivery, Shelf, panel_strip, side_panels
from pi_app.games.braintopia.layouts.textures import small_card
from pi_app.games.braintopia.views import (
    Arena,
    CardBack,
    CardFace,
    Centre,
    Challenger,
    Comparison,
    Cover,
    Dial,
    Miss,
    Prize,
    Prompt,
    RealCards,
    SideBySide,
    Spread,
    TextureCard,
)
from pi_app.input.controls import Control
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import TITLE, Area
from pi_app.screen.art.backdrops import draw_stage
from pi_app.screen.art.icons import draw_avatar, draw_square_button, player_colour
from pi_app.screen.art.lights import draw_burst
from pi_app.screen.layouts.widgets import clock_bar, flipping, heading
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

# Taller than other screens' stage, for the sake of the card.
ARENA = Area(30, 76, 1220, 574)
CARD_RATIO = 1.25


def arena(sheet: Sheet, body: Arena) -> None:
    if body.touch:
        sheet.backdrop(draw_stage, touch.TOUCH_LIGHT)
    stage, centre = _stage(sheet), body.centre
    if isinstance(centre, SideBySide):
        side_by_side(sheet, stage, centre, body.panels)
    elif isinstance(centre, Comparison):
        picking.comparison(sheet, stage, centre, body.panels)
    else:
        _between_the_panels(sheet, stage, body)


def _between_the_panels(sheet: Sheet, stage: Area, body: Arena) -> None:
    centre = body.centre
    due = _delivery(sheet, centre)
    if sheet.large and isinstance(centre, Prompt | Spread):
        # Words need the whole width.
        strip, card = stage.cut_bottom(76, 8)
        shelves = panel_strip(sheet, strip, body.panels, due)
    else:
        card, shelves = (
            stage.centred(stage.h * CARD_RATIO, stage.h),
            side_panels(sheet, stage, body.panels, due),
        )
    _centre(sheet, card, body, shelves)


def _centre(sheet: Sheet, card: Area, body: Arena, shelves: dict[str, Shelf]) -> None:
    centre, due = body.centre, _delivery(sheet, body.centre)
    panels = {panel.badge.key: panel for panel in body.panels}
    match centre:
        case CardBack() | CardFace():
            with flipping(sheet):
                puzzle_card(sheet, card, centre)
            if isinstance(centre, CardBack):
                corner = card.cut_right(112)[0].cut_top(112)[0].centred(68)
                sheet.add(ornaments.throb(sheet.sprite(corner, draw_square_button, Control.GREEN), 0.16, 1.2))
        case Cover():
            with flipping(sheet):
                _cover(sheet, card, centre)
        case Prize(badge):
            prizes.prize(sheet, card, centre, panels[badge.key], shelves[badge.key])
        case Miss():
            prizes.miss(sheet, card, centre)
        case Challenger():
            touch.challenger(sheet, card, centre)
        case Prompt():
            touch.prompt(sheet, card, centre)
            if due and due.key in panels:
                touch.felt_piece(sheet, card, panels[due.key], shelves[due.key])
        case RealCards():
            real_cards(sheet, card, centre)
        case Dial():
            touch.dial(sheet, card, centre)
        case Spread():
            _spread(sheet, card, centre)


def _stage(sheet: Sheet) -> Area:
    if not sheet.large:
        heading(sheet, TITLE._replace(y=10, h=64))
        return ARENA
    # A task of two lines would shrink the faces. It has been read on the card's back.
    if sheet.screen.name in ("get-ready", "race") and sheet.width_of(sheet.screen.title, 48, True) > TITLE.w:
        return ARENA.cut_top(16)[1]
    return ARENA.cut_top(heading(sheet).y - ARENA.y)[1]


def _delivery(sheet: Sheet, centre: Centre) -> Delivery | None:
    started = sheet.started(Effect.PLAY)
    if isinstance(centre, Prize):
        return Delivery(centre.badge.key, centre.twin is not None, started + centre.lands_after)
    if isinstance(centre, Prompt) and centre.winner:
        return Delivery(centre.winner.key, True, started + touch.PIECE_LANDS_AFTER)
    return None


def _cover(sheet: Sheet, card: Area, cover: Cover) -> None:
    if cover.badge is None:
        blank_card(sheet, card, cover.text)
        return
    sheet.box(card, player_colour(cover.badge.colour), 36)
    if not cover.hit:
        return
    footnote, rest = card.inset(20, 14).cut_bottom(sheet.grown(84 if sheet.large else 50))
    words, picture = rest.cut_bottom(sheet.grown(120 if sheet.large else 110))
    bang, started = picture.centred(picture.h), sheet.started(Effect.PLAY)
    face = sheet.sprite(bang.scaled(0.58), draw_avatar, cover.badge.face, cover.badge.colour)
    sheet.draw(bang, draw_burst, theme.CREAM)
    sheet.add(motion.swell(face, face, started - 0.1, 0.4, 0.3))
    sheet.text(words, cover.text, 48, theme.INK, bold=True)
    sheet.text(footnote, cover.footnote, 32, theme.INK)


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
