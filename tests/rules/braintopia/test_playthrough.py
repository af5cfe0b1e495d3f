"""One whole game in words, so that a change of rule shows as a diff.

To accept a change: run this test with ACCEPT_PLAYTHROUGH=1.
"""

import os
from dataclasses import astuple
from pathlib import Path
from random import Random

from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.setup import Setup
from tests.rules.braintopia.play import Game, random_move

FIXTURE = Path(__file__).with_name("playthrough.txt")


def in_words(thing):
    values = (thing.player,) if isinstance(thing, moves.Buzz) else astuple(thing)
    return " ".join([type(thing).__name__, *map(str, values)])


def playthrough():
    table, random = Game(Setup(2, seed=3)), Random(1)
    lines = ["Two players, the whole deck. Each is shown as pieces, then cards held."]
    while table.moves:
        if isinstance(table.phase, phases.FaceDown):
            hands = " | ".join(" ".join([str(player.pieces), *player.held]) for player in table.players)
            out = "" if table.sitting_out is None else f", {table.sitting_out} sits out"
            lines.append(f"{table.phase.puzzle.kind}{out} ({hands})")
        move = random_move(table, random)
        table.do(move)
        if not isinstance(move, moves.TurnCard | moves.Uncover | moves.Next) or table.events:
            lines.append(f"  {in_words(move):<24}{', '.join(map(in_words, table.events))}".rstrip())
    return "\n".join(lines) + "\n"


def test_a_whole_game_goes_as_written_down():
    if os.environ.get("ACCEPT_PLAYTHROUGH"):
        FIXTURE.write_text(playthrough(), "utf-8")
    assert playthrough() == FIXTURE.read_text("utf-8")
