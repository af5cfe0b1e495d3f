"""Shadows: exactly one of four shadows is the picture's.

The shadows are made first, each as near to the rest as any other. One is then drawn by lot for the picture.
"""

from dataclasses import dataclass, replace
from operator import attrgetter
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import LETTERS, Face, KindSpec, Picture, Puzzle, Solution
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import LetterOption, letter_choices
from pi_app.puzzles.pictures import picture_list


@dataclass(frozen=True)
class Cutout:
    """One thing in a picture or a shadow."""

    picture: Picture
    mirrored: bool


Huddle = tuple[Cutout, ...]
"""One thing alone, or three close together, clockwise from the top."""


@dataclass(frozen=True)
class Shadow:
    """The outline of some things, turned clockwise as a whole by `turn` degrees."""

    things: Huddle
    turn: int


@dataclass(frozen=True)
class ShadowsFace(Face):
    """A Shadows card: the things in the picture, and the shadows A to D."""

    things: Huddle
    shadows: tuple[Shadow, ...]
    picture_labels: bool

    kind = Kind.SHADOWS


@dataclass(frozen=True)
class ShadowsSolution(Solution):
    """The shadow that the picture casts. On a junior card it has no letter, and goes by a picture."""

    letter: str
    pictured: bool = False

    def words(self) -> str:
        return LetterOption(self.letter, self.pictured).words()


# Things of a like build, whose outlines still differ plainly, from one another and from their mirror images.
LOPSIDED = (
    "dog cat horse camel giraffe",
    "tiger crocodile turtle caterpillar",
    "rabbit squirrel kangaroo dinosaur monkey",
    "duck flamingo parrot chick",
    "whale shark dragon snake",
    "tractor helicopter scooter shopping-trolley",
    "guitar trumpet saxophone key",
    "aeroplane rocket broom axe",
)
# Most of these would look much the same in a mirror, so they serve only where nothing is mirrored.
EVEN_SIDED = (
    "fir-tree palm-tree cactus mushroom tulip",
    "crab spider butterfly octopus bat",
    "trophy bell hourglass anchor umbrella",
    "t-shirt jeans dress socks",
    "star leaf clover sun",
)
_TURNS = range(60, 301, 30)


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    huddles = _of_one_family(random) if level is Level.JUNIOR else _near_misses(random)
    random.shuffle(huddles)
    turns = random.sample(_TURNS, len(huddles)) if level is Level.EXPERT else [0] * len(huddles)
    answer = random.randrange(len(huddles))
    face = ShadowsFace(huddles[answer], tuple(map(Shadow, huddles, turns)), level is Level.JUNIOR)
    return Puzzle(Kind.SHADOWS, level, face, ShadowsSolution(LETTERS[answer], face.picture_labels))


def _of_one_family(random: Random) -> list[Huddle]:
    family = random.choice(LOPSIDED + EVEN_SIDED)
    return [(thing,) for thing in _cutouts(random, family, len(LETTERS))]


def _near_misses(random: Random) -> list[Huddle]:
    """Of three things, one may be its look-alike and one may face the other way: all four combinations."""
    swapped, flipped, steady = (_cutouts(random, family, 2) for family in random.sample(LOPSIDED, 3))
    places = random.sample(range(3), 3)
    return [
        tuple((one, replace(flipped[0], mirrored=mirrored), steady[0])[place] for place in places)
        for one in swapped
        for mirrored in (False, True)
    ]


def _cutouts(random: Random, family: str, count: int) -> list[Cutout]:
    """Members of a family, either all mirrored or none."""
    mirrored = family in LOPSIDED and random.random() < 0.5
    return [Cutout(picture_list()[slug].picture, mirrored) for slug in random.sample(family.split(), count)]


SPEC = KindSpec(
    generate,
    emoji="🔦",
    colour=(72, 76, 112),
    name=N_("Shadows"),
    task=N_("Which shadow fits the picture?"),
    how_to=N_("Only one shadow fits: it may be turned, but never mirrored. Buzz and say its letter."),
    junior_how_to=N_("Only one shadow fits the big picture. Buzz and say the picture under it."),
    solved=N_("It's shadow {answer}."),
    junior_solved=N_("It's the shadow with {answer}."),
    needs_reading=True,
    gist=attrgetter("face.things"),
    choices=letter_choices,
)
