"""The parts of the story that play on the map."""

from collections.abc import Sequence

from pi_app.games.quiztopia.campaign.chapters import StoryBeat
from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.layouts.art import BY_LANTERN, IN_THE_DARK, LIT
from pi_app.games.quiztopia.campaign.layouts.roads import Point, network_of
from pi_app.games.quiztopia.campaign.layouts.towns import (
    back_to_front,
    land,
    lock_place,
    plot_of,
    spots_of,
    standing,
    won_of,
)
from pi_app.games.quiztopia.campaign.views import (
    LOCK_SPRINGS,
    MapStory,
    Town,
)
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import WIDTH, Area
from pi_app.screen.art.lights import draw_glow, draw_sparkle
from pi_app.screen.layouts.widgets import owl
from pi_app.screen.motion import Pose
from pi_app.screen.scene import Animation, Node, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

CREEP_SECONDS = 3.6


def map_story(sheet: Sheet, body: MapStory) -> None:
    towns, started = body.towns, sheet.started(Effect.PLAY)
    land(sheet, towns, won_of(towns))
    if body.beat is StoryBeat.OPENING:
        _the_dark_creeps(sheet, towns, started)
    elif body.beat is StoryBeat.QUEST:
        _the_lantern_sets_out(sheet, towns, started)
    else:
        _the_gate_opens(sheet, towns, started)
    narrator, row = parts.HEADER.cut_left(0 if sheet.large else 84)
    if narrator.w:
        owl(sheet, Area(narrator.x - 6, 8, 80, 104))
    parts.story_panel(sheet, row._replace(y=10, h=parts.story_height(sheet, body.text, row.w) - 6), body.text)
    parts.click_goes_on(sheet)


def _the_dark_creeps(sheet: Sheet, towns: Sequence[Town], started: float) -> None:
    """It crosses the land, each town goes out as it passes, and it settles on the capital."""
    for town in back_to_front(towns):
        lit, dark = (parts.city_sprite(sheet, plot_of(towns, town), town, on) for on in (LIT, IN_THE_DARK))
        passed = 0.2 + 0.6 * town.position[0] if town is not towns[-1] else 1.3
        sheet.add(motion.swap([lit], [dark], started + passed * CREEP_SECONDS))
    lair = plot_of(towns, towns[-1]).centred(200, 144).moved(6, -62)
    west, east = (sheet.rect(Area(x, 250, 280, 202)) for x in (-290, WIDTH - 260))
    poses = (
        Pose(0, west),
        Pose(CREEP_SECONDS, east),
        Pose(CREEP_SECONDS * 1.3, sheet.rect(lair), lift=90 * sheet.scale),
    )
    sheet.add(motion.path(parts.prop(sheet, Area(0, 0, 280, 202), "dark"), started, *poses, stays=False))
    sheet.add(motion.swap([], [parts.prop(sheet, lair, "dark")], started + poses[-1].at))


def _the_lantern_sets_out(sheet: Sheet, towns: Sequence[Town], started: float) -> None:
    for town in back_to_front(towns):
        shown = standing(sheet, towns, town)
        sheet.add(*([motion.shake(shown, 10 * sheet.scale, started + 1.2)] if town.locked else shown))
    place = Area(96, 470, 120, 168)
    sheet.add(sheet.sprite(place.centred(300), draw_glow, theme.GOLD, 0.5, scenery=True))
    sheet.add(motion.pop(parts.prop(sheet, place, "lantern"), started + 0.2))
    sheet.add(ornaments.sparks(sheet.rect(place.centred(110)), started + 0.3))


def _the_gate_opens(sheet: Sheet, towns: Sequence[Town], started: float) -> None:
    opens_at, network = started + LOCK_SPRINGS, network_of(spots_of(towns))
    spark = sheet.sprite(Area(0, 0, 44, 44), draw_sparkle, theme.WHITE, scenery=True)
    for town in range(len(towns) - 1):
        sheet.add(_runner(sheet, spark, network.way_to_capital(town), started, LOCK_SPRINGS))
    plot = plot_of(towns, towns[-1])
    glow = sheet.sprite(plot.scaled(1.7), draw_glow, theme.GOLD, 0.6, scenery=True)
    sheet.add(motion.swap([], [glow], opens_at))
    for each in back_to_front(towns[:-1]):
        sheet.add(*standing(sheet, towns, each))
    woken = parts.city_sprite(sheet, plot, towns[-1], BY_LANTERN)
    sheet.add(motion.swap(standing(sheet, towns, towns[-1]), [woken], opens_at))
    lock, large = lock_place(plot), lock_place(plot).scaled(1.8)
    shut, undone = parts.prop(sheet, lock, "lock"), parts.prop(sheet, large, "open-lock")
    fallen = Pose(1.3, sheet.rect(large.moved(0, 90)), opacity=0)
    sheet.add(
        motion.swap([shut], [], opens_at),
        motion.path(
            undone, opens_at, Pose(0, shut.rect), Pose(0.2, undone.rect), Pose(0.8, undone.rect), fallen
        ),
        ornaments.sparks(undone.rect, opens_at),
    )


def _runner(sheet: Sheet, spark: Sprite, way: Sequence[Point], started: float, seconds: float) -> Animation:
    rects = [sheet.rect(Area(x, y, 0, 0).centred(44)) for x, y in way]

    def nodes(now: float) -> list[Node]:
        done = motion.progress(now, started, seconds)
        return [spark._replace(rect=rects[int(done * len(rects))])] if done < 1 else []

    return Animation(nodes, started + seconds, started)
