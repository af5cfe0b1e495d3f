"""Small cards in a grid: the ten textures, or the five that a player holds."""

from pi_app.games.braintopia.views import TextureCard, Textures
from pi_app.screen import theme
from pi_app.screen.area import STAGE, Area
from pi_app.screen.layouts.widgets import buttons, clock_bar, heading
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet


def textures(sheet: Sheet, body: Textures) -> None:
    heading(sheet)
    footer, grid = STAGE.cut_bottom(70, 12)
    for index, (area, card) in enumerate(zip(grid.grid(5, 2, 10), body.cards, strict=True)):
        small_card(sheet, area, card, index if body.choosable else None)
    if body.clock:
        clock, footer = footer.cut_right(300, 20)
        clock_bar(sheet, clock, body.clock)
    if body.choosable:
        button, footer = footer.cut_right(220, 20)
        buttons(sheet, button, range(len(body.cards), len(sheet.screen.choices)))
    sheet.text(footer, body.text, 26)


def small_card(sheet: Sheet, area: Area, card: TextureCard, choice: int | None) -> None:
    """The cursor is a frame with a gap, and a scanned card is green and ticked."""
    if choice is not None:
        sheet.target(area, ChoiceTarget(choice))
    if choice == sheet.screen.cursor:
        sheet.box(area, theme.NIGHT_TOP, 26, theme.GOLD, 5)
    face = area.inset(8)
    sheet.box(face, theme.GREEN if card.marked else theme.CREAM, 18)
    words, picture = face.inset(6).cut_bottom(46)
    if card.caption:
        caption, picture = picture.cut_top(26)
        sheet.text(caption, card.caption, 20, theme.FADED_INK)
    sheet.emoji(picture.inset(10, 8), card.emoji)
    sheet.text(words, card.name, 28, theme.INK, bold=True)
    if card.marked:
        sheet.emoji(Area(face.right - 44, face.y + 8, 36, 36), "✔️")
