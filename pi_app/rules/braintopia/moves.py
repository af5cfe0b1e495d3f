"""What can be done in Braintopia: choices, verdicts, scans, time-outs and deals."""

from dataclasses import dataclass

from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.box_moves import BoxMove
from pi_app.rules.braintopia.setup import Entrant


@dataclass(frozen=True, slots=True)
class Begin:
    """The move that ends the study of the touch cards."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The table's move that supplies a generated face, and in an even race the `others` beside it."""

    puzzle: Puzzle
    others: tuple[Puzzle, ...] = ()


@dataclass(frozen=True, slots=True)
class TurnCard:
    """The move that turns the card face up."""


@dataclass(frozen=True, slots=True)
class Buzz:
    """The move of the first player to buzz."""

    player: int
    seconds: float | None = None


@dataclass(frozen=True, slots=True)
class RivalBuzz:
    """The table's move when the rival's time has come."""


@dataclass(frozen=True, slots=True)
class BreakOff:
    """The table's move when a race with a rival is paused, `seconds` after the face, if that is known."""

    seconds: float | None


@dataclass(frozen=True, slots=True)
class NobodyKnows:
    """The move that passes a card."""


@dataclass(frozen=True, slots=True)
class Uncover:
    """The move that shows the solution."""


@dataclass(frozen=True, slots=True)
class NoAnswer:
    """The move for a player who buzzed and then said nothing."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The move that says right or wrong."""

    right: bool


@dataclass(frozen=True, slots=True)
class PickOption:
    """The move that picks one of a card's options. The last pick that the card asks for is final."""

    option: int


@dataclass(frozen=True, slots=True)
class TakeBack:
    """The move that takes back one of several picks."""

    option: int


@dataclass(frozen=True, slots=True)
class NoIdea:
    """The move of a player who buzzed and can't pick. It counts as wrong."""


@dataclass(frozen=True, slots=True)
class GiveUp:
    """The move that gives up one of five cards."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class ScanCard:
    """The move that scans a touch card. An unknown tag is None. A card of another set counts as one."""

    texture: str | None


@dataclass(frozen=True, slots=True)
class HandOver:
    """The move that hands the touch card over, and starts the ten seconds."""


@dataclass(frozen=True, slots=True)
class Know:
    """The move of a challenger who has buzzed."""


@dataclass(frozen=True, slots=True)
class Guess:
    """The move that names a texture."""

    texture: str


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The table's move when the clock of a pick or a touch challenge runs out."""


@dataclass(frozen=True, slots=True)
class Next:
    """The move that goes on from a result."""


@dataclass(frozen=True, slots=True)
class Regroup:
    """The move that says who plays from now on. The `newcomers` take the next free numbers.

    `table_judges` is None where the judge stays the same.
    """

    present: tuple[int, ...]
    newcomers: tuple[Entrant, ...] = ()
    table_judges: bool | None = None


@dataclass(frozen=True, slots=True)
class SkipCard:
    """The move of a player who lets this card go by."""

    player: int


@dataclass(frozen=True, slots=True)
class Rebalance:
    """The move that changes how the race is evened out."""

    even: bool
    head_starts: tuple[float, ...]
    catch_up: bool


# Made from the game's menu, in any phase before the end.
TableMove = Regroup | SkipCard | Rebalance
Move = (
    TableMove
    | BoxMove
    | Begin
    | Deal
    | TurnCard
    | Buzz
    | RivalBuzz
    | BreakOff
    | NobodyKnows
    | Uncover
    | NoAnswer
    | Verdict
    | PickOption
    | TakeBack
    | NoIdea
    | GiveUp
    | ScanCard
    | HandOver
    | Know
    | Guess
    | TimeUp
    | Next
)
