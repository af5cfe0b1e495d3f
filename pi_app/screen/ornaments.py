"""Motion that tells nothing: confetti, sparks, twinkling and bobbing. A slow machine leaves it out."""

from collections.abc import Iterator, Sequence
from math import cos, inf, sin, tau
from random import Random

from pi_app.screen import theme
from pi_app.screen.art.lights import draw_sparkle
from pi_app.screen.motion import grown, progress, shifted, stretched
from pi_app.screen.scene import Art, Node, Ornament, Rect, RoundedRect, Sprite
from pi_app.screen.theme import Colour

CONFETTI_SECONDS = 9.0
FLAKES = 44
SPARK_SECONDS = 0.7
# How far each flies. Uneven, so that together they make no figure.
SPARK_REACHES = (1, 0.7, 0.9, 0.6, 0.95, 0.8, 0.65, 1, 0.75, 0.85, 0.6)


def confetti(over: Rect, started: float) -> Ornament:
    left, top, width, height = over
    random, size = Random("confetti"), max(4, width // 80)
    flakes = [(random.random(), random.uniform(0, 2.4), random.uniform(2.2, 3.3)) for _ in range(FLAKES)]

    def nodes(now: float) -> Iterator[Node]:
        if now >= started + CONFETTI_SECONDS:
            return
        for index, (across, delay, seconds) in enumerate(flakes):
            fall, done = divmod((now - started - delay) / seconds, 1)
            if 0 <= fall < 2:
                x = left + round((across + fall * 0.37) % 1 * width + sin(done * 9 + index) * size * 2)
                tall = max(2, round(1.5 * size * abs(cos(done * 14 + index))))
                colour = theme.PLAYER_COLOURS[index % 6]
                yield RoundedRect((x, top + round(done * height), size, tall), colour, 0)

    return Ornament(nodes, started + CONFETTI_SECONDS)


def sparks(around: Rect, started: float, colour: Colour = theme.GOLD) -> Ornament:
    """They fly outward from the rect's edge, to about twice its size."""
    x, y, w, h = around
    size = max(6, min(w, h) // 4)
    spark = Sprite((x + (w - size) // 2, y + (h - size) // 2, size, size), Art(draw_sparkle, (colour,)))

    def nodes(now: float) -> Iterator[Node]:
        done = progress(now, started, SPARK_SECONDS)
        for index, farthest in enumerate(SPARK_REACHES if 0 < done < 1 else ()):
            reach, angle = (1 - 0.45 * (1 - done) ** 3) * farthest, index * tau / len(SPARK_REACHES)
            shrunk = stretched(spark, grown(spark.rect, min(1, 2 * (1 - done))))
            yield shifted(shrunk, w * reach * cos(angle), h * reach * sin(angle))

    return Ornament(nodes, started + SPARK_SECONDS, started)


def twinkle(over: Rect, count: int, size: int) -> Ornament:
    """Stars that swell and fade, each in its own time."""
    left, top, width, height = over
    random, art = Random("twinkle"), Art(draw_sparkle, (theme.CREAM,))
    stars = [
        (
            Sprite((left + random.randrange(width), top + random.randrange(height), size, size), art),
            random.random(),
        )
        for _ in range(count)
    ]

    def nodes(now: float) -> Iterator[Node]:
        for star, phase in stars if now < inf else ():
            if (light := sin((now / 4 + phase) * tau)) > 0.2:
                yield stretched(star, grown(star.rect, light))

    return Ornament(nodes)


def bob(shown: Sequence[Node], pixels: float, seconds: float = 1.6, phase: float = 0) -> Ornament:
    """Up and down, once in so many seconds."""

    def nodes(now: float) -> Sequence[Node]:
        lift = pixels * (1 - cos((now / seconds + phase) * tau)) / 2 if now < inf else 0
        return [shifted(node, 0, -lift) for node in shown]

    return Ornament(nodes)


def throb(sprite: Sprite, by: float = 0.15, seconds: float = 1.0) -> Ornament:
    """Like a heart."""

    def nodes(now: float) -> Sequence[Node]:
        more = by * max(0.0, sin(now / seconds * tau)) if now < inf else 0
        return [stretched(sprite, grown(sprite.rect, 1 + more))]

    return Ornament(nodes)
