"""Draws an option as a square tile, in the look that it has on its card."""

import pygame

from pi_app.games.braintopia.cards.canvas import Canvas, around
from pi_app.games.braintopia.cards.colour import painted
from pi_app.games.braintopia.cards.frequency import die_svg
from pi_app.games.braintopia.cards.inks import INKS, SLATE
from pi_app.games.braintopia.cards.marks import LABEL_PICTURES
from pi_app.games.braintopia.cards.outline import picture_svg
from pi_app.games.braintopia.cards.sums import DOT
from pi_app.puzzles.card import Spot
from pi_app.puzzles.choices import Option
from pi_app.puzzles.options import ColourOption, DieOption, LetterOption, NumberOption, PictureOption
from pi_app.screen.svg import emoji_svg
from pi_app.screen.theme import INK, WHITE

# A square canvas is 1000 units each way.
_MIDDLE = 500, 500
_WHOLE = Spot(*_MIDDLE, 760, 0)
_DOT_PITCH = 180
_DOTS_IN_A_ROW = 5


def draw_option(size: tuple[int, int], option: Option) -> pygame.Surface:
    canvas = Canvas(size, corner_radius=110)
    match option:
        case LetterOption(letter, pictured=True):
            canvas.picture(picture_svg(LABEL_PICTURES[letter]), _WHOLE)
        case LetterOption(letter):
            canvas.panel(around(_MIDDLE, 720), 360, INK)
            canvas.text(letter, _MIDDLE, 540, WHITE)
        case PictureOption(picture, None):
            canvas.picture(picture_svg(picture.emoji), _WHOLE)
        case PictureOption(picture, ink) if ink:
            _slate(canvas)
            canvas.picture(painted(emoji_svg(picture.emoji), INKS[ink]), Spot(*_MIDDLE, 720, 0))
        case ColourOption(ink):
            _slate(canvas)
            name = option.words().upper()
            canvas.text(name, _MIDDLE, canvas.fitting_size(name, 240, 880), INKS[ink])
        case DieOption(pips, ink):
            canvas.picture(die_svg(pips, INKS[ink]), _WHOLE)
        case NumberOption(number, dotted=True):
            _draw_dots(canvas, number)
        case _:
            canvas.text(option.words(), _MIDDLE, canvas.fitting_size(option.words(), 640, 860), INK)
    return canvas.surface


def _slate(canvas: Canvas) -> None:
    canvas.panel(around(_MIDDLE, 944), 84, SLATE)


def _draw_dots(canvas: Canvas, number: int) -> None:
    """In rows of five, like fingers, under the numeral for whoever knows it."""
    canvas.text(str(number), (500, 280), 500, INK)
    for at in range(number):
        row, column = divmod(at, _DOTS_IN_A_ROW)
        canvas.picture(DOT, Spot(500 + (column - 2) * _DOT_PITCH, 630 + row * 200, 216, 0))
