"""The players' tiles, as they take their seats."""

from collections.abc import Sequence
from dataclasses import replace

from pi_app.screen import ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_buzzer, player_colour
from pi_app.screen.layouts.widgets import KEY_CAP, avatar, button_strip, heading, key_cap, key_cap_width
from pi_app.screen.scene import BuzzerTarget, ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.general import Seats, Tile

TILE_HEIGHT = 370


def seats(sheet: Sheet, body: Seats) -> None:
    on_tiles = range(len(body.tiles)) if body.choosable else [tile.choice for tile in body.tiles]
    others = [index for index in range(len(sheet.screen.choices)) if index not in on_tiles]
    places = _frame(sheet, body.text, len(body.tiles), others)
    for index, (place, tile) in enumerate(zip(places, body.tiles, strict=True)):
        area = place.centred(place.w, min(place.h, TILE_HEIGHT))
        if body.choosable:
            _tile(sheet, area, replace(tile, marked=index == sheet.screen.cursor))
            sheet.target(area, ChoiceTarget(index))
        else:
            _tile(sheet, area, tile)


def _frame(sheet: Sheet, text: str, players: int, choices: Sequence[int]) -> list[Area]:
    """In large print the players stand in two rows, which leaves their names twice the width."""
    rest = button_strip(sheet, heading(sheet), 6, choices)
    words, rest = rest.cut_bottom(min(140, sheet.height_of(text, rest.w, 26)) if sheet.large else 72, 6)
    sheet.text(words, text, 26)
    if not sheet.large:
        return rest.columns(players, 16, 250)
    across = players if players < 4 else -(-players // 2)
    rows = rest.inset(0, 4).rows(-(-players // across), 14, 190)
    return [place for row in rows for place in row.columns(across, 14, 520)][:players]


def _tile(sheet: Sheet, area: Area, tile: Tile) -> None:
    colour = player_colour(tile.badge.colour) if tile.badge and not tile.offered else None
    if tile.marked:
        # A frame with a gap, so that it differs from a golden player's own tile by more than colour.
        sheet.box(area.inset(-7 if sheet.large else -11), theme.DEEP, 32, theme.GOLD, 4)
    sheet.box(area, colour or theme.DEEP, 24, None if colour else theme.PANEL_EDGE, 3)
    if tile.buzzer:
        sheet.target(area, BuzzerTarget(tile.buzzer))
    picture, name, caption, key, button = (_wide_parts if sheet.large else _tall_parts)(area, tile)
    ink = theme.INK if colour else theme.CREAM
    if tile.badge:
        with sheet.gathered() as face:
            avatar(sheet, picture, tile.badge, asleep=tile.offered)
        sheet.add(ornaments.bob(face, 6 * sheet.scale if colour else 0, 1.4, area.x / 700))
        sheet.text(name, tile.badge.name, 32, ink, bold=True)
    else:
        buzzer = sheet.sprite(picture.centred(min(100, picture.w, picture.h)), draw_buzzer, theme.RED)
        sheet.add(ornaments.throb(buzzer, 0.1, 1.4))
    if not sheet.large or sheet.height_of(tile.caption, caption.w, 26) <= caption.h + 2:
        sheet.text(caption, tile.caption, 26, ink)
    if letter := sheet.overlay.key_for(tile.buzzer):
        key_cap(sheet, key.centred(key_cap_width(sheet, letter) + 6, sheet.grown(KEY_CAP)), letter)
    if tile.choice is not None:
        _pencil(sheet, button, tile.choice)


def _tall_parts(area: Area, tile: Tile) -> tuple[Area, Area, Area, Area, Area]:
    picture, rest = area.inset(5, 12).cut_top(124)
    name, rest = rest.cut_top(69)
    caption, rest = rest.cut_top(69)
    key, button = rest.cut_top(38, 4)
    return picture, name, caption, key, button.inset(4, 0)


def _wide_parts(area: Area, tile: Tile) -> tuple[Area, Area, Area, Area, Area]:
    left, words = area.inset(7, 4).cut_left(68, 0)
    picture, key = left.centred(68, min(left.h, 120)).cut_top(min(68, left.h - 50), 2)
    name, caption = words.centred(words.w, min(words.h, 152)).cut_top(min(58, words.h - 46))
    button = caption
    if tile.choice is not None:
        button, caption = caption.cut_right(64, 2)
    return picture, name, caption, key, button.inset(0, 2)


def _pencil(sheet: Sheet, area: Area, index: int) -> None:
    choice, chosen = sheet.screen.choices[index], index == sheet.screen.cursor
    sheet.box(
        area.inset(-3) if chosen else area,
        theme.GOLD if chosen else theme.DEEP,
        18,
        theme.INK if chosen else None,
        4,
    )
    sheet.target(area, ChoiceTarget(index))
    picture, words = area.inset(8, 1).cut_left(area.w - 16 if sheet.large else 30, 2)
    sheet.emoji(picture.centred(min(34, picture.w, picture.h)), choice.emoji)
    if not sheet.large and sheet.width_of(choice.label, 26, True) <= words.w:
        sheet.text(words, choice.label, 26, theme.INK if chosen else theme.CREAM, bold=True)
