import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from pi_app.rules.quiztopia.campaign import CityResult
from pi_app.storage.store import Store
from tests.app.victim import digest
from tests.table import save_kind


def play_until_killed(game, folder, random):
    """The saves that were begun, and how many of them the table had gone on from."""
    command = [sys.executable, "-m", "tests.app.victim", game, str(folder), str(random.getrandbits(30))]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    ) as victim:
        lines = []
        for _ in range(random.randint(4, 80)):
            lines.append(victim.stdout.readline())
            # Many kills fall on the very move that wins a city.
            if lines[-1].endswith('"]\n') and random.random() < 0.5:
                break
        time.sleep(random.expovariate(1 / 0.003))
        victim.kill()
        lines += victim.stdout.readlines()
    assert victim.returncode != 1, "the victim crashed"
    return [json.loads(line) for line in lines if line.endswith("]\n")], lines.count("made\n")


@pytest.mark.lengthy
@pytest.mark.parametrize(("game", "full"), [("braintopia", 100), ("quiztopia", 100), ("campaign", 200)])
def test_a_restart_continues_from_the_last_move_or_the_one_before(game, full, tmp_path, length):
    random, folder, history = Random(game), tmp_path / "0", []
    for kill in range(length(3, full)):
        begun, made = play_until_killed(game, folder, random)
        earliest = max(0, len(history) + made - 2)
        history += begun
        slot = history[-1][0]
        with Store.open(folder, background=False) as store:
            step = store.games.load(slot, save_kind(slot))
            results = store.games.results(slot, CityResult) if game == "campaign" else []
            assert store.notices == ()
        allowed = [
            index for index in range(earliest, len(history)) if history[index][1] == digest(step.snapshot)
        ]
        assert allowed, "more than one move was lost"
        del history[allowed[-1] + 1 :]
        wins = {game_id: city for _, _, game_id, city in history if city}
        assert [result.city for result in results if result.won] == list(wins.values())
        assert len(set(wins.values())) == len(wins)
        if "quizcity" in wins.values():
            folder, history = tmp_path / str(kill), []
