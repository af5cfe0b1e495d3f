"""The chance to beat each rival: `python -m benchmarks.rivals`.

Plays through the real rules and the real scorebook. The solving times are assumed, not measured.
Each made-up person starts unknown, and goes up the ladder by one rung after each game, won or lost.
"""

import argparse
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from benchmarks.even_race import SIGMA
from pi_app.family.animals import ANIMALS
from pi_app.family.people import Seat
from pi_app.games.braintopia.scorebook import Scorebook, braintopia_result
from pi_app.input.controls import BUZZERS
from pi_app.puzzles.card import Puzzle, generate
from pi_app.puzzles.kinds import RULEBOOK_KINDS, Kind, Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.duel import CLIMBER, plan_for
from pi_app.rules.braintopia.game import apply, legal_moves, start
from pi_app.rules.braintopia.ladder import LADDER, Rival
from pi_app.rules.braintopia.setup import Setup, Trial
from pi_app.rules.braintopia.state import State

SEAT = Seat(ANIMALS["fox"], BUZZERS[0])
# Of the logarithm of one person's median times at different kinds.
KINDS_SIGMA = 0.3
DAWDLED_GAMES = 3


@dataclass(frozen=True)
class Solver:
    """An assumed player, whose median time is `seconds`, and `speeds_up` by that share with each game.

    Where they are not `right`, they pick wrongly; with None, they pick blindly. One who `dawdles` lets the
    rival have every card of a few games before the top rung.
    """

    seconds: float
    right: float | None = 0.9
    level: Level = Level.STANDARD
    speeds_up: float = 0.0
    dawdles: bool = False


SOLVERS = {
    "slow (15 s)": Solver(15),
    "quick (3 s)": Solver(3),
    "junior (8 s, 3 in 4 right)": Solver(8, 0.75, Level.JUNIOR),
    "8% quicker each game": Solver(10, speeds_up=0.08),
    "dawdles before the top": Solver(3, dawdles=True),
    "blind guesser": Solver(0.4, None, Level.JUNIOR),
}


def chances(solver: Solver, people: int, seed: int = 1) -> list[float]:
    """For each rung."""
    random, wins = Random(seed), dict.fromkeys(LADDER, 0)
    for _ in range(people):
        scorebook = Scorebook()
        knacks = {kind: random.lognormvariate(0, KINDS_SIGMA) for kind in Kind}
        for rival in LADDER:
            today = replace(solver, seconds=solver.seconds * (1 - solver.speeds_up) ** (rival.rung - 1))
            idle = [replace(today, seconds=1e6)] * (DAWDLED_GAMES * (solver.dawdles and rival is LADDER[-1]))
            for player in (*idle, today):
                state = _play(rival, player, knacks, scorebook, random)
                scorebook = scorebook.with_results([braintopia_result((SEAT,), state)])
            wins[rival] += isinstance(state.phase, phases.Won)
    return [wins[rival] / people for rival in LADDER]


def _play(rival: Rival, solver: Solver, knacks: dict[Kind, float], book: Scorebook, random: Random) -> State:
    trials = tuple(Trial(kind, solver.level) for kind in RULEBOOK_KINDS)
    entrants = (replace(book.entrant(SEAT.person), climb=book.climb_of(SEAT.person.id)),)
    state = start(Setup(1, random.getrandbits(32), trials, entrants=entrants, table_judges=True, rival=rival))
    while not state.is_over:
        for move in _next_moves(state, solver, knacks, random):
            state, _events = apply(state, move)
    return state


def _next_moves(state: State, solver: Solver, knacks: dict[Kind, float], random: Random) -> list[moves.Move]:
    match phase := state.phase:
        case phases.Dealing(kind):
            return [moves.Deal(_face(kind, solver.level))]
        case phases.Racing(puzzle):
            seconds = solver.seconds * knacks[puzzle.kind] * random.lognormvariate(0, SIGMA)
            plan = plan_for(state, puzzle.kind)
            return [moves.RivalBuzz() if plan and plan.seconds < seconds else moves.Buzz(CLIMBER, seconds)]
        case phases.Picking():
            choices = phase.choices
            if solver.right is None:
                return [*map(moves.PickOption, random.sample(range(len(choices.options)), choices.count))]
            return (
                [*map(moves.PickOption, choices.right)]
                if random.random() < solver.right
                else [moves.NoIdea()]
            )
    return [legal_moves(state)[0]]


@cache
def _face(kind: Kind, level: Level) -> Puzzle:
    """Nobody looks at it, so one will do."""
    return generate(kind, Random(0), level)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rivals", description=__doc__)
    parser.add_argument("--people", type=int, default=400, help="of each sort; each plays every rung once")
    people = parser.parse_args().people
    if people < 1:
        parser.error("give at least one person")
    print(f"Share of games won, by {people} people of each sort, on assumed solving times\n")
    print("| player |", " | ".join(str(rival.rung) for rival in LADDER), "|")
    print("|---" * (len(LADDER) + 1) + "|")
    for name, solver in SOLVERS.items():
        print(
            f"| {name} |", " | ".join(f"{chance:.0%}" for chance in chances(solver, people)), "|", flush=True
        )


if __name__ == "__main__":
    main()
