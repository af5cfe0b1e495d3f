"""How often touch challenges come, and who wins: `python -m benchmarks.touch_challenges`.

Plays the rulebook's race through the real rules, with the assumed players of `benchmarks.even_race`. All are
equally fast, so a seat's share of the wins differs from an even one only by chance, or by a fault.
"""

import argparse
from collections import Counter
from random import Random

from benchmarks.even_race import Family, next_move
from pi_app.rules.braintopia.game import apply, start
from pi_app.rules.braintopia.phases import Won
from pi_app.rules.braintopia.setup import HowOften, Setup
from pi_app.rules.braintopia.state import State

PACE = 5.0


def play(setup: Setup, random: Random) -> State:
    state, family = start(setup), Family((PACE,) * setup.players, even=False)
    while not isinstance(state.phase, Won):
        state, _events = apply(state, next_move(state, family, random))
    return state


def figures(how_often: HowOften, players: int, games: int) -> list[str]:
    random = Random(players)
    counts, wins, answers = [], Counter[int](), 0
    for _ in range(games):
        end = play(Setup(players, random.getrandbits(32), how_often=how_often), random)
        assert isinstance(end.phase, Won)
        wins[end.phase.player] += 1
        counts.append([player.challenges for player in end.players])
        answers += sum(tally.right + tally.wrong for player in end.players for tally in player.tallies)
    return [
        f"{answers / games:.1f}",
        f"{sum(map(sum, counts)) / games:.1f}",
        f"{sum(not any(each) for each in counts) / games:.1%}",
        f"{sum(each.count(0) for each in counts) / (games * players):.1%}",
        " ".join(f"{100 * wins[seat] / games:.1f}" for seat in range(players)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.touch_challenges", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each line")
    games = parser.parse_args().games
    if games < 1:
        parser.error("play at least one game")
    print(
        "| how often | players | tests | challenges | games with none | players with none | % won by seat |"
    )
    print("|---" * 7 + "|")
    for how_often in HowOften:
        for players in (2, 4, 6):
            print(
                "|",
                " | ".join([how_often, str(players), *figures(how_often, players, games)]),
                "|",
                flush=True,
            )


if __name__ == "__main__":
    main()
