"""The map on which the next city is chosen."""

from collections.abc import Sequence

from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.layouts.art import BY_LANTERN
from pi_app.games.quiztopia.campaign.layouts.towns import (
    INLAND,
    back_to_front,
    below,
    land,
    map_title,
    name_width,
    names,
    plot_of,
    standing,
    won_of,
)
from pi_app.games.quiztopia.campaign.views import (
    CampaignMap,
    Town,
)
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.lights import draw_glow
from pi_app.screen.motion import Pose
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect


def campaign_map(sheet: Sheet, body: CampaignMap) -> None:
    towns, cursor = body.towns, sheet.screen.cursor
    land(sheet, towns, won_of(towns))
    chosen = next((town for town in towns if town.choice == cursor), None)
    for town in back_to_front(towns):
        if town is chosen:
            sheet.add(
                sheet.sprite(plot_of(towns, town).scaled(1.6), draw_glow, theme.GOLD, 0.55, scenery=True)
            )
        else:
            sheet.add(*standing(sheet, towns, town))
        if town.choice is not None:
            plot = plot_of(towns, town)
            sheet.target(plot._replace(h=plot.h + 32), ChoiceTarget(town.choice))
    if chosen:
        _chosen(sheet, towns, chosen, next((town for town in towns if town.choice == body.came_from), None))
    names(sheet, [town for town in towns if town is not chosen], _plate(sheet, chosen) if chosen else None)
    if chosen:
        _name_plate(sheet, chosen)
    if towns[-1].won:
        sheet.add(ornaments.twinkle(sheet.rect(INLAND.inset(-80)), 12, round(26 * sheet.scale)))
    title = parts.back_button(sheet, parts.score_bar(sheet, body.score).rest)
    on_back = chosen is None and len(sheet.screen.choices) > 1
    map_title(sheet, title, sheet.screen.choices[-1].label if on_back else sheet.screen.title)


def _chosen(sheet: Sheet, towns: Sequence[Town], town: Town, came_from: Town | None) -> None:
    """It is larger, and has the lantern beside it."""
    started, plot = sheet.started(Effect.PLAY), plot_of(towns, town)
    large = plot.scaled(1.16).moved(0, -plot.h * 0.08)
    sheet.add(motion.hop([parts.city_sprite(sheet, large, town, BY_LANTERN)], 10 * sheet.scale, started, 1))
    here, there = (_lantern_place(plot_of(towns, each)) for each in (town, came_from or town))
    lantern, seconds = parts.prop(sheet, here, "lantern"), 0.25
    step = motion.path(
        lantern, started, Pose(0, sheet.rect(there)), Pose(seconds, lantern.rect, lift=30 * sheet.scale)
    )
    sheet.add(step)


def _plate(sheet: Sheet, town: Town) -> Area:
    width = name_width(sheet, town, 28)
    return below(town, width + 20 * town.chillies + 38, sheet.height_of(town.name, width, 28, True) + 4)


def _name_plate(sheet: Sheet, town: Town) -> None:
    plate, width = _plate(sheet, town), name_width(sheet, town, 28)
    sheet.raised(plate, theme.GOLD, 18)
    name, grade = plate.inset(14, 0).cut_left(width + 2, 6)
    sheet.text(name, town.name, 28, theme.INK, bold=True)
    parts.chillies(sheet, grade, town.chillies)
    if town.choice is not None:
        sheet.target(plate, ChoiceTarget(town.choice))


def _lantern_place(plot: Area) -> Area:
    return Area(plot.x - 46, plot.bottom - 92, 62, 87)
