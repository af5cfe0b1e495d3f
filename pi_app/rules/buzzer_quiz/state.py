"""All that there is to know of a game. Class and field names are stored."""

from dataclasses import dataclass

from pi_app.rules.buzzer_quiz import phases as p
from pi_app.rules.buzzer_quiz.setup import Round, Setup
from pi_app.rules.question import QuestionLevel
from pi_app.rules.ways import Way

TRACK_STEPS = 10
# From the end of the reading until the buzzers of `State.held_back` come alive.
HELD_BACK_SECONDS = 4.0
_RANK = {level: rank for rank, level in enumerate(QuestionLevel)}


@dataclass(frozen=True, slots=True)
class Player:
    """One contestant. In the finale their `points` stand still, and their `steps` count."""

    level: QuestionLevel
    points: int = 0
    steps: int = 0


@dataclass(frozen=True, slots=True)
class Gain:
    """What a question did to one player's points or steps. A wrong answer at zero has an `amount` of 0."""

    player: int
    right: bool
    amount: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one question ended."""

    round: int
    way: Way
    pitched: int
    gains: tuple[Gain, ...]


@dataclass(frozen=True, slots=True)
class State:
    """A buzzer quiz at one moment. Players keep their numbers when they leave."""

    setup: Setup
    phase: p.Phase
    players: tuple[Player, ...]
    present: tuple[int, ...]
    # Everybody present, the one whose question it is first.
    queue: tuple[int, ...]
    round: int = 0
    # How many of this round's questions are over.
    done: int = 0
    outcomes: tuple[Outcome, ...] = ()
    # The ids of the questions that have been opened. Undo never forgets one.
    shown: tuple[str, ...] = ()

    @property
    def this_round(self) -> Round:
        return self.setup.rounds[self.round]

    @property
    def in_finale(self) -> bool:
        return self.this_round.is_finale

    @property
    def number(self) -> int:
        """The current question's place in the game, from 0: in a family's quiz, its index."""
        return sum(each.length for each in self.setup.rounds[: self.round]) + self.done

    @property
    def pitched(self) -> int:
        """The player at whose level the next question is dealt."""
        return self.queue[0]

    @property
    def wanted(self) -> Way | None:
        """How the next question should be asked; None leaves it to `way_for`."""
        if not self.in_finale:
            return self.this_round.way
        # The way changes from lap to lap, so that nobody's own questions are all of one kind.
        lap, place = divmod(self.done, len(self.queue))
        return (Way.FASTEST, Way.WHEEL)[(lap + place) % 2]

    @property
    def asked(self) -> p.Asked | None:
        return self.phase.asked if isinstance(self.phase, p.InPlay) else None

    @property
    def racers(self) -> tuple[int, ...]:
        """Those who may still try the question."""
        return tuple(each for each in self.present if self.asked and each not in self.asked.tried)

    @property
    def held_back(self) -> tuple[int, ...]:
        """The racers whose buzzers come alive later."""
        asked = self.asked
        if not asked or asked.way is Way.CLOSEST or asked.pitched not in self.racers:
            return ()
        return tuple(each for each in self.racers if self.is_above(each, asked.pitched))

    def is_above(self, player: int, other: int) -> bool:
        return _RANK[self.players[player].level] > _RANK[self.players[other].level]

    def standing(self, player: int) -> int:
        """What counts now: steps in the finale, and points before it."""
        return self.players[player].steps if self.in_finale else self.players[player].points

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(map(self.standing, self.present))
        return tuple(each for each in self.present if self.standing(each) == best)
