import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest

from pi_app.storage.codec import NewerValue, decode, encode
from pi_app.storage.database import FILE_NAME
from pi_app.storage.store import Store
from tests.storage.saves import Snapshot, kinds, last_move, play


def call_the_move_a_turn(save):
    save["turn"] = save.pop("move")
    return save


def count_from_one(save):
    return {**save, "turn": save["turn"] + 1}


@dataclass(frozen=True)
class Renamed:
    UPGRADES = (call_the_move_a_turn, count_from_one)

    turn: int


@dataclass(frozen=True)
class RenamedCarelessly:
    turn: int


def kept(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return [
            json.loads(text)
            for (text,) in connection.execute("SELECT value FROM records WHERE area = 'kept'")
        ]


def test_a_renamed_field_is_carried_through_each_step_once(home):
    with Store.open(home) as store:
        play(store, 3)
        store.documents.put("settings", Snapshot(8))
    with Store.open(home) as store:
        assert store.games.load("quiztopia", Renamed).snapshot == Renamed(3)
        store.games.save("quiztopia", "g1", 3, Renamed(4))
        assert [store.games.load("quiztopia", Renamed, depth).snapshot.turn for depth in range(4)] == [
            1,
            2,
            3,
            4,
        ]
        assert (store.documents.get("settings", Renamed), store.notices) == (Renamed(9), ())


@pytest.mark.parametrize("text", ['{"move": 1}', '{"turn": 1, "_version": 2}', '{"turn": 2, "_version": 3}'])
def test_every_version_gives_the_same_value(text):
    assert decode(text, Renamed) == Renamed(2)


def test_a_later_version_is_not_guessed_at():
    with pytest.raises(NewerValue):
        decode(encode(Renamed(1), Renamed), RenamedCarelessly)


def test_a_save_that_cannot_be_read_stays_for_a_release_that_can(home):
    with Store.open(home) as store:
        play(store, 3)
        assert (store.games.load("quiztopia", RenamedCarelessly), kinds(store)) == (None, ["step_unreadable"])
        assert (store.games.unfinished(), last_move(store)) == (["quiztopia"], 2)


def test_a_new_game_in_its_place_leaves_a_copy_of_every_step(home):
    with Store.open(home) as store:
        play(store, 3)
        store.games.save("quiztopia", "g2", 0, RenamedCarelessly(0))
    assert sorted(step["move"] for step in kept(home)) == [0, 1, 2]


def test_a_later_releases_document_is_not_put_back_to_a_backups_and_outlives_a_change(home):
    with Store.open(home, background=False) as store:
        store.documents.put("settings", Snapshot(1))
    with Store.open(home, background=False) as store:
        store.documents.put("settings", Renamed(5))
        assert store.documents.get("settings", Snapshot) is None
        store.documents.put("settings", Snapshot(2))
    assert [document["turn"] for document in kept(home)] == [5]
