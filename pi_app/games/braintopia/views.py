"""What the table may see of Braintopia. No solution or scanned texture is here before its reveal."""

from dataclasses import dataclass
from enum import Enum, auto

from pi_app.puzzles.card import Face, Solution
from pi_app.puzzles.choices import Option
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.box_phases import Chore
from pi_app.views.general import ChoiceGrid
from pi_app.views.parts import Badge, Clock, SmallPicture

CHEER_SECONDS = 0.7
FUSES_AFTER = 0.75
# Of touch cards, on one screen.
CARDS_AT_ONCE = 10


@dataclass(frozen=True, slots=True)
class Stars:
    """A player's score in the game of touch alone, and how many of their `turns` are still to come."""

    won: int
    to_come: int
    turns: int


@dataclass(frozen=True, slots=True)
class Panel:
    """A player's podium: their score and status, beside the card."""

    badge: Badge
    pieces: int
    held: tuple[Kind, ...]
    status: str = ""
    out: bool = False
    marked: bool = False
    # Of those that are long enough to be shown.
    streak: int = 0
    match_point: bool = False
    # In place of the brain and the cards.
    stars: Stars | None = None
    # A rival, in a race.
    thinking: bool = False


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

    `words` spell out a solution that a mark alone would leave in doubt. `also` says what else is right.
    """

    face: Face
    solution: Solution | None = None
    words: str = ""
    also: str = ""


@dataclass(frozen=True, slots=True)
class Cover:
    """The card under a player's hand, or with no badge, blank before its face appears.

    It is plain colour in its first frame, which must be quick, and `hit` from then on.
    """

    badge: Badge | None
    text: str
    footnote: str = ""
    hit: bool = False


@dataclass(frozen=True, slots=True)
class Prompt:
    """A step of the touch challenge: a picture and a few words, in the card's place."""

    emoji: SmallPicture
    text: str
    footnote: str = ""
    # Whose piece it has won.
    winner: Badge | None = None


@dataclass(frozen=True, slots=True)
class Cheer:
    """Something to shout about, such as a streak."""

    emoji: str
    text: str


@dataclass(frozen=True, slots=True)
class Prize:
    """A card on its way to its winner. With the `twin` from that one of their slots, it becomes a piece."""

    badge: Badge
    kind: Kind
    twin: int | None = None
    cheers: tuple[Cheer, ...] = ()

    @property
    def lands_after(self) -> float:
        """In seconds. The cheers follow."""
        return 1.0 if self.twin is None else 1.9


@dataclass(frozen=True, slots=True)
class Miss:
    """A player whose answer was wrong, and what follows from it."""

    badge: Badge
    text: str


@dataclass(frozen=True, slots=True)
class Challenger:
    """The player for whom a touch challenge has come up."""

    badge: Badge
    text: str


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


@dataclass(frozen=True, slots=True)
class OptionTile:
    """Something to pick, and whether it has been. Nothing in it tells whether it is right."""

    option: Option
    picked: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class OptionGrid(ChoiceGrid):
    """The body in which an answer is picked. The `tiles` are the screen's choices, but for the last."""

    badge: Badge
    panels: tuple[Panel, ...]
    tiles: tuple[OptionTile, ...]
    wanted: int
    clock: Clock


@dataclass(frozen=True, slots=True)
class JudgedPick:
    """An option that was picked, once the solution may be seen."""

    option: Option
    right: bool


@dataclass(frozen=True, slots=True)
class Comparison:
    """The solved card, and beside it what the player has picked."""

    badge: Badge
    card: CardFace
    picks: tuple[JudgedPick, ...]


@dataclass(frozen=True, slots=True)
class RealCards:
    """What to do with the box's cards, who does it, and whether the buzzers are `live`.

    With no `chore` and dark buzzers, the family is to compare its cards with the screen.
    """

    chore: Chore | None
    text: str
    badge: Badge | None = None
    live: bool = False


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


Centre = LaneSide | SideBySide | Comparison | Prize | Miss | Challenger | Prompt | RealCards | Dial | Spread


@dataclass(frozen=True, slots=True)
class Arena:
    """The body of Braintopia's table: the panels, and what lies between them."""

    panels: tuple[Panel, ...]
    centre: Centre
    # A touch challenge has its own light.
    touch: bool = False


@dataclass(frozen=True, slots=True)
class CardExample:
    """The body that explains a kind of test by a solved card."""

    card: CardFace
    task: str
    how_to: str


@dataclass(frozen=True, slots=True)
class TextureCard:
    """A small card with a picture and a name."""

    emoji: SmallPicture
    name: str
    caption: str = ""
    marked: bool = False


@dataclass(frozen=True, slots=True)
class Textures:
    """Touch cards. Where they can be chosen, they are the screen's first choices, and may fill pages."""

    cards: tuple[TextureCard, ...]
    text: str
    clock: Clock | None = None
    choosable: bool = False


@dataclass(frozen=True, slots=True)
class CardPile:
    """Some touch cards that are one choice."""

    cards: tuple[TextureCard, ...]


@dataclass(frozen=True, slots=True)
class CardPiles:
    """The body on which a card of a family's set is picked. The piles are the screen's first choices."""

    piles: tuple[CardPile, ...]
    clock: Clock | None = None


@dataclass(frozen=True, slots=True)
class Umpire:
    """Who judges, and whether for one player `alone`. The explanations go by it."""

    alone: bool = False
    is_the_table: bool = False


class Act(Enum):
    """What a clip acts out."""

    WAIT = auto()
    BUZZ = auto()
    PICK = auto()
    VERDICT = auto()
    PIECE = auto()
    OWN_CARD = auto()
    SHUT_EYES = auto()
    FEEL = auto()
    NAME = auto()
    STAR = auto()
    MOST_STARS = auto()


@dataclass(frozen=True, slots=True)
class Lesson:
    """A clip's act, with the solved cards that it is played with."""

    act: Act
    cards: tuple[CardFace, ...] = ()
    # Who takes the fox's part.
    lead: Badge | None = None
    judge: Umpire = Umpire()
    # The last of them is the one that is picked.
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class CardLesson:
    """A clip's act: a card is looked over, or with its solution, buzzed for."""

    card: CardFace
    picked: bool = False


class BoxAct(Enum):
    """What a clip about the box's cards acts out."""

    TURN = auto()
    TIMED_TURN = auto()
    COVER = auto()
    SORT = auto()


@dataclass(frozen=True, slots=True)
class BoxLesson:
    """A clip's act with the box's cards."""

    act: BoxAct
