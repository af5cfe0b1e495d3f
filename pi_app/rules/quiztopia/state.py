"""A game of Quiztopia at one moment. Field names are stored in saves."""

from dataclasses import dataclass

from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import BUILDINGS, Buildings
from pi_app.rules.quiztopia.cards import Help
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

    @property
    def to_win(self) -> int:
        """The buildings being played for: all of them once the game itself is won."""
        return BUILDINGS if self.won else self.setup.to_win

    @property
    def may_lose(self) -> int:
        return BUILDINGS - self.to_win

    @property
    def reader(self) -> int | None:
        """The neighbour on the right, since play passes to the left. Nobody in solo."""
        return self.neighbour(-1) if self.setup.players > 1 else None

    def neighbour(self, places: int) -> int:
        """The player who sits that many places to the active one's left."""
        seating = self.seating or range(self.setup.players)
        return seating[(seating.index(self.active) + places) % len(seating)]

    @property
    def turn(self) -> Turn | None:
        return self.phase.turn if isinstance(self.phase, OnQuestion) else None

    @property
    def ending(self) -> Ending | None:
        return self.phase.ending if isinstance(self.phase, GameOver) else None
