"""The faces of Sums: two plates for juniors, and lines of pictures for the others."""

from pi_app.games.braintopia.cards.canvas import Canvas, Point, around
from pi_app.games.braintopia.cards.marks import RIGHT, TRAY, blank
from pi_app.games.braintopia.cards.outline import picture_svg
from pi_app.puzzles.card import CARD_HEIGHT, CARD_WIDTH, Spot
from pi_app.puzzles.sums import Plateful, SumsLinesFace, SumsPlatesFace, SumsSolution
from pi_app.screen.svg import css
from pi_app.screen.theme import INK, WHITE

DOT = '<circle cx="18" cy="18" r="13" fill="#2870d6"/>'
# As on a die, which a child takes in without counting.
_PLACES = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}
_SIGNS = {"+": "M-22 0h44M0 -22v44", "-": "M-22 0h44", "=": "M-22 -13h44M-22 13h44"}
_TERM_PITCH = 240
_TERM_SIZE = 146


def draw(canvas: Canvas, face: SumsPlatesFace | SumsLinesFace, solution: SumsSolution | None) -> None:
    if isinstance(face, SumsLinesFace):
        _draw_lines(canvas, face, solution)
        return
    for plate, x in zip(face.plates, (240, 760), strict=True):
        _draw_plate(canvas, plate, x, 300)
    _draw_sign(canvas, "+", (500, 300))
    _draw_sign(canvas, "=", (355, 672))
    blank(canvas, (500, 672), 170, solution.words() if solution else None)


def _draw_plate(canvas: Canvas, plate: Plateful, x: int, y: int) -> None:
    canvas.panel((x - 208, y - 256, 416, 512), 90, TRAY)
    body = picture_svg(plate.picture.emoji) if plate.picture else DOT
    for right, down in _PLACES[plate.count]:
        canvas.picture(body, Spot(x + 104 * right, y + 156 * down, 138, 0))


def _draw_lines(canvas: Canvas, face: SumsLinesFace, solution: SumsSolution | None) -> None:
    lines = [*(line.terms for line in face.given), face.asked]
    pitch = (CARD_HEIGHT - 50) // len(lines)
    # The equals signs stand one above another, and the longest line is centred.
    last = (CARD_WIDTH + _TERM_PITCH * (max(map(len, lines)) - 2)) // 2
    worths = dict(solution.worths) if solution else {}
    for row, terms in enumerate(lines):
        y = 25 + pitch * row + pitch // 2
        asked = row == len(face.given)
        if asked:
            canvas.panel((30, y - pitch / 2 + 2, CARD_WIDTH - 60, pitch - 4), 32, TRAY)
        for at, term in enumerate(terms):
            x = last - _TERM_PITCH * (len(terms) - 1 - at)
            if at:
                _draw_sign(canvas, "+" if term.sign > 0 else "-", (x - _TERM_PITCH / 2, y))
            canvas.picture(picture_svg(term.picture.emoji), Spot(x, y, _TERM_SIZE, 0))
            if solution:
                corner = x + _TERM_SIZE * 0.24, y + _TERM_SIZE * 0.34
                canvas.panel(around(corner, 76), 38, RIGHT)
                canvas.text(str(worths[term.picture]), corner, 64, WHITE)
        _draw_sign(canvas, "=", (last + _TERM_PITCH / 2, y))
        if asked:
            blank(
                canvas, (last + _TERM_PITCH + 8, y), _TERM_SIZE + 12, solution.words() if solution else None
            )
        else:
            canvas.text(str(face.given[row].total), (last + _TERM_PITCH + 8, y), 132, INK)


def _draw_sign(canvas: Canvas, sign: str, centre: Point) -> None:
    canvas.shapes(
        f'<path transform="translate({centre[0]} {centre[1]})" d="{_SIGNS[sign]}" fill="none" '
        f'stroke="{css(INK)}" stroke-width="13" stroke-linecap="round"/>',
        around(centre, 70),
    )
