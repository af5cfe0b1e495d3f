"""The rounds of a game, and the ways in which a question can be asked. Class and field names are stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from pi_app.rules.question import Question, QuestionLevel
from pi_app.rules.ways import Way, way_for

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
# Before the finale. Each is a multiple of the players, so that all have as many questions of their own.
_QUESTIONS_FOR = {2: 16, 3: 18, 4: 16, 5: 15, 6: 18}


@dataclass(frozen=True, slots=True)
class Round:
    """A run of questions. With no `way`, each is asked as suits it; the finale has no `length` either."""

    way: Way | None
    length: int
    name: str = ""

    @property
    def is_finale(self) -> bool:
        return not self.length


FINALE = Round(None, 0)


@dataclass(frozen=True, slots=True)
class Setup:
    """A game before its first question: each player's level, and the rounds."""

    levels: tuple[QuestionLevel, ...]
    rounds: tuple[Round, ...]
    seed: int
    # A family's quiz, whose questions come in their written order.
    own: bool = False

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= len(self.levels) <= MOST_PLAYERS:
            raise ValueError(f"{len(self.levels)} players")
        if not self.rounds:
            raise ValueError("no rounds")


def usual_setup(levels: Sequence[QuestionLevel], seed: int) -> Setup:
    each, more = divmod(_QUESTIONS_FOR.get(len(levels), 0), len(Way))
    # What is left over goes to the rounds that are won by being first.
    rounds = (Round(way, each + (place < more)) for place, way in enumerate(Way))
    return Setup(tuple(levels), (*rounds, FINALE), seed)


def own_setup(levels: Sequence[QuestionLevel], questions: Sequence[Question], seed: int) -> Setup:
    rounds = []
    for name, run in groupby(questions, lambda question: question.round_name):
        ways = [way_for(question) for question in run]
        rounds.append(Round(ways[0] if len(set(ways)) == 1 else None, len(ways), name))
    return Setup(tuple(levels), tuple(rounds), seed, own=True)
