"""The screen on which the margin is set."""

from pi_app.screen import theme
from pi_app.screen.area import HEIGHT, STAGE, WIDTH, Area
from pi_app.screen.layouts.widgets import heading
from pi_app.screen.sheet import Sheet
from pi_app.views.general import Corners

ARM, THICKNESS = 110, 12


def corners(sheet: Sheet, body: Corners) -> None:
    for across in (0, 1):
        for down in (0, 1):
            for w, h in ((ARM, THICKNESS), (THICKNESS, ARM)):
                sheet.box(Area(across * (WIDTH - w), down * (HEIGHT - h), w, h), theme.GOLD, 0)
    heading(sheet)
    card = STAGE.inset(170, 40)
    sheet.box(card, theme.CREAM, 32)
    picture, rest = card.inset(44, 28).cut_top(130, 10)
    value, words = rest.cut_bottom(64)
    sheet.emoji(picture, "📺")
    sheet.text(words, body.text, 36, theme.INK)
    sheet.text(value, body.value, 42, theme.INK, bold=True)
