"""A game of Braintopia at one moment."""

from dataclasses import dataclass, replace

from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.phases import Phase
from pi_app.rules.braintopia.setup import Setup

# A face is generated when its card comes up, so a card is only its kind. None is a touch challenge.
Card = Kind | None
CHALLENGE = None


@dataclass(frozen=True, slots=True)
class Tally:
    """How one player has done at one kind of test."""

    kind: Kind
    right: int = 0
    wrong: int = 0
    fastest: float | None = None


@dataclass(frozen=True, slots=True)
class Player:
    """One player's cards, pieces and tallies."""

    held: tuple[Kind, ...] = ()
    pieces: int = 0
    tallies: tuple[Tally, ...] = ()

    def answered(self, kind: Kind, right: bool, seconds: float | None) -> "Player":
        tally = next((tally for tally in self.tallies if tally.kind is kind), Tally(kind))
        if right:
            times = [time for time in (tally.fastest, seconds) if time is not None]
            tally = replace(tally, right=tally.right + 1, fastest=min(times, default=None))
        else:
            tally = replace(tally, wrong=tally.wrong + 1)
        return replace(self, tallies=(*(other for other in self.tallies if other.kind is not kind), tally))


@dataclass(frozen=True, slots=True)
class State:
    """A game of Braintopia at one moment."""

    setup: Setup
    phase: Phase
    players: tuple[Player, ...]
    stack: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    shuffles: int = 0
    sitting_out: int | None = None
    # Who won the card before this one, and so may take a touch challenge.
    last_winner: int | None = None

    def with_player(self, index: int, player: Player) -> "State":
        return replace(self, players=(*self.players[:index], player, *self.players[index + 1 :]))

    def discard(self, *cards: Card) -> "State":
        return replace(self, discards=self.discards + cards)

    @property
    def racers(self) -> tuple[int, ...]:
        return tuple(index for index in range(len(self.players)) if index != self.sitting_out)
