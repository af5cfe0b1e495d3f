"""What a player picks from after the buzz, when the table judges.

The card is covered by then. So the options show nothing that it could be solved from, and to somebody who
sees only them, each is as likely to be right as the next.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from pi_app.language import N_, _
from pi_app.puzzles.card import LETTERS, Ink, Picture, Puzzle, spec_of
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.pictures import colour_name, picture_name

_FEW = 6
_MOST_NUMBERS = 8
_RUN = 5
_LABEL_NAMES = dict(
    zip(LETTERS, (N_("the apple"), N_("the bear"), N_("the clown"), N_("the dolphin")), strict=True)
)


class Option(ABC):
    """The base of all that can be picked. It doesn't know whether it is right, so a view may hold it."""

    @abstractmethod
    def words(self) -> str:
        """What the host calls it."""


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


@dataclass(frozen=True)
class Choices:
    """The options in the order in which they are shown, and the places of the right ones."""

    options: tuple[Option, ...]
    right: frozenset[int]

    @property
    def count(self) -> int:
        """How many are to be picked."""
        return len(self.right)

    def is_right(self, picked: Collection[int]) -> bool:
        return self.right == frozenset(picked)

    def open_after(self, picked: Collection[int]) -> tuple[int, ...]:
        """The places that may be picked next; none once the answer is whole.

        Where a picture and a number are asked for, picking a picture leaves only the numbers.
        """
        wanted = Counter(type(self.options[at]) for at in self.right)
        wanted.subtract(type(self.options[at]) for at in picked)
        return tuple(
            at for at, each in enumerate(self.options) if at not in picked and wanted[type(each)] > 0
        )


def can_judge(kind: Kind) -> bool:
    return spec_of(kind).choices is not None


def choices_for(puzzle: Puzzle) -> Choices | None:
    """The same each time for one card, so they need no saving. None if the table can't judge its kind."""
    make = spec_of(puzzle.kind).choices
    return make(puzzle, Random(repr(puzzle.face))) if make else None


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
    """For a kind whose solution's words are one of the labels A to D."""
    pictured = puzzle.level is Level.JUNIOR
    options = (LetterOption(letter, pictured) for letter in LETTERS)
    return among(options, LetterOption(puzzle.solution.words(), pictured))


def number_choices(answers: Sequence[int], answer: int, level: Level) -> Choices:
    """All the `answers` that a level deals or, of too many, the run of five that has this one.

    The runs are fixed. One laid around the answer would give it away, by its middle or near the range's end.
    """
    if len(answers) > _MOST_NUMBERS:
        first = answers.index(answer) // _RUN * _RUN
        answers = answers[first : first + _RUN]
    dotted = level is Level.JUNIOR
    return among((NumberOption(number, dotted) for number in answers), NumberOption(answer, dotted))
