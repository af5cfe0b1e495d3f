"""Duplicates: exactly one picture is there twice."""

from dataclasses import dataclass
from math import dist
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, KindSpec, Picture, PlacedPicture, Puzzle, Solution, Spot
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import PictureOption, a_few_of
from pi_app.puzzles.pictures import other_names, picture_name, unlike_pictures
from pi_app.puzzles.scatter import scatter


@dataclass(frozen=True)
class DuplicatesFace(Face):
    """A Duplicates card: pictures, of which two are the same."""

    pictures: tuple[PlacedPicture, ...]

    kind = Kind.DUPLICATES


@dataclass(frozen=True)
class DuplicatesSolution(Solution):
    """The picture that is there twice."""

    picture: Picture

    def words(self) -> str:
        return picture_name(self.picture)

    def also_right(self) -> tuple[str, ...]:
        return other_names(self.picture)


_COUNTS = {Level.JUNIOR: (6, 6), Level.STANDARD: (9, 12), Level.EXPERT: (17, 20)}
_MOST_TILT = {Level.JUNIOR: 12, Level.STANDARD: 35, Level.EXPERT: 180}
# On an expert card, further than any neighbour, even one across a corner.
_APART = 320


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    count = random.randint(*_COUNTS[level])
    pictures = unlike_pictures(random, count - 1)
    random.shuffle(pictures)
    twin = pictures.pop()
    spots = scatter(random, count, sizes=(0.6, 0.8), most_tilt=_MOST_TILT[level])
    places = _far_apart(random, spots) if level is Level.EXPERT else random.sample(range(count), 2)
    for place in sorted(places):
        pictures.insert(place, twin)
    face = DuplicatesFace(tuple(map(PlacedPicture, pictures, spots)))
    return Puzzle(Kind.DUPLICATES, level, face, DuplicatesSolution(twin))


def _far_apart(random: Random, spots: list[Spot]) -> list[int]:
    """Two places that are not neighbours.

    A lot among all such pairs would favour the corners. So every place is first given a distant partner of
    its own, which makes each as likely as the next.
    """
    points = [(spot.x, spot.y) for spot in spots]
    places = range(len(spots))
    partners = random.sample(places, len(places))

    def is_near(place: int, partner: int) -> bool:
        return dist(points[place], points[partner]) < _APART

    while crowded := [place for place in places if is_near(place, partners[place])]:
        one = random.choice(crowded)
        other = random.choice([place for place in places if not is_near(one, partners[place])])
        partners[one], partners[other] = partners[other], partners[one]
    place = random.choice(places)
    return [place, partners[place]]


def _choices(puzzle: Puzzle, random: Random) -> Choices:
    """All are from the card, so having glimpsed one is no help."""
    assert isinstance(puzzle.face, DuplicatesFace)
    assert isinstance(puzzle.solution, DuplicatesSolution)
    seen = (PictureOption(placed.picture) for placed in puzzle.face.pictures)
    return a_few_of(random, seen, PictureOption(puzzle.solution.picture))


SPEC = KindSpec(
    generate,
    emoji="🍒",
    colour=(40, 112, 214),
    name=N_("Duplicates"),
    task=N_("Which picture is there twice?"),
    how_to=N_("One picture is on the card twice. Buzz and say what it is."),
    solved=N_("We had the {answer} twice."),
    choices=_choices,
)
