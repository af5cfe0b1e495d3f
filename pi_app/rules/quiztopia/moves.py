"""What can be done. DealQuestion and TimeOut come from the table; people make the rest."""

from dataclasses import dataclass

from pi_app.rules.question import Category, Question
from pi_app.rules.quiztopia.cards import Help, TipStyle
from pi_app.rules.quiztopia.setup import Entrant


@dataclass(frozen=True, slots=True)
class ChooseStarter:
    """The move that says who begins."""

    player: int


@dataclass(frozen=True, slots=True)
class ChooseBuilding:
    """The move that picks the next question's building."""

    building: Category


@dataclass(frozen=True, slots=True)
class DrawBuilding:
    """The move that lets the game pick, where the players may not."""


@dataclass(frozen=True, slots=True)
class DealQuestion:
    """The table's move that supplies a question. None stands for a card that the table can't see."""

    question: Question | None


@dataclass(frozen=True, slots=True)
class StartClock:
    """The move that ends the reading of a timed question."""


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The table's move when a question's clock runs out."""


@dataclass(frozen=True, slots=True)
class PlayHelp:
    """The move that plays any help card but Cast."""

    card: Help


@dataclass(frozen=True, slots=True)
class NameLooker:
    """The move that says who will see the answer."""

    player: int


@dataclass(frozen=True, slots=True)
class ConfirmEyesShut:
    """The move that says that the others' eyes are shut."""


@dataclass(frozen=True, slots=True)
class FinishLook:
    """The move that ends a look at the answer."""


@dataclass(frozen=True, slots=True)
class GiveTip:
    """The move that flips a tip card for tips."""

    style: TipStyle


@dataclass(frozen=True, slots=True)
class HoldPlenary:
    """The move that flips another tip card, so that everyone may talk."""


@dataclass(frozen=True, slots=True)
class BuyTip:
    """The move that pays a question card for a tip card."""


@dataclass(frozen=True, slots=True)
class Slip:
    """The move that owns up to a tip given by accident."""


@dataclass(frozen=True, slots=True)
class Blurt:
    """The move that owns up to the answer said out of turn."""


@dataclass(frozen=True, slots=True)
class ShowAnswer:
    """The move that shows everyone the answer."""


@dataclass(frozen=True, slots=True)
class Judge:
    """The move that says right or wrong."""

    right: bool


@dataclass(frozen=True, slots=True)
class RetireQuestion:
    """The move that swaps a bad question for another, for good."""


@dataclass(frozen=True, slots=True)
class PlayCast:
    """The move that brings a lost building back with Cast."""

    building: Category


@dataclass(frozen=True, slots=True)
class BuyBack:
    """The move that pays question cards for a lost building."""

    building: Category


@dataclass(frozen=True, slots=True)
class Concede:
    """The move that gives up a game that can't be won any more, or lets a last chance go."""


@dataclass(frozen=True, slots=True)
class GoForBakery:
    """The move that plays on after a win, for all twelve."""


@dataclass(frozen=True, slots=True)
class KeepWin:
    """The move that ends a game that is won, instead of playing on for the whole bakery."""


@dataclass(frozen=True, slots=True)
class Regroup:
    """The move that says who plays from now on, and at which level. Newcomers come last among `entrants`."""

    entrants: tuple[Entrant, ...]
    away: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class SkipTurn:
    """The move that passes the turn to the left before a building is chosen."""


# Made from the game's menu, and so not among the legal moves of a screen.
TableMove = Regroup | SkipTurn
TipMove = GiveTip | HoldPlenary | BuyTip | Slip | Blurt
LookMove = NameLooker | ConfirmEyesShut | FinishLook
QuestionMove = StartClock | TimeOut | PlayHelp | LookMove | TipMove | ShowAnswer | Judge | RetireQuestion
Rescue = PlayCast | BuyBack
BoardMove = (
    ChooseStarter | ChooseBuilding | DrawBuilding | DealQuestion | Rescue | Concede | GoForBakery | KeepWin
)
Move = BoardMove | QuestionMove | TableMove
