"""The face of Memory: pictures strewn over the card. The solution tidies them, to make room for names."""

from itertools import islice

from pi_app.games.braintopia.cards.canvas import Canvas
from pi_app.games.braintopia.cards.outline import picture_svg
from pi_app.puzzles.card import CARD_HEIGHT, CARD_WIDTH, Picture, Spot
from pi_app.puzzles.memory import MemoryFace, MemorySolution
from pi_app.puzzles.pictures import other_names, picture_name
from pi_app.puzzles.scatter import row_lengths
from pi_app.screen.theme import INK, PURPLE

_MARGIN = 16
_MOST_IN_A_ROW = 3
_NAME_SIZE = 50
_NAME_SIZE_IF_SMALL = 64
_OTHER_NAME_SIZE = 42
_OTHER_NAME_PITCH = 45
_LARGEST_PICTURE = 250


def draw(canvas: Canvas, face: MemoryFace, solution: MemorySolution | None) -> None:
    if not solution:
        for placed in face.pictures:
            canvas.picture(picture_svg(placed.picture.emoji), placed.spot)
        return
    pictures, count = (placed.picture for placed in face.pictures), len(face.pictures)
    lengths = row_lengths(count, max(min(2, count), -(-count // _MOST_IN_A_ROW)))
    height = (CARD_HEIGHT - 2 * _MARGIN) / len(lengths)
    for row, length in enumerate(lengths):
        _draw_row(canvas, list(islice(pictures, length)), _MARGIN + (row + 0.5) * height, height - 14)


def _draw_row(canvas: Canvas, pictures: list[Picture], middle: float, height: float) -> None:
    """Each picture over its name, and the others that count. The pictures have whatever room those leave."""
    others = [() if canvas.small else other_names(picture) for picture in pictures]
    name_size = _NAME_SIZE_IF_SMALL if canvas.small else _NAME_SIZE
    words = name_size + 6 + _OTHER_NAME_PITCH * max(map(len, others))
    side, pitch = min(_LARGEST_PICTURE, height - words), (CARD_WIDTH - 2 * _MARGIN) / len(pictures)
    top = middle - (side + words) / 2
    for column, picture in enumerate(pictures):
        x, y = round(_MARGIN + (column + 0.5) * pitch), top + side + 6 + name_size / 2
        canvas.picture(picture_svg(picture.emoji), Spot(x, round(top + side / 2), round(side), 0))
        name = picture_name(picture)
        canvas.text(name, (x, y), canvas.fitting_size(name, name_size, pitch - 10), INK)
        for line, other in enumerate(others[column], 1):
            size = canvas.fitting_size(other, _OTHER_NAME_SIZE, pitch - 10)
            canvas.text(other, (x, y + 4 + line * _OTHER_NAME_PITCH), size, PURPLE)
