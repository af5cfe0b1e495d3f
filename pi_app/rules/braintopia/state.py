"""A game of Braintopia at one moment."""

from dataclasses import dataclass, field, replace

from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.choices import can_judge
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.ladder import Climb, Rival
from pi_app.rules.braintopia.phases import Phase, RivalWon, Won
from pi_app.rules.braintopia.setup import PIECES_TO_WIN, Setup, Variant, left_out_alone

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
    # In an even race, where it is not the set-up's.
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Player:
    """One player's cards, pieces and tallies."""

    held: tuple[Kind, ...] = ()
    pieces: int = 0
    tallies: tuple[Tally, ...] = ()
    away: bool = False
    handicap: Handicap = field(default_factory=Handicap)
    reads: bool = True
    # Cards won with no wrong answer, and no other player's card, between them.
    streak: int = 0
    longest_streak: int = 0
    # In the game of touch alone these are the stars, and no pieces are given.
    pieces_felt: int = 0
    # Wrong answers to real cards, whose kinds the table is not told.
    wrong_of_unknown_kind: int = 0
    # The touch challenges that they have played or skipped.
    challenges: int = 0
    # Whether they have won a card alone, on nothing but their own word.
    judged_own_answers: bool = False

    @property
    def right(self) -> int:
        return sum(tally.right for tally in self.tallies)

    @property
    def wrong(self) -> int:
        return sum(tally.wrong for tally in self.tallies) + self.wrong_of_unknown_kind

    def answered(self, kind: Kind, right: bool, seconds: float | None, level: Level | None) -> "Player":
        others = tuple(tally for tally in self.tallies if (tally.kind, tally.level) != (kind, level))
        tally = next((tally for tally in self.tallies if tally not in others), Tally(kind, level=level))
        if right:
            times = [time for time in (tally.fastest, seconds) if time is not None]
            tally = replace(tally, right=tally.right + 1, fastest=min(times, default=None))
        else:
            tally = replace(tally, wrong=tally.wrong + 1)
        streak = self.streak + 1 if right else 0
        return replace(
            self, tallies=(*others, tally), streak=streak, longest_streak=max(streak, self.longest_streak)
        )


@dataclass(frozen=True, slots=True)
class Lane:
    """One of the faces that lie side by side in an even race: whose it is, and how late it appears."""

    puzzle: Puzzle
    players: tuple[int, ...]
    wait: float = 0.0


@dataclass(frozen=True, slots=True)
class Duel:
    """A lone player's rival, with its cards and pieces, and the player's `climb` as it now stands."""

    rival: Rival
    climb: Climb
    held: tuple[Kind, ...] = ()
    pieces: int = 0
    sits_out: bool = False
    # The seconds that it had spent on this card when the race was broken off.
    thought: float = 0.0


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
    # Who skips the card in play, by their own wish.
    resting: tuple[int, ...] = ()
    duel: Duel | None = None
    # An even race's faces. The phase has the first one's puzzle, and after a buzz that player's.
    lanes: tuple[Lane, ...] = ()
    # In place of the set-up's, once they have been changed or somebody has joined.
    changed_head_starts: tuple[float, ...] = ()
    # Whether the touch challenge in play came from outside the stack.
    extra_challenge: bool = False

    def with_player(self, index: int, player: Player) -> "State":
        return replace(self, players=(*self.players[:index], player, *self.players[index + 1 :]))

    def challenged(self, index: int) -> "State":
        player = self.players[index]
        return self.with_player(index, replace(player, challenges=player.challenges + 1))

    def discard(self, *cards: Card) -> "State":
        """Real cards are put aside by the family, and not counted."""
        return self if self.setup.variant is Variant.BOX else replace(self, discards=self.discards + cards)

    @property
    def present(self) -> tuple[int, ...]:
        """Those who have left keep their numbers, as they may come back."""
        return tuple(index for index, player in enumerate(self.players) if not player.away)

    @property
    def head_starts(self) -> tuple[float, ...]:
        """One for each player."""
        given = self.changed_head_starts or self.setup.head_starts
        return given + (0.0,) * (len(self.players) - len(given))

    @property
    def is_over(self) -> bool:
        return isinstance(self.phase, Won | RivalWon)

    @property
    def practice(self) -> bool:
        return len(self.present) == 1

    @property
    def racers(self) -> tuple[int, ...]:
        return tuple(index for index in self.present if index not in (self.sitting_out, *self.resting))

    def table_judges(self, kind: Kind) -> bool:
        return self.setup.table_judges and can_judge(kind)

    def is_timed(self, kind: Kind) -> bool:
        """Whether a time would count. Alone, nobody hears a spoken answer."""
        return not self.practice or self.table_judges(kind)

    @property
    def left_out(self) -> frozenset[Kind]:
        """The kinds that wait in the stack for as long as one plays alone."""
        if not (self.practice and self.setup.table_judges):
            return frozenset()
        return left_out_alone(self.setup.trials)

    def is_at_match_point(self, index: int) -> bool:
        """Whether one more card, of a kind that the player holds, would win the game."""
        player = self.players[index]
        return player.pieces == PIECES_TO_WIN - 1 and bool(set(player.held) - self.left_out)

    def level_of(self, tally: Tally) -> Level:
        return tally.level or self.setup.level_of(tally.kind)

    def lane_of(self, player: int) -> Lane | None:
        return next((lane for lane in self.lanes if player in lane.players), None)
