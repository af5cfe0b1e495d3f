"""The cities' pictures, from the files in drawings/.

A drawing is made lit. Its groups of class "lit" or "dark" belong to that state alone, and its windows have
the colour `_WINDOW`.
"""

import re
from functools import cache
from importlib import resources
from xml.etree import ElementTree

import pygame

from pi_app.screen.art.icons import Size, placed
from pi_app.screen.svg import css, draw_svg

WIDTH, HEIGHT = 300, 240
_FOLDER = resources.files("pi_app.games.quiztopia.campaign") / "drawings"
_WINDOW, _DARK_WINDOW = "#ffeea3", "#1c1648"
_SHADOW, _MOONLIGHT = (20, 15, 60), (146, 140, 208)
# Enough of its own colour for a dark city to be worth looking at, and never enough to pass for a lit one.
_COLOUR_AT_NIGHT = 0.16


@cache
def drawn_cities() -> frozenset[str]:
    return frozenset(file.name.removesuffix(".svg") for file in (_FOLDER / "cities").iterdir())


def city_svg(slug: str, emoji: str, lit: bool) -> str:
    """A city with no drawing is a village, with its emoji on a balloon."""
    if slug in drawn_cities():
        picture = drawing(f"cities/{slug}", lit)
    else:
        picture = drawing("village", lit) + placed(emoji, 117, 27, 66)
    return picture if lit else re.sub(r'(?<=")#(?:[0-9a-fA-F]{3}){1,2}(?=")', _at_night, picture)


def draw_city(size: Size, slug: str, emoji: str, lit: bool) -> pygame.Surface:
    return draw_svg(city_svg(slug, emoji, lit), (WIDTH, HEIGHT), size)


@cache
def drawing(name: str, lit: bool = True) -> str:
    """The SVG elements of a file in drawings/."""
    # Without its namespace, the elements are written back with their plain names.
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", (_FOLDER / f"{name}.svg").read_text("utf-8")))
    for parent in list(root.iter()):
        for child in parent.findall(f"g[@class='{'dark' if lit else 'lit'}']"):
            parent.remove(child)
    return "".join(ElementTree.tostring(child, "unicode") for child in root)


def _at_night(found: re.Match[str]) -> str:
    if found[0] == _WINDOW:
        return _DARK_WINDOW
    digits = found[0][1:]
    own = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    brightness = (0.3 * own[0] + 0.55 * own[1] + 0.15 * own[2]) / 255
    red, green, blue = (
        round((low + (high - low) * brightness**1.3) * (1 - _COLOUR_AT_NIGHT) + part * _COLOUR_AT_NIGHT)
        for low, high, part in zip(_SHADOW, _MOONLIGHT, own, strict=True)
    )
    return css((red, green, blue))
