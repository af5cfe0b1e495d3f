"""Animations. Each is a function of the time, so a slow frame skips ahead and delays nothing."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, floor, pi, sin, tau
from random import Random

from pi_app.screen import theme
from pi_app.screen.art.icons import draw_arc
from pi_app.screen.scene import Animation, Art, Node, Rect, RoundedRect, Sprite
from pi_app.screen.theme import Colour
from pi_app.views.parts import Clock

FLIP_SECONDS = 0.28
FLIGHT_SECONDS = 0.7
LIGHT_SECONDS = 0.9
CONFETTI_SECONDS = 4.0
RING_SEGMENTS = 24


def flip(card: Sprite | RoundedRect, on_it: Sequence[Node], started: float) -> Animation:
    """The card turns up from its edge. What is written on it appears once it lies flat."""

    def nodes(now: float) -> Sequence[Node]:
        done = (now - started) / FLIP_SECONDS
        if done >= 1:
            return [card, *on_it]
        x, y, w, h = card.rect
        width = max(2, round(w * sin(max(0.0, done) * pi / 2)))
        rect = (x + (w - width) // 2, y, width, h)
        return [
            card._replace(rect=rect)
            if isinstance(card, RoundedRect)
            else card._replace(rect=rect, scaled_from=card.rect)
        ]

    return Animation(nodes, started + FLIP_SECONDS)


def flight(thing: Sprite, to: Rect, started: float) -> Animation:
    """Shrinks along an arc into `to`, and is gone."""

    def nodes(now: float) -> Sequence[Node]:
        done = (now - started) / FLIGHT_SECONDS
        if done >= 1:
            return []
        eased = (1 - cos(max(0.0, done) * pi)) / 2
        x, y, w, h = (round(start + (end - start) * eased) for start, end in zip(thing.rect, to, strict=True))
        lift = round(sin(eased * pi) * thing.rect[3] * 0.2)
        return [thing._replace(rect=(x, y - lift, w, h), scaled_from=thing.rect)]

    return Animation(nodes, started + FLIGHT_SECONDS)


def swap(before: Sequence[Node], after: Sequence[Node], at: float) -> Animation:
    return Animation(lambda now: after if now >= at else before, at)


def relight(before: Sprite, after: Sprite, started: float) -> Animation:
    """A building swells as its lights change."""

    def nodes(now: float) -> Sequence[Node]:
        done = (now - started) / LIGHT_SECONDS
        if done >= 1:
            return [after]
        x, y, w, h = after.rect
        growth = 0.14 * sin(max(0.0, done) * pi)
        more_w, more_h = round(w * growth), round(h * growth)
        rect = (x - more_w // 2, y - more_h, w + more_w, h + more_h)
        return [(before if done < 0.4 else after)._replace(rect=rect, scaled_from=after.rect)]

    return Animation(nodes, started + LIGHT_SECONDS)


def confetti(over: Rect, started: float) -> Animation:
    left, top, width, height = over
    random, size = Random("confetti"), max(4, width // 90)
    flakes = [(random.random(), random.uniform(0, 1.6), random.uniform(1.6, 2.4)) for _ in range(36)]

    def nodes(now: float) -> Iterator[Node]:
        for index, (across, delay, seconds) in enumerate(flakes):
            done = (now - started - delay) / seconds
            if 0 <= done < 1:
                x = left + round(across * width + sin(done * 9 + index) * size * 2)
                tall = max(2, round(size * abs(cos(done * 14 + index))))
                yield RoundedRect(
                    (x, top + round(done * height), size, tall), theme.PLAYER_COLOURS[index % 6], 0
                )

    return Animation(nodes, started + CONFETTI_SECONDS)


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
    return Sprite(bounds, Art(draw_arc, (path, thickness, colour)))
