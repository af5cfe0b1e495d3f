"""The heading of Quiztopia's screens, with the score."""

from pi_app.games.quiztopia.views import Counter, ScoreHeader
from pi_app.screen import theme
from pi_app.screen.area import TITLE, Area
from pi_app.screen.layouts.widgets import avatar, heading
from pi_app.screen.sheet import Align, Sheet


def header(sheet: Sheet, shown: ScoreHeader, with_score: bool = True) -> Area:
    """The heading, with whose turn it is on its left and the score on its right. Returns the stage.

    In large print the score has a line of its own, and only `with_score`.
    """
    area = TITLE
    for counter in () if sheet.large else reversed(shown.counters):
        width = max(sheet.width_of(counter.value, 28, True), sheet.width_of(counter.label, 18), 66) + 24
        tile, area = area.cut_right(width, 10)
        _ground(sheet, tile, counter)
        value, label = tile.inset(4, 2).cut_top(35)
        sheet.text(value, counter.value, 28, bold=True)
        sheet.text(label, counter.label, 18, theme.MIST)
    if shown.badge:
        face, area = area.cut_left(TITLE.h, 14)
        avatar(sheet, face, shown.badge)
    stage = heading(sheet, area, Align.START)
    if not (sheet.large and with_score and shown.counters):
        return stage
    row, stage = stage.cut_top(56, 4)
    for tile, counter in zip(row.columns(len(shown.counters), 10, 380), shown.counters, strict=True):
        _ground(sheet, tile, counter)
        sheet.text(tile.inset(6, 2), f"{counter.value} {counter.label}", 28, bold=True)
    return stage


def _ground(sheet: Sheet, tile: Area, counter: Counter) -> None:
    sheet.box(tile, theme.PANEL, 16, theme.RED if counter.alarming else None, 3)
