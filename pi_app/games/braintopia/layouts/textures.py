"""Small cards in a grid: touch cards, or the five that a player holds."""

from collections.abc import Sequence
from math import ceil

from pi_app.games.braintopia.views import CARDS_AT_ONCE, TextureCard, Textures
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.menus import pager_of
from pi_app.screen.layouts.widgets import buttons, clock_bar, heading
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet

SHORT_NAME = 10
NARROWEST_CARD, WIDEST_CARD, TALLEST_CARD = 110, 360, 380
# A caption that would leave less of the picture gives way to a question mark.
SMALLEST_PICTURE = 30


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
    places = card_places(sheet, grid, [cards[index] for index in shown], 10)
    for area, index in zip(places, shown, strict=True):
        small_card(sheet, area, cards[index], index if body.choosable else None)
    if body.clock:
        clock_bar(sheet, side, body.clock)
    elif not paged:
        buttons(sheet, side.centred(side.w, 70), others)
    sheet.text(footer, body.text, 26)


def card_places(sheet: Sheet, grid: Area, cards: Sequence[TextureCard], gap: float) -> list[Area]:
    """In centred rows. A card with a long word takes width from its neighbours, or makes a third row."""
    needs = [_width_for(sheet, card) for card in cards]
    for count in (1, 2) if len(cards) <= 3 else (2, 3):
        across = max(1, ceil(len(cards) / count))
        rows = [needs[first : first + across] for first in range(0, len(needs), across)]
        if all(sum(row) + gap * (len(row) - 1) <= grid.w for row in rows):
            break
    usual, places = min(WIDEST_CARD, (grid.w - gap * (across - 1)) / across), []
    for row, in_row in zip(grid.rows(len(rows), gap, TALLEST_CARD), rows, strict=True):
        gaps = gap * (len(in_row) - 1)
        widths = _shares(in_row, usual, row.w - gaps)
        rest = row.centred(sum(widths) + gaps, row.h)
        for width in widths:
            place, rest = rest.cut_left(width, gap)
            places.append(place)
    return places


def _width_for(sheet: Sheet, card: TextureCard) -> float:
    words = (sheet.width_of(word, _type_of(card.name), True) for word in card.name.split())
    return max([NARROWEST_CARD, sheet.width_of(card.caption, 26), *words]) + 16


def _shares(needs: list[float], usual: float, room: float) -> list[float]:
    """Each gets its need, and as much of the `usual` as there is room for."""
    if sum(needs) >= room:
        return [need * room / sum(needs) for need in needs]
    spare = [max(0, usual - need) for need in needs]
    share = min(1, (room - sum(needs)) / max(1, sum(spare)))
    return [need + more * share for need, more in zip(needs, spare, strict=True)]


def _type_of(name: str) -> int:
    return 28 if len(name) <= SHORT_NAME else 26


def card_ground(sheet: Sheet, area: Area, choice: int | None, marked: bool = False) -> Area:
    """Gives the face. The cursor's card is gold and has a frame, and a `marked` one is green."""
    if choice is not None:
        sheet.target(area, ChoiceTarget(choice))
    if chosen := choice == sheet.screen.cursor:
        sheet.box(area, theme.DEEP, 26, theme.GOLD, 5)
    face = area.inset(7, 8)
    sheet.box(face, theme.GREEN if marked else theme.GOLD if chosen else theme.CREAM, 18)
    return face


def small_card(sheet: Sheet, area: Area, card: TextureCard, choice: int | None) -> None:
    face = card_ground(sheet, area, choice, card.marked)
    inner = face.inset(0, 4)
    size = _type_of(card.name)
    words, picture = inner.cut_bottom(max(46, sheet.height_of(card.name, inner.w, size, True) + 1))
    caption_height = sheet.height_of(card.caption, picture.w, 26) + 1 if card.caption else 0
    if card.caption and picture.h - caption_height >= SMALLEST_PICTURE:
        caption, picture = picture.cut_top(caption_height)
        sheet.text(caption, card.caption, 26, theme.INK)
    elif card.caption:
        mark, picture = picture.cut_left(min(picture.w / 2, picture.h))
        sheet.emoji(mark.inset(4, 0), "❓")
    sheet.emoji(picture.inset(10, min(8, picture.h / 10)), card.emoji)
    sheet.text(words, card.name, size, theme.INK, bold=True)
    if card.marked:
        sheet.emoji(Area(face.right - 44, face.y + 8, 36, 36), "✔️")
