"""Large cards, and the team, in front of the city."""

from pi_app.games.quiztopia.layouts import art, scenery
from pi_app.games.quiztopia.layouts.score import score_header
from pi_app.games.quiztopia.views import CardShow, LineUp
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_avatar
from pi_app.screen.art.lights import draw_glow
from pi_app.screen.layouts.widgets import key_cap, key_cap_width, shout
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect


def card_show(sheet: Sheet, body: CardShow) -> None:
    scenery.sky(sheet, body.header.dawn)
    stage, started = score_header(sheet, body.header, in_large=False), sheet.started(Effect.PLAY)
    choices = () if body.cards else sheet.screen.choices
    chosen = choices[sheet.screen.cursor] if choices else None
    name, line = (chosen.label, chosen.detail) if chosen else (body.name, body.line)
    cards = body.cards or tuple(choice.emoji for choice in choices if isinstance(choice.emoji, str))
    # The cards stay where they are while the cursor moves.
    row = _caption(sheet, stage, name, line, [choice.detail for choice in choices] or [line])
    height = min(340, row.h - 24, (row.w / len(cards) - 22) * art.CARD[1] / art.CARD[0])
    width = height * art.CARD[0] / art.CARD[1]
    if len(cards) == 1 and not sheet.large:
        scenery.skyline(sheet, body.buildings, 400)
        sheet.add(sheet.sprite(row.centred(height * 1.4), draw_glow, scenery.LAMPLIGHT, 0.6, scenery=True))
    for index, (column, emoji) in enumerate(zip(row.columns(len(cards), 22, width), cards, strict=True)):
        place = column.centred(width, height)
        if not choices:
            card = sheet.sprite(place, art.draw_card, emoji)
            sheet.add(motion.flip(card, (), started + 0.15 * index))
            sheet.add(ornaments.sparks(motion.grown(card.rect, 0.6), started + 0.3 * (index + 1)))
            continue
        if index == sheet.screen.cursor:
            place = place.moved(0, -14)
            sheet.box(place.inset(-9), theme.GOLD, width * 0.13 + 9)
        sheet.draw(place, art.draw_card, emoji)
        sheet.target(place, ChoiceTarget(index))


def line_up(sheet: Sheet, body: LineUp) -> None:
    scenery.sky(sheet, body.header.dawn)
    stage = _caption(sheet, score_header(sheet, body.header, in_large=False), "", body.line, [body.line])
    count = len(body.players)
    if sheet.large:
        across = min(3, count)
        cells = [cell for row in stage.rows(-(-count // across), 6, 260) for cell in row.columns(across, 8)]
    else:
        scenery.skyline(sheet, body.buildings, 0)
        cells = stage.cut_bottom(222)[0].columns(count, 4, 260)
    for index, (cell, badge) in enumerate(zip(cells, body.players, strict=False)):
        chosen = index == sheet.screen.cursor
        name, face = cell.cut_bottom(sheet.grown(44), 4)
        face = face.centred(min(face.h, 164))
        sprite = sheet.sprite(face, draw_avatar, badge.face, badge.colour, False)
        sheet.add(ornaments.bob([sprite], 12 * sheet.scale, 0.9) if chosen else sprite)
        sheet.box(name, theme.GOLD if chosen else theme.BAR, 22)
        sheet.text(name.inset(2, 0), badge.name, 32, theme.INK if chosen else theme.CREAM, bold=True)
        if key := sheet.overlay.key_for(badge.buzzer):
            cap = Area(
                face.right - 24, face.bottom - sheet.grown(38), key_cap_width(sheet, key), sheet.grown(36)
            )
            key_cap(sheet, cap, key)
        sheet.target(cell, ChoiceTarget(index))


def _caption(sheet: Sheet, stage: Area, name: str, line: str, lines: list[str]) -> Area:
    """Along the bottom, with room for the longest of the `lines`. Returns what is left."""
    width = stage.w if sheet.large else 1000
    if any(lines):
        height = max(sheet.height_of(each, width - 48, 32) for each in lines) + 16
        board, stage = stage.cut_bottom(min(height, 330), 10)
        if line:
            board = board.centred(min(width, sheet.width_of(line, 32) + 64), board.h)
            sheet.raised(board, theme.CREAM, 28)
            sheet.text(board.inset(24, 4), line, 32, theme.INK)
    if name:
        words, stage = stage.cut_bottom(sheet.grown(72))
        shout(sheet, words, name, 56)
    return stage
