import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest

from pi_app.storage.database import FILE_NAME
from pi_app.storage.saved_games import SavedStep
from pi_app.storage.store import Store
from tests.storage.saves import Result, Snapshot, kinds, last_move, play


@pytest.fixture(params=["memory", "inline", "background", "no disk"])
def store(request, home):
    if request.param == "no disk":
        home.write_text("a file where the folder should be")
    opened = Store.in_memory() if request.param == "memory" else Store.open(home, request.param != "inline")
    with opened:
        yield opened


def test_the_deepest_step_is_loaded_and_earlier_ones_can_be_asked_for(store):
    play(store, 12)
    assert store.games.load("quiztopia", Snapshot) == SavedStep("g1", 11, Snapshot(11))
    assert store.games.load("quiztopia", Snapshot, 2) == SavedStep("g1", 2, Snapshot(2))
    assert store.games.load("quiztopia", Snapshot, -1) is None
    assert store.games.load("braintopia", Snapshot) is None


def test_saving_an_earlier_step_drops_the_deeper_ones(store):
    play(store, 5)
    store.games.save("quiztopia", "g1", 1, Snapshot(100))
    assert store.games.load("quiztopia", Snapshot) == SavedStep("g1", 1, Snapshot(100))


def test_a_new_game_cannot_be_undone_into_the_last_one(store):
    play(store, 5)
    store.games.save("quiztopia", "g2", 2, Snapshot(100))
    assert store.games.load("quiztopia", Snapshot).game_id == "g2"
    assert store.games.load("quiztopia", Snapshot, 1) is None


def test_unfinished_games_come_last_played_first(store):
    for slot in ("braintopia", "campaign:1", "quiztopia", "braintopia"):
        play(store, 1, slot)
    assert store.games.unfinished() == ["braintopia", "quiztopia", "campaign:1"]
    store.games.save("braintopia", "g1", 1, Snapshot(1), finished=True)
    store.games.discard("campaign:1")
    assert store.games.unfinished() == ["quiztopia"]
    assert last_move(store, "campaign:1") is None


def test_a_win_counts_once_and_undoing_it_takes_it_back(store):
    def end(game, result):
        store.games.save("campaign:1", game, 1, Snapshot(1), result=result, finished=bool(result))
        return store.games.results("campaign:1", Result)

    end("z", Result(False))
    end("a", Result(True))
    assert end("a", Result(True)) == [Result(False), Result(True)]
    assert end("a", None) == [Result(False)]
    store.games.discard("campaign:1")
    assert store.games.results("campaign:1", Result) == [Result(False)]
    assert store.games.results("campaign:2", Result) == []


def test_documents_are_kept_by_key(store):
    for key in ("team:b", "team:a'; --%", "settings"):
        store.documents.put(key, Snapshot(1, key))
    store.documents.put("language", "de")
    store.documents.delete("team:b")
    assert store.documents.keys("team:") == ["team:a'; --%"]
    assert store.documents.get("settings", Snapshot) == Snapshot(1, "settings")
    assert store.documents.get("language", str) == "de"
    assert store.documents.get("team:b", Snapshot) is None


def test_an_unreadable_step_falls_back_to_the_one_before():
    store = Store.in_memory()
    play(store, 2)
    store.games.save("quiztopia", "g1", 2, Result(True))
    assert last_move(store) == 1
    assert kinds(store) == ["step_unreadable"]


def test_an_unreadable_document_counts_as_missing():
    store = Store.in_memory()
    store.documents.put("settings", Result(True))
    assert store.documents.get("settings", Snapshot) is None
    assert kinds(store) == ["record_unreadable"]


def test_everything_is_there_after_a_restart(home):
    with Store.open(home) as store:
        play(store, 3)
        store.documents.put("settings", Result(True))
    with Store.open(home) as store:
        play(store, 1, "braintopia")
        assert (last_move(store), store.documents.get("settings", Result)) == (2, Result(True))
        assert store.games.unfinished() == ["braintopia", "quiztopia"]
        assert store.notices == ()


def test_play_goes_on_while_another_process_holds_the_write_lock(home):
    with Store.open(home) as store, closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store, 2)
        assert last_move(store) == 1
        assert other.execute("SELECT count(*) FROM records").fetchone() == (0,)
    with Store.open(home) as store:
        assert last_move(store) == 1


def test_a_value_unfit_for_json_does_not_stop_later_saves(home):
    @dataclass
    class Unfit:
        thing: object

    with Store.open(home) as store:
        store.games.save("braintopia", "g0", 0, Unfit(object()))
        play(store, 2)
    assert kinds(store) == ["saving_failed"]
    with Store.open(home) as store:
        assert last_move(store) == 1
