"""From the title to the end, on nothing but mock pins and the RC522 model behind the real drivers."""

import time
from itertools import cycle

from pi_app.games.braintopia.demo import UIDS
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.rules.braintopia import phases
from pi_app.rules.buzzer_quiz.state import TRACK_STEPS
from pi_app.rules.texture import Texture
from pi_app.simulation.bot import Bot, prepare
from pi_app.storage.store import Store
from tests.table import FamilyTable


def test_braintopia_from_a_first_start_and_teaching_the_cards_to_the_win():
    tags_judged = []

    def watch(table):
        if table.name == "touch-result":
            tags_judged.append(table.saved_in("braintopia").phase.texture)

    with FamilyTable(Store.in_memory()) as table:
        table.go("play", "settings", "touch_cards", "teach")
        for texture in Texture:
            table.scan(UIDS[texture])
        table.go("back", "back")
        end = Bot(table, seed=1, players=6, watch=watch).play("braintopia")
        state = table.saved_in("braintopia")
    assert isinstance(state.phase, phases.Won)
    assert state.players[state.phase.player].pieces == 4
    assert [index for index, place in enumerate(end.body.places) if not place.rank] == [state.phase.player]
    assert tags_judged
    assert None not in tags_judged


def test_quiztopia_from_the_title_to_the_end_asks_no_question_twice_across_restarts(home):
    asked = []

    def watch(table):
        if table.name == "answer":
            asked.append(table.screen.body.question)

    for _ in range(3):
        with prepare(Store.open(home), UsualQuiztopia()) as store, FamilyTable(store) as table:
            Bot(table, seed=1, players=3, watch=watch).play("quiztopia")
            state = table.saved_in("quiztopia")
        assert state.ending
        assert state.won == (len(state.buildings.won) >= 8)
    assert len(asked) == len(set(asked)) > 30


def test_the_buzzer_quiz_from_the_title_to_the_flag_across_a_restart(home):
    with prepare(Store.open(home), UsualQuiztopia()) as store, FamilyTable(store, (320, 240)) as table:
        Bot(table, seed=1, players=2).play("buzzer-quiz", until="wheel")
        before = table.saved_in("buzzer-quiz")
    with Store.open(home) as store, FamilyTable(store, (320, 240)) as table:
        assert table.go("continue", "same-seats").name == "question-paused"
        assert table.saved_in("buzzer-quiz") == before
        end = Bot(table, seed=1, players=2).play("buzzer-quiz")
        state = table.saved_in("buzzer-quiz")
    assert [index for index, place in enumerate(end.body.places) if not place.rank] == [*state.phase.players]
    assert state.players[state.phase.players[0]].steps == TRACK_STEPS
    assert len(state.shown) == len(set(state.shown)) == len(state.outcomes) > 16


def test_after_a_restart_continue_is_the_first_choice_and_undo_still_works(home):
    with prepare(Store.open(home), UsualQuiztopia()) as store, FamilyTable(store) as table:
        before = Bot(table, seed=1, players=2).play("braintopia", until="judging").body.centre
        table.answer("green")
    with Store.open(home) as store, FamilyTable(store) as table:
        assert (table.keys[0], table.screen.cursor) == ("continue", 0)
        assert table.go("continue", "same-seats").menu("undo").screen.body.centre == before


def test_a_wall_clock_that_jumps_changes_nothing(tmp_path, monkeypatch):
    def evening(folder):
        with prepare(Store.open(folder), UsualQuiztopia()) as store, FamilyTable(store) as table:
            Bot(table, seed=1, players=2).play("braintopia", until="judging")
            Bot(table.leave(), seed=1, players=2).play("quiztopia", until="answer")
        with Store.open(folder) as store, FamilyTable(store) as table:
            return table.screen, table.saved_in("braintopia"), table.saved_in("quiztopia")

    steady = evening(tmp_path / "steady")
    dates = cycle([2e9, 0.0, 4e9, 1e9])
    monkeypatch.setattr(time, "time", lambda: next(dates))
    assert evening(tmp_path / "jumping") == steady
