"""The journey's backdrops: the island from above, and the countryside round one city.

A `frame` is where the design grid lies in the picture, in pixels.
"""

from random import Random

import pygame

from pi_app.games.quiztopia.campaign.layouts.art import elements
from pi_app.games.quiztopia.campaign.layouts.roads import Point, network_of
from pi_app.screen import theme
from pi_app.screen.area import HEIGHT, WIDTH, Area
from pi_app.screen.art.backdrops import draw_sky
from pi_app.screen.art.icons import Size, recoloured
from pi_app.screen.art.lights import draw_glow
from pi_app.screen.scene import Rect
from pi_app.screen.svg import draw_svg
from pi_app.screen.theme import Colour, mixed

STRIPS = 4
LAMP = 34
_HORIZON = 104
_SKY: tuple[Colour, Colour] = ((84, 76, 200), (255, 150, 200))
_SEA: tuple[Colour, Colour] = ((66, 132, 224), (26, 66, 168))
_NIGHT, _NIGHT_OPACITY = (26, 16, 92), 186


def meadow_of(spot: Point) -> Area:
    """Where a won city drives the night back."""
    return Area(spot[0], spot[1] - 24, 0, 0).centred(440, 310)


def draw_land(size: Size, frame: Rect, spots: tuple[Point, ...], won: frozenset[int]) -> pygame.Surface:
    """Night lies on it, except round the won towns, until the capital is won too."""
    land = _by_day(size, frame, spots)
    if len(spots) - 1 not in won:
        hole = _fading(_in_pixels(meadow_of((0, 0)), frame).size, inward=True)
        for top, strip in _strips(land):
            night = draw_night(strip, 1)
            for town in won:
                place = _in_pixels(meadow_of(spots[town]), frame).move(0, -top)
                night.blit(hole, place, None, pygame.BLEND_RGBA_MULT)
            land.blit(night, (0, top))
        _stars(land, frame)
    _lay_roads(land, frame, spots, won)
    return land


def draw_meadow(size: Size, frame: Rect, spots: tuple[Point, ...], won: frozenset[int]) -> pygame.Surface:
    """A piece of the land by day, which fades at its rim."""
    day = _by_day(size, frame, spots)
    _lay_roads(day, frame, spots, won)
    meadow = pygame.Surface(size, pygame.SRCALPHA)
    meadow.blit(day, (0, 0))
    meadow.blit(_fading(size, inward=False), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return meadow


def draw_lamp(size: Size) -> pygame.Surface:
    lamp = draw_glow(size, (255, 190, 50), 0.62)
    bulb = '<circle cx="17" cy="17" r="6" fill="#ffc83d"/><circle cx="17" cy="17" r="3.8" fill="#fffbe6"/>'
    lamp.blit(draw_svg(bulb, (LAMP, LAMP), size), (0, 0))
    return lamp


def draw_night(size: Size, share: float) -> pygame.Surface:
    night = pygame.Surface(size, pygame.SRCALPHA)
    night.fill((*_NIGHT, round(_NIGHT_OPACITY * share)))
    return night


def draw_countryside(size: Size, lit: bool, glow: Rect) -> pygame.Surface:
    # The hills hide the sky's own skyline.
    picture = draw_sky(size, 0.9 if lit else 0, 0.78)
    hills = elements("countryside", lit)
    hills = hills if lit else recoloured(hills, (12, 8, 50), (84, 64, 170))
    stretched = f'<g transform="scale({size[0] / WIDTH} {size[1] / HEIGHT})">{hills}</g>'
    picture.blit(draw_svg(stretched, size, size), (0, 0))
    picture.blit(draw_glow(glow[2:], *(((255, 226, 130), 0.75) if lit else ((140, 110, 240), 0.45))), glow)
    return picture


def _by_day(size: Size, frame: Rect, spots: tuple[Point, ...]) -> pygame.Surface:
    land, scale = pygame.Surface(size, 0, 32), frame[2] / WIDTH
    for row in range(size[1]):
        down = (row - frame[1]) / scale
        if down < _HORIZON:
            colour = mixed(*_SKY, max(0.0, down / _HORIZON) ** 2)
        else:
            colour = mixed(*_SEA, min(1.0, (down - _HORIZON) / (HEIGHT - _HORIZON)))
        land.fill(colour, (0, row, size[0], 1))
    # Where a family has put a town out at sea, this is its islet.
    grounds = "".join(
        f'<ellipse cx="{x:.1f}" cy="{y + 3:.1f}" rx="82" ry="16" fill="#0d4f48" opacity="0.6"/>'
        for x, y in spots
    )
    _draw_on(land, frame, elements("land") + grounds)
    return land


def _draw_on(land: pygame.Surface, frame: Rect, picture: str) -> None:
    for top, size in _strips(land):
        place = f"translate({frame[0]} {frame[1] - top}) scale({frame[2] / WIDTH})"
        land.blit(draw_svg(f'<g transform="{place}">{picture}</g>', size, size), (0, top))


def _strips(land: pygame.Surface) -> list[tuple[int, Size]]:
    """Their tops and sizes. A layer that is drawn whole takes another screen's worth of memory."""
    width, height = land.get_size()
    tall = -(-height // STRIPS)
    return [(top, (width, tall)) for top in range(0, height, tall)]


def _lay_roads(land: pygame.Surface, frame: Rect, spots: tuple[Point, ...], won: frozenset[int]) -> None:
    courses = network_of(spots).roads.values()
    roads = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in course) for course in courses)
    paving = "".join(
        f'<path d="{roads}" fill="none" stroke-linejoin="round" stroke="{colour}" stroke-width="{width}"/>'
        for colour, width in (("#211858", 17), ("#54469e", 12))
    )
    unlit = (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.4" fill="#2c2170"/>' for each in courses for x, y in each
    )
    _draw_on(land, frame, paving + "".join(unlit))
    lamp = draw_lamp(_in_pixels(Area(0, 0, LAMP, LAMP), frame).size)
    for x, y in network_of(spots).lit_by(won):
        land.blit(lamp, _in_pixels(Area(x, y, 0, 0).centred(LAMP), frame))


def _stars(land: pygame.Surface, frame: Rect) -> None:
    random, side = Random("stars"), max(1, frame[3] // 360)
    for _ in range(60):
        place = (random.randrange(land.get_width()), random.random() * (frame[1] + frame[3] * 0.12))
        land.fill(mixed(theme.PANEL, theme.CREAM, random.uniform(0.2, 0.8)), (*place, side, side))


def _fading(size: Size, inward: bool) -> pygame.Surface:
    """A white oval that is clear at its rim, or `inward`, in its middle."""
    small = pygame.Surface((40, 40), pygame.SRCALPHA)
    for x in range(40):
        for y in range(40):
            near = min(1.0, max(0.0, (19 - abs(complex(x - 19.5, y - 19.5))) / 12))
            light = near * near * (3 - 2 * near)
            small.set_at((x, y), (255, 255, 255, round(255 * (1 - light if inward else light))))
    return pygame.transform.smoothscale(small, size)


def _in_pixels(area: Area, frame: Rect) -> pygame.Rect:
    x, y, w, h = (round(length * frame[2] / WIDTH) for length in area)
    return pygame.Rect(frame[0] + x, frame[1] + y, max(1, w), max(1, h))
