"""The players' panels on either side of Braintopia's card."""

from pi_app.games.braintopia.layouts.cards import draw_held_card
from pi_app.games.braintopia.views import Panel, PrizeEffect
from pi_app.rules.braintopia.setup import MOST_HELD
from pi_app.screen import motion, theme
from pi_app.screen.area import STAGE, Area
from pi_app.screen.art.icons import draw_brain, draw_brain_piece, player_colour
from pi_app.screen.layouts.widgets import avatar, key_cap, key_cap_width
from pi_app.screen.scene import Animation, BuzzerTarget
from pi_app.screen.sheet import Align, Sheet

PANEL_WIDTH = 240


def panels(sheet: Sheet, shown: tuple[Panel, ...]) -> list[Animation]:
    """Returns what flies to them, to be drawn on top of everything."""
    rows = -(-len(shown) // 2)
    left = STAGE.cut_left(PANEL_WIDTH)[0].rows(rows, 10, 220)
    right = STAGE.cut_right(PANEL_WIDTH)[0].rows(rows, 10, 220)
    flying = []
    for index, panel in enumerate(shown):
        area = (right if index % 2 else left)[index // 2]
        sheet.box(area, theme.PANEL, 22, player_colour(panel.badge.animal) if panel.marked else None)
        if panel.badge.buzzer:
            sheet.target(area, BuzzerTarget(panel.badge.buzzer))
        prizes, top = area.inset(12, 6 if rows > 2 else 14).cut_bottom(82 if rows > 2 else 96)
        _name(sheet, top, panel)
        brain, held = prizes.columns(2, 12)
        flying += _brain(sheet, brain.centred(min(brain.w, prizes.h)), panel)
        flying += _held(sheet, held.centred(prizes.h - 4), panel)
    return flying


def _name(sheet: Sheet, area: Area, panel: Panel) -> None:
    face, words = area.cut_left(62, 8)
    avatar(sheet, face, panel.badge, panel.out)
    if letter := sheet.overlay.key_for(panel.badge.buzzer):
        corner = face.centred(62)
        key_cap(sheet, Area(corner.x - 6, corner.bottom - 22, key_cap_width(sheet, letter), 28), letter)
    if panel.status:
        status, words = words.cut_bottom(48)
        sheet.text(status, panel.status, 24, theme.GOLD, align=Align.START)
    sheet.text(words, panel.badge.name, 32, bold=True, align=Align.START)


def _brain(sheet: Sheet, area: Area, panel: Panel) -> list[Animation]:
    brain = sheet.sprite(area, draw_brain, panel.pieces)
    won = sheet.motion(PrizeEffect.PIECE, panel.badge.animal)
    if won is None:
        sheet.add(brain)
        return []
    before = sheet.sprite(area, draw_brain, panel.pieces - 1)
    sheet.add(motion.swap([before], [brain], won.started + motion.FLIGHT_SECONDS))
    piece = sheet.sprite(STAGE.centred(300), draw_brain_piece, panel.pieces - 1)
    return [motion.flight(piece, brain.rect, won.started)]


def _held(sheet: Sheet, area: Area, panel: Panel) -> list[Animation]:
    slots = area.grid(2, MOST_HELD // 2, 5)
    for slot in slots:
        sheet.box(slot, theme.PANEL, 8, theme.PANEL_EDGE, 1.5)
    cards = [sheet.sprite(slot, draw_held_card, kind) for slot, kind in zip(slots, panel.held, strict=False)]
    won = sheet.motion(PrizeEffect.CARD, panel.badge.animal)
    if won is None:
        sheet.scene.parts += cards
        return []
    sheet.add(motion.swap(cards[:-1], cards, won.started + motion.FLIGHT_SECONDS))
    return [
        motion.flight(
            sheet.sprite(STAGE.centred(220), draw_held_card, panel.held[-1]), cards[-1].rect, won.started
        )
    ]
