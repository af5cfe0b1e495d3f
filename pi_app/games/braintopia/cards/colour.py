"""The faces of the Colour test."""

import re
from collections import Counter

import pygame

from pi_app.games.braintopia.cards.canvas import FADED, PANEL, PANEL_RADIUS, Canvas, Point
from pi_app.games.braintopia.cards.inks import INKS, SLATE, blend, brightness
from pi_app.games.braintopia.cards.marks import frame
from pi_app.puzzles.card import Solution, Spot
from pi_app.puzzles.colour import ColourThingsFace, ColourThingSolution, ColourWordsFace, ColourWordSolution
from pi_app.puzzles.pictures import colour_name
from pi_app.puzzles.scatter import row_lengths
from pi_app.screen.svg import css, draw_svg, emoji_svg
from pi_app.screen.theme import CREAM, Colour

_ROWS = 5
_WIDTH = 912
_DARK = 0.25
_PAINT = re.compile(r"#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")


def draw(canvas: Canvas, face: ColourWordsFace | ColourThingsFace, solution: Solution | None) -> None:
    if isinstance(face, ColourWordsFace):
        assert isinstance(solution, ColourWordSolution | None)
        _draw_words(canvas, face, solution)
    else:
        assert isinstance(solution, ColourThingSolution | None)
        _draw_things(canvas, face, solution)


def _draw_words(canvas: Canvas, face: ColourWordsFace, solution: ColourWordSolution | None) -> None:
    canvas.panel(PANEL, PANEL_RADIUS, SLATE)
    names = [colour_name(word.word).upper() for word in face.words]
    lengths = row_lengths(len(names), _ROWS)
    width = _WIDTH / max(lengths)
    centres = [
        (500 + (column - (length - 1) / 2) * width, 124 + row * 138)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]
    size = min(canvas.fitting_size(name, 100, width - 40) for name in names)
    for word, name, (x, y) in zip(face.words, names, centres, strict=True):
        right = solution is not None and word.word is word.ink
        if right:
            frame(canvas, (x - width / 2, y - 68, width, 136), SLATE, CREAM)
        canvas.text(name, (x, y), size, INKS[word.ink], FADED if solution and not right else 1)


def _draw_things(canvas: Canvas, face: ColourThingsFace, solution: ColourThingSolution | None) -> None:
    canvas.panel(PANEL, PANEL_RADIUS, SLATE)
    centres: list[Point] = [(x, y) for y in (224, 576) for x in (280, 720)]
    for thing, (x, y) in zip(face.things, centres, strict=True):
        right = solution is not None and thing.picture == solution.picture
        if right:
            frame(canvas, (x - 205, y - 172, 410, 344), SLATE, CREAM)
        body = painted(emoji_svg(thing.picture.emoji), INKS[thing.ink])
        canvas.picture(body, Spot(round(x), round(y), 280, 0), FADED if solution and not right else 1)


def painted(body: str, ink: Colour) -> str:
    """The picture in shades of one ink. The right thing is repainted too, so that it looks no different."""
    main = _main_lightness(body)

    def shade(paint: re.Match[str]) -> str:
        light = _lightness(paint[1])
        if light < _DARK:
            return css(blend(ink, SLATE, 0.72))
        # Kept near the ink: paler red would be pink, and darker white would be grey.
        if light < main:
            return css(blend(ink, SLATE, min(0.2, (main - light) * 1.5)))
        return css(blend(ink, (255, 255, 255), min(0.2, (light - main) * 1.5)))

    return _PAINT.sub(shade, body)


def _main_lightness(body: str) -> float:
    """The lightness of the paint that covers most of the picture, dark markings aside."""
    pixels = pygame.image.tobytes(draw_svg(body, (36, 36), (36, 36)), "RGBA")
    solid = Counter(pixels[at : at + 3].hex() for at in range(0, len(pixels), 4) if pixels[at + 3] == 255)
    return next(light for paint, _ in solid.most_common() if (light := _lightness(paint)) >= _DARK)


def _lightness(digits: str) -> float:
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    return brightness((red, green, blue))
