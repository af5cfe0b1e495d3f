"""What a move brought about, for sound and motion to follow."""

from dataclasses import dataclass

from pi_app.puzzles.kinds import Kind


@dataclass(frozen=True, slots=True)
class CardWon:
    """The event that a player has won the card."""

    player: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class Missed:
    """The event that a player's answer or guess was wrong."""

    player: int


@dataclass(frozen=True, slots=True)
class PieceWon:
    """The event that a player has won a piece of their brain."""

    player: int


@dataclass(frozen=True, slots=True)
class GameWon:
    """The event that a player has completed their brain."""

    player: int


Event = CardWon | Missed | PieceWon | GameWon
