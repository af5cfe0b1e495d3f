"""What a release wrote must open, whole, in every later one. Never edit the files in the numbered folders."""

import json
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest

from pi_app.cli.main import main
from pi_app.config.load import load_config
from pi_app.config.sources import PadButton
from pi_app.simulation.bot import Bot
from pi_app.storage.codec import encode, upgraded
from tests.released.stores import stored, table_of
from tests.table import GREEN, ONE, save_kind

RELEASES = {name: Path(__file__).with_name(name) for name in ("1", "2")}
SAVES = {
    (name, area.removeprefix("step:")): save
    for name, release in RELEASES.items()
    for area, save in stored(release, "step:%/%")
}


def keeps(loaded, written):
    """A later version may add fields, but not lose or change one."""
    if isinstance(written, dict):
        return all(keeps(loaded[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(loaded) == len(written) and all(map(keeps, loaded, written))
    return loaded == written


def test_no_save_has_gone_missing():
    assert Counter(release for release, _slot in SAVES) == {"1": 24, "2": 55}


@pytest.mark.parametrize(("release", "slot"), SAVES)
def test_a_game_saved_in_any_phase_loads_whole_and_plays_on(home, release, slot):
    game = slot.split("/")[0]
    with table_of(RELEASES[release], home) as table:
        save = table.store.games.load(slot, save_kind(game)).snapshot
        written = upgraded(deepcopy(SAVES[release, slot]), type(save))
        assert keeps(json.loads(encode(save, type(save))), written)
        table.store.games.save(game, "arranged", 0, save)
        table.wait(1.1)
        table.go("continue", "same-seats")
        bot = Bot(table, seed=1, players=len(save.seats))
        for _ in range(8):
            if not bot.step(game):
                return
        assert table.store.games.load(game, type(save)).snapshot.state != save.state


@pytest.mark.parametrize("release", RELEASES)
def test_its_table_toml_loads(release):
    config = load_config(RELEASES[release] / "table.toml")
    assert (config.pins[ONE], config.gamepad) == (4, {GREEN: PadButton(1, 3)})


@pytest.mark.parametrize("release", RELEASES)
def test_its_trace_replays(release, capsys):
    assert main(["replay", str(RELEASES[release] / "trace.csv")]) == 0
    lines = ["1.000000,buzzer2,press", "2.000000,reader,04A1B2C3D4E5F6", "3.000000,green,press"]
    assert capsys.readouterr().out.splitlines() == lines
