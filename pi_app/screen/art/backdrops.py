"""What lies behind everything: a stage with rays, a party, and a sky over a far-off city."""

from math import cos, sin, tau
from random import Random

import pygame

from pi_app.screen import theme
from pi_app.screen.art.icons import Size
from pi_app.screen.art.lights import draw_beam
from pi_app.screen.svg import css, draw_svg
from pi_app.screen.theme import Colour, mixed

RAYS = 18
STILL_FLAKES = 110
# Soft things are drawn this small and stretched, which is many times quicker.
SOFT_WIDTH = 480
# From the top of the sky down to the horizon.
_NIGHT = ((18, 12, 56), (40, 24, 104), (84, 42, 140), (176, 74, 140))
_DAWN = ((58, 72, 178), (136, 100, 208), (250, 140, 160), (255, 208, 120))


def draw_stage(size: Size, light: Colour = (74, 42, 164)) -> pygame.Surface:
    width, height = SOFT_WIDTH, max(1, round(SOFT_WIDTH * size[1] / size[0]))
    x, y = width / 2, height * 0.45

    def far(turns: float) -> str:
        return f"{x + 2 * width * cos(turns * tau):.1f} {y + 2 * width * sin(turns * tau):.1f}"

    rays = "".join(f"M{x} {y}L{far((ray + 0.25) / RAYS)} {far((ray + 0.75) / RAYS)}z" for ray in range(RAYS))
    picture = (
        f'<radialGradient id="a" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{width * 0.62}">'
        f'<stop stop-color="{css(light)}"/><stop offset="1" stop-color="{css(theme.DEEP)}"/></radialGradient>'
        f'<rect width="{width}" height="{height}" fill="url(#a)"/>'
        f'<path d="{rays}" fill="white" fill-opacity="0.045"/>'
    )
    soft = pygame.Surface((width, height), 0, 32)
    soft.blit(draw_svg(picture, (width, height), (width, height)), (0, 0))
    return pygame.transform.smoothscale(soft, size)


def draw_party(size: Size, spotlight: float) -> pygame.Surface:
    """The stage with confetti in the air, and a beam that falls at that share of the width."""
    stage, (width, height), random = draw_stage(size, (104, 60, 206)), size, Random("party")
    beam = draw_beam((round(height * 0.8), round(height * 0.85)), theme.CREAM, 0.3)
    stage.blit(beam, beam.get_rect(midtop=(round(width * spotlight), 0)))
    side = max(4, height // 36)
    flakes = [
        draw_svg(
            f'<rect x="7" y="3" width="7" height="14" rx="2" fill="{css(theme.PLAYER_COLOURS[index % 6])}" '
            f'transform="rotate({index * 47} 10 10)"/>',
            (20, 20),
            (side, side),
        )
        for index in range(18)
    ]
    for index in range(STILL_FLAKES):
        # Toward the corners, away from the name and the winner.
        across = random.triangular(0, 0.36, 0.08)
        x = across if index % 2 else 1 - across
        stage.blit(random.choice(flakes), (x * width, random.triangular(0, 0.55, 0.1) * height))
    return stage


def draw_sky(size: Size, dawn: float = 0, horizon: float = 0.42) -> pygame.Surface:
    """`dawn` runs from 0 to 1. Below the `horizon`, a share of the height, is bare ground."""
    width, height = size
    sky, line = pygame.Surface(size, 0, 32), max(1, round(height * horizon))
    shades = [mixed(night, day, dawn) for night, day in zip(_NIGHT, _DAWN, strict=True)]
    for y in range(line):
        band, share = divmod((y / line) ** 1.3 * (len(shades) - 1), 1)
        sky.fill(mixed(shades[int(band)], shades[int(band) + 1], share), (0, y, width, 1))
    _stars(sky, line, 1 - dawn)
    _skyline(sky, line, mixed(shades[-2], theme.DEEP, 0.42))
    near = mixed((60, 42, 138), (98, 66, 164), dawn)
    for y in range(line, height):
        sky.fill(mixed(near, theme.DEEP, (y - line) / (height - line)), (0, y, width, 1))
    return sky


def _stars(sky: pygame.Surface, horizon: int, brightness: float) -> None:
    random, unit = Random("stars"), max(1, sky.get_height() // 360)
    for _ in range(120):
        place = (random.randrange(sky.get_width()), int(random.random() * horizon * 0.8))
        colour = sky.get_at(place).lerp(theme.CREAM, random.uniform(0.2, 0.9) * brightness)
        side = unit + (random.random() < 0.25)
        sky.fill(colour, (*place, side, side))


def _skyline(sky: pygame.Surface, horizon: int, colour: Colour) -> None:
    random, unit, x = Random("skyline"), max(1, sky.get_height() // 180), 0
    window = mixed(colour, theme.GOLD, 0.16)
    while x < sky.get_width():
        tower = pygame.Rect(x, 0, unit * random.randint(8, 17), unit * random.randint(8, 26))
        tower.bottom = horizon
        sky.fill(colour, tower)
        for across in range(tower.left + 2 * unit, tower.right - 2 * unit, 3 * unit):
            for down in range(tower.top + 2 * unit, horizon - 2 * unit, 4 * unit):
                if random.random() < 0.2:
                    sky.fill(window, (across, down, unit, 2 * unit))
        x = tower.right + unit * random.randint(-1, 2)
