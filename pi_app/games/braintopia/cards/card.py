"""Draws either side of a card, five wide to four high. It needs no display and keeps nothing."""

from collections.abc import Callable
from importlib import import_module

import pygame

from pi_app.games.braintopia.cards.back import draw_emblem_back, draw_legend_back
from pi_app.games.braintopia.cards.canvas import Canvas
from pi_app.puzzles.card import Face, Solution
from pi_app.puzzles.coordination import CoordinationFace
from pi_app.puzzles.kinds import Kind


def draw_face(
    face: Face, size: tuple[int, int], solution: Solution | None = None, small: bool = False
) -> pygame.Surface:
    """The face, with the solution marked on it if one is given."""
    if solution and type(solution).__module__ != type(face).__module__:
        raise TypeError(f"a {type(face).__name__} can't take a {type(solution).__name__}")
    canvas = Canvas(size, small=small)
    drawing_of(face.kind)(canvas, face, solution)
    return canvas.surface


def draw_back(kind: Kind, size: tuple[int, int], face: Face | None = None) -> pygame.Surface:
    """The back. Of `face` it shows only Coordination's legend."""
    canvas = Canvas(size)
    if isinstance(face, CoordinationFace):
        draw_legend_back(canvas, face)
    else:
        draw_emblem_back(canvas, kind)
    return canvas.surface


def drawing_of(kind: Kind) -> Callable[[Canvas, Face, Solution | None], None]:
    draw: Callable[..., None] = import_module(f"{__package__}.{kind.module}").draw
    return draw
