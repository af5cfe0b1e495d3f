"""Countdowns, as a ring and as a bar."""

from collections.abc import Sequence
from math import ceil, cos, floor, sin, tau

from pi_app.screen import theme
from pi_app.screen.art.icons import draw_arc
from pi_app.screen.scene import Animation, Art, Node, Rect, RoundedRect, Sprite
from pi_app.screen.theme import Colour
from pi_app.views.parts import Clock

RING_SEGMENTS = 24


def ring(rect: Rect, clock: Clock, colour: Colour) -> Animation:
    """A countdown's arc, in short pieces so that each frame redraws only its tip."""
    thickness = rect[2] / 14
    track = [_arc(rect, thickness, piece, piece + 1, theme.PANEL) for piece in range(RING_SEGMENTS)]
    lit = [_arc(rect, thickness, piece, piece + 1, colour) for piece in range(RING_SEGMENTS)]

    def nodes(now: float) -> Sequence[Node]:
        pieces = _share_left(clock, now) * RING_SEGMENTS
        whole = floor(pieces)
        tip = (
            [_arc(rect, thickness, whole, pieces, colour)._replace(fleeting=True)]
            if pieces - whole > 0.01
            else []
        )
        return [*track[whole:], *lit[:whole], *tip]

    return Animation(nodes, clock.ends_at or float("-inf"))


def bar(rect: Rect, clock: Clock, colour: Colour) -> Animation:
    """A countdown as a line that grows shorter."""
    x, y, w, h = rect

    def nodes(now: float) -> Sequence[Node]:
        # In two parts, so that each frame redraws only the end.
        length = round(w * _share_left(clock, now))
        steady = length - length % 64
        return [
            RoundedRect(rect, theme.PANEL_EDGE, 0),
            RoundedRect((x, y, steady, h), colour, 0),
            RoundedRect((x + steady, y, length - steady, h), colour, 0),
        ]

    return Animation(nodes, clock.ends_at or float("-inf"))


def _share_left(clock: Clock, now: float) -> float:
    left = clock.seconds if clock.ends_at is None else clock.ends_at - now
    return min(1.0, max(0.0, left / clock.total))


def _arc(rect: Rect, thickness: float, start: float, end: float, colour: Colour) -> Sprite:
    radius = (rect[2] - thickness) / 2
    centre_x, centre_y = rect[0] + rect[2] / 2, rect[1] + rect[3] / 2
    angles = (start * tau / RING_SEGMENTS, end * tau / RING_SEGMENTS)
    xs = [centre_x + radius * sin(angle) for angle in angles]
    ys = [centre_y - radius * cos(angle) for angle in angles]
    margin = thickness / 2 + 2
    left, top = floor(min(xs) - margin), floor(min(ys) - margin)
    bounds = (left, top, ceil(max(xs) + margin) - left, ceil(max(ys) + margin) - top)
    path = (
        f"M{xs[0] - left:.2f} {ys[0] - top:.2f}A{radius} {radius} 0 0 1 {xs[1] - left:.2f} {ys[1] - top:.2f}"
    )
    return Sprite(bounds, Art(draw_arc, (path, thickness, colour)), scenery=True)
