"""The screen that tests the table's wiring."""

from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import BUTTON_COLOURS, draw_buzzer, draw_square_button
from pi_app.screen.layouts.widgets import heading
from pi_app.screen.sheet import Align, Sheet
from pi_app.views.general import ButtonCheck, TableCheck


def table_check(sheet: Sheet, body: TableCheck) -> None:
    stage = heading(sheet)
    if sheet.large:
        _large_check(sheet, stage, body)
        return
    advice, rest = stage.cut_bottom(104, 8)
    upper, lower = rest.rows(2, 12)
    tiles = upper.columns(6, 12) + lower.columns(6, 12)
    for area, button in zip(tiles, body.buttons, strict=False):
        _button(sheet, area, button)
    reader = lower.cut_left(tiles[len(body.buttons)].x - lower.x)[1]
    sheet.box(reader, theme.DEEP)
    picture, words = reader.inset(20, 10).cut_left(72, 18)
    sheet.emoji(picture, "📡")
    sheet.text(words, body.reader, 26, align=Align.START)
    sheet.text(advice, body.advice, 26, theme.GOLD)


def _large_check(sheet: Sheet, area: Area, body: TableCheck) -> None:
    """The buttons go by their pictures and numbers, and only a fault is put into words."""
    tiles, rest = area.cut_top(150, 8)
    for number, (tile, button) in enumerate(
        zip(tiles.columns(len(body.buttons), 8), body.buttons, strict=True), 1
    ):
        sheet.box(tile, theme.CREAM if button.down else theme.DEEP, edge=theme.RED if button.faulty else None)
        picture, foot = tile.inset(6).cut_top(80)
        _picture(sheet, picture, button)
        name, mark = foot.columns(2, 0)
        if button.control not in BUTTON_COLOURS:
            sheet.text(name, str(number), 32, theme.INK if button.down else theme.CREAM, bold=True)
        sheet.emoji(mark.centred(40), _mark(button))
    faults = [f"{button.name}: {button.finding}" for button in body.buttons if button.faulty]
    finding, advice = rest.cut_top(140, 4)
    sheet.text(finding, next(iter(faults), body.reader), 26)
    sheet.text(advice, body.advice, 26, theme.GOLD)


def _mark(button: ButtonCheck) -> str:
    return "⚠️" if button.faulty else "✅" if button.tried else ""


def _picture(sheet: Sheet, area: Area, button: ButtonCheck) -> None:
    if button.control in BUTTON_COLOURS:
        sheet.draw(area.centred(64), draw_square_button, button.control)
    else:
        sheet.draw(area.centred(64), draw_buzzer, theme.GOLD if button.lamp else theme.PANEL_EDGE)


def _button(sheet: Sheet, area: Area, button: ButtonCheck) -> None:
    sheet.box(area, theme.CREAM if button.down else theme.DEEP, edge=theme.RED if button.faulty else None)
    sheet.emoji(Area(area.right - 46, area.y + 10, 36, 36), _mark(button))
    picture, rest = area.inset(4, 4).cut_top(64, 0)
    name, finding = rest.cut_top(sheet.height_of(button.name, rest.w, 26, True) + 1)
    _picture(sheet, picture, button)
    sheet.text(name, button.name, 26, theme.INK if button.down else theme.CREAM, bold=True)
    colour = theme.INK if button.down else theme.RED if button.faulty else theme.CREAM
    sheet.text(finding, button.finding, 26, colour)
