"""A generated card as plain data.

Each kind's generator has its own face and solution. Their class and field names are saved with a game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from importlib import import_module
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING, ClassVar

from pi_app.puzzles.kinds import Kind, Level

if TYPE_CHECKING:
    from pi_app.puzzles.choices import Choices

# Places on a card are given in these units, whatever its size in pixels.
CARD_WIDTH = 1000
CARD_HEIGHT = 800
LETTERS = "ABCD"

Cell = tuple[int, int]
"""Column and row, from the top left."""


class Ink(StrEnum):
    """A colour that something on a card is printed in."""

    RED = auto()
    ORANGE = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()
    PURPLE = auto()
    PINK = auto()
    WHITE = auto()
    GREY = auto()


@dataclass(frozen=True)
class Spot:
    """The centre and width of something on the card, and its clockwise tilt in degrees."""

    x: int
    y: int
    size: int
    tilt: int


@dataclass(frozen=True)
class Picture:
    """One of the listed pictures.

    Carries its emoji, so that a saved card can be drawn after the picture has left the list.
    """

    slug: str
    emoji: str


@dataclass(frozen=True)
class PlacedPicture:
    """A picture, and where it lies on the card."""

    picture: Picture
    spot: Spot


class OfAKind:
    """The base of what the kinds' generators subclass, and a save must find again by name."""

    @classmethod
    def saved_subclasses(cls) -> list[type]:
        for kind in Kind:
            spec_of(kind)
        return list(cls.__subclasses__())


class Face(OfAKind):
    """The base of every card's face: only what is drawn, in the order in which it is drawn."""

    kind: ClassVar[Kind]


class Solution(OfAKind, ABC):
    """The base of every card's answer."""

    @abstractmethod
    def words(self) -> str: ...

    def also_right(self) -> tuple[str, ...]:
        """Other words that count, to be said and shown beneath the card."""
        return ()


@dataclass(frozen=True)
class Puzzle:
    """One generated card."""

    kind: Kind
    level: Level
    face: Face
    solution: Solution


@dataclass(frozen=True)
class KindSpec:
    """All that is known of a kind of test, but for its drawing. Each generator ends with its `SPEC`.

    The words are marked with `N_`. A task may have a `{count}`, which is taken from `counts`;
    `uncounted_task` then serves for cards of several levels at once.
    Two cards with one `gist` count as the same card, and a game has only one of them.
    `solved` is the host's sentence around the solution's words; for a junior, a letter becomes its picture.
    A kind `needs_reading` if, above the junior level, it has words or numerals to read or a letter to name.
    `choices` gives what may be picked after the buzz. Without it, the table can't judge the kind.
    """

    generate: Callable[[Random, Level, bool], Puzzle]
    emoji: str
    colour: tuple[int, int, int]
    name: str
    task: str
    how_to: str
    junior_task: str = ""
    junior_how_to: str = ""
    solved: str = "{answer}."
    junior_solved: str = ""
    needs_reading: bool = False
    counts: Mapping[Level, int] = field(default_factory=dict)
    uncounted_task: str = ""
    seconds_to_answer: float = 6.0
    gist: Callable[[Puzzle], object] = attrgetter("face")
    choices: "Callable[[Puzzle, Random], Choices] | None" = None


@cache
def spec_of(kind: Kind) -> KindSpec:
    spec: KindSpec = import_module(f"pi_app.puzzles.{kind.module}").SPEC
    return spec


def generate(kind: Kind, random: Random, level: Level = Level.STANDARD, colour_blind: bool = False) -> Puzzle:
    """A card with exactly one answer. The same state of `random` gives the same card."""
    return spec_of(kind).generate(random, level, colour_blind)
