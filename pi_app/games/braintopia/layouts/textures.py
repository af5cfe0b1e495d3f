"""Small cards in a grid: touch cards, or the five that a player holds."""

from pi_app.games.braintopia.views import CARDS_AT_ONCE, TextureCard, Textures
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.menus import pager_of
from pi_app.screen.layouts.widgets import buttons, clock_bar, heading
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet

SHORT_NAME = 10


def textures(sheet: Sheet, body: Textures) -> None:
    stage, choices = heading(sheet), sheet.screen.choices
    paged = body.choosable and len(body.cards) > CARDS_AT_ONCE
    others = range(len(body.cards), len(choices))
    aside = sheet.grown(320 if body.clock or paged else 240 if others else 0)
    height = min(150, max(76, sheet.height_of(body.text, stage.w - aside, 26))) if sheet.large else 70
    footer, grid = stage.cut_bottom(height, 12)
    side, footer = footer.cut_right(aside)
    side = side.cut_left(20)[1]
    # On pages, the other choices are cards too.
    cards = (*body.cards, *(TextureCard(each.emoji, each.label) for each in choices[len(body.cards) :]))
    shown = (
        pager_of(sheet, side.centred(side.w, 60), CARDS_AT_ONCE, "←→") if paged else range(len(body.cards))
    )
    for area, index in zip(_places(grid, CARDS_AT_ONCE if paged else len(shown)), shown, strict=False):
        small_card(sheet, area, cards[index], index if body.choosable else None)
    if body.clock:
        clock_bar(sheet, side, body.clock)
    elif not paged:
        buttons(sheet, side.centred(side.w, 70), others)
    sheet.text(footer, body.text, 26)


def _places(grid: Area, count: int) -> list[Area]:
    """In one row or two, each of them centred."""
    counts = [count] if count <= 3 else [(count + 1) // 2, count // 2]
    width = min(360, (grid.w - 10 * (counts[0] - 1)) / max(1, counts[0]))
    rows = grid.rows(len(counts), 10, 380)
    return [cell for row, across in zip(rows, counts, strict=True) for cell in row.columns(across, 10, width)]


def small_card(sheet: Sheet, area: Area, card: TextureCard, choice: int | None) -> None:
    """The cursor's card is gold and has a frame, and a scanned card is green and ticked."""
    if choice is not None:
        sheet.target(area, ChoiceTarget(choice))
    if chosen := choice == sheet.screen.cursor:
        sheet.box(area, theme.DEEP, 26, theme.GOLD, 5)
    face = area.inset(7, 8)
    sheet.box(face, theme.GREEN if card.marked else theme.GOLD if chosen else theme.CREAM, 18)
    inner = face.inset(0, 4)
    size = 28 if len(card.name) <= SHORT_NAME else 26
    words, picture = inner.cut_bottom(max(46, sheet.height_of(card.name, inner.w, size, True) + 1))
    if card.caption:
        caption, picture = picture.cut_top(sheet.height_of(card.caption, picture.w, 26) + 1)
        sheet.text(caption, card.caption, 26, theme.INK)
    sheet.emoji(picture.inset(10, min(8, picture.h / 10)), card.emoji)
    sheet.text(words, card.name, size, theme.INK, bold=True)
    if card.marked:
        sheet.emoji(Area(face.right - 44, face.y + 8, 36, 36), "✔️")
