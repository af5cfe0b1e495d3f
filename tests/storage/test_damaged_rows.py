"""One damaged row, as against a damaged file."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pytest

from pi_app.cli.main import main
from pi_app.questions.bank import Bank
from pi_app.storage.backups import backups_of
from pi_app.storage.database import FILE_NAME
from pi_app.storage.store import Store
from tests.questions.importing import add, contents, sums
from tests.storage.saves import Result, Snapshot, kinds, last_move, play

RELEASE_1 = Path(__file__).parents[1] / "released/1" / FILE_NAME
TEAM = Snapshot(7, "Night Owls")


def spoil(path, old, new):
    """In the file itself, wherever those bytes stand."""
    data = path.read_bytes()
    assert old in data and len(old) == len(new)
    path.write_bytes(data.replace(old, new))


def query(home, sql):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        return connection.execute(sql).fetchall()


def finish_games(store, count):
    """Each makes a backup."""
    for game in range(count):
        store.games.save("other", f"game {game}", 0, Snapshot(0), finished=True)


@pytest.fixture
def file(home, tmp_path):
    with Store.open(home, background=False) as store:
        store.documents.put("team:owls", TEAM)
        store.games.save("race", "old", 0, Snapshot(0), result=Snapshot(1, "a record"), finished=True)
        add(store, tmp_path, sums(4))
        play(store, 16)
    return home / FILE_NAME


@pytest.mark.parametrize("read_first", [True, False], ids=["read", "never read"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"Night Owls", b"Night \xffwls"),
        (b"Night Owls", b"Night Awls"),
        (b'"move":7,"padding":"N', b'"mave":7,"padding":"N'),
        (b"team:owls", b"team:awls"),
        (b"team:owls", b"team:\xffwls"),
    ],
)
def test_a_damaged_team_comes_back_from_a_backup_however_many_games_follow(home, file, old, new, read_first):
    spoil(file, old, new)
    with Store.open(home, background=False) as store:
        if read_first:
            [store.documents.get(key, Snapshot) for key in store.documents.keys("team:")]
        finish_games(store, 5)
        assert kinds(store) == ["record_restored"]
    with Store.open(home, background=False) as store:
        assert store.documents.keys("team:") == ["team:owls"]
        assert (store.documents.get("team:owls", Snapshot), last_move(store), store.notices) == (TEAM, 15, ())


def test_a_name_that_differs_from_its_index_costs_no_move(home, file):
    file.write_bytes(file.read_bytes().replace(b"team:owls{", b"team:awls{"))
    with Store.open(home, background=False) as store:
        finish_games(store, 1)
        assert (store.documents.get("team:owls", Snapshot), last_move(store)) == (TEAM, 15)


def test_a_bad_byte_that_every_backup_has_costs_that_result_once(home, file):
    for path in (file, *backups_of(file)):
        spoil(path, b'"padding":"a record"', b'"padding"\xff"a record"')
    for evening, told in enumerate((["record_unreadable"], [], [])):
        with Store.open(home, background=False) as store:
            assert (store.games.results("race", Snapshot), kinds(store)) == ([], told)
            assert last_move(store) == 15 + evening
            play(store, 1, first=16 + evening)
    assert not list(home.glob("*damaged*"))
    assert query(home, r"SELECT count(*) FROM records WHERE area = 'kept' AND value LIKE '%\xff%'") == [(1,)]


def test_with_no_backup_a_team_keeps_its_wrong_letter_and_a_game_goes_one_step_back(home, file):
    shutil.rmtree(home / "backups")
    spoil(file, b"Night Owls", b"Night \xffwls")
    spoil(file, b'"move":15,', b'"move":95,')
    with Store.open(home, background=False) as store:
        assert (store.documents.get("team:owls", Snapshot).padding, last_move(store)) == ("Night ?wls", 14)


def test_a_step_is_never_taken_from_the_backup_of_another_game(home, file):
    earlier = shutil.copytree(home / "backups", home.parent / "earlier")
    with Store.open(home, background=False) as store:
        play(store, 3, game="g2", padding="second")
    shutil.rmtree(home / "backups")
    earlier.rename(home / "backups")
    spoil(file, b'"move":2,"padding":"second', b'"move":2,"padding":"sec\xffnd')
    with Store.open(home, background=False) as store:
        assert store.games.load("quiztopia", Snapshot).snapshot == Snapshot(1, "second")


@pytest.mark.parametrize(("backed_up", "left", "told"), [(True, 4, "from a backup"), (False, 3, "left out")])
def test_a_bad_byte_in_a_question_costs_that_question_at_most_and_once(
    home, file, capsys, backed_up, left, told
):
    query(home, "UPDATE questions SET text = CAST(x'ff' AS TEXT) || text WHERE position = 1")
    if not backed_up:
        shutil.rmtree(home / "backups")
    for said in (told, ""):
        assert main(["questions", "export", "--source", "imported"]) == 0
        printed = capsys.readouterr()
        assert len(printed.out.splitlines()) == 1 + left
        assert said in printed.err and bool(printed.err) == bool(said)
    with Store.open(home) as store:
        assert (Bank(store).packs()[0].count, last_move(store)) == (left, 15)
    assert not list(home.glob("*damaged*"))


def test_what_release_1_damaged_is_found_in_its_backup_long_after(home):
    @dataclass
    class Team:
        name: str

    (home / "backups").mkdir(parents=True)
    shutil.copy(RELEASE_1, home / "backups/1.backup")
    spoil(Path(shutil.copy(RELEASE_1, home)), b'"name":"The Bright', b'"nome":"The Bright')
    with Store.open(home, background=False) as store:
        finish_games(store, 5)
        [key] = store.documents.keys("team:")
        assert store.documents.get(key, Team) == Team("The Bright Sparks")


def test_a_pack_is_copied_once_and_a_later_game_backs_up_only_the_records(home, tmp_path):
    with Store.open(home, background=False) as store:
        add(store, tmp_path, sums(3000))
        [copy] = (home / "backups").glob("*.pack")
        written = copy.stat().st_mtime_ns
        finish_games(store, 4)
        assert copy.stat().st_mtime_ns == written
        assert all(path.stat().st_size < copy.stat().st_size / 5 for path in backups_of(home / FILE_NAME))
    (home / FILE_NAME).write_text("junk")
    with Store.open(home, background=False) as store:
        assert len(contents(store)) == 3000
        add(store, tmp_path, sums(2))
        finish_games(store, 3)
    assert not copy.exists()


def test_a_pack_whose_copy_is_gone_too_is_named(home, file):
    for path in (file, *(home / "backups").glob("*.pack")):
        path.write_text("junk")
    with Store.open(home) as store:
        assert (kinds(store), Bank(store).packs(), last_move(store)) == (["pack_lost", "restored"], [], 15)


def test_results_are_added_up_once_and_undo_still_changes_the_latest():
    store, read = Store.in_memory(), []

    def wins():
        def add_up(total, results):
            read.extend(results)
            return Snapshot(total.move + sum(result.won for result in results))

        read.clear()
        return store.games.summary("race", Result, Snapshot(0), add_up).move

    for game in "abcde":
        store.games.save("race", game, 0, Snapshot(0), result=Result(True), finished=True)
    assert [(wins(), len(read)), (wins(), len(read))] == [(5, 5), (5, 1)]
    store.games.save("race", "e", 0, Snapshot(0), result=Result(False))
    assert wins() == 4
    store.games.save("race", "f", 0, Snapshot(0), result=Result(True))
    assert (wins(), len(read)) == (5, 2)


@pytest.mark.parametrize("background", [True, False])
@pytest.mark.parametrize("damage", ["schema", "version 0", "version 1"])
def test_one_bit_in_the_files_own_description_costs_nothing(home, file, damage, background):
    if damage == "schema":
        spoil(file, b"CREATE TABLE records", b"CREATE \xd4ABLE records")
    else:
        query(home, f"PRAGMA user_version = {damage[-1]}")
    with Store.open(home, background) as store:
        assert (last_move(store), len(contents(store)), kinds(store)) == (15, 4, ["restored"])


def test_a_game_goes_on_without_the_record_of_its_id(home, file):
    query(home, "DELETE FROM records WHERE area = 'game'")
    with Store.open(home) as store:
        step = store.games.load("quiztopia", Snapshot)
        store.games.save("quiztopia", step.game_id, 16, Snapshot(16))
        assert store.games.load("quiztopia", Snapshot, 3).snapshot == Snapshot(3)


@pytest.mark.parametrize(("area", "position"), [("counter", 0), ("result:race", 10**9)])
def test_a_damaged_position_hides_no_later_result(home, file, area, position):
    def games_after(game):
        with Store.open(home, background=False) as store:
            store.games.save("race", game, 0, Snapshot(0), result=Snapshot(1))
            return store.games.summary(
                "race", Snapshot, Snapshot(0), lambda so_far, more: Snapshot(so_far.move + len(more))
            ).move

    if area == "counter":
        assert [games_after("a"), games_after("b")] == [2, 3]
    before = len(query(home, "SELECT * FROM records WHERE area = 'result:race'"))
    query(home, f"UPDATE records SET position = {position} WHERE area = '{area}'")
    shutil.rmtree(home / "backups")
    assert [games_after(game) - before for game in "xyz"] == [1, 2, 3]


def test_a_damaged_fingerprint_does_not_send_the_reading_round_for_ever(home, tmp_path, monkeypatch):
    monkeypatch.setattr("pi_app.storage.packs.ROWS_PER_READ", 5)
    with Store.open(home, background=False) as store:
        add(store, tmp_path, sums(12))
    [(fifth,)] = query(home, "SELECT fingerprint FROM questions LIMIT 1 OFFSET 4")
    spoil(home / FILE_NAME, fifth.to_bytes(8), (1).to_bytes(8))
    with Store.open(home) as store:
        [edition] = store.packs.editions()
        assert len(list(islice(store.packs.contents(edition), 100))) < 20


def test_a_pack_that_no_backup_has_yet_outlives_damage_elsewhere(home, file, tmp_path):
    earlier = shutil.copytree(home / "backups", home.parent / "earlier")
    with Store.open(home, background=False) as store:
        add(store, tmp_path, sums(9))
    shutil.rmtree(home / "backups")
    earlier.rename(home / "backups")
    file.write_bytes(file.read_bytes().replace(b"team:owls{", b"team:awls{"))
    with Store.open(home, background=False) as store:
        assert (kinds(store), len(contents(store))) == (["restored"], 9)
