"""The cities and the story's other pictures, from the files in drawings/.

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

CITY_PLOT = (300, 240)
_FOLDER = resources.files("pi_app.games.quiztopia.campaign") / "drawings"
_WINDOW, _DARK_WINDOW = "#ffeea3", "#1c1648"
_SHADOW, _MOONLIGHT = (20, 15, 64), (158, 152, 232)
# How much of its own colour a city shows. Its windows are dark unless it is lit.
IN_THE_DARK, BY_LANTERN, LIT = 0.16, 0.56, 1.0


@cache
def drawn_cities() -> frozenset[str]:
    return frozenset(file.name.removesuffix(".svg") for file in (_FOLDER / "cities").iterdir())


def draw_city(size: Size, slug: str, emoji: str, light: float) -> pygame.Surface:
    """A city with no drawing is a village, with its emoji on a balloon."""
    lit = light == LIT
    if slug in drawn_cities():
        picture = elements(f"cities/{slug}", lit)
    else:
        picture = elements("village", lit) + placed(emoji, 117, 27, 66)
    return draw_svg(picture if lit else _at_night(picture, light), CITY_PLOT, size)


def draw_prop(size: Size, name: str) -> pygame.Surface:
    root = _parsed(name)
    return draw_svg(elements(name), (float(root.attrib["width"]), float(root.attrib["height"])), size)


@cache
def elements(name: str, lit: bool = True) -> str:
    """Of a file in drawings/, for use in `draw_svg`."""
    root = _parsed(name)
    for parent in list(root.iter()):
        for child in parent.findall(f"g[@class='{'dark' if lit else 'lit'}']"):
            parent.remove(child)
    return "".join(ElementTree.tostring(child, "unicode") for child in root)


def _at_night(picture: str, light: float) -> str:
    return re.sub(r'(?<=")#(?:[0-9a-fA-F]{3}){1,2}(?=")', lambda found: _moonlit(found[0], light), picture)


def _parsed(name: str) -> ElementTree.Element:
    # Without its namespace, the elements are written back with their plain names.
    return ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", (_FOLDER / f"{name}.svg").read_text("utf-8")))


@cache
def _moonlit(colour: str, light: float) -> str:
    if colour == _WINDOW:
        return _DARK_WINDOW
    digits = colour[1:]
    own = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    brightness = (0.3 * own[0] + 0.55 * own[1] + 0.15 * own[2]) / 255
    red, green, blue = (
        round((low + (high - low) * brightness**1.3) * (1 - light) + part * light)
        for low, high, part in zip(_SHADOW, _MOONLIGHT, own, strict=True)
    )
    return css((red, green, blue))
