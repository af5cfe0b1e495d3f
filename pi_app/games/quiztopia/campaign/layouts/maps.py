"""The screens that show the whole land."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from pi_app.games.quiztopia.campaign.chapters import StoryBeat
from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.layouts.art import BY_LANTERN, IN_THE_DARK, LIT
from pi_app.games.quiztopia.campaign.layouts.land import (
    LAMP,
    draw_lamp,
    draw_land,
    draw_meadow,
    draw_night,
    meadow_of,
)
from pi_app.games.quiztopia.campaign.layouts.roads import Point, RoadLamp, network_of
from pi_app.games.quiztopia.campaign.views import (
    LIGHTS_ON,
    LOCK_SPRINGS,
    CampaignMap,
    MapStory,
    SpreadingLight,
    Town,
)
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import WHOLE, WIDTH, Area
from pi_app.screen.art.lights import draw_glow, draw_sparkle
from pi_app.screen.layouts.widgets import owl
from pi_app.screen.motion import Pose
from pi_app.screen.scene import Animation, Art, ChoiceTarget, Node, Sprite
from pi_app.screen.sheet import LEAST_TYPE, Align, Sheet
from pi_app.views.parts import Effect

# A town's position is a share of this area, and names the middle of the ground that it stands on.
INLAND = Area(128, 206, 1024, 386)
TOWN_WIDTH, CAPITAL_WIDTH = 156, 200
NAME_WIDTH = 240
# In design units a second.
LIGHT_SPEED = 230
CREEP_SECONDS = 3.6
DAYBREAK_SECONDS = 2.6
BLOOM_STEPS = 5
NIGHT_STRIPS, NIGHT_SHADES = 90, 10


def campaign_map(sheet: Sheet, body: CampaignMap) -> None:
    towns, cursor = body.towns, sheet.screen.cursor
    _land(sheet, towns, _won(towns))
    chosen = next((town for town in towns if town.choice == cursor), None)
    for town in _back_to_front(towns):
        if town is chosen:
            sheet.add(sheet.sprite(_plot(towns, town).scaled(1.6), draw_glow, theme.GOLD, 0.55, scenery=True))
        else:
            sheet.add(*_standing(sheet, towns, town))
        if town.choice is not None:
            plot = _plot(towns, town)
            sheet.target(plot._replace(h=plot.h + 32), ChoiceTarget(town.choice))
    _names(sheet, [town for town in towns if town is not chosen])
    if chosen:
        _chosen(sheet, towns, chosen, next((town for town in towns if town.choice == body.came_from), None))
    if towns[-1].won:
        sheet.add(ornaments.twinkle(sheet.rect(INLAND.inset(-80)), 12, round(26 * sheet.scale)))
    title = parts.back_button(sheet, parts.score_bar(sheet, body.score).rest)
    on_back = chosen is None and len(sheet.screen.choices) > 1
    _title(sheet, title, sheet.screen.choices[-1].label if on_back else sheet.screen.title)


def spreading_light(sheet: Sheet, body: SpreadingLight) -> None:
    towns, source, started = body.towns, body.towns[body.source], sheet.started(Effect.PLAY)
    lit_at, plot = started + LIGHTS_ON, _plot(towns, source)
    is_capital = source is towns[-1]
    if is_capital:
        _land(sheet, towns, _won(towns))
        sheet.add(_night_lifts(sheet, lit_at))
    else:
        _night_gives_way(sheet, towns, body.source, lit_at)
    for town in _back_to_front(towns):
        if town is source:
            dark, lit = (parts.city_sprite(sheet, plot, town, on) for on in (IN_THE_DARK, LIT))
            sheet.add(motion.swell(dark, lit, lit_at - 0.3, 0.75, 0.35))
        elif is_capital:
            # One after the other, like a wave in a stadium.
            turn = sorted(towns, key=lambda each: dist(_spot(each), _spot(source))).index(town)
            sheet.add(motion.hop(_standing(sheet, towns, town), 20 * sheet.scale, lit_at + turn * 0.24, 1))
        else:
            sheet.add(*_standing(sheet, towns, town))
    _names(sheet, towns)
    star = sheet.sprite(_badge(plot), parts.draw_star, scenery=True)
    sheet.add(motion.pop(star, lit_at + 0.5), ornaments.sparks(sheet.rect(plot.centred(100)), lit_at))
    flies_at = lit_at + 1.5
    lands_at = flies_at + motion.FLIGHT_SECONDS
    places = parts.score_bar(sheet, body.score, replace(body.score, won=body.score.won - 1), lands_at)
    sheet.add(motion.flight(star, sheet.rect(places.star), flies_at))
    sheet.add(ornaments.sparks(sheet.rect(places.star.centred(44)), lands_at))
    _title(sheet, places.rest, sheet.screen.title)
    if is_capital:
        parts.fireworks(sheet, [(330, 170), (950, 160), (130, 540), (1150, 540)], lit_at + 0.6, 2)
    parts.click_goes_on(sheet)


def map_story(sheet: Sheet, body: MapStory) -> None:
    towns, started = body.towns, sheet.started(Effect.PLAY)
    _land(sheet, towns, _won(towns))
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
    for town in _back_to_front(towns):
        lit, dark = (parts.city_sprite(sheet, _plot(towns, town), town, on) for on in (LIT, IN_THE_DARK))
        passed = 0.2 + 0.6 * town.position[0] if town is not towns[-1] else 1.3
        sheet.add(motion.swap([lit], [dark], started + passed * CREEP_SECONDS))
    lair = _plot(towns, towns[-1]).centred(200, 144).moved(6, -62)
    west, east = (sheet.rect(Area(x, 250, 280, 202)) for x in (-290, WIDTH - 260))
    poses = (
        Pose(0, west),
        Pose(CREEP_SECONDS, east),
        Pose(CREEP_SECONDS * 1.3, sheet.rect(lair), lift=90 * sheet.scale),
    )
    sheet.add(motion.path(parts.prop(sheet, Area(0, 0, 280, 202), "dark"), started, *poses, stays=False))
    sheet.add(motion.swap([], [parts.prop(sheet, lair, "dark")], started + poses[-1].at))


def _the_lantern_sets_out(sheet: Sheet, towns: Sequence[Town], started: float) -> None:
    for town in _back_to_front(towns):
        shown = _standing(sheet, towns, town)
        sheet.add(*([motion.shake(shown, 10 * sheet.scale, started + 1.2)] if town.locked else shown))
    place = Area(96, 470, 120, 168)
    sheet.add(sheet.sprite(place.centred(300), draw_glow, theme.GOLD, 0.5, scenery=True))
    sheet.add(motion.pop(parts.prop(sheet, place, "lantern"), started + 0.2))
    sheet.add(ornaments.sparks(sheet.rect(place.centred(110)), started + 0.3))


def _the_gate_opens(sheet: Sheet, towns: Sequence[Town], started: float) -> None:
    opens_at, network = started + LOCK_SPRINGS, network_of(_spots(towns))
    spark = sheet.sprite(Area(0, 0, 44, 44), draw_sparkle, theme.WHITE, scenery=True)
    for town in range(len(towns) - 1):
        sheet.add(_runner(sheet, spark, network.way_to_capital(town), started, LOCK_SPRINGS))
    plot = _plot(towns, towns[-1])
    glow = sheet.sprite(plot.scaled(1.7), draw_glow, theme.GOLD, 0.6, scenery=True)
    sheet.add(motion.swap([], [glow], opens_at))
    for each in _back_to_front(towns[:-1]):
        sheet.add(*_standing(sheet, towns, each))
    woken = parts.city_sprite(sheet, plot, towns[-1], BY_LANTERN)
    sheet.add(motion.swap(_standing(sheet, towns, towns[-1]), [woken], opens_at))
    lock, large = _lock(plot), _lock(plot).scaled(1.8)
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


def _night_gives_way(sheet: Sheet, towns: Sequence[Town], source: int, started: float) -> None:
    """The land is as it was before the win. The town's meadow and its roads' lamps are laid over it."""
    spots, before = _spots(towns), _won(towns) - {source}
    _land(sheet, towns, before)
    whole, area = sheet.rect(WHOLE), meadow_of(spots[source])
    x, y, _w, _h = sheet.rect(area)
    frame = (whole[0] - x, whole[1] - y, whole[2], whole[3])
    meadow = sheet.sprite(area, draw_meadow, frame, spots, before, scenery=True)
    for step in range(1, BLOOM_STEPS):
        faint = meadow._replace(opacity=255 * step // BLOOM_STEPS)
        sheet.add(motion.during([faint], started + (step - 1) * 0.08, started + step * 0.08))
    sheet.add(motion.swap([], [meadow], started + (BLOOM_STEPS - 1) * 0.08))
    sheet.add(_lamps_light(sheet, network_of(spots).light_from(source), started))


def _night_lifts(sheet: Sheet, started: float) -> Animation:
    """Day comes down from the horizon. The night is in strips, so that a frame repaints only its edge."""
    width, height = sheet.size
    strip = -(-height // NIGHT_STRIPS)

    def nodes(now: float) -> Iterator[Node]:
        gone = int(motion.progress(now, started, DAYBREAK_SECONDS) * (NIGHT_STRIPS + NIGHT_SHADES))
        for index in range(NIGHT_STRIPS):
            if (shade := min(NIGHT_SHADES, index + NIGHT_SHADES - gone)) > 0:
                yield Sprite((0, index * strip, width, strip), Art(draw_night, (shade / NIGHT_SHADES,)))

    return Animation(nodes, started + DAYBREAK_SECONDS, started)


def _lamps_light(sheet: Sheet, lamps: Iterable[RoadLamp], started: float) -> Animation:
    """Each flares up as the light reaches it."""
    timed = [
        (
            started + lamp.distance / LIGHT_SPEED,
            sheet.sprite(Area(*lamp.at, 0, 0).centred(LAMP), draw_lamp, scenery=True),
        )
        for lamp in lamps
    ]
    flare = 0.14

    def nodes(now: float) -> list[Node]:
        return [
            lamp if now >= at + flare else lamp._replace(rect=motion.grown(lamp.rect, 2))
            for at, lamp in timed
            if now >= at
        ]

    return Animation(nodes, max((at for at, _lamp in timed), default=started) + flare, started)


def _chosen(sheet: Sheet, towns: Sequence[Town], town: Town, came_from: Town | None) -> None:
    """It is larger, has the lantern beside it, and has its name and grade on a plate."""
    started, plot = sheet.started(Effect.PLAY), _plot(towns, town)
    large = plot.scaled(1.16).moved(0, -plot.h * 0.08)
    sheet.add(motion.hop([parts.city_sprite(sheet, large, town, BY_LANTERN)], 10 * sheet.scale, started, 1))
    here, there = (_lantern_place(_plot(towns, each)) for each in (town, came_from or town))
    lantern, seconds = parts.prop(sheet, here, "lantern"), 0.25
    step = motion.path(
        lantern, started, Pose(0, sheet.rect(there)), Pose(seconds, lantern.rect, lift=30 * sheet.scale)
    )
    sheet.add(step)
    hot = 20 * town.chillies
    width = _name_width(sheet, town, 28)
    height = sheet.height_of(town.name, width, 28, True) + 4
    plate = _below(town, width + hot + 38, height)
    sheet.raised(plate, theme.GOLD, 18)
    name, grade = plate.inset(14, 0).cut_left(width + 2, 6)
    sheet.text(name, town.name, 28, theme.INK, bold=True)
    parts.chillies(sheet, grade, town.chillies)
    if town.choice is not None:
        sheet.target(plate, ChoiceTarget(town.choice))


def _land(sheet: Sheet, towns: Sequence[Town], won: frozenset[int]) -> None:
    sheet.backdrop(draw_land, sheet.rect(WHOLE), _spots(towns), won)


def _standing(sheet: Sheet, towns: Sequence[Town], town: Town) -> list[Sprite]:
    plot = _plot(towns, town)
    shown = [parts.city_sprite(sheet, plot, town, LIT if town.won else IN_THE_DARK)]
    if town.won:
        shown.append(sheet.sprite(_badge(plot), parts.draw_star, scenery=True))
    if town.locked:
        shown.append(parts.prop(sheet, _lock(plot), "lock"))
    return shown


def _names(sheet: Sheet, towns: Iterable[Town]) -> None:
    """Large print has room only for the chosen town's."""
    for town in () if sheet.large else towns:
        width = _name_width(sheet, town, LEAST_TYPE)
        area = _below(town, width + 2, sheet.height_of(town.name, width, LEAST_TYPE, True) + 1)
        colour = theme.GOLD if town.won else theme.CREAM
        sheet.text(area, town.name, LEAST_TYPE, colour, bold=True, outline=theme.NIGHT_TOP)


def _name_width(sheet: Sheet, town: Town, size: int) -> float:
    """A long name takes two lines, but no word is broken."""
    longest_word = max(sheet.width_of(word, size, True) for word in town.name.split())
    return max(longest_word, min(sheet.grown(NAME_WIDTH), sheet.width_of(town.name, size, True)))


def _title(sheet: Sheet, area: Area, text: str) -> None:
    if sheet.large and sheet.width_of(text, 42, True) > area.w:
        return
    sheet.text(area.inset(0, -6), text, 42, bold=True, align=Align.START, outline=theme.NIGHT_TOP)


def _won(towns: Sequence[Town]) -> frozenset[int]:
    return frozenset(index for index, town in enumerate(towns) if town.won)


def _back_to_front(towns: Sequence[Town]) -> list[Town]:
    return sorted(towns, key=lambda town: town.position[1])


def _spot(town: Town) -> Point:
    return INLAND.x + town.position[0] * INLAND.w, INLAND.y + town.position[1] * INLAND.h


def _spots(towns: Sequence[Town]) -> tuple[Point, ...]:
    return tuple(map(_spot, towns))


def _plot(towns: Sequence[Town], town: Town) -> Area:
    (x, y), width = _spot(town), CAPITAL_WIDTH if town is towns[-1] else TOWN_WIDTH
    return Area(x - width / 2, y + 14 - width * 0.8, width, width * 0.8)


def _below(town: Town, width: float, height: float) -> Area:
    """Under its picture, but clear of the screen's edges and of the hints."""
    x, y = _spot(town)
    return Area(min(max(30, x - width / 2), WIDTH - 30 - width), min(y + 13, 646 - height), width, height)


def _badge(plot: Area) -> Area:
    return Area(plot.right - 32, plot.bottom - 44, 40, 40)


def _lock(plot: Area) -> Area:
    return plot.cut_bottom(70)[0].centred(60)


def _lantern_place(plot: Area) -> Area:
    return Area(plot.x - 46, plot.bottom - 92, 62, 87)
