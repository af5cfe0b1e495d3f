"""Screens made of the players: taking seats, and the end of a game."""

from dataclasses import replace

from pi_app.screen import theme
from pi_app.screen.area import STAGE, Area
from pi_app.screen.art.icons import draw_brain, draw_buzzer, player_colour
from pi_app.screen.layouts.widgets import BUTTON_HEIGHT, avatar, buttons, heading, key_cap, key_cap_width
from pi_app.screen.scene import BuzzerTarget, ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.general import FinalResults, PlayerResult, Seats, Tile


def seats(sheet: Sheet, body: Seats) -> None:
    places = _frame(sheet, body.text, len(body.tiles), with_buttons=not body.choosable)
    for index, (place, tile) in enumerate(zip(places, body.tiles, strict=True)):
        area = place.centred(place.w, 330)
        if body.choosable:
            _tile(sheet, area, replace(tile, marked=index == sheet.screen.cursor))
            sheet.target(area, ChoiceTarget(index))
        else:
            _tile(sheet, area, tile)


def ending(sheet: Sheet, body: FinalResults) -> None:
    places = _frame(sheet, body.text, len(body.standings))
    for area, standing in zip(places, body.standings, strict=True):
        _standing(sheet, area, standing)


def _frame(sheet: Sheet, text: str, players: int, with_buttons: bool = True) -> list[Area]:
    heading(sheet)
    row, rest = STAGE.cut_bottom(BUTTON_HEIGHT, 6)
    if with_buttons:
        buttons(sheet, row)
    words, rest = rest.cut_bottom(72, 4)
    sheet.text(words, text, 26, theme.MIST)
    return rest.columns(players, 14, 250)


def _tile(sheet: Sheet, area: Area, tile: Tile) -> None:
    if tile.marked:
        # A frame with a gap, so that it differs from a golden player's own edge by more than colour.
        sheet.box(area.inset(-11), theme.NIGHT_TOP, 34, theme.GOLD, 5)
    edge = player_colour(tile.badge.animal) if tile.badge and tile.buzzer else None
    sheet.box(area, theme.PANEL if tile.badge else theme.DEEP, 24, edge, 3)
    picture, rest = area.inset(10, 18).cut_top(130, 6)
    name, rest = rest.cut_top(52)
    caption, key = rest.cut_top(66)
    if tile.badge:
        avatar(sheet, picture, tile.badge)
        sheet.text(name, tile.badge.name, 36, bold=True)
    else:
        sheet.draw(picture.centred(100), draw_buzzer, theme.MIST)
    sheet.text(caption, tile.caption, 26, theme.GOLD if tile.badge else theme.MIST)
    if tile.buzzer:
        sheet.target(area, BuzzerTarget(tile.buzzer))
        letter = sheet.overlay.key_for(tile.buzzer)
        key_cap(sheet, key.centred(key_cap_width(sheet, letter) + 6, 36), letter)


def _standing(sheet: Sheet, area: Area, standing: PlayerResult) -> None:
    crown, area = area.cut_top(44)
    sheet.box(area, theme.PANEL, 24, theme.GOLD if standing.winner else None)
    if standing.winner:
        sheet.emoji(crown._replace(y=crown.y - 4, h=60), "👑")
    picture, rest = area.inset(8, 14).cut_top(90 if standing.pieces is not None else 130)
    avatar(sheet, picture, standing.badge)
    name, rest = rest.cut_top(48)
    sheet.text(name, standing.badge.name, 32, bold=True)
    if standing.pieces is not None:
        brain, rest = rest.cut_top(76)
        sheet.draw(brain.centred(76), draw_brain, standing.pieces)
    sheet.text(rest, "\n".join(standing.lines), 22, theme.MIST)
