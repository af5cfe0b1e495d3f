"""What a family kept with the first release is still theirs."""

from pathlib import Path

import pytest

from pi_app.input.controls import BUZZERS
from pi_app.questions.bank import Bank, Pack
from pi_app.rules.texture import Texture
from tests.released.stores import stored, table_of
from tests.table import GREEN

RELEASE = Path(__file__).with_name("1")


@pytest.fixture
def table(home):
    with table_of(RELEASE, home) as table:
        yield table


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


def test_its_animals_are_people_with_their_buzzers_head_starts_and_best_times(table):
    assert table.go("settings", "people").keys == ["fox", "lion", "whale", "new-person", "phone", "back"]
    assert [table.person(each).head_start for each in ("fox", "whale", "lion")] == [0, 0.5, 0]
    assert [table.person(each).buzzer for each in ("fox", "whale", "lion")] == list(BUZZERS[:3])
    times = [time for _area, result in stored(RELEASE, "result:braintopia") for time in result["times"]]
    assert len(times) > 5
    for time in times:
        shown = table.go(time["animal"], "best-times").value_of(f"{time['kind']}-{time['level']}")
        assert float(shown.split()[0]) <= round(time["seconds"], 2) + 0.01
        table.go("back", "back")
