"""What the table may see of Braintopia. No solution or scanned texture is here before its reveal."""

from dataclasses import dataclass
from enum import Enum, auto

from pi_app.puzzles.card import Face, Solution
from pi_app.puzzles.kinds import Kind
from pi_app.views.parts import Badge, Clock


@dataclass(frozen=True, slots=True)
class Panel:
    """A player's score and status, beside the card."""

    badge: Badge
    pieces: int
    held: tuple[Kind, ...]
    status: str = ""
    out: bool = False
    marked: bool = False


@dataclass(frozen=True, slots=True)
class CardBack:
    """The back of a card.

    `hands` is set for Coordination alone, whose back shows the colours of the hands.
    """

    kind: Kind
    hands: Face | None = None


@dataclass(frozen=True, slots=True)
class CardFace:
    """The face of a card, with its solution once that may be seen.

    `words` spell out a solution that a mark alone would leave in doubt.
    """

    face: Face
    solution: Solution | None = None
    words: str = ""


@dataclass(frozen=True, slots=True)
class Cover:
    """The card under a player's hand, or with no badge, blank before its face appears."""

    badge: Badge | None
    text: str
    footnote: str = ""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A picture and a few words, in the card's place."""

    emoji: str
    text: str
    footnote: str = ""


@dataclass(frozen=True, slots=True)
class Dial:
    """The countdown of a touch challenge."""

    badge: Badge
    clock: Clock
    text: str


@dataclass(frozen=True, slots=True)
class Spread:
    """The screen's choices, laid out as cards."""

    clock: Clock | None = None


LaneSide = CardBack | CardFace | Cover


@dataclass(frozen=True, slots=True)
class LaneView:
    """One of the cards side by side, with its players' keys, and its task if that is not everyone's."""

    side: LaneSide
    players: tuple[str, ...]
    task: str = ""


@dataclass(frozen=True, slots=True)
class SideBySide:
    """The cards of an even race. Nothing in it tells their levels."""

    lanes: tuple[LaneView, ...]


Centre = LaneSide | SideBySide | Prompt | Dial | Spread


@dataclass(frozen=True, slots=True)
class Arena:
    """The body of Braintopia's table: the panels, and what lies between them."""

    panels: tuple[Panel, ...]
    centre: Centre


@dataclass(frozen=True, slots=True)
class CardExample:
    """The body that explains a kind of test by a solved card."""

    card: CardFace
    task: str
    how_to: str


@dataclass(frozen=True, slots=True)
class TextureCard:
    """A small card with a picture and a name."""

    emoji: str
    name: str
    caption: str = ""
    marked: bool = False


@dataclass(frozen=True, slots=True)
class Textures:
    """The ten touch cards. Where they can be chosen, they are the screen's first ten choices."""

    cards: tuple[TextureCard, ...]
    text: str
    clock: Clock | None = None
    choosable: bool = False


class PrizeEffect(Enum):
    """The flight of a prize to its winner."""

    CARD = auto()
    PIECE = auto()
