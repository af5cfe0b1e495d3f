"""The acts of Quiztopia's clips. Each ends in a picture that says the same as its motion."""

from dataclasses import dataclass
from enum import Enum, auto

from pi_app.input.controls import Control
from pi_app.rules.question import Category


@dataclass(frozen=True, slots=True)
class CityWonBack:
    """The act in which buildings are won, a star for each."""

    stars: int


@dataclass(frozen=True, slots=True)
class Fate:
    """The act in which one building gets two right answers, or two wrong ones."""

    category: Category
    right: bool


class PropKind(Enum):
    """What a prop's picture is set on."""

    BARE = auto()
    ARROW = auto()
    FACE = auto()
    BUBBLE = auto()
    # With no picture, the place where a card has been.
    CARD = auto()


@dataclass(frozen=True, slots=True)
class Prop:
    """One thing in a sketch, with its centre and height in hundredths of the stage's width and height.

    It springs up `at` so many seconds, or flies in then from where it `lay`.
    """

    kind: PropKind
    picture: str | Control
    x: float
    y: float
    height: float
    at: float = 0
    lay: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Sketch:
    """An act made of props."""

    props: tuple[Prop, ...]
