"""What a move brought about, for sound and motion to follow."""

from dataclasses import dataclass

from pi_app.rules.question import Category
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.phases import Ending
from pi_app.rules.quiztopia.state import State


@dataclass(frozen=True, slots=True)
class QuestionDealt:
    """The event that a new question has come."""


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    """The event that a timed question's clock has run out."""


@dataclass(frozen=True, slots=True)
class LookEnded:
    """The event that a look at the answer is over. Everybody may open their eyes."""


@dataclass(frozen=True, slots=True)
class TipReactivated:
    """The event that a tip card is back."""


@dataclass(frozen=True, slots=True)
class AnswerShown:
    """The event that everyone sees the answer."""


@dataclass(frozen=True, slots=True)
class Judged:
    """The event that an answer was called right or wrong."""

    player: int
    right: bool


@dataclass(frozen=True, slots=True)
class QuestionRetired:
    """The event that a question is never to be asked again."""

    question_id: str


@dataclass(frozen=True, slots=True)
class BuildingLit:
    """The event that a dark building has become colourful."""

    building: Category


@dataclass(frozen=True, slots=True)
class BuildingDarkened:
    """The event that a colourful building has become dark."""

    building: Category


@dataclass(frozen=True, slots=True)
class BuildingWon:
    """The event that a building is won."""

    building: Category


@dataclass(frozen=True, slots=True)
class BuildingLost:
    """The event that a building is lost."""

    building: Category


@dataclass(frozen=True, slots=True)
class BuildingReturned:
    """The event that a lost building is back, dark."""

    building: Category


@dataclass(frozen=True, slots=True)
class HelpRevealed:
    """The event that a loss has earned a help card."""

    card: Help


@dataclass(frozen=True, slots=True)
class GameWon:
    """The event that the goal is reached. Play may go on for the whole bakery."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The event that the game is over."""

    ending: Ending


Event = (
    QuestionDealt
    | TimeRanOut
    | LookEnded
    | TipReactivated
    | AnswerShown
    | Judged
    | QuestionRetired
    | BuildingLit
    | BuildingDarkened
    | BuildingWon
    | BuildingLost
    | BuildingReturned
    | HelpRevealed
    | GameWon
    | GameEnded
)
Outcome = tuple[State, tuple[Event, ...]]
