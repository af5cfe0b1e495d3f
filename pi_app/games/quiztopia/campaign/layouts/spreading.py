"""The map after a win, as the light spreads from the city."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.layouts.art import IN_THE_DARK, LIT
from pi_app.games.quiztopia.campaign.layouts.land import (
    LAMP,
    draw_lamp,
    draw_meadow,
    draw_night,
    meadow_of,
)
from pi_app.games.quiztopia.campaign.layouts.roads import RoadLamp, network_of
from pi_app.games.quiztopia.campaign.layouts.towns import (
    back_to_front,
    badge_place,
    land,
    map_title,
    names,
    plot_of,
    spot_of,
    spots_of,
    standing,
    won_of,
)
from pi_app.games.quiztopia.campaign.views import (
    LIGHTS_ON,
    SpreadingLight,
    Town,
)
from pi_app.screen import motion, ornaments
from pi_app.screen.area import WHOLE, Area
from pi_app.screen.art.lights import draw_star
from pi_app.screen.scene import Animation, Art, Node, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

# In design units a second.
LIGHT_SPEED = 230
DAYBREAK_SECONDS = 2.6
BLOOM_STEPS = 5
NIGHT_STRIPS, NIGHT_SHADES = 90, 10


def spreading_light(sheet: Sheet, body: SpreadingLight) -> None:
    towns, source, started = body.towns, body.towns[body.source], sheet.started(Effect.PLAY)
    lit_at, plot = started + LIGHTS_ON, plot_of(towns, source)
    is_capital = source is towns[-1]
    if is_capital:
        land(sheet, towns, won_of(towns))
        sheet.add(_night_lifts(sheet, lit_at))
    else:
        _night_gives_way(sheet, towns, body.source, lit_at)
    for town in back_to_front(towns):
        if town is source:
            dark, lit = (parts.city_sprite(sheet, plot, town, on) for on in (IN_THE_DARK, LIT))
            sheet.add(motion.swell(dark, lit, lit_at - 0.3, 0.75, 0.35))
        elif is_capital:
            # One after the other, like a wave in a stadium.
            turn = sorted(towns, key=lambda each: dist(spot_of(each), spot_of(source))).index(town)
            sheet.add(motion.hop(standing(sheet, towns, town), 20 * sheet.scale, lit_at + turn * 0.24, 1))
        else:
            sheet.add(*standing(sheet, towns, town))
    names(sheet, towns)
    star = sheet.sprite(badge_place(plot), draw_star, scenery=True)
    sheet.add(motion.pop(star, lit_at + 0.5), ornaments.sparks(sheet.rect(plot.centred(100)), lit_at))
    flies_at = lit_at + 1.5
    lands_at = flies_at + motion.FLIGHT_SECONDS
    places = parts.score_bar(sheet, body.score, replace(body.score, won=body.score.won - 1), lands_at)
    sheet.add(motion.flight(star, sheet.rect(places.star), flies_at))
    sheet.add(ornaments.sparks(sheet.rect(places.star.centred(44)), lands_at))
    map_title(sheet, places.rest, sheet.screen.title)
    if is_capital:
        parts.fireworks(sheet, [(330, 170), (950, 160), (130, 540), (1150, 540)], lit_at + 0.6, 2)
    parts.click_goes_on(sheet)


def _night_gives_way(sheet: Sheet, towns: Sequence[Town], source: int, started: float) -> None:
    """The land is as it was before the win. The town's meadow and its roads' lamps are laid over it."""
    spots, before = spots_of(towns), won_of(towns) - {source}
    land(sheet, towns, before)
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
