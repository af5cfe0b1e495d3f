import shutil
import signal
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from pi_app.questions.findings import ImportRefused
from pi_app.storage import schema
from pi_app.storage.backup_schedule import BackupSchedule
from pi_app.storage.backups import backups_of
from pi_app.storage.database import FILE_NAME
from pi_app.storage.notice import Notice, NoticeKind, SaveState
from pi_app.storage.store import Store
from pi_app.views.words.storage import describe_notice
from tests.questions.importing import add, contents, sums
from tests.storage.disks import Disk, make_newer
from tests.storage.saves import Result, Snapshot, kinds, last_move, play

PAGE = "x" * 5000
DAMAGE = {
    "empty": lambda data: b"",
    "cut in half": lambda data: data[: len(data) // 2],
    "cut by a few bytes": lambda data: data[:-9],
    "overwritten": lambda data: Random(1).randbytes(len(data)),
    "overwritten within": lambda data: data[:4096] + Random(1).randbytes(len(data) - 4096),
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
}


@pytest.fixture
def file(home):
    """A store with a game saved at move 4, and its backup."""
    with Store.open(home, background=False) as store:
        play(store, 5, padding=PAGE)
    return home / FILE_NAME


def move_after_restart(home):
    with Store.open(home, background=False) as store:
        return last_move(store)


@pytest.mark.parametrize("background", [True, False])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_its_backup_restored(home, file, damage, background):
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    with Store.open(home, background) as store:
        assert last_move(store) == 4
        assert store.notices == (Notice(NoticeKind.RESTORED, "topia.damaged-1"),)
        play(store, 1, first=5)
    assert (home / "topia.damaged-1").read_bytes() == damaged
    assert move_after_restart(home) == 5


def test_a_damaged_backup_is_passed_over_for_an_earlier_one(home, file):
    with Store.open(home, background=False) as store:
        play(store, 1, first=5)
    for path in (file, backups_of(file)[0]):
        path.write_bytes(path.read_bytes()[:5000])
    assert move_after_restart(home) == 4


def test_without_a_backup_the_table_starts_fresh_and_keeps_each_damaged_file(home, file):
    for number in (1, 2):
        shutil.rmtree(home / "backups")
        file.write_text(f"junk {number}")
        with Store.open(home) as store:
            assert (last_move(store), kinds(store)) == (None, ["started_fresh"])
            assert f"topia.damaged-{number}" in describe_notice(store.notices[0])
            play(store, 1)
    assert (home / "topia.damaged-1").read_text() == "junk 1"


def test_a_missing_store_is_restored(home, file):
    file.unlink()
    with Store.open(home) as store:
        assert last_move(store) == 4
        assert "missing" in describe_notice(store.notices[0])


def test_damage_that_play_never_touches_is_found_by_the_first_backup(home, file, tmp_path):
    with Store.open(home, background=False) as store:
        add(store, tmp_path, sums(500))
    file.write_bytes(file.read_bytes()[:-8192] + bytes(8192))
    with Store.open(home) as store:
        assert store.notices == ()
        play(store, 1, first=5)
    assert kinds(store) == ["restored"]
    with Store.open(home, background=False) as store:
        assert (len(contents(store)), last_move(store), store.notices) == (500, 5, ())


def test_backups_are_made_as_play_goes_on_and_only_three_are_kept(home):
    with Store.open(home, background=False) as store:
        assert backups_of(home / FILE_NAME) == []
        play(store, 100)
        for game in "abc":
            store.games.save("braintopia", game, 0, Snapshot(0), result=Result(True), finished=True)
        assert [path.stem for path in backups_of(home / FILE_NAME)] == ["4", "3", "2"]


def test_a_newer_store_is_left_untouched_while_play_goes_on(home, file):
    make_newer(file)
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    with Store.open(home) as store:
        assert (last_move(store), kinds(store)) == (None, ["newer_store"])
        play(store, 3)
        assert last_move(store) == 2
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_a_newer_store_that_was_killed_keeps_its_log(home, file, tmp_path):
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("PRAGMA user_version = 999")
        copy = shutil.copytree(home, tmp_path / "killed")
    before = [(copy / name).read_bytes() for name in (FILE_NAME, f"{FILE_NAME}-wal")]
    with Store.open(copy) as store:
        play(store, 1)
    assert kinds(store) == ["newer_store"]
    assert [(copy / name).read_bytes() for name in (FILE_NAME, f"{FILE_NAME}-wal")] == before


def test_an_older_store_is_migrated_and_keeps_its_games(home, file, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE later (x)",)])
    assert move_after_restart(home) == 4
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("SELECT * FROM later").fetchall() == []
        assert schema.version(connection) == len(schema.MIGRATIONS)


@pytest.mark.parametrize(("fault", "notice"), [("full", "disk_full"), ("read-only", "read_only")])
def test_play_goes_on_from_memory_and_all_is_saved_once_the_disk_is_back(
    home, file, monkeypatch, fault, notice
):
    disk = Disk(monkeypatch)
    with Store.open(home, background=False) as store:
        disk.fault = fault
        play(store, 3, first=5, padding=PAGE)
        assert (last_move(store), kinds(store), move_after_restart(home)) == (7, [notice], 4)
        disk.fault = None
        store.documents.put("settings", Result(True))
        assert (store.notices, move_after_restart(home)) == ((), 7)


def test_saving_resumes_without_a_further_move(home, file, monkeypatch):
    monkeypatch.setattr("pi_app.storage.records.RETRY_SECONDS", 0.001)
    disk, saved = Disk(monkeypatch), threading.Event()
    monkeypatch.setattr("pi_app.storage.database.make_backup", lambda path, thorough: saved.set())
    with Store.open(home) as store:
        disk.fault = "read-only"
        play(store, 2, first=5)
        disk.fault = None
        assert saved.wait(20)


def test_an_import_onto_a_full_disk_changes_nothing(home, tmp_path, monkeypatch):
    disk = Disk(monkeypatch)
    with Store.open(home, background=False) as store:
        add(store, tmp_path, sums(2))
        disk.fault = "full"
        with pytest.raises(ImportRefused, match="not_saved"):
            add(store, tmp_path, sums(500))
        assert len(contents(store)) == 2


def test_the_saved_game_is_there_on_a_disk_that_takes_not_one_byte(home, file):
    resource = pytest.importorskip("resource", reason="needs POSIX file size limits")
    limit, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limit[1]))
    try:
        store = Store.open(home, background=False)
        found = last_move(store)
        play(store, 1, first=5)
        failing = store.failing
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        signal.signal(signal.SIGXFSZ, handler)
    store.close()
    assert failing
    assert (found, move_after_restart(home)) == (4, 5)


def test_a_data_folder_that_appears_later_gets_the_game(home):
    home.write_text("a file where the folder should be")
    with Store.open(home, background=False) as store:
        play(store, 2)
        assert kinds(store) == ["saving_failed"]
        home.unlink()
    assert move_after_restart(home) == 1


@pytest.mark.parametrize("kind", NoticeKind)
def test_every_notice_has_words(kind):
    assert describe_notice(Notice(kind, "detail")).endswith(".")


def test_no_move_waits_for_a_disk_that_has_stalled(home, file, monkeypatch):
    disk, waits = Disk(monkeypatch), []
    with Store.open(home) as store:
        disk.quick.clear()
        with monkeypatch.context() as patch:
            wait = threading.Condition.wait

            def noted_wait(*arguments):
                waits.append(threading.current_thread())
                return wait(*arguments)

            patch.setattr(threading.Condition, "wait", noted_wait)
            play(store, 3, first=5)
        state = store.save_state
        disk.quick.set()
        assert (threading.current_thread() in waits, state, last_move(store)) == (False, SaveState.SAVING, 7)
        store.flush()
        assert store.save_state is SaveState.SAVED


def test_a_move_is_not_written_while_it_is_being_shown_unless_the_table_closes(home, file, monkeypatch):
    monkeypatch.setattr("pi_app.storage.records.HEAD_START_SECONDS", 600)
    written = threading.Event()
    monkeypatch.setattr(BackupSchedule, "committed", lambda *_: written.set())
    with Store.open(home) as store:
        play(store, 1, first=5)
        assert not written.wait(0.2)
    assert move_after_restart(home) == 5


def test_moves_without_a_break_do_not_put_off_the_saving(home, file, monkeypatch):
    written = threading.Event()
    monkeypatch.setattr(BackupSchedule, "committed", lambda *_: written.set())
    with Store.open(home) as store:
        for move in range(5, 2000):
            play(store, 1, first=move)
            if written.wait(0.001):
                break
        assert written.is_set()


def test_closing_saves_the_game_but_does_not_wait_for_a_backup_that_has_stalled(home, file, monkeypatch):
    synced = threading.Event()
    monkeypatch.setattr("os.fsync", lambda _file: synced.wait())
    monkeypatch.setattr("pi_app.storage.store.LONGEST_TIDYING", 0.01)
    with Store.open(home) as store:
        play(store, 2, first=5)
    with Store.open(home) as store:
        assert last_move(store) == 6
    synced.set()
