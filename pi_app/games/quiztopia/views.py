"""What the table may see of Quiztopia. No answer is here before its reveal."""

from dataclasses import dataclass
from enum import Enum, auto

from pi_app.input.controls import Control
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.views.parts import Badge, Clock


@dataclass(frozen=True, slots=True)
class Counter:
    """One number of the score, with its label."""

    value: str
    label: str
    alarming: bool = False


@dataclass(frozen=True, slots=True)
class ScoreHeader:
    """The top of a screen: whose turn it is, and the score."""

    badge: Badge | None
    counters: tuple[Counter, ...]


@dataclass(frozen=True, slots=True)
class Building:
    """One building as it is shown. `choice` is its place among the screen's choices, if it can be chosen."""

    category: Category
    name: str
    emoji: str
    standing: Standing
    tag: str = ""
    choice: int | None = None


@dataclass(frozen=True, slots=True)
class CityView:
    """The body with the twelve buildings.

    `changed_from` is how the building that has just changed stood before.
    """

    header: ScoreHeader
    buildings: tuple[Building, ...]
    news: str
    in_play: str
    changed_from: Standing | None = None


@dataclass(frozen=True, slots=True)
class QuestionCard:
    """The body with a question.

    `advice` is what may be said now. Pressing on the card stands in for holding `touch`.
    """

    header: ScoreHeader
    emoji: str
    text: str
    options: tuple[str, ...] = ()
    leak: str = ""
    footnote: str = ""
    advice: str = ""
    clock: Clock | None = None
    touch: Control | None = None
    reader: str = ""


@dataclass(frozen=True, slots=True)
class AnswerCard:
    """The body with an answer."""

    header: ScoreHeader
    question: str
    answer: str
    also: str = ""
    note: str = ""
    touch: Control | None = None


class CityEffect(Enum):
    """An animation in the city."""

    CHANGE_BUILDING = auto()
