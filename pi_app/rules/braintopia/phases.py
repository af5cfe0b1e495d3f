"""Where a game of Braintopia stands. Class and field names are stored in saves."""

from dataclasses import dataclass

from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.box_phases import BoxPhase


@dataclass(frozen=True, slots=True)
class Studying:
    """The phase in which everyone gets to know the touch cards.

    Everyone looks at the textures and feels them.
    """


@dataclass(frozen=True, slots=True)
class Dealing:
    """The phase in which the rules wait to be given a card of this kind."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class FaceDown:
    """The phase in which the card's back is shown."""

    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class Racing:
    """The phase in which the buzzers race."""

    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class Answering:
    """The phase after the buzz.

    The card is covered. `seconds` is None when a pause has made the time meaningless.
    """

    puzzle: Puzzle
    player: int
    seconds: float | None


@dataclass(frozen=True, slots=True)
class Judging:
    """The phase in which the solution is shown, and the family judges."""

    puzzle: Puzzle
    player: int
    seconds: float | None


@dataclass(frozen=True, slots=True)
class Picking:
    """The phase after the buzz, where the table judges. The card is covered.

    `picks` are places among the `choices`, and are too few to be judged yet.
    `seconds` is None after a pause, and for a buzz too early to be more than a guess.
    """

    puzzle: Puzzle
    player: int
    seconds: float | None
    choices: Choices
    picks: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Picked:
    """The phase in which the solution is shown beside the picks. The card changes hands after it."""

    puzzle: Puzzle
    player: int
    seconds: float | None
    choices: Choices
    picks: tuple[int, ...]
    right: bool


@dataclass(frozen=True, slots=True)
class Unanswered:
    """The phase after a pass. The card is already discarded; the table looks at what it missed."""

    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class RivalAnswered:
    """The phase in which the rival's answer is shown. The card changes hands after it."""

    puzzle: Puzzle
    right: bool


@dataclass(frozen=True, slots=True)
class RivalUnopposed:
    """The phase in which the rival gets the card that the player sits out. It needs no face."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class RivalWon:
    """The phase after the rival has completed its brain."""


@dataclass(frozen=True, slots=True)
class GivingUp:
    """The phase in which a player has five cards and no pair."""

    player: int


@dataclass(frozen=True, slots=True)
class ChoosingTexture:
    """The phase in which the others choose a touch card. `texture` is None until a known tag is scanned."""

    player: int
    texture: str | None = None


@dataclass(frozen=True, slots=True)
class Feeling:
    """The phase in which the challenger feels the card."""

    player: int
    texture: str | None


@dataclass(frozen=True, slots=True)
class Naming:
    """The phase in which the challenger picks a texture."""

    player: int
    texture: str | None


@dataclass(frozen=True, slots=True)
class JudgingTouch:
    """The phase after a guess that the table can't check.

    There was no scan, so the table compares the guess with the card.
    """

    player: int
    guess: str


@dataclass(frozen=True, slots=True)
class TouchOver:
    """The phase in which a touch challenge's result is shown."""

    player: int
    texture: str | None
    guess: str | None
    right: bool


@dataclass(frozen=True, slots=True)
class Won:
    """The phase after the end."""

    player: int


Phase = (
    Studying
    | Dealing
    | FaceDown
    | Racing
    | Answering
    | Judging
    | Picking
    | Picked
    | Unanswered
    | RivalAnswered
    | RivalUnopposed
    | RivalWon
    | GivingUp
    | ChoosingTexture
    | Feeling
    | Naming
    | JudgingTouch
    | TouchOver
    | Won
    | BoxPhase
)
