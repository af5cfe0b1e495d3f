"""Where the towns stand on the map, for every screen that shows it."""

from collections.abc import Iterable, Sequence

import pygame

from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.layouts.art import IN_THE_DARK, LIT
from pi_app.games.quiztopia.campaign.layouts.land import (
    draw_land,
)
from pi_app.games.quiztopia.campaign.layouts.roads import Point
from pi_app.games.quiztopia.campaign.views import (
    Town,
)
from pi_app.screen import theme
from pi_app.screen.area import WHOLE, WIDTH, Area
from pi_app.screen.art.lights import draw_star
from pi_app.screen.scene import Sprite
from pi_app.screen.sheet import LEAST_TYPE, Align, Sheet

# A town's position is a share of this area, and names the middle of the ground that it stands on.
INLAND = Area(128, 206, 1024, 386)
TOWN_WIDTH, CAPITAL_WIDTH = 156, 200
NAME_WIDTH = 240


def land(sheet: Sheet, towns: Sequence[Town], won: frozenset[int]) -> None:
    sheet.backdrop(draw_land, sheet.rect(WHOLE), spots_of(towns), won)


def standing(sheet: Sheet, towns: Sequence[Town], town: Town) -> list[Sprite]:
    plot = plot_of(towns, town)
    shown = [parts.city_sprite(sheet, plot, town, LIT if town.won else IN_THE_DARK)]
    if town.won:
        shown.append(sheet.sprite(badge_place(plot), draw_star, scenery=True))
    if town.locked:
        shown.append(parts.prop(sheet, lock_place(plot), "lock"))
    return shown


def names(sheet: Sheet, towns: Iterable[Town], plate: Area | None = None) -> None:
    """Large print has room only for the chosen town's. None is written under its `plate`."""
    for town in () if sheet.large else towns:
        width = name_width(sheet, town, LEAST_TYPE)
        area = below(town, width + 2, sheet.height_of(town.name, width, LEAST_TYPE, True) + 1)
        if plate and pygame.Rect(area).inflate(0, -8).colliderect(plate):
            continue
        colour = theme.GOLD if town.won else theme.CREAM
        sheet.text(area, town.name, LEAST_TYPE, colour, bold=True, outline=theme.NIGHT_TOP)


def name_width(sheet: Sheet, town: Town, size: int) -> float:
    """A long name takes two lines, but no word is broken."""
    longest_word = max(sheet.width_of(word, size, True) for word in town.name.split())
    return max(longest_word, min(sheet.grown(NAME_WIDTH), sheet.width_of(town.name, size, True)))


def map_title(sheet: Sheet, area: Area, text: str) -> None:
    if sheet.large and sheet.width_of(text, 42, True) > area.w:
        return
    sheet.text(area.inset(0, -6), text, 42, bold=True, align=Align.START, outline=theme.NIGHT_TOP)


def won_of(towns: Sequence[Town]) -> frozenset[int]:
    return frozenset(index for index, town in enumerate(towns) if town.won)


def back_to_front(towns: Sequence[Town]) -> list[Town]:
    return sorted(towns, key=lambda town: town.position[1])


def spot_of(town: Town) -> Point:
    return INLAND.x + town.position[0] * INLAND.w, INLAND.y + town.position[1] * INLAND.h


def spots_of(towns: Sequence[Town]) -> tuple[Point, ...]:
    return tuple(map(spot_of, towns))


def plot_of(towns: Sequence[Town], town: Town) -> Area:
    (x, y), width = spot_of(town), CAPITAL_WIDTH if town is towns[-1] else TOWN_WIDTH
    return Area(x - width / 2, y + 14 - width * 0.8, width, width * 0.8)


def below(town: Town, width: float, height: float) -> Area:
    """Under its picture, but clear of the screen's edges and of the hints."""
    x, y = spot_of(town)
    return Area(min(max(30, x - width / 2), WIDTH - 30 - width), min(y + 13, 646 - height), width, height)


def badge_place(plot: Area) -> Area:
    return Area(plot.right - 32, plot.bottom - 44, 40, 40)


def lock_place(plot: Area) -> Area:
    return plot.cut_bottom(70)[0].centred(60)
