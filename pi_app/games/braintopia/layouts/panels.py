"""The players' panels beside or below Braintopia's cards."""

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


def side_panels(sheet: Sheet, stage: Area, shown: tuple[Panel, ...]) -> list[Animation]:
    """Returns what flies to them, to be drawn on top of everything."""
    rows = -(-len(shown) // 2)
    left = stage.cut_left(PANEL_WIDTH)[0].rows(rows, 10, 220)
    right = stage.cut_right(PANEL_WIDTH)[0].rows(rows, 10, 220)
    flying = []
    for index, panel in enumerate(shown):
        area = (right if index % 2 else left)[index // 2]
        _ground(sheet, area, panel)
        if sheet.large:
            flying += _large_panel(sheet, area.inset(8, 4), panel)
            continue
        prizes, top = area.inset(12, 6 if rows > 2 else 14).cut_bottom(82 if rows > 2 else 96)
        _name(sheet, top, panel)
        brain, held = prizes.columns(2, 12)
        flying += _brain(sheet, brain.centred(min(brain.w, prizes.h)), panel)
        flying += _held(sheet, held.centred(prizes.h - 4).grid(2, 2, 5), panel)
    return flying


def panel_strip(sheet: Sheet, strip: Area, shown: tuple[Panel, ...]) -> list[Animation]:
    """The panels in one low row. Returns what flies to them."""
    flying = []
    for area, panel in zip(strip.columns(len(shown), 8, PANEL_WIDTH), shown, strict=True):
        _ground(sheet, area, panel)
        prizes, words = area.inset(8, 6).cut_top(60)
        flying += _pictures(sheet, prizes, panel)
        if not sheet.large:
            fits = panel.status and sheet.width_of(panel.status, 18) <= words.w
            sheet.text(
                words, panel.status if fits else panel.badge.name, 22, theme.GOLD if fits else theme.CREAM
            )
    return flying


def face_of(sheet: Sheet, area: Area, panel: Panel) -> None:
    area = area.centred(min(area.w, area.h))
    avatar(sheet, area, panel.badge, panel.out)
    sheet.emoji(area.cut_right(area.w / 2)[0].cut_top(area.h / 2)[0], "🔒" if panel.out else "")
    if letter := sheet.overlay.key_for(panel.badge.buzzer):
        height = sheet.grown(27)
        key_cap(
            sheet, Area(area.x - 6, area.bottom - height + 2, key_cap_width(sheet, letter), height), letter
        )


def _ground(sheet: Sheet, area: Area, panel: Panel) -> None:
    sheet.box(area, theme.PANEL, 22, player_colour(panel.badge.colour) if panel.marked else None)
    if panel.badge.buzzer:
        sheet.target(area, BuzzerTarget(panel.badge.buzzer))


def _pictures(sheet: Sheet, area: Area, panel: Panel) -> list[Animation]:
    face, brain, held = (column.centred(min(column.w, column.h)) for column in area.columns(3, 4))
    face_of(sheet, face, panel)
    return [*_brain(sheet, brain, panel), *_held(sheet, held.grid(2, 2, 4), panel)]


def _large_panel(sheet: Sheet, area: Area, panel: Panel) -> list[Animation]:
    """No name. A status takes the place of the cards that are held."""
    below, above = area.cut_bottom(max(54, min(86, sheet.height_of(panel.status, area.w, 24))), 2)
    face, brain = (column.centred(min(column.w, column.h)) for column in above.columns(2, 8))
    face_of(sheet, face, panel)
    sheet.text(below, panel.status, 24, theme.GOLD)
    slots = below.centred(below.w, 50).columns(MOST_HELD, 5, 50)
    return [*_brain(sheet, brain, panel), *([] if panel.status else _held(sheet, slots, panel))]


def _name(sheet: Sheet, area: Area, panel: Panel) -> None:
    face, words = area.cut_left(62, 8)
    face_of(sheet, face, panel)
    if panel.status:
        status, words = words.cut_bottom(48)
        sheet.text(status, panel.status, 24, theme.GOLD, align=Align.START)
    sheet.text(words, panel.badge.name, 32, bold=True, align=Align.START)


def _brain(sheet: Sheet, area: Area, panel: Panel) -> list[Animation]:
    brain = sheet.sprite(area, draw_brain, panel.pieces)
    won = sheet.motion(PrizeEffect.PIECE, panel.badge.key)
    if won is None:
        sheet.add(brain)
        return []
    before = sheet.sprite(area, draw_brain, panel.pieces - 1)
    sheet.add(motion.swap([before], [brain], won.started + motion.FLIGHT_SECONDS))
    piece = sheet.sprite(STAGE.centred(300), draw_brain_piece, panel.pieces - 1)
    return [motion.flight(piece, brain.rect, won.started)]


def _held(sheet: Sheet, slots: list[Area], panel: Panel) -> list[Animation]:
    for slot in slots:
        sheet.box(slot, theme.PANEL, 8, theme.PANEL_EDGE, 1.5)
    cards = [sheet.sprite(slot, draw_held_card, kind) for slot, kind in zip(slots, panel.held, strict=False)]
    won = sheet.motion(PrizeEffect.CARD, panel.badge.key)
    if won is None:
        sheet.scene.parts += cards
        return []
    sheet.add(motion.swap(cards[:-1], cards, won.started + motion.FLIGHT_SECONDS))
    return [
        motion.flight(
            sheet.sprite(STAGE.centred(220), draw_held_card, panel.held[-1]), cards[-1].rect, won.started
        )
    ]
