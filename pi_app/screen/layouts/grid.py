"""Choices as tiles in rows: people, pictures, colours, ages and letters."""

from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.menus import pager_of
from pi_app.screen.layouts.widgets import choice_picture, heading
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.general import ChoiceGrid

GAP = 8
NARROWEST_LABEL = 160
TALLEST_TILE = 220


def choice_grid(sheet: Sheet, body: ChoiceGrid) -> None:
    area, choices = heading(sheet), sheet.screen.choices
    if text := body.text if body.labelled else choices[sheet.screen.cursor].label:
        size = 26 if body.labelled else 36
        words, area = area.cut_bottom(max(50, sheet.height_of(text, area.w, size)), 8)
        sheet.text(words, text, size, theme.CREAM if body.labelled else theme.GOLD)
    stacked = body.labelled and any(choice.badge or choice.value for choice in choices)
    least_height = sheet.grown(150) if stacked else 70
    rows = min(-(-len(choices) // body.columns), max(1, int((area.h + GAP) // (least_height + GAP))))
    shown = range(len(choices))
    if len(choices) > rows * body.columns:
        pager, area = area.cut_right(84, GAP)
        shown = pager_of(sheet, pager, rows * body.columns)
    tiles = [tile for row in area.rows(rows, GAP, TALLEST_TILE) for tile in row.columns(body.columns, GAP)]
    for index, tile in zip(shown, tiles, strict=False):
        _tile(sheet, tile, index, body.labelled)


def _tile(sheet: Sheet, area: Area, index: int, labelled: bool) -> None:
    choice, chosen = sheet.screen.choices[index], index == sheet.screen.cursor
    # A frame, as half the pictures are yellow.
    sheet.raised(area, theme.DEEP if chosen else theme.PURPLE, 22, theme.GOLD if chosen else None, 5)
    sheet.target(area, ChoiceTarget(index))
    inner, ink = area.inset(5, 8), theme.GOLD if chosen else theme.CREAM
    if not labelled or (choice.emoji and inner.w < NARROWEST_LABEL):
        choice_picture(sheet, inner.centred(min(inner.w, inner.h, 150)), choice)
    elif not (choice.badge or choice.emoji):
        sheet.text(inner, choice.label, 56 if len(choice.label) == 1 else 28, ink, bold=True)
    else:
        if choice.value:
            value, inner = inner.cut_bottom(sheet.height_of(choice.value, inner.w, 26))
            sheet.text(value, choice.value, 26, theme.GOLD)
        words, picture = inner.cut_bottom(min(inner.h - 24, sheet.height_of(choice.label, inner.w, 28, True)))
        sheet.text(words, choice.label, 28, ink, bold=True)
        choice_picture(sheet, picture.inset(0, 4).centred(min(picture.h - 8, 110)), choice)
