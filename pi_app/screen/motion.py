"""Animations. Each is a function of the time, so a slow frame skips ahead and delays nothing.

At the time `inf` each shows how it ends, which is all that is seen with less motion.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, inf, pi, sin
from typing import NamedTuple

from pi_app.screen.scene import Animation, Node, Rect, RoundedRect, Sprite

FLIP_SECONDS = 0.28
FLIGHT_SECONDS = 0.6
POP_SECONDS = 0.35
SLIDE_SECONDS = 0.35
SHAKE_SECONDS = 0.45


class Pose(NamedTuple):
    """Where a sprite is, `at` seconds into its animation. It gets there in an arc `lift` pixels high."""

    at: float
    rect: Rect
    opacity: float = 1
    lift: float = 0


def progress(now: float, started: float, seconds: float) -> float:
    """From 0 to 1. What started at `-inf` is over."""
    return 1.0 if now >= started + seconds else max(0.0, (now - started) / seconds)


def eased(done: float) -> float:
    return (1 - cos(done * pi)) / 2


def overshot(done: float) -> float:
    """Goes a tenth too far, and comes back."""
    return 1 + 2.7 * (done - 1) ** 3 + 1.7 * (done - 1) ** 2


def shifted(node: Node, across: float, down: float) -> Node:
    x, y, w, h = node.rect
    return node._replace(rect=(x + round(across), y + round(down), w, h))


def stretched(sprite: Sprite, rect: Rect) -> Sprite:
    rest = sprite.scaled_from or sprite.rect
    return sprite._replace(rect=rect, scaled_from=None if rect == rest else rest)


def grown(rect: Rect, factor: float) -> Rect:
    """About its centre."""
    x, y, w, h = rect
    wide, high = max(1, round(w * factor)), max(1, round(h * factor))
    return x + (w - wide) // 2, y + (h - high) // 2, wide, high


def path(sprite: Sprite, started: float, *poses: Pose, stays: bool = True) -> Animation:
    """Unseen before its first pose, and after its last unless it `stays`."""

    def posed(rect: Rect, opacity: float) -> list[Node]:
        return [stretched(sprite, rect)._replace(opacity=round(255 * opacity))] if opacity > 0 else []

    def nodes(now: float) -> list[Node]:
        if now < started + poses[0].at:
            return []
        for before, after in pairwise(poses):
            if now < started + after.at:
                done = eased(progress(now, started + before.at, after.at - before.at))
                x, y, w, h = (round(a + (b - a) * done) for a, b in zip(before.rect, after.rect, strict=True))
                rect = (x, y - round(after.lift * sin(done * pi)), max(1, w), max(1, h))
                return posed(rect, before.opacity + (after.opacity - before.opacity) * done)
        return posed(poses[-1].rect, poses[-1].opacity) if stays else []

    return Animation(nodes, started + poses[-1].at, started + poses[0].at)


def flight(sprite: Sprite, to: Rect, started: float) -> Animation:
    """Shrinks along an arc into `to`, and is gone."""
    landing = Pose(FLIGHT_SECONDS, to, lift=sprite.rect[3] * 0.3)
    return path(sprite, started, Pose(0, sprite.rect), landing, stays=False)


def pop(sprite: Sprite, started: float, until: float = inf) -> Animation:
    """Springs up out of nothing, and stays until then."""

    def nodes(now: float) -> list[Node]:
        if now < started or (until < inf and now >= until):
            return []
        return [stretched(sprite, grown(sprite.rect, overshot(progress(now, started, POP_SECONDS))))]

    return Animation(nodes, started + POP_SECONDS if until == inf else until, started)


def swell(before: Sprite, after: Sprite, started: float, seconds: float = 0.6, by: float = 0.15) -> Animation:
    """Grows and shrinks back, and changes on the way."""

    def nodes(now: float) -> list[Node]:
        done = progress(now, started, seconds)
        return [stretched(before if done < 0.4 else after, grown(after.rect, 1 + by * sin(done * pi)))]

    return Animation(nodes, started + seconds, started - 0.1)


def flip(card: Sprite | RoundedRect, on_it: Sequence[Node], started: float) -> Animation:
    """The card turns up from its edge. What is written on it appears once it lies flat."""

    def nodes(now: float) -> Sequence[Node]:
        done = progress(now, started, FLIP_SECONDS)
        if done >= 1:
            return [card, *on_it]
        x, y, w, h = card.rect
        width = max(2, round(w * sin(done * pi / 2)))
        rect = (x + (w - width) // 2, y, width, h)
        return [card._replace(rect=rect) if isinstance(card, RoundedRect) else stretched(card, rect)]

    return Animation(nodes, started + FLIP_SECONDS, started)


def swap(before: Sequence[Node], after: Sequence[Node], at: float) -> Animation:
    return Animation(lambda now: after if now >= at else before, at, at - 0.1)


def during(shown: Sequence[Node], starts: float, ends: float) -> Animation:
    return Animation(lambda now: shown if starts <= now < ends else (), ends, starts)


def slide(shown: Sequence[Node], across: float, down: float, started: float) -> Animation:
    """Comes in from so many pixels away. Unseen until it starts."""

    def nodes(now: float) -> Sequence[Node]:
        left = 1 - overshot(progress(now, started, SLIDE_SECONDS))
        return [shifted(node, across * left, down * left) for node in shown] if now >= started else ()

    return Animation(nodes, started + SLIDE_SECONDS, started)


def shake(shown: Sequence[Node], pixels: float, started: float) -> Animation:
    """From side to side, as a head does."""

    def nodes(now: float) -> Sequence[Node]:
        done = progress(now, started, SHAKE_SECONDS)
        return [shifted(node, pixels * (1 - done) * sin(done * 5 * pi), 0) for node in shown]

    return Animation(nodes, started + SHAKE_SECONDS, started)


def hop(shown: Sequence[Node], pixels: float, started: float, times: int = 2) -> Animation:
    seconds = 0.36 * times

    def nodes(now: float) -> Sequence[Node]:
        done = progress(now, started, seconds)
        return [shifted(node, 0, -pixels * abs(sin(done * times * pi))) for node in shown]

    return Animation(nodes, started + seconds, started)
