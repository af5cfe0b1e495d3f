"""Small cards in a grid: the ten textures, or the five that a player holds."""

from pi_app.games.braintopia.views import TextureCard, Textures
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.widgets import buttons, clock_bar, heading
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet


def textures(sheet: Sheet, body: Textures) -> None:
    stage, others = heading(sheet), range(len(body.cards), len(sheet.screen.choices))
    aside = sheet.grown(320 if body.clock else 240 if others else 0)
    height = min(150, max(76, sheet.height_of(body.text, stage.w - aside, 26))) if sheet.large else 70
    footer, grid = stage.cut_bottom(height, 12)
    for index, (area, card) in enumerate(zip(grid.grid(5, 2, 10), body.cards, strict=True)):
        small_card(sheet, area, card, index if body.choosable else None)
    side, footer = footer.cut_right(aside)
    side = side.cut_left(20)[1]
    if body.clock:
        clock_bar(sheet, side, body.clock)
    else:
        buttons(sheet, side.centred(side.w, 70), others)
    sheet.text(footer, body.text, 26)


def small_card(sheet: Sheet, area: Area, card: TextureCard, choice: int | None) -> None:
    """The cursor's card is gold and has a frame, and a scanned card is green and ticked."""
    if choice is not None:
        sheet.target(area, ChoiceTarget(choice))
    if chosen := choice == sheet.screen.cursor:
        sheet.box(area, theme.DEEP, 26, theme.GOLD, 5)
    face = area.inset(7, 8)
    sheet.box(face, theme.GREEN if card.marked else theme.GOLD if chosen else theme.CREAM, 18)
    inner = face.inset(0, 4)
    words, picture = inner.cut_bottom(max(46, sheet.height_of(card.name, inner.w, 28, True) + 1))
    if card.caption:
        caption, picture = picture.cut_top(sheet.height_of(card.caption, picture.w, 26) + 1)
        sheet.text(caption, card.caption, 26, theme.INK)
    sheet.emoji(picture.inset(10, min(8, picture.h / 10)), card.emoji)
    sheet.text(words, card.name, 28, theme.INK, bold=True)
    if card.marked:
        sheet.emoji(Area(face.right - 44, face.y + 8, 36, 36), "✔️")
