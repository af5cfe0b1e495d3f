"""A game of Quiztopia at one moment. Field names are stored in saves."""

from dataclasses import dataclass

from pi_app.rules.question import Category, QuestionLevel
from pi_app.rules.quiztopia.buildings import BUILDINGS, Buildings
from pi_app.rules.quiztopia.cards import SOLO_HELP, TEAM_MATE_HELP, Help
from pi_app.rules.quiztopia.phases import Ending, GameOver, OnQuestion, Phase, Turn
from pi_app.rules.quiztopia.setup import Setup


@dataclass(frozen=True, slots=True)
class HelpCards:
    """The help cards, in three piles."""

    open: tuple[Help, ...]
    deck: tuple[Help, ...]
    used: tuple[Help, ...] = ()

    def after_playing(self, card: Help) -> "HelpCards":
        return HelpCards(tuple(other for other in self.open if other != card), self.deck, (*self.used, card))


@dataclass(frozen=True, slots=True)
class Answer:
    """One verdict so far."""

    player: int
    building: Category
    right: bool
    # None in a save from before levels could change in a game.
    level: QuestionLevel | None = None


@dataclass(frozen=True, slots=True)
class State:
    """A game of Quiztopia at one moment.

    `cards_left` counts the holder, without the card in play. `won` stays true through the whole bakery.

    `deals` numbers the questions, and `glimpses` gains a question's number whenever its answer is seen, whole
    or in part. Undo takes back neither.
    """

    setup: Setup
    phase: Phase
    buildings: Buildings
    help: HelpCards
    cards_left: int
    tips_active: int
    active: int = 0
    bought_back: bool = False
    won: bool = False
    answers: tuple[Answer, ...] = ()
    retired: tuple[str, ...] = ()
    deals: int = 0
    glimpses: tuple[int, ...] = ()
    # The players clockwise round the table, if they no longer sit in the order of their numbers.
    seating: tuple[int, ...] = ()
    # Those who have left keep their numbers, as they may come back.
    away: tuple[int, ...] = ()
    # Who skipped their last turn.
    skipped: tuple[int, ...] = ()

    @property
    def to_win(self) -> int:
        """The buildings being played for: all of them once the game itself is won."""
        return BUILDINGS if self.won else self.setup.to_win

    @property
    def may_lose(self) -> int:
        return BUILDINGS - self.to_win

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(player for player in range(self.setup.players) if player not in self.away)

    @property
    def solo(self) -> bool:
        return self.setup.players - len(self.away) == 1

    @property
    def expert(self) -> bool:
        """The expert rules rest while there is nobody to keep quiet."""
        return self.setup.expert and not self.solo

    @property
    def team_mates(self) -> tuple[int, ...]:
        """The active player's, clockwise from their left."""
        seating = self.seating or tuple(range(self.setup.players))
        place = seating.index(self.active)
        return tuple(each for each in (*seating[place + 1 :], *seating[:place]) if each not in self.away)

    @property
    def next_player(self) -> int:
        return next(iter(self.team_mates), self.active)

    @property
    def reading_mates(self) -> tuple[int, ...]:
        return tuple(player for player in self.team_mates if player not in self.setup.non_readers)

    @property
    def reader(self) -> int | None:
        """The nearest team-mate on the right who can read, since play passes to the left."""
        return next(reversed(self.reading_mates), None)

    @property
    def helper(self) -> int | None:
        """Who may talk to the active player for free."""
        helper = dict(self.setup.helpers).get(self.active)
        return helper if self.expert and helper in self.team_mates else None

    def can_use(self, card: Help) -> bool:
        """Whether the help card works for those who are at the table now."""
        if card in TEAM_MATE_HELP:
            return bool(self.reading_mates)
        return card in SOLO_HELP or not self.solo

    @property
    def turn(self) -> Turn | None:
        return self.phase.turn if isinstance(self.phase, OnQuestion) else None

    @property
    def ending(self) -> Ending | None:
        return self.phase.ending if isinstance(self.phase, GameOver) else None
