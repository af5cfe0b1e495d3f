"""What a game of Braintopia is played with."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import inf

from pi_app.puzzles.choices import can_judge
from pi_app.puzzles.kinds import RULEBOOK_KINDS, Kind, Level
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.ladder import Climb, Rival
from pi_app.rules.texture import BOX_KEYS, FEWEST_TOUCH_CARDS

MOST_PLAYERS = 6
PIECES_TO_WIN = 4
MOST_HELD = 4
CHALLENGES = 6
TIMES_MORE_OFTEN = 3
SECONDS_TO_FEEL = 10
SECONDS_TO_NAME = 20
CARDS_OF_KIND = {kind: 11 if index < 4 else 10 for index, kind in enumerate(Kind)}


class Variant(StrEnum):
    """What a game is played with: generated cards, the box's own cards, or touch cards alone."""

    SCREEN = auto()
    BOX = auto()
    TOUCH = auto()


class HowOften(StrEnum):
    """How often touch challenges come among generated cards."""

    RULEBOOK = auto()
    MORE = auto()
    ONE_EACH = auto()


@dataclass(frozen=True, slots=True)
class Trial:
    """A kind of test that is in the deck, and its level."""

    kind: Kind
    level: Level = Level.STANDARD


def left_out_alone(trials: tuple[Trial, ...]) -> frozenset[Kind]:
    """What the table can't judge, unless that would leave nothing."""
    kinds = frozenset(trial.kind for trial in trials if not can_judge(trial.kind))
    return kinds if len(kinds) < len(trials) else frozenset()


@dataclass(frozen=True, slots=True)
class Entrant:
    """What a player brings to an even race, and to the ladder of rivals."""

    handicap: Handicap = field(default_factory=Handicap)
    reads: bool = True
    climb: Climb = field(default_factory=Climb)


@dataclass(frozen=True, slots=True)
class Setup:
    """The settings of one game of Braintopia. `players` and `entrants` are those who began it."""

    players: int
    seed: int
    trials: tuple[Trial, ...] = tuple(Trial(kind) for kind in RULEBOOK_KINDS)
    touch: bool = True
    # Seconds for each player; empty for none.
    head_starts: tuple[float, ...] = ()
    catch_up: bool = False
    even: bool = False
    entrants: tuple[Entrant, ...] = ()
    variant: Variant = Variant.SCREEN
    table_judges: bool = False
    rival: Rival | None = None
    how_often: HowOften = HowOften.RULEBOOK
    # The keys of the set in play.
    touch_cards: tuple[str, ...] = BOX_KEYS

    def __post_init__(self) -> None:
        if not 1 <= self.players <= MOST_PLAYERS:
            raise ValueError(f"Braintopia needs one to six players, not {self.players}")
        if self.rival and not (self.players == len(self.entrants) == 1 and self.table_judges):
            raise ValueError("A rival races one entrant, with the table as judge")
        if not self.trials:
            raise ValueError("Braintopia needs at least one kind of test")
        if len({trial.kind for trial in self.trials}) < len(self.trials):
            raise ValueError("A kind of test can be in the deck only once")
        if len(set(self.touch_cards)) < max(FEWEST_TOUCH_CARDS, len(self.touch_cards)):
            raise ValueError(f"A set needs two or more touch cards, all different: {self.touch_cards}")
        if len(self.head_starts) not in (0, self.players):
            raise ValueError(f"{len(self.head_starts)} head starts do not fit {self.players} players")
        if not all(0 <= seconds < inf for seconds in self.head_starts):
            raise ValueError(f"Head starts must be finite and not negative: {self.head_starts}")

    @property
    def challenges(self) -> int:
        """Their share is the same in any deck. Alone, nobody is there to hand a card over."""
        if self.players == 1 or not self.touch:
            return 0
        tests = sum(CARDS_OF_KIND[trial.kind] for trial in self.trials)
        usual = max(1, round(CHALLENGES * tests / sum(CARDS_OF_KIND[kind] for kind in RULEBOOK_KINDS)))
        return usual * TIMES_MORE_OFTEN if self.comes(HowOften.MORE) else usual

    def comes(self, how_often: HowOften) -> bool:
        """Whether touch challenges come that often. The table has no say in a stack of real cards."""
        return self.variant is Variant.SCREEN and self.how_often is how_often

    def level_of(self, kind: Kind) -> Level:
        return next(trial.level for trial in self.trials if trial.kind is kind)
