"""Reasoning: exactly one of four pieces fills the gap in a figure.

The pieces are one core with one more tile, each in a different place within the core's own bounds, so they
share their area, width and height. The answer is drawn by lot afterwards, and the gap is cut to fit it.
Above junior all four are turned away from how the core lies in the gap, so a turn gives nothing away.
"""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import (
    LETTERS,
    Cell,
    Face,
    KindSpec,
    Puzzle,
    Solution,
)
from pi_app.puzzles.grid import extent, neighbours
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import letter_choices


@dataclass(frozen=True)
class ReasoningFace(Face):
    """The tiles of a figure that enclose a gap, and those of the pieces A to D."""

    figure: tuple[Cell, ...]
    pieces: tuple[tuple[Cell, ...], ...]
    picture_labels: bool

    kind = Kind.REASONING


@dataclass(frozen=True)
class ReasoningSolution(Solution):
    """The piece that fits, and the gap that it fills."""

    letter: str
    gap: tuple[Cell, ...]

    def words(self) -> str:
        return self.letter


Piece = tuple[Cell, ...]


@dataclass(frozen=True)
class _FigureSize:
    tiles: int
    box: int
    turned: bool


_SIZES = {
    Level.JUNIOR: _FigureSize(tiles=7, box=4, turned=False),
    Level.STANDARD: _FigureSize(tiles=8, box=4, turned=True),
    Level.EXPERT: _FigureSize(tiles=12, box=5, turned=True),
}


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    size = _SIZES[level]
    pieces = _near_misses(random, size)
    answer = random.randrange(len(pieces))
    figure, gap = _figure_around(random, pieces[answer], size.box)
    if size.turned:
        pieces = [random.choice([way for way in turns(piece) if way != piece]) for piece in pieces]
    face = ReasoningFace(figure, tuple(pieces), picture_labels=level is Level.JUNIOR)
    return Puzzle(Kind.REASONING, level, face, ReasoningSolution(LETTERS[answer], gap))


def turns(piece: Piece) -> list[Piece]:
    """The piece as it lies, and after one, two and three quarter turns."""
    turned = [_tidy(piece)]
    for _ in range(3):
        turned.append(_tidy([(-y, x) for x, y in turned[-1]]))
    return turned


def _near_misses(random: Random, size: _FigureSize) -> list[Piece]:
    while True:
        core = _core(random, size)
        columns, rows = extent(core)
        extras = [(x, y) for x, y in _border(core) if 0 <= x < columns and 0 <= y < rows]
        if len(extras) < len(LETTERS):
            continue
        random.shuffle(extras)
        unlike: dict[Piece, Piece] = {}
        for extra in extras:
            piece = _tidy([*core, extra])
            # A piece that looks the same from every side could not be turned.
            if not _has_hole(piece) and turns(piece)[1] != piece:
                unlike[min(turns(piece) + turns(tuple((y, x) for x, y in piece)))] = piece
            if len(unlike) == len(LETTERS):
                return list(unlike.values())


def _core(random: Random, size: _FigureSize) -> Piece:
    cells = {(random.randrange(size.box), random.randrange(size.box))}
    while len(cells) < size.tiles - 1:
        cells.add(random.choice([cell for cell in _border(cells) if min(cell) >= 0 and max(cell) < size.box]))
    return _tidy(cells)


def _border(cells: Collection[Cell]) -> list[Cell]:
    return sorted({other for cell in cells for other in neighbours(cell)}.difference(cells))


def _has_hole(piece: Piece) -> bool:
    """Euler's formula: a piece without holes has one more corner and tile than it has edges."""
    corners = {(x + right, y + down) for x, y in piece for right in (0, 1) for down in (0, 1)}
    edges = {(x + other_x, y + other_y) for x, y in piece for other_x, other_y in neighbours((x, y))}
    return len(corners) + len(piece) - len(edges) != 1


def _figure_around(random: Random, piece: Piece, box: int) -> tuple[Piece, Piece]:
    """A tower of tiles with clipped corners, and the gap that the piece leaves inside it."""
    columns, rows = box + 2, box + 4
    width, height = extent(piece)
    left, top = random.randint(1, columns - 1 - width), random.randint(2, rows - 2 - height)
    gap = tuple((left + x, top + y) for x, y in piece)
    missing = {*gap, *((x, y) for x in (0, columns - 1) for y in (0, rows - 1))}
    return tuple((x, y) for x in range(columns) for y in range(rows) if (x, y) not in missing), gap


def _tidy(cells: Collection[Cell]) -> Piece:
    """Moved to the origin and sorted, so that the order doesn't tell which tile came last."""
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return tuple(sorted((x - left, y - top) for x, y in cells))


def _shape_of_the_gap(puzzle: Puzzle) -> Piece:
    assert isinstance(puzzle.solution, ReasoningSolution)
    ways = turns(puzzle.solution.gap)
    return ways[0] if puzzle.level is Level.JUNIOR else min(ways)


SPEC = KindSpec(
    generate,
    emoji="🧩",
    colour=(48, 138, 66),
    name=N_("Reasoning"),
    task=N_("Which piece fills the gap?"),
    how_to=N_("Only one piece fills the gap once it is turned. Buzz and say its letter."),
    junior_how_to=N_("Only one piece fills the gap. Buzz and say the picture under it."),
    gist=_shape_of_the_gap,
    solved=N_("It's piece {answer}."),
    junior_solved=N_("It's the piece with {answer}."),
    needs_reading=True,
    choices=letter_choices,
)
