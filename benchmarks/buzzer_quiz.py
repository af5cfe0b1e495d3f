"""Who wins a buzzer quiz: `python -m benchmarks.buzzer_quiz child family family`.

Takes each player's level, and plays games through the real rules. What players know and how fast they are
is assumed, not measured. The last line is each player's share of the wins.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from math import inf
from random import Random
from statistics import median

from pi_app.games.buzzer_quiz.flows.aloud import STAGE_SECONDS
from pi_app.rules.buzzer_quiz import moves, phases
from pi_app.rules.buzzer_quiz.game import apply, start
from pi_app.rules.buzzer_quiz.scoring import PICTURE_POINTS
from pi_app.rules.buzzer_quiz.setup import FEWEST_PLAYERS, MOST_PLAYERS, usual_setup
from pi_app.rules.buzzer_quiz.state import HELD_BACK_SECONDS, State
from pi_app.rules.question import Category, NumberScale, Question, QuestionLevel
from pi_app.rules.ways import Way

LITTLE, CHILD, FAMILY, EXPERT = QuestionLevel
# By the player's level, the chance of knowing a question of each level. The diagonal is docs/questions.md's.
KNOWS = {
    LITTLE: (0.75, 0.25, 0.03, 0.0),
    CHILD: (0.97, 0.68, 0.15, 0.03),
    FAMILY: (1.0, 0.95, 0.61, 0.25),
    EXPERT: (1.0, 0.98, 0.85, 0.53),
}
# Median seconds from the end of the reading to the buzz. Log-normal, with this sigma.
SECONDS = {LITTLE: 2.5, CHILD: 2.0, FAMILY: 1.0, EXPERT: 0.8}
SIGMA = 0.5
# The chance of buzzing without knowing, and of a finger that misses by one on the wheel or the scale.
GUESSES = {LITTLE: 0.25, CHILD: 0.2, FAMILY: 0.15, EXPERT: 0.1}
SLIPS = {LITTLE: 0.2, CHILD: 0.1, FAMILY: 0.03, EXPERT: 0.03}
SCALE = NumberScale(10, 0, 20, 1)


@dataclass
class Results:
    """Each player's wins, and the number of questions in each game."""

    wins: Counter[int] = field(default_factory=Counter)
    lengths: list[int] = field(default_factory=list)
    # The games won by somebody who was not in the lead before the finale.
    comebacks: int = 0


def play_games(levels: tuple[QuestionLevel, ...], games: int, pitched: bool = True, seed: int = 1) -> Results:
    """If not `pitched`, the rules take everybody for an adult, as a plain buzzer system would."""
    random, results = Random(seed), Results()
    for _ in range(games):
        state = start(usual_setup(levels if pitched else [FAMILY] * len(levels), random.getrandbits(32)))
        while not isinstance(state.phase, phases.Won):
            if isinstance(state.phase, phases.Dealing):
                state = _play_question(state, levels, random)
            state = apply(state, moves.Next())
        (winner,) = state.phase.players
        results.wins[winner] += 1
        results.lengths.append(len(state.outcomes))
        results.comebacks += state.players[winner].points < max(each.points for each in state.players)
    return results


def _play_question(state: State, levels: tuple[QuestionLevel, ...], random: Random) -> State:
    level, way = state.players[state.pitched].level, state.wanted or Way.FASTEST
    question = Question(
        *("q", "", Category.ART, level, "?", "right"),
        picture="🦉",
        wrong_answers=("a", "b", "c"),
        scale=SCALE,
    )
    state = apply(apply(state, moves.Deal(question, way)), moves.Next())
    chances = [KNOWS[each][list(QuestionLevel).index(level)] for each in levels]
    knows = [random.random() < chance for chance in chances]
    if way is Way.CLOSEST:
        for player, each in enumerate(levels):
            slip = random.choice((-1, 1)) * (random.random() < SLIPS[each])
            miss = round(random.gauss(0, 8 * (1 - chances[player]))) + slip
            state = apply(state, moves.Stop(player, max(0, min(SCALE.stops - 1, 10 + miss))))
        return state
    ready_at = {
        player: SECONDS[each] * random.lognormvariate(0, SIGMA) * (1 if knows[player] else 2)
        for player, each in enumerate(levels)
        if knows[player] or random.random() < GUESSES[each]
    }
    right = [
        known and not (way is Way.WHEEL and random.random() < SLIPS[each])
        for known, each in zip(knows, levels, strict=True)
    ]
    return _race(state, ready_at, right, random)


def _race(state: State, ready_at: dict[int, float], right: list[bool], random: Random) -> State:
    """Somebody who has heard the right answer does not offer another."""
    while isinstance(state.phase, phases.Racing):
        asked = state.phase.asked
        due = {
            player: max(at, HELD_BACK_SECONDS + at / 10 if player in state.held_back else -inf)
            for player, at in ready_at.items()
            if player in state.racers and not (right[player] and any(right[each] for each in asked.tried))
        }
        player = min(due, key=due.__getitem__, default=None)
        if player is None:
            state = apply(state, moves.Reveal())
        elif asked.way is Way.WHEEL:
            answer = asked.wheel.index(asked.question.answer)
            guess = random.choice(asked.turning)
            state = apply(state, moves.Stop(player, answer if right[player] else guess))
        else:
            stage = min(int(due[player] / STAGE_SECONDS), len(PICTURE_POINTS) - 1) * (
                asked.way is Way.PICTURE
            )
            state = apply(apply(state, moves.Buzz(player, max(stage, asked.stage))), moves.Next())
    while isinstance(state.phase, phases.Judging):
        state = apply(state, moves.Verdict(right[state.phase.player]))
    return state


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.buzzer_quiz", description=__doc__)
    parser.add_argument("levels", nargs="*", type=QuestionLevel, default=[CHILD, FAMILY], metavar="LEVEL")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--plain", action="store_true", help="adult questions for all, and no head starts")
    given = parser.parse_args()
    if not FEWEST_PLAYERS <= len(given.levels) <= MOST_PLAYERS or given.games < 1:
        parser.error(f"give the levels of {FEWEST_PLAYERS} to {MOST_PLAYERS} players, and at least one game")
    results = play_games(tuple(given.levels), given.games, not given.plain)
    print(f"{given.games} games, on assumed knowledge and speed")
    print(f"questions in a game: median {median(results.lengths):.0f}, most {max(results.lengths)}")
    print(f"won from behind in the finale: {results.comebacks / given.games:.2f}")
    print(" ".join(f"{results.wins[player] / given.games:.3f}" for player in range(len(given.levels))))


if __name__ == "__main__":
    main()
