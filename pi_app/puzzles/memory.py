"""Memory: name every picture once the card is covered."""

from dataclasses import dataclass
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, KindSpec, Picture, PlacedPicture, Puzzle, Solution
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import PictureOption, among
from pi_app.puzzles.pictures import picture_name, unlike_pictures
from pi_app.puzzles.scatter import scatter


@dataclass(frozen=True)
class MemoryFace(Face):
    """A Memory card: a few pictures."""

    pictures: tuple[PlacedPicture, ...]

    kind = Kind.MEMORY


@dataclass(frozen=True)
class MemorySolution(Solution):
    """The pictures that were on the card."""

    pictures: tuple[Picture, ...]

    def words(self) -> str:
        return ", ".join(map(picture_name, self.pictures))


PICTURES = {Level.JUNIOR: 3, Level.STANDARD: 5, Level.EXPERT: 7}
_STRANGERS = 5


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    pictures = unlike_pictures(random, PICTURES[level])
    spots = scatter(random, len(pictures), sizes=(0.78, 0.84), most_tilt=10)
    face = MemoryFace(tuple(map(PlacedPicture, pictures, spots)))
    return Puzzle(Kind.MEMORY, level, face, MemorySolution(tuple(pictures)))


def _choices(puzzle: Puzzle, random: Random) -> Choices:
    assert isinstance(puzzle.solution, MemorySolution)
    seen = puzzle.solution.pictures
    lot = [*seen, *unlike_pictures(random, _STRANGERS, beside=seen)]
    random.shuffle(lot)
    return among(map(PictureOption, lot), *map(PictureOption, seen))


SPEC = KindSpec(
    generate,
    emoji="📸",
    colour=(124, 77, 204),
    name=N_("Memory"),
    task=N_("Remember all {count} pictures"),
    how_to=N_("Buzz when you know all the pictures by heart. Then name them, in any order."),
    counts=PICTURES,
    seconds_to_answer=12.0,
    uncounted_task=N_("Remember all the pictures on your card."),
    solved=N_("We had: {answer}."),
    choices=_choices,
)
