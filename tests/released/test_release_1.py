"""What the first release wrote must open, whole, in every later one. Never edit the files in `1/`."""

import json
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import pytest

from pi_app.cli.main import main
from pi_app.config.load import load_config
from pi_app.config.sources import PadButton
from pi_app.input.controls import BUZZERS
from pi_app.questions.bank import Bank, Pack
from pi_app.rules.texture import Texture
from pi_app.simulation.bot import Bot
from pi_app.storage.codec import encode, upgraded
from pi_app.storage.store import Store
from tests.table import GREEN, ONE, FamilyTable, save_kind

RELEASE = Path(__file__).with_name("1")
STORE = RELEASE / "topia.sqlite3"


def saves_in_each_phase():
    with closing(sqlite3.connect(f"{STORE.as_uri()}?immutable=1", uri=True)) as connection:
        rows = connection.execute("SELECT area, value FROM records WHERE area LIKE 'step:%/%'")
        return {area.removeprefix("step:"): json.loads(value) for area, value in rows}


SAVES = saves_in_each_phase()


def keeps(loaded, stored):
    """A later version may add fields, but not lose or change one."""
    if isinstance(stored, dict):
        return all(keeps(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(keeps, loaded, stored))
    return loaded == stored


@pytest.fixture
def table(home):
    home.mkdir()
    shutil.copy(STORE, home)
    with Store.open(home) as store, FamilyTable(store, size=(320, 240)) as table:
        yield table
        assert store.notices == ()


def test_there_is_a_save_for_each_of_the_thirteen_and_eleven_phases():
    assert len(SAVES) == 13 + 11


@pytest.mark.parametrize("slot", SAVES)
def test_a_game_saved_in_any_phase_loads_whole_and_plays_on(table, slot):
    game = slot.split("/")[0]
    save = table.store.games.load(slot, save_kind(game)).snapshot
    assert keeps(json.loads(encode(save, type(save))), upgraded(deepcopy(SAVES[slot]), type(save)))
    table.resume(save)
    bot = Bot(table, seed=1, players=3)
    for _ in range(8):
        bot.step(game)
    assert table.name.endswith("-end") or table.saved != save.state


def test_the_evenings_games_continue_and_undo(table):
    assert table.screen.choices[0].detail == "The Bright Sparks"
    for place, screen in (([], "answer"), (["quiztopia"], "answer"), (["braintopia"], "judging")):
        assert table.go(*place, "continue", "same-seats").name == screen
        assert table.menu("undo").name != screen
        table.leave()


def test_the_family_is_remembered(table):
    assert table.settings.value.volume == 4
    assert Bank(table.store).packs() == [Pack("ours.csv", 3, enabled=True)]
    assert [question.id for question in Bank(table.store).retired()] == ["art-001"]
    table.go("braintopia", "new").join(3)
    assert (table.value_of("level"), table.value_of("head-starts")) == ("Expert", "On")
    table.go("back", "back", "back", "settings", "people")
    assert sorted(choice.value for choice in table.screen.choices)[-2:] == ["0 wins", "1 win"]
    table.go("back", "touch_cards", "check").scan("04A1B2C3D4E501")
    assert f"This card is: {Texture.LEATHER.title()}" in table.words
    table.go("back", "back", "back", "campaign").answer(GREEN)
    assert table.go("new").name == "city-won"
    table.answer(GREEN)
    score = table.wait_for("map").screen.body.score
    assert (score.won, score.cities, len(score.supports), score.coins) == (1, 12, 1, 0)


def test_its_table_toml_loads():
    config = load_config(RELEASE / "table.toml")
    assert (config.pins[ONE], config.gamepad) == (4, {GREEN: PadButton(1, 3)})


def test_its_trace_replays(capsys):
    assert main(["replay", str(RELEASE / "trace.csv")]) == 0
    lines = ["1.000000,buzzer2,press", "2.000000,reader,04A1B2C3D4E5F6", "3.000000,green,press"]
    assert capsys.readouterr().out.splitlines() == lines


def test_its_animals_are_people_with_their_buzzers_head_starts_and_best_times(table):
    assert table.go("settings", "people").keys == ["fox", "lion", "whale", "new-person", "phone", "back"]
    assert [table.person(each).head_start for each in ("fox", "whale", "lion")] == [0, 0.5, 0]
    assert [table.person(each).buzzer for each in ("fox", "whale", "lion")] == list(BUZZERS[:3])
    with closing(sqlite3.connect(f"{STORE.as_uri()}?immutable=1", uri=True)) as connection:
        results = connection.execute("SELECT value FROM records WHERE area = 'result:braintopia'").fetchall()
    times = [time for (result,) in results for time in json.loads(result)["times"]]
    assert len(times) > 5
    for time in times:
        shown = table.go(time["animal"], "best-times").value_of(f"{time['kind']}-{time['level']}")
        assert float(shown.split()[0]) <= round(time["seconds"], 2) + 0.01
        table.go("back", "back")
