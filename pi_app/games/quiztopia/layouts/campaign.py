"""The campaign's map."""

import pygame

from pi_app.games.quiztopia.layouts.city import footer_choices
from pi_app.games.quiztopia.layouts.header import header
from pi_app.games.quiztopia.views import CampaignMap, Town
from pi_app.rules.quiztopia.campaign import Grade
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import Size, placed, recoloured
from pi_app.screen.layouts.widgets import buttons
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Align, Sheet
from pi_app.screen.svg import draw_svg

TOWN_WIDTH, TOWN_HEIGHT = 208, 84
_GRADE_COLOURS = dict(
    zip(Grade, ((255, 170, 210), (255, 176, 80), (255, 110, 100), (200, 50, 80)), strict=True)
)


def campaign_map(sheet: Sheet, body: CampaignMap) -> None:
    strip, land = header(sheet, body.header).cut_bottom(sheet.grown(92), 4)
    inland = land.inset(TOWN_WIDTH / 2 + 26, TOWN_HEIGHT / 2 + (0 if sheet.large else 26))
    spots = [(inland.x + town.x * inland.w, inland.y + town.y * inland.h) for town in body.towns]
    roads = tuple(((x - land.x) / land.w, (y - land.y) / land.h) for x, y in spots)
    sheet.add(sheet.sprite(land, draw_land, roads, solid=True))
    for (x, y), town in zip(spots, body.towns, strict=True):
        _town(sheet, Area(x, y, 0, 0).centred(TOWN_HEIGHT if sheet.large else TOWN_WIDTH, TOWN_HEIGHT), town)
    others = footer_choices(sheet, [town.choice for town in body.towns])
    row, words = strip.cut_right(sheet.grown(170) * len(others), 16)
    buttons(sheet, row.centred(row.w, 72), others)
    detail = sheet.screen.choices[sheet.screen.cursor].detail
    sheet.text(words, detail or body.text, 24, align=Align.START)


def _town(sheet: Sheet, area: Area, town: Town) -> None:
    chosen = town.choice == sheet.screen.cursor
    sheet.box(
        area,
        theme.GOLD if chosen else theme.DEEP,
        20,
        None if chosen else theme.GREEN if town.won else theme.PANEL_EDGE,
        3,
    )
    if town.choice is not None:
        sheet.target(area, ChoiceTarget(town.choice))
    picture, words = area.inset(9, 5).cut_left(area.w - 18 if sheet.large else 42, 7)
    sheet.emoji(picture, "✅" if town.won else town.emoji if town.choice is not None else "🔒")
    if sheet.large:
        # The chosen town is named below the map.
        return
    grade, name = words.cut_bottom(26)
    sheet.text(name, town.name, 24, theme.INK if chosen else theme.CREAM, bold=True, align=Align.START)
    # As many bars as the grade is hard, so that it is not told by colour alone.
    for step in range(list(Grade).index(town.grade) + 1):
        bar, grade = grade.cut_left(5, 2)
        tall = 8 + 4 * step
        sheet.box(
            Area(bar.x, bar.bottom - tall - 4, 5, tall),
            theme.INK if chosen else _GRADE_COLOURS[town.grade],
            0,
        )
    sheet.text(
        grade.cut_left(4)[1], town.grade_name, 18, theme.INK if chosen else theme.MIST, align=Align.START
    )


def draw_land(size: Size, towns: tuple[tuple[float, float], ...]) -> pygame.Surface:
    """An island with a road from each town to the last. Places are fractions of the picture."""
    width, height = 1200, 1200 * size[1] / size[0]
    coast = (
        "M60 40C200-10 330 30 470 14S760 30 900 12 1170 10 1184 110 1160 240 1186 340 1150 486 1010 482 "
        "800 496 640 484 360 498 220 484 6 470 16 360 34 260 14 170 10 60 60 40z"
    )
    paint = 'fill="#26365c" stroke="#33508a" stroke-width="6"'
    picture = f'<path transform="scale(1 {height / 500})" d="{coast}" {paint}/>'
    capital_x, capital_y = towns[-1][0] * width, towns[-1][1] * height
    for across, down in towns[:-1]:
        x, y = across * width, down * height
        road = f"M{x} {y}Q{(x + capital_x) / 2} {y} {capital_x} {capital_y}"
        picture += f'<path d="{road}" fill="none" stroke="#3d5282" stroke-width="4" stroke-dasharray="10 9"/>'
    for x, y, emoji in ((0.06, 0.74, "🌲"), (0.11, 0.8, "🌲"), (0.88, 0.7, "🌳"), (0.485, 0.14, "⛰️")):
        picture += recoloured(placed(emoji, x * width, y * height, 40), (38, 54, 92), (90, 130, 170))
    return draw_svg(picture, (width, height), size)
