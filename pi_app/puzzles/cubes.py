"""Cubes: how many are in the heap on the board, those that only carry others included."""

from dataclasses import dataclass
from itertools import pairwise, product
from operator import attrgetter
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, Ink, KindSpec, Puzzle, Solution
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import number_choices

# The heap is seen from so many degrees to the right and above. From its very corner, edges would line up.
SEEN_FROM_THE_RIGHT, SEEN_FROM_ABOVE = 30, 35


@dataclass(frozen=True)
class CubesFace(Face):
    """A Cubes card: the height of the stack on each square of a board, in rows from the back."""

    heights: tuple[tuple[int, ...], ...]
    ink: Ink
    mirrored: bool

    kind = Kind.CUBES


@dataclass(frozen=True)
class CubesSolution(Solution):
    """The number of cubes."""

    count: int

    def words(self) -> str:
        return str(self.count)


@dataclass(frozen=True)
class _HeapPlan:
    """What a level's heaps are like. A buried cube has one on top of it and one in front."""

    columns: int
    rows: int
    tallest: int
    counts: range
    buried: range


_PLANS = {
    Level.JUNIOR: _HeapPlan(4, 2, 3, counts=range(4, 10), buried=range(1)),
    Level.STANDARD: _HeapPlan(3, 3, 3, counts=range(9, 16), buried=range(2, 7)),
    Level.EXPERT: _HeapPlan(4, 4, 4, counts=range(18, 28), buried=range(6, 16)),
}
_INKS = (Ink.RED, Ink.ORANGE, Ink.YELLOW, Ink.BLUE, Ink.PURPLE, Ink.PINK)


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    plan = _PLANS[level]
    # The count comes first, so that no number is likelier than another.
    count = random.choice(plan.counts)
    while True:
        heights = _pile_up(random, plan, count)
        if _buried(heights) in plan.buried:
            break
    face = CubesFace(tuple(map(tuple, heights)), random.choice(_INKS), mirrored=random.random() < 0.5)
    return Puzzle(Kind.CUBES, level, face, CubesSolution(count))


def _pile_up(random: Random, plan: _HeapPlan, count: int) -> list[list[int]]:
    heights = [[0] * plan.columns for _ in range(plan.rows)]
    squares = list(product(range(plan.columns), range(plan.rows)))
    while count:
        x, y = random.choice(squares)
        if heights[y][x] < plan.tallest and _hides_nothing(heights, x, y):
            heights[y][x] += 1
            count -= 1
    return heights


def _hides_nothing(heights: list[list[int]], x: int, y: int) -> bool:
    """Whether, with one more cube here, most of every stack's top and of every bare square stays in sight."""
    height = heights[y][x] + 1
    if x and height > heights[y][x - 1] + 1:
        return False
    return not y or height <= min(heights[y - 1][x], heights[y - 1][max(0, x - 1)])


def _buried(heights: list[list[int]]) -> int:
    return sum(
        max(0, min(height - 1, in_front))
        for row, next_row in pairwise(heights)
        for height, in_front in zip(row, next_row, strict=True)
    )


def _choices(puzzle: Puzzle, _random: Random) -> Choices:
    assert isinstance(puzzle.solution, CubesSolution)
    return number_choices(_PLANS[puzzle.level].counts, puzzle.solution.count, puzzle.level)


SPEC = KindSpec(
    generate,
    emoji="🧱",
    colour=(108, 122, 22),
    name=N_("Cubes"),
    task=N_("How many cubes are there?"),
    how_to=N_("Count the cubes, and the hidden ones that carry others too. Buzz and say how many."),
    junior_how_to=N_("Count all the cubes on the board. Buzz and say how many."),
    solved=N_("There are {answer} cubes."),
    gist=attrgetter("face.heights"),
    choices=_choices,
)
