"""A restore as the phone and the table go through it."""

import re
from contextlib import suppress

import pytest

from pi_app.flows.requests import Home
from pi_app.phone.process import PhoneProcess
from pi_app.puzzles.kinds import Kind
from pi_app.simulation.table import WindowClosed
from pi_app.simulation.voice import SimulatedVoice
from pi_app.storage.lock import locked, only_table
from pi_app.storage.store import Store
from tests.backup.homes import belongings, parts_of, staged
from tests.phone.serving import LOOPBACK, fetch
from tests.phone.visitor import Visitor, encoded
from tests.rules.braintopia import play as braintopia
from tests.table import ONE, FamilyTable


@pytest.fixture
def phone(used):
    with Store.open(used, background=False) as store:
        yield Visitor.of(store, used)


@pytest.fixture
def table(used):
    with (
        only_table(used),
        Store.open(used, background=False) as store,
        FamilyTable(store, voice=SimulatedVoice) as table,
    ):
        yield table


def check(phone, backup):
    return phone.post("/backup/check", files={"file": ("Sicherung (1).zip.bin", backup)})


def agree(phone, question):
    return phone.post("/backup/restore", {"token": re.search(r'"token" value="(\w+)"', question.html)[1]})


def progress(phone):
    return phone.get("/backup/progress").text


def restarts(table):
    with suppress(WindowClosed):
        table.wait(10)
    return table.loop.restarts


def test_a_phone_alone_downloads_sees_what_would_change_restores_and_puts_back(phone, used, backup, old, new):
    download = phone.get("/backup/download")
    assert re.fullmatch(
        r'attachment; filename="topia-backup-[\d-]+\.zip"', download.headers["Content-Disposition"]
    )
    assert "cities.toml" in parts_of(download.body)
    question = check(phone, backup)
    assert "In the backup: Oma" in question.text
    assert "On the table now: Benjamin" in question.text
    assert "Imported questions</th><td>3</td><td>8<" in question.html
    assert "secret" not in question.text
    assert belongings(used) == old
    ending = agree(phone, question).text
    assert "The backup has been restored." in ending
    assert "Go to the start page" in ending
    assert (belongings(used), "Oma" in phone.get("/people").text) == (new, True)
    assert "Before restore 1" in phone.get("/backup").text
    assert parts_of(phone.get("/backup/replaced/1").body).keys() == parts_of(download.body).keys()
    agree(phone, phone.post("/backup/replaced/1/check"))
    assert belongings(used) == old
    assert "Before restore 1" not in phone.post("/backup/replaced/1/delete").text


def test_nothing_is_saved_into_a_store_that_is_being_replaced(phone, used, backup):
    answers = []
    staged(used, backup).apply(before=lambda: answers.append(phone.post("/people/new", {"name": "Mia"})))
    assert (answers[0].status, "being restored" in answers[0].text) == (409, True)


def test_a_refusal_is_in_words(phone, backup):
    answer = check(phone, backup[:1000])
    assert (answer.status, "its end is missing" in answer.text) == (422, True)


def test_nobody_agrees_to_a_file_that_another_phone_has_sent_since(phone, used, backup, old):
    question = check(phone, backup)
    check(phone.stranger().scan(), backup)
    assert "no longer the file that was checked" in agree(phone, question).text
    assert "Nothing was changed." in phone.post("/backup/cancel").text
    assert (belongings(used), (used / "restore/checked").exists()) == (old, False)


def test_a_table_outside_a_game_restores_says_so_saves_no_more_and_starts_afresh(
    phone, table, used, backup, new
):
    table.go("settings")
    assert "The table is running" in agree(phone, check(phone, backup)).text
    table.wait_for("restored")
    assert "The backup has been restored." in progress(phone)
    assert "starts afresh, which closes this page" in progress(Visitor.of(phone.store, used, at_table=True))
    assert "The backup is restored" in " ".join(table.listen())
    table.store.documents.delete("person:fox")
    assert restarts(table)
    assert belongings(used) == new


@pytest.mark.parametrize("lock", ["media", "import"])
def test_a_restore_waits_for_an_import_however_long_that_takes(phone, table, used, backup, lock, monkeypatch):
    monkeypatch.setattr(
        "pi_app.storage.restore_folder.locked", lambda home, name, wait: locked(home, name, 0)
    )
    with locked(used, lock, wait=0):
        agree(phone, check(phone, backup))
        table.wait(2)
        assert table.name == "title"
    table.wait_for("restored")


def test_a_page_that_the_table_runs_as_a_process_restores_and_closes(used, backup, new):
    page = PhoneProcess("--host", LOOPBACK, "--port", "0")
    with only_table(used), Store.open(used) as store, FamilyTable(store, phone=page) as table:
        try:
            table.go("phone")
            opening = page.opening
            while not opening.link:
                assert not opening.over.wait(0.02)
            kind, body = encoded({}, {"file": ("backup.zip", backup)})
            fetch(opening.link, "/backup/check", "POST", body, {"Content-Type": kind})
            token = re.search(r'"token" value="(\w+)"', fetch(opening.link, "/backup/restore")[1])[1]
            fetch(opening.link, "/backup/restore", "POST", f"token={token}")
            table.wait_for("restored")
            assert "The backup has been restored." in fetch(opening.link, "/backup/progress")[1]
            assert restarts(table)
        finally:
            page.close_and_wait()
    assert belongings(used) == new


def test_a_race_is_left_alone_and_a_game_is_asked_and_may_go_on(phone, table, backup):
    table.resume(braintopia.game(Kind.MAZE, players=2)).race()
    agree(phone, check(phone, backup))
    table.wait(3)
    assert table.name == "race"
    table.press(ONE)
    table.wait_for("restore-question")
    assert "is asking" in progress(phone)
    assert "under way" in check(phone, backup).text
    table.go("later").wait(3)
    assert "restor" not in table.name
    assert "once the players have left their game" in progress(phone)
    table.leave().wait_for("restored")


@pytest.mark.parametrize("by", ["table", "phone"])
def test_either_side_may_call_it_off(phone, table, backup, by):
    table.resume(braintopia.game(Kind.MAZE, players=2))
    agree(phone, check(phone, backup))
    table.wait_for("restore-question").wait(1)
    table.go("never") if by == "table" else phone.post("/backup/cancel")
    table.wait(1)
    assert ("chose not to restore" in progress(phone)) == (by == "table")
    assert not restarts(table.leave())
    assert table.person("fox").name == "Benjamin"


def test_what_a_table_did_not_take_up_is_applied_at_its_next_start(phone, used, backup, new):
    with only_table(used):
        agree(phone, check(phone, backup))
    assert "at its next start" in progress(phone)
    with Store.open(used) as store, FamilyTable(store) as table:
        assert restarts(table)
    assert belongings(used) == new


def test_a_table_that_stumbles_after_a_restore_does_not_play_on_unsaved(phone, table, backup):
    agree(phone, check(phone, backup))
    table.wait_for("restored").loop._stack.grant(Home(), table.clock())
    assert restarts(table)
