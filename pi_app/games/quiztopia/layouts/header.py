"""The heading of Quiztopia's screens, with the score."""

from pi_app.games.quiztopia.views import ScoreHeader
from pi_app.screen import theme
from pi_app.screen.area import TITLE
from pi_app.screen.art.icons import draw_avatar
from pi_app.screen.sheet import Align, Sheet


def header(sheet: Sheet, shown: ScoreHeader) -> None:
    """The heading, with whose turn it is on its left and the score on its right."""
    area = TITLE
    for counter in reversed(shown.counters):
        width = max(sheet.width_of(counter.value, 28, True), sheet.width_of(counter.label, 18), 66) + 24
        tile, area = area.cut_right(width, 10)
        sheet.box(tile, theme.PANEL, 16, theme.RED if counter.alarming else None, 3)
        value, label = tile.inset(4, 2).cut_top(35)
        sheet.text(value, counter.value, 28, bold=True)
        sheet.text(label, counter.label, 18, theme.MIST)
    if shown.badge:
        face, area = area.cut_left(TITLE.h, 14)
        sheet.draw(face, draw_avatar, shown.badge.animal)
    sheet.text(area, sheet.screen.title, 42, bold=True, align=Align.START, least=22)
