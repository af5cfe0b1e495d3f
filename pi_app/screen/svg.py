"""Smooth shapes and Twemoji pictures, through SDL's SVG renderer. It draws no <text>."""

import io
import re

import pygame

from pi_app.lettering.emoji import emoji_file
from pi_app.screen.theme import Colour


def draw_svg(body: str, view_box: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draws SVG elements, given in `view_box` units, onto a clear surface of the same ratio."""
    scale = min(size[0] / view_box[0], size[1] / view_box[1])
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({scale})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")


def emoji_svg(emoji: str) -> str:
    """The elements of an emoji's picture, 36 units square, for use in `draw_svg`."""
    # Families put emoji of their own on cards.
    path = emoji_file(emoji) or emoji_file("❓")
    assert path
    match = re.search(r'<svg[^>]*viewBox="0 0 (\S+) (\S+)"[^>]*>(.*)</svg>', path.read_text("utf-8"), re.S)
    if match is None:
        raise ValueError(f"{path.name} has no viewBox")
    return f'<g transform="scale({36 / max(float(match[1]), float(match[2]))})">{match[3]}</g>'


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
