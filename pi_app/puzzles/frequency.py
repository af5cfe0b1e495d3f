"""Frequency: one side of the dice is strictly the commonest."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, Ink, KindSpec, Puzzle, Solution, Spot
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import DieOption, among
from pi_app.puzzles.scatter import scatter


@dataclass(frozen=True)
class Die:
    """One die on a card."""

    pips: int
    spot: Spot


@dataclass(frozen=True)
class FrequencyFace(Face):
    """A Frequency card: strewn dice, all of one colour."""

    dice: tuple[Die, ...]
    ink: Ink = Ink.RED

    kind = Kind.FREQUENCY


@dataclass(frozen=True)
class FrequencySolution(Solution):
    """The number that most dice show."""

    pips: int

    def words(self) -> str:
        return str(self.pips)


# Green is for the solution.
DICE_INKS = (Ink.RED, Ink.ORANGE, Ink.YELLOW, Ink.BLUE, Ink.PURPLE, Ink.PINK, Ink.WHITE)

_COUNTS = {Level.JUNIOR: (6, 7), Level.STANDARD: (10, 14), Level.EXPERT: (17, 20)}
_LEADS = {Level.JUNIOR: (2,), Level.STANDARD: (1, 2), Level.EXPERT: (1,)}


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    count = random.randint(*_COUNTS[level])
    # Honest throws favour no side and no place.
    while True:
        throw = random.choices(range(1, 7), k=count)
        (winner, most), *others = Counter(throw).most_common(2)
        if others and most - others[0][1] in _LEADS[level]:
            break
    spots = scatter(random, count, sizes=(0.66, 0.72), most_tilt=45)
    face = FrequencyFace(tuple(map(Die, throw, spots)), random.choice(DICE_INKS))
    return Puzzle(Kind.FREQUENCY, level, face, FrequencySolution(winner))


def _throw(puzzle: Puzzle) -> list[int]:
    assert isinstance(puzzle.face, FrequencyFace)
    return sorted(die.pips for die in puzzle.face.dice)


def _choices(puzzle: Puzzle, _random: Random) -> Choices:
    assert isinstance(puzzle.face, FrequencyFace)
    assert isinstance(puzzle.solution, FrequencySolution)
    ink = puzzle.face.ink
    return among((DieOption(pips, ink) for pips in range(1, 7)), DieOption(puzzle.solution.pips, ink))


SPEC = KindSpec(
    generate,
    emoji="🎲",
    colour=(200, 48, 62),
    name=N_("Frequency"),
    task=N_("Which number do most dice show?"),
    how_to=N_("One number shows on more dice than any other. Buzz and say that number."),
    gist=_throw,
    solved=N_("Most dice show {answer}."),
    choices=_choices,
)
