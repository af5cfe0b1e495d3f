"""The twelve landmarks, one for each category of question."""

import re
from importlib.resources import files

import pygame

from pi_app.rules.question import Category
from pi_app.screen.art.icons import Size
from pi_app.screen.svg import draw_svg

# A landmark stands on the bottom edge of this box.
PLOT = (260, 240)


def landmark_svg(category: Category) -> str:
    """Its elements, for use in `draw_svg`."""
    document = (files(__package__) / "drawings" / f"{category}.svg").read_text("utf-8")
    return re.sub(r"</?svg[^>]*>", "", document)


def draw_landmark(size: Size, category: Category) -> pygame.Surface:
    return draw_svg(landmark_svg(category), PLOT, size)
