"""The title screen, and lists."""

from pi_app.rules.question import Category
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.art.city import draw_building
from pi_app.screen.art.icons import draw_brain
from pi_app.screen.layouts.widgets import avatar, choice_picture, heading, page_button
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Align, Sheet
from pi_app.views.general import Menu, Title

ROWS = 10
LARGE_ROW = 68
SHORT_NOTE = 80
_SKYLINE = ((Category.MUSIC, "🎭"), (Category.ECONOMY, "🦉"), (Category.FILM, "🎬"), (Category.EARTH, "🌍"))


def title(sheet: Sheet, body: Title) -> None:
    if sheet.large:
        _large_title(sheet, body)
        return
    left, right = Area(40, 30, 1200, 610).cut_left(640, 40)
    if body.warnings:
        warning, left = left.cut_bottom(190, 6)
        sheet.box(warning, theme.PANEL, edge=theme.GOLD, thickness=3)
        sign, words = warning.inset(14, 8).cut_left(44, 14)
        sheet.emoji(sign, "⚠️")
        sheet.text(words, "\n".join(body.warnings[:2]), 22, align=Align.START)
    brain, rest = left.centred(left.w, 410).cut_top(140)
    name, skyline = rest.cut_top(120)
    sheet.draw(brain.centred(140), draw_brain, 4)
    sheet.text(name, sheet.screen.title, 96, bold=True)
    for plot, (category, emoji) in zip(skyline.columns(4, 4, 125), _SKYLINE, strict=True):
        sheet.draw(plot, draw_building, category, emoji, True)
    for index, row in enumerate(
        right.rows(len(sheet.screen.choices), 12 if len(sheet.screen.choices) < 7 else 4, 96)
    ):
        words = _row(sheet, row, index)
        choice, chosen = sheet.screen.choices[index], index == sheet.screen.cursor
        if choice.detail:
            detail, words = words.inset(0, 4).cut_bottom(
                34 if sheet.width_of(choice.detail, 18) < words.w else 46
            )
            sheet.text(detail, choice.detail, 20, theme.INK if chosen else theme.MIST, align=Align.START)
        sheet.text(
            words, choice.label, 36, theme.INK if chosen else theme.CREAM, bold=True, align=Align.START
        )


def menu(sheet: Sheet, body: Menu) -> None:
    stage, choices = heading(sheet), sheet.screen.choices
    if sheet.large:
        _large_menu(sheet, stage, body.note)
        return
    column, side = stage.cut_left(720, 24)
    shown = range(len(choices))
    if len(choices) > ROWS:
        pager, column = column.cut_bottom(40, 8)
        shown = pager_of(sheet, pager, ROWS - 2)
        rows = column.rows(ROWS - 2, 8)
    else:
        rows = column.rows(len(choices), 8 if len(choices) < 9 else 6, 76)
    for index, row in zip(shown, rows, strict=False):
        _line(sheet, row, index, 32 if len(choices) < 8 else 28)
    _side_card(sheet, side, body)


def _large_title(sheet: Sheet, body: Title) -> None:
    name, rest = Area(40, 14, 1200, 626).cut_top(168)
    sheet.text(name, sheet.screen.title, 96, bold=True)
    _large_menu(sheet, rest, " ".join(body.warnings[:1]), size=36, detail_size=20)


def _large_menu(sheet: Sheet, area: Area, note: str, size: int = 32, detail_size: int = 32) -> None:
    """A few lines at full width, over the chosen one's detail. The lines keep still as the cursor moves."""
    choices = sheet.screen.choices
    if note:
        footer, area = area.cut_bottom(min(180, sheet.height_of(note, area.w - 40, 24) + 8), 6)
        sheet.box(footer, theme.PANEL, 20)
        sheet.text(footer.inset(20, 2), note, 24)
    tallest = max(sheet.height_of(choice.detail, area.w - 40, detail_size) for choice in choices)
    if tallest > 10:
        card, area = area.cut_bottom(min(tallest + 10, 180), 8)
        if detail := choices[sheet.screen.cursor].detail:
            sheet.box(card, theme.CREAM, 24)
            sheet.text(card.inset(20, 2), detail, detail_size, theme.INK)
    length, shown = max(1, int((area.h + 6) // (LARGE_ROW + 6))), range(len(choices))
    if len(choices) > length:
        pager, area = area.cut_right(130, 10)
        shown = pager_of(sheet, pager, length)
    for index, row in zip(shown, area.rows(min(length, len(choices)), 6, 84), strict=False):
        _line(sheet, row, index, size)


def _line(sheet: Sheet, row: Area, index: int, size: int) -> None:
    words, choice, chosen = _row(sheet, row, index), sheet.screen.choices[index], index == sheet.screen.cursor
    if choice.value:
        value, words = words.cut_right(min(sheet.grown(270), sheet.width_of(choice.value, 26)), 14)
        sheet.text(value, choice.value, 26, theme.INK if chosen else theme.GOLD, align=Align.END)
    sheet.text(words, choice.label, size, theme.INK if chosen else theme.CREAM, bold=True, align=Align.START)


def _row(sheet: Sheet, row: Area, index: int) -> Area:
    """Draws the row and its picture, and returns the room for its words."""
    sheet.box(row, theme.GOLD if index == sheet.screen.cursor else theme.PANEL, 18)
    sheet.target(row, ChoiceTarget(index))
    picture, words = row.inset(18, 1).cut_left(min(52, row.h - 14), 16)
    choice_picture(sheet, picture, sheet.screen.choices[index])
    return words


def pager_of(sheet: Sheet, area: Area, length: int) -> range:
    """Draws the pager, across or down as the area lies, and returns the choices on the cursor's page."""
    count = len(sheet.screen.choices)
    pages, page = -(-count // length), sheet.screen.cursor // length
    earlier, number, later = area.columns(3, 8, 130) if area.w > 2 * area.h else area.rows(3, 4, 90)
    sheet.text(number, f"{page + 1}/{pages}", 22, theme.MIST)
    for button, arrow, step in ((earlier, "↑", -1), (later, "↓", 1)):
        page_button(sheet, button, arrow, (page + step) % pages * length)
    return range(page * length, min(count, (page + 1) * length))


def _side_card(sheet: Sheet, area: Area, body: Menu) -> None:
    choice = sheet.screen.choices[sheet.screen.cursor]
    if body.players:
        row, area = area.cut_top(68, 10)
        for place, badge in zip(row.columns(len(body.players), 8, 68), body.players, strict=True):
            avatar(sheet, place, badge)
    if note := body.note:
        footer, area = area.cut_bottom(200 if len(note) > SHORT_NOTE else 120, 12)
        sheet.box(footer, theme.PANEL, 24)
        sheet.text(footer.inset(20, 10), note, 24)
    sheet.box(area, theme.CREAM, 28)
    picture, words = area.inset(24, 18).cut_top(170 if area.h > 400 and len(choice.detail) < 120 else 70, 6)
    choice_picture(sheet, picture.centred(min(picture.h, 130)), choice)
    sheet.text(words, choice.detail or choice.label, 32, theme.INK)
