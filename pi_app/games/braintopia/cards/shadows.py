"""The face of Shadows: a picture, and four shadows drawn to its scale."""

import re

from pi_app.games.braintopia.cards.canvas import FADED, Canvas, Point, around
from pi_app.games.braintopia.cards.inks import blend
from pi_app.games.braintopia.cards.marks import TRAY, label, option_tray, picture_label
from pi_app.puzzles.card import LETTERS
from pi_app.puzzles.shadows import Huddle, ShadowsFace, ShadowsSolution
from pi_app.screen.svg import css, emoji_svg
from pi_app.screen.theme import INK, Colour

HUDDLE_ROOM = 320
_EDGE: Colour = (72, 76, 112)
_PICTURE_CENTRE = 168, 400
_SHADOW_CENTRES = [(x, y) for y in (178, 562) for x in (488, 820)]
# By the number of things: the width of each, and its distance from the middle, at which none touch.
_SIZES = {1: (210, 0), 3: (120, 80)}


def draw(canvas: Canvas, face: ShadowsFace, solution: ShadowsSolution | None) -> None:
    x, y = _PICTURE_CENTRE
    canvas.panel((x - 152, y - 190, 304, 360), 28, _EDGE)
    canvas.panel((x - 146, y - 184, 292, 348), 22, TRAY)
    _place(canvas, huddle_svg(face.things), _PICTURE_CENTRE, 0)
    answer = solution.letter if solution else None
    for letter, shadow, (x, y) in zip(LETTERS, face.shadows, _SHADOW_CENTRES, strict=True):
        tray = x - 160, y - 160, 320, 378
        option_tray(canvas, tray, letter == answer)
        colour = blend(TRAY, INK, 1 if answer in (None, letter) else FADED)
        _place(canvas, in_one_colour(huddle_svg(shadow.things), colour), (x, y), shadow.turn)
        if face.picture_labels:
            picture_label(canvas, letter, (x, y + 162), answer)
        else:
            # In the corner, which no turned shadow reaches.
            label(canvas, letter, (x - 110, y + 168), answer, with_picture=False)


def huddle_svg(things: Huddle) -> str:
    """The things, upright, around the origin and within `HUDDLE_ROOM`."""
    size, reach = _SIZES[len(things)]
    parts = []
    for at, thing in enumerate(things):
        angle, scale = 360 * at / len(things), size / 36
        parts.append(
            f'<g transform="rotate({angle}) translate(0 {-reach}) rotate({-angle}) '
            f'scale({-scale if thing.mirrored else scale} {scale}) translate(-18 -18)">'
            f"{emoji_svg(thing.picture.emoji)}</g>"
        )
    return "".join(parts)


def in_one_colour(body: str, colour: Colour) -> str:
    bare = re.sub(r' (?:fill="(?!none)|(?:fill-)?opacity=")[^"]*"', "", body)
    bare = re.sub(r'stroke="#\w+"', f'stroke="{css(colour)}"', bare)
    return f'<g fill="{css(colour)}">{bare}</g>'


def _place(canvas: Canvas, body: str, centre: Point, turn: int) -> None:
    moved = f'<g transform="translate({centre[0]} {centre[1]}) rotate({turn})">{body}</g>'
    canvas.shapes(moved, around(centre, HUDDLE_ROOM))
