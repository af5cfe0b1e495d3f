"""Who wins an even race: `python -m benchmarks.even_race 10 7 4`.

Takes each player's median seconds on a standard card, and plays evenings through the real rules and the real
scorebook. The solving times are assumed, not measured. The last line is each player's share of the wins.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Seat
from pi_app.games.braintopia.scorebook import Scorebook, braintopia_result
from pi_app.input.controls import BUZZERS
from pi_app.puzzles.card import Puzzle, generate
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.dealing import levels_wanted
from pi_app.rules.braintopia.game import apply, legal_moves, start
from pi_app.rules.braintopia.head_start import delays
from pi_app.rules.braintopia.setup import MOST_PLAYERS, Setup
from pi_app.rules.braintopia.state import State

GAMES_A_FAMILY = 8
LEARNING_GAMES = 2
# Of the logarithm of a solving time.
SIGMA = 0.35
RIGHT_ANSWERS = 0.9
RIGHT_TEXTURES = 0.6


@dataclass(frozen=True)
class Family:
    """The assumed players. `junior` and `expert` are those cards' times, as shares of a standard one's."""

    paces: tuple[float, ...]
    junior: float = 0.45
    expert: float = 1.9
    faces: int = 3
    even: bool = True


@dataclass
class Outcome:
    """The wins of each player in each family's first game, second game and so on."""

    wins: list[Counter[int]]
    longest_wait: float = 0.0

    def shares(self, players: int, games: slice = slice(LEARNING_GAMES, None)) -> list[float]:
        total = sum(self.wins[games], Counter[int]())
        return [total[player] / total.total() for player in range(players)]


def play_evenings(family: Family, families: int, seed: int = 1) -> Outcome:
    """Each family starts unknown, with no ages given, and the table learns from game to game."""
    random, outcome = Random(seed), Outcome([Counter() for _ in range(GAMES_A_FAMILY)])
    seats = tuple(map(Seat, ANIMALS.values(), BUZZERS))[: len(family.paces)]
    for _ in range(families):
        scorebook = Scorebook()
        for wins in outcome.wins:
            entrants = tuple(scorebook.entrant(seat.person) for seat in seats)
            state = start(Setup(len(seats), random.getrandbits(32), even=family.even, entrants=entrants))
            while not isinstance(state.phase, phases.Won):
                if isinstance(state.phase, phases.Racing):
                    outcome.longest_wait = max(outcome.longest_wait, *delays(state).values())
                state, _events = apply(state, next_move(state, family, random))
            wins[state.phase.player] += 1
            scorebook = scorebook.with_results([braintopia_result(seats, state)])
    return outcome


def next_move(state: State, family: Family, random: Random) -> moves.Move:
    match state.phase:
        case phases.Dealing(kind):
            first, *others = (_face(kind, level) for level in levels_wanted(state, kind, family.faces))
            return moves.Deal(first, tuple(others))
        case phases.Racing():
            return _race(state, family, random)
        case phases.Judging():
            return moves.Verdict(random.random() < RIGHT_ANSWERS)
        case phases.JudgingTouch():
            return moves.Verdict(random.random() < RIGHT_TEXTURES)
    return legal_moves(state)[0]


def _race(state: State, family: Family, random: Random) -> moves.Buzz:
    """A player begins to solve when their own face appears."""
    factors = {Level.JUNIOR: family.junior, Level.STANDARD: 1.0, Level.EXPERT: family.expert}
    buzzes = {}
    for player, wait in delays(state).items():
        lane = state.lane_of(player)
        median = family.paces[player] * factors[lane.puzzle.level if lane else Level.STANDARD]
        buzzes[player] = wait + median * random.lognormvariate(0, SIGMA)
    return moves.Buzz(min(buzzes, key=buzzes.__getitem__))


@cache
def _face(kind: Kind, level: Level) -> Puzzle:
    """Nobody looks at it, so one will do."""
    return generate(kind, Random(0), level)


def _positive(text: str) -> float:
    if not 0 < float(text) < inf:
        raise ValueError(text)
    return float(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.even_race", description=__doc__)
    parser.add_argument("paces", nargs="*", type=_positive, default=[10, 7, 4], metavar="SECONDS")
    parser.add_argument("--families", type=int, default=300, help=f"each plays {GAMES_A_FAMILY} games")
    parser.add_argument("--faces", type=int, choices=(2, 3), default=3, help="2 on a small screen")
    parser.add_argument("--junior", type=_positive, default=Family.junior, help="a junior card's time, of 1")
    parser.add_argument("--expert", type=_positive, default=Family.expert, help="an expert card's time, of 1")
    parser.add_argument("--rulebook", action="store_true", help="play the rulebook's race instead")
    given = parser.parse_args()
    if not 2 <= len(given.paces) <= MOST_PLAYERS or given.families < 1:
        parser.error(f"give the seconds of 2 to {MOST_PLAYERS} players, and at least one family")
    family = Family(tuple(given.paces), given.junior, given.expert, given.faces, not given.rulebook)
    outcome, players = play_evenings(family, given.families), len(given.paces)

    def line(shares: list[float]) -> str:
        return " ".join(f"{share:.3f}" for share in shares)

    print(f"{given.families} families of {players}, {GAMES_A_FAMILY} games each, on assumed solving times")
    for game in range(LEARNING_GAMES + 1):
        print(f"game {game + 1}: {line(outcome.shares(players, slice(game, game + 1)))}")
    print(f"longest wait: {outcome.longest_wait:.2f} s")
    print("share of the wins from the third game on:")
    print(line(outcome.shares(players)))


if __name__ == "__main__":
    main()
