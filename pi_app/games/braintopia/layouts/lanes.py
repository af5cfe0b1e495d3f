"""The even race: two or three cards side by side, each under its players."""

from pi_app.games.braintopia.layouts.cards import blank_card, puzzle_card
from pi_app.games.braintopia.layouts.panels import face_of, panel_strip
from pi_app.games.braintopia.views import CardBack, Cover, LaneView, Panel, SideBySide
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.widgets import flipping
from pi_app.screen.scene import BuzzerTarget
from pi_app.screen.sheet import LEAST_TYPE, Align, Sheet

GAP = 14
STRIP_HEIGHT = 112


def side_by_side(sheet: Sheet, stage: Area, body: SideBySide, panels: tuple[Panel, ...]) -> None:
    """The score is shown with the backs alone, so that in a race each picture is there only once."""
    area = stage.inset(-2, 0)
    if isinstance(body.lanes[0].side, CardBack):
        strip, area = area.cut_bottom(76 if sheet.large else STRIP_HEIGHT, 8)
        strip = strip.moved(0, -8)
        panel_strip(sheet, strip, panels)
    columns = area.columns(len(body.lanes), GAP)
    task_height = max(sheet.height_of(lane.task, columns[0].w, LEAST_TYPE) for lane in body.lanes)
    marks_height = 80 if sheet.large else 76
    height = min(columns[0].w / 1.25, area.h - marks_height - task_height - 6)
    by_key = {panel.badge.key: panel for panel in panels}
    for column, lane in zip(columns, body.lanes, strict=True):
        marks, rest = column.centred(column.w, marks_height + 6 + height + task_height).cut_top(
            marks_height, 6
        )
        card, task = rest.cut_top(height)
        _marks(sheet, marks, [by_key[key] for key in lane.players])
        _card(sheet, card.centred(height * 1.25, height), lane)
        sheet.text(task, lane.task, LEAST_TYPE, theme.GOLD)


def _card(sheet: Sheet, area: Area, lane: LaneView) -> None:
    with flipping(sheet):
        if isinstance(lane.side, Cover):
            blank_card(sheet, area, lane.side.text)
        else:
            puzzle_card(sheet, area, lane.side)


def _marks(sheet: Sheet, area: Area, players: list[Panel]) -> None:
    """Everyone's picture, and their names if all fit."""
    words = [panel.badge.name for panel in players]
    widths = [area.h + 14 + sheet.width_of(each, 32, True) for each in words]
    if sum(widths) + GAP * len(players) > area.w:
        words, widths = [""] * len(players), [area.h] * len(players)
    rest = area.centred(sum(widths) + GAP * (len(players) - 1), area.h)
    for panel, said, width in zip(players, words, widths, strict=True):
        place, rest = rest.cut_left(width, GAP)
        face, name = place.cut_left(area.h, 8)
        face_of(sheet, face, panel)
        sheet.text(name, said, 32, bold=True, align=Align.START)
        if panel.badge.buzzer:
            sheet.target(place, BuzzerTarget(panel.badge.buzzer))
