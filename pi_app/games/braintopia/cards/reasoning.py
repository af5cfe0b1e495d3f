"""The face of the Reasoning test. The figure and the pieces are drawn to one scale."""

from collections.abc import Collection

from pi_app.games.braintopia.cards.canvas import FADED, Canvas, Point
from pi_app.games.braintopia.cards.inks import blend
from pi_app.games.braintopia.cards.marks import label, option_tray
from pi_app.puzzles.card import CARD_HEIGHT, LETTERS, Cell
from pi_app.puzzles.grid import extent, neighbours
from pi_app.puzzles.reasoning import ReasoningFace, ReasoningSolution
from pi_app.screen.svg import css
from pi_app.screen.theme import CREAM, GOLD, INK, Colour

_FIGURE: Colour = (66, 124, 216)
_PIECE_ROOM = 228
_PIECE_CENTRES = [(x, y) for y in (164, 544) for x in (560, 838)]
# A tile's edges, clockwise from the top, as the corner that each starts at and its direction.
_EDGES = ((0, 0, "h"), (1, 0, "v"), (0, 1, "h"), (0, 0, "v"))


def draw(canvas: Canvas, face: ReasoningFace, solution: ReasoningSolution | None) -> None:
    columns, rows = extent(face.figure)
    tile = _PIECE_ROOM / (columns - 2)
    corner = 216 - columns * tile / 2, (CARD_HEIGHT - rows * tile) / 2
    _draw_tiles(canvas, face.figure, corner, tile, _FIGURE)
    if solution:
        _draw_tiles(canvas, solution.gap, corner, tile, GOLD)
    answer = solution.letter if solution else None
    for letter, piece, (x, y) in zip(LETTERS, face.pieces, _PIECE_CENTRES, strict=True):
        tray = x - 133, y - 136, 266, 364
        option_tray(canvas, tray, letter == answer)
        width, height = extent(piece)
        corner = x - width * tile / 2, y - height * tile / 2
        _draw_tiles(canvas, piece, corner, tile, GOLD, strength=1 if answer in (None, letter) else FADED)
        label(canvas, letter, (x, y + 170), answer, face.picture_labels)


def _draw_tiles(
    canvas: Canvas, cells: Collection[Cell], corner: Point, tile: float, colour: Colour, strength: float = 1
) -> None:
    outline, seams = [], []
    for x, y in cells:
        for other, (right, down, direction) in zip(neighbours((x, y)), _EDGES, strict=True):
            edge = f"M{(x + right) * tile} {(y + down) * tile}{direction}{tile}"
            if other not in cells:
                outline.append(edge)
            elif other > (x, y):
                seams.append(edge)
    squares = "".join(f"M{x * tile} {y * tile}h{tile}v{tile}h{-tile}z" for x, y in cells)
    fill, seam, line = (css(blend(CREAM, blend(colour, INK, dark), strength)) for dark in (0, 0.2, 0.85))
    columns, rows = extent(cells)
    canvas.shapes(
        f'<g transform="translate({corner[0]} {corner[1]})" fill="none"><path d="{squares}" fill="{fill}"/>'
        f'<path d="{"".join(seams)}" stroke="{seam}" stroke-width="3"/>'
        f'<path d="{"".join(outline)}" stroke="{line}" stroke-width="7" stroke-linecap="round"/></g>',
        (corner[0] - 4, corner[1] - 4, columns * tile + 8, rows * tile + 8),
    )
