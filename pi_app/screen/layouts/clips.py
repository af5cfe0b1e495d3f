"""The frame round a short animation: its line, and how far the clips have got."""

from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.widgets import heading, owl
from pi_app.screen.sheet import Sheet
from pi_app.views.general import Clip

DOT = 16


def clip_stage(sheet: Sheet) -> Area:
    """Where a clip's act plays."""
    return Area(160, 104, 960, 350 if sheet.large else 410)


def clip_frame(sheet: Sheet, clip: Clip) -> None:
    heading(sheet)
    top = clip_stage(sheet).bottom + 10
    dots, row = Area(40, top, 1200, 648 - top).cut_bottom(DOT, 10)
    if not sheet.large:
        owl(sheet, Area(44, row.bottom - 146, 112, 150))
        row = row.inset(130, 0)
    sheet.raised(row, theme.CREAM, 32)
    sheet.text(row.inset(20, 2), clip.line, 42, theme.INK, bold=True)
    for number, dot in enumerate(dots.columns(clip.count, 14, DOT) if clip.count > 1 else ()):
        playing = number == clip.number
        sheet.box(dot if playing else dot.inset(3), theme.GOLD if playing else theme.MIST, DOT)
