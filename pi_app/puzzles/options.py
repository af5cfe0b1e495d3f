"""The sorts of option, and the ways in which a generator may put its choices together.

Class and field names are stored in saves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random

from pi_app.language import N_, _
from pi_app.puzzles.card import LETTERS, Ink, Picture, Puzzle
from pi_app.puzzles.choices import Choices, Option
from pi_app.puzzles.kinds import Level
from pi_app.puzzles.pictures import colour_name, picture_name

_FEW = 6
_MOST_NUMBERS = 8
_RUN = 5
# As Braintopia's `cards/marks.py` draws them.
_LABEL_NAMES = dict(
    zip(LETTERS, (N_("the apple"), N_("the bear"), N_("the clown"), N_("the dolphin")), strict=True)
)


@dataclass(frozen=True)
class LetterOption(Option):
    """One of a card's labels A to D. A junior knows it by its picture."""

    letter: str
    pictured: bool

    def words(self) -> str:
        return _(_LABEL_NAMES[self.letter]) if self.pictured else self.letter


@dataclass(frozen=True)
class PictureOption(Option):
    """A picture. With an `ink`, it is painted as on a junior Colour card."""

    picture: Picture
    ink: Ink | None = None

    def words(self) -> str:
        return picture_name(self.picture)


@dataclass(frozen=True)
class NumberOption(Option):
    """A number. For a junior it is `dotted`: there are as many dots to count."""

    number: int
    dotted: bool

    def words(self) -> str:
        return str(self.number)


@dataclass(frozen=True)
class DieOption(Option):
    """One side of a die."""

    pips: int
    ink: Ink

    def words(self) -> str:
        return str(self.pips)


@dataclass(frozen=True)
class ColourOption(Option):
    """A colour's name, in its own ink."""

    ink: Ink

    def words(self) -> str:
        return colour_name(self.ink)


def among(options: Iterable[Option], *right: Option) -> Choices:
    """These options, in this order."""
    shown = tuple(options)
    return Choices(shown, frozenset(map(shown.index, right)))


def a_few_of(random: Random, candidates: Iterable[Option], right: Option) -> Choices:
    """The right one and up to five other candidates, shuffled."""
    others = [each for each in dict.fromkeys(candidates) if each != right]
    shown = [right, *random.sample(others, min(len(others), _FEW - 1))]
    random.shuffle(shown)
    return among(shown, right)


def letter_choices(puzzle: Puzzle, _random: Random) -> Choices:
    """For a kind whose solution has a `letter` from A to D."""
    pictured = puzzle.level is Level.JUNIOR
    options = (LetterOption(letter, pictured) for letter in LETTERS)
    return among(options, LetterOption(attrgetter("letter")(puzzle.solution), pictured))


def number_choices(answers: Sequence[int], answer: int, level: Level) -> Choices:
    """All the `answers` that a level deals or, of too many, the run of five that has this one.

    The runs are fixed. One laid around the answer would give it away, by its middle or near the range's end.
    """
    if len(answers) > _MOST_NUMBERS:
        first = answers.index(answer) // _RUN * _RUN
        answers = answers[first : first + _RUN]
    dotted = level is Level.JUNIOR
    return among((NumberOption(number, dotted) for number in answers), NumberOption(answer, dotted))
