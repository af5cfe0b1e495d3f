"""Odd one out: every animal has the same necklace, but for one.

The card is covered at the buzz, so nobody can point. The animals give the necklaces names.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, KindSpec, Picture, Puzzle, Solution, Spot
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import PictureOption, a_few_of
from pi_app.puzzles.pictures import other_names, picture_list, picture_name
from pi_app.puzzles.scatter import scatter


class Bead(StrEnum):
    """A bead's shape. Each shape has a colour of its own."""

    BALL = auto()
    SPIKE = auto()
    BLOCK = auto()
    CROSS = auto()


Beads = tuple[Bead, ...]


@dataclass(frozen=True)
class Necklace:
    """An animal, and the beads around it, clockwise from the top."""

    animal: Picture
    beads: Beads
    spot: Spot


@dataclass(frozen=True)
class OddOneOutFace(Face):
    """An Odd one out card: necklaces, of which one differs however it is turned."""

    necklaces: tuple[Necklace, ...]

    kind = Kind.ODD_ONE_OUT


@dataclass(frozen=True)
class OddOneOutSolution(Solution):
    """The animal whose necklace differs."""

    animal: Picture

    def words(self) -> str:
        return picture_name(self.animal)

    def also_right(self) -> tuple[str, ...]:
        return other_names(self.animal)


# No two are alike in name or look.
_ANIMALS = (
    "bee butterfly cat chick crab dog elephant frog giraffe horse monkey penguin pig rabbit snail whale"
)
_NECKLACES = {Level.JUNIOR: 6, Level.STANDARD: 9, Level.EXPERT: 9}


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    pair = _one_replaced(random) if level is Level.JUNIOR else _two_swapped(random)
    # By lot, so that a necklace on its own says nothing.
    usual, odd = random.sample(pair, 2)
    animals = [picture_list()[slug].picture for slug in random.sample(_ANIMALS.split(), _NECKLACES[level])]
    answer = random.choice(animals)
    strings = [odd if animal == answer else usual for animal in animals]
    if level is Level.EXPERT:
        strings = [random.choice(_turns(beads)) for beads in strings]
    size = 0.88 if level is Level.JUNIOR else 0.94
    spots = scatter(random, len(animals), sizes=(size, size), most_tilt=0)
    face = OddOneOutFace(tuple(map(Necklace, animals, strings, spots)))
    return Puzzle(Kind.ODD_ONE_OUT, level, face, OddOneOutSolution(answer))


def _one_replaced(random: Random) -> list[Beads]:
    """Four beads of two shapes, and the same with one bead of the other shape."""
    shapes = random.sample(list(Bead), 2)
    shared = [*shapes, random.choice(shapes)]
    random.shuffle(shared)
    at = random.randrange(4)
    return [(*shared[:at], shape, *shared[at:]) for shape in shapes]


def _two_swapped(random: Random) -> list[Beads]:
    """Six beads, and the same with two neighbours swapped."""
    while True:
        beads = [*Bead, *random.sample(list(Bead), 2)]
        random.shuffle(beads)
        one, other = tuple(beads), (beads[1], beads[0], *beads[2:])
        # A real necklace could be turned over, so a mirror image would be open to argument.
        if other not in _turns(one) + _turns(one[::-1]):
            return list(random.choice(list(zip(_turns(one), _turns(other), strict=True))))


def _turns(beads: Beads) -> list[Beads]:
    return [beads[at:] + beads[:at] for at in range(len(beads))]


def _choices(puzzle: Puzzle, random: Random) -> Choices:
    """The card's animals, without their necklaces."""
    assert isinstance(puzzle.face, OddOneOutFace)
    assert isinstance(puzzle.solution, OddOneOutSolution)
    seen = (PictureOption(necklace.animal) for necklace in puzzle.face.necklaces)
    return a_few_of(random, seen, PictureOption(puzzle.solution.animal))


SPEC = KindSpec(
    generate,
    emoji="📿",
    colour=(146, 92, 48),
    name=N_("Odd one out"),
    task=N_("Whose necklace is different?"),
    how_to=N_("One necklace has its beads in another order, however you turn it. Buzz and name its animal."),
    junior_how_to=N_("One necklace is not like the others. Buzz and name its animal."),
    solved=N_("The {answer} has the odd necklace."),
    choices=_choices,
)
