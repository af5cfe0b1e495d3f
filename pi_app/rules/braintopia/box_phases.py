"""Where a game with the box's cards stands. Class, field and chore names are stored in saves."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Chore(StrEnum):
    """What the family has to do with its real cards before it turns the next."""

    MAKE_STACK = auto()
    KEEP_CARD = auto()
    TRADE_PAIR = auto()
    DISCARD_CARD = auto()
    DISCARD_FIFTH = auto()
    WAIT_FOR_THE_TURN = auto()
    SHUFFLE_CHALLENGE_BACK = auto()
    DISCARD_CHALLENGE = auto()
    TRADE_CHALLENGE = auto()


@dataclass(frozen=True, slots=True)
class AwaitingCard:
    """The phase in which the family turns a real card, and races. The `chore` is `player`'s, or anybody's."""

    chore: Chore
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Claiming:
    """The phase in which the first player answers a real card, and the family judges."""

    player: int


@dataclass(frozen=True, slots=True)
class NamingKind:
    """The phase in which the winner of a real card tells the table its kind."""

    player: int


BoxPhase = AwaitingCard | Claiming | NamingKind
