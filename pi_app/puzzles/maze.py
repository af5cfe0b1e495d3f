"""Maze: exactly one of four exits can be reached from the middle.

Five separate tangles grow at once, from the middle and from each exit. Only then is the answer drawn by
lot, and one wall opened between its tangle and the middle's. So the true exit looks like the other three.
"""

from dataclasses import dataclass
from functools import cached_property
from math import dist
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
from pi_app.puzzles.grid import neighbours
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import letter_choices


@dataclass(frozen=True)
class MazeFace(Face):
    """A Maze card.

    `plan` is the maze as lines of text, with "#" for wall and " " for floor.

    The cell (column, row) is at plan[2 * row + 1][2 * column + 1], and the arrow is in the middle one.
    `exits` are the cells just outside the gaps in the outer wall, from A to D.
    """

    plan: tuple[str, ...]
    exits: tuple[Cell, ...]
    picture_labels: bool

    kind = Kind.MAZE


@dataclass(frozen=True)
class MazeSolution(Solution):
    """The exit that can be reached, and the way there."""

    letter: str
    path: tuple[Cell, ...]

    def words(self) -> str:
        return self.letter


Tangle = dict[Cell, Cell]
"""Each cell, with the one that it grew from. The root grew from itself."""
Door = tuple[Cell, Cell]

# How often the middle's walk curls back. Kept in a knot, it borders on all four of the others.
_INWARD_PULL = 0.5
_CLEAR_OF_EXIT = 3


@dataclass(frozen=True)
class _MazeSize:
    columns: int
    rows: int
    shortest_way: int

    @property
    def middle(self) -> Cell:
        return self.columns // 2, self.rows // 2

    @cached_property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        return {(x, y): neighbours((x, y)) for x in range(self.columns) for y in range(self.rows)}

    @cached_property
    def far_in(self) -> frozenset[Cell]:
        """The inner half of the maze, across and down."""
        x, y = self.middle
        return frozenset(
            cell
            for cell in self.neighbours
            if 2 * abs(cell[0] - x) <= x + 1 and 2 * abs(cell[1] - y) <= y + 1
        )


_SIZES = {
    Level.JUNIOR: _MazeSize(9, 7, 8),
    Level.STANDARD: _MazeSize(13, 9, 16),
    Level.EXPERT: _MazeSize(17, 13, 28),
}


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    size = _SIZES[level]
    while True:
        exits = _exits(random, size)
        if grown := _grow(random, size, exits):
            home, *tangles = grown
            doors = [_doors(home, tangle, size) for tangle in tangles]
            if all(doors):
                break
    answer = random.randrange(len(exits))
    inner, outer = door = random.choice(doors[answer])
    path = (*reversed(_way_to_root(home, inner)), *_way_to_root(tangles[answer], outer))
    passages = [door, *(passage for tangle in (home, *tangles) for passage in tangle.items())]
    face = MazeFace(_plan(size, passages), exits, picture_labels=level is Level.JUNIOR)
    return Puzzle(Kind.MAZE, level, face, MazeSolution(LETTERS[answer], path))


def _exits(random: Random, size: _MazeSize) -> tuple[Cell, ...]:
    """One on each side, clockwise from the top, and none at a corner."""
    top, bottom = (random.randrange(1, size.columns - 1) for _ in range(2))
    right, left = (random.randrange(1, size.rows - 1) for _ in range(2))
    return (top, -1), (size.columns, right), (bottom, size.rows), (-1, left)


def _grow(random: Random, size: _MazeSize, exits: tuple[Cell, ...]) -> list[Tangle] | None:
    """Depth-first walks that take a step each in turn. None if one is shut in before it gets far inward."""
    free = set(size.neighbours) - {size.middle}
    tangles: list[Tangle] = []
    trails = []
    for root in (size.middle, *exits):
        # The root is left off its trail: the arrow has one way to point.
        first = random.choice([cell for cell in neighbours(root) if cell in free])
        free.remove(first)
        tangles.append({root: root, first: root})
        trails.append([first])
    still_outside = set(range(1, len(tangles)))
    while any(trails):
        for index, trail in enumerate(trails):
            options: list[Cell] = []
            while trail and not (options := [cell for cell in size.neighbours[trail[-1]] if cell in free]):
                trail.pop()
            if not options:
                if index in still_outside:
                    return None
                continue
            if index == 0 and random.random() < _INWARD_PULL:
                step = min(options, key=lambda cell: dist(cell, size.middle))
            else:
                step = random.choice(options)
            if step in size.far_in:
                still_outside.discard(index)
            free.remove(step)
            tangles[index][step] = trail[-1]
            trail.append(step)
    return tangles


def _doors(home: Tangle, tangle: Tangle, size: _MazeSize) -> list[Door]:
    """The walls between two tangles that would open a long enough way out.

    None is near the exit, where one wall fewer would show.
    """
    from_middle, from_exit = _depths(home), _depths(tangle)
    exit_ = next(iter(tangle))
    return [
        (inner, outer)
        for inner, steps in from_middle.items()
        for outer in size.neighbours[inner]
        if steps
        and outer in tangle
        and steps + 1 + from_exit[outer] >= size.shortest_way
        and dist(inner, exit_) + dist(outer, exit_) > 2 * _CLEAR_OF_EXIT
    ]


def _depths(tangle: Tangle) -> dict[Cell, int]:
    depths: dict[Cell, int] = {}
    for cell, parent in tangle.items():
        depths[cell] = depths.get(parent, -1) + 1
    return depths


def _way_to_root(tangle: Tangle, cell: Cell) -> list[Cell]:
    way = [cell]
    while tangle[way[-1]] != way[-1]:
        way.append(tangle[way[-1]])
    return way


def _plan(size: _MazeSize, passages: list[Door]) -> tuple[str, ...]:
    plan = [
        list("# " * size.columns + "#" if line % 2 else "#" * (2 * size.columns + 1))
        for line in range(2 * size.rows + 1)
    ]
    for one, other in passages:
        if one != other:
            plan[one[1] + other[1] + 1][one[0] + other[0] + 1] = " "
    return tuple("".join(line) for line in plan)


SPEC = KindSpec(
    generate,
    emoji="🧭",
    colour=(0, 133, 143),
    name=N_("Maze"),
    task=N_("Which exit can the arrow reach?"),
    how_to=N_("Start at the arrow and find the only way out. Buzz and say its letter."),
    junior_how_to=N_("Start at the arrow and find the only way out. Buzz and say the picture you reach."),
    solved=N_("The way out is {answer}."),
    junior_solved=N_("The way leads to {answer}."),
    needs_reading=True,
    choices=letter_choices,
)
