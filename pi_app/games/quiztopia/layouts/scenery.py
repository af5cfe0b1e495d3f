"""The sky, and a landmark with all that shows how it stands."""

from collections.abc import Sequence
from dataclasses import replace

from pi_app.games.quiztopia.layouts import art
from pi_app.games.quiztopia.views import DAWN_STEPS, Building, Tension
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.screen.area import Area
from pi_app.screen.art.backdrops import draw_sky, draw_stage
from pi_app.screen.art.icons import draw_picture
from pi_app.screen.art.landmarks import PLOT, draw_landmark
from pi_app.screen.art.lights import draw_beam, draw_glow, draw_star
from pi_app.screen.scene import Sprite
from pi_app.screen.sheet import Sheet

HORIZON = 292
LAMPLIGHT = (255, 214, 120)
_DANGER, _CHANCE = (176, 30, 72), (30, 130, 226)


def sky(sheet: Sheet, dawn: int, tension: Tension | None = None) -> None:
    if tension:
        sheet.backdrop(draw_stage, _DANGER if tension.danger else _CHANCE)
    else:
        sheet.backdrop(draw_sky, dawn / DAWN_STEPS, sheet.rect(Area(0, HORIZON, 1, 1))[1] / sheet.size[1])


def standing_on(x: float, ground: float, height: float, shape: tuple[float, float] = PLOT) -> Area:
    """The area of a picture of that shape, with the middle of its foot there."""
    width = height * shape[0] / shape[1]
    return Area(x - width / 2, ground - height, width, height)


def plot_in(area: Area) -> Area:
    """The largest that stands on the area's bottom edge."""
    return standing_on(area.x + area.w / 2, area.bottom, min(area.h, area.w * PLOT[1] / PLOT[0]))


def walls(sheet: Sheet, plot: Area, category: Category, standing: Standing) -> Sprite:
    draw = {Standing.DARK: art.draw_unlit, Standing.LOST: art.draw_ruin}.get(standing, draw_landmark)
    return sheet.sprite(plot, draw, category, scenery=True)


def glow(sheet: Sheet, plot: Area) -> Sprite:
    return sheet.sprite(plot.scaled(1.2).moved(0, plot.h * 0.04), draw_glow, LAMPLIGHT, 0.5, scenery=True)


def beam(sheet: Sheet, plot: Area) -> Sprite:
    return sheet.sprite(plot.moved(0, -plot.h * 0.25), draw_beam, LAMPLIGHT, 0.6, True, scenery=True)


def star(sheet: Sheet, plot: Area) -> Sprite:
    side = plot.h * 0.38
    return sheet.sprite(
        Area(plot.right - side * 0.9, plot.bottom - side, side, side), draw_star, scenery=True
    )


def darkness(sheet: Sheet, plot: Area, gaping: bool = False) -> Sprite:
    """As it sits on a building that it has swallowed."""
    area = standing_on(plot.x + plot.w / 2, plot.bottom + 2, plot.h * 0.82, art.DARKNESS)
    return sheet.sprite(area, art.draw_darkness, gaping, scenery=True)


def lurker(sheet: Sheet, plot: Area) -> Sprite:
    """The little Dark at the foot of a dark building."""
    area = standing_on(plot.right - plot.w * 0.14, plot.bottom + 2, plot.h * 0.25, art.DARKNESS)
    return sheet.sprite(area, art.draw_darkness, False, scenery=True)


def light_behind(sheet: Sheet, plot: Area, standing: Standing) -> None:
    if standing is Standing.WON:
        sheet.add(beam(sheet, plot))
    elif standing is Standing.COLOURFUL:
        sheet.add(glow(sheet, plot))


def landmark(sheet: Sheet, plot: Area, building: Building) -> None:
    sheet.add(walls(sheet, plot, building.category, building.standing))
    if building.standing is Standing.WON:
        sheet.add(star(sheet, plot))
    elif building.standing is Standing.DARK:
        sheet.add(lurker(sheet, plot))
    elif building.standing is Standing.LOST:
        sheet.add(darkness(sheet, plot))
    mark(sheet, plot, building)


def mark(sheet: Sheet, plot: Area, building: Building) -> None:
    if building.mark:
        side = plot.h * 0.32
        spot = Area(plot.x, plot.y + plot.h * 0.2, side, side)
        sheet.add(sheet.sprite(spot, draw_picture, building.mark, scenery=True))


def skyline(sheet: Sheet, buildings: Sequence[Building], gap: float, without: Category | None = None) -> None:
    """The city from afar, on both sides of a gap in the middle."""
    pitch = (1230 - gap) / 12
    for index, building in sorted(enumerate(buildings), key=lambda each: each[0] % 2):
        if building.category is not without:
            x = 25 + (index + 0.5) * pitch + (gap if index >= 6 else 0)
            landmark(
                sheet, standing_on(x, HORIZON + (62 if index % 2 else 4), 74), replace(building, mark="")
            )
