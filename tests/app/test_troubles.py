"""Whatever goes wrong, the screen says so and the game goes on."""

import pytest

from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.flows.answering import VerdictStage
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.menus.title import TitleFlow
from pi_app.rules.texture import Texture
from pi_app.simulation.bot import Bot, prepare
from pi_app.storage.database import FILE_NAME
from pi_app.storage.store import Store
from tests.rules.braintopia.play import MAZE, game
from tests.storage.disks import Disk, make_newer
from tests.table import GREEN, ONE, FamilyTable


def fail(*_):
    raise RuntimeError("nobody foresaw this")


@pytest.fixture
def played(home):
    with prepare(Store.open(home), UsualQuiztopia()) as store, FamilyTable(store) as table:
        table.resume(game(MAZE))
    return home / FILE_NAME


def test_an_unplugged_reader_gives_a_notice_and_comes_back_by_itself(table):
    table.resume(game(MAZE, None).right(0)).wiring.unplug_reader()
    table.wait(2)
    assert "Check its wires" in table.words
    table.wiring.plug_reader()
    table.wait(2)
    assert "connected again" in table.words
    table.scan(UIDS[Texture.MOSS])
    assert table.saved.phase.texture == Texture.MOSS


def test_a_notice_waits_for_the_end_of_a_race(table):
    table.resume(game(MAZE)).race().wiring.unplug_reader()
    table.wait(10)
    assert "wires" not in table.words
    table.press(ONE)
    table.wait(1)
    assert "wires" in table.words


def test_a_notice_does_not_hide_the_buttons_of_a_touch_screen_for_long(table):
    table.resume(game(MAZE)).wiring.unplug_reader()
    table.wait(8)
    assert "Turn the card" in table.words
    assert "wires" in table.menu().words


@pytest.mark.parametrize("content", [b"", b"SQLite format 3\0", b"junk" * 5000])
def test_a_damaged_store_is_restored_and_the_title_says_so(played, content):
    played.write_bytes(content)
    with Store.open(played.parent) as store, FamilyTable(store) as table:
        assert "latest backup was restored" in table.words
        assert table.go("continue", "same-seats").saved_in("braintopia").phase.puzzle.kind is MAZE


def test_a_newer_store_is_untouched_by_a_whole_game(played):
    make_newer(played)
    before = played.read_bytes()
    with Store.open(played.parent) as store, FamilyTable(store) as table:
        assert "newer version" in table.go("play").words
        assert Bot(table, seed=1, players=2).play("quiztopia").name == "quiztopia-end"
    assert played.read_bytes() == before


def test_on_a_read_only_disk_play_goes_on_with_a_notice(home, monkeypatch):
    disk = Disk(monkeypatch)
    with prepare(Store.open(home, background=False), UsualQuiztopia()) as store, FamilyTable(store) as table:
        table.settings.change(examples=False)
        table.resume(game(MAZE).buzz(0))
        disk.fault = "read-only"
        table.answer(GREEN)
        table.answer(GREEN)
        assert "read-only" in table.words
        assert table.saved.players[0].held == (MAZE,)


def test_a_saved_game_that_cannot_be_read_is_reported_and_kept(table):
    table.store.games.save("quiztopia", "torn", 0, "{")
    table.wait(1.1)
    table.choose("continue")
    table.wait(0.5)
    assert "can't be read" in table.words
    assert table.store.games.unfinished() == ["quiztopia"]
    table.answer(GREEN)
    assert table.go("quiztopia", "new").name == "join"


def test_the_save_of_an_unknown_game_is_reported_and_kept_and_taken_for_no_other(table):
    table.resume(game(MAZE)).leave()
    table.store.games.save("chess", "later", 0, "e4")
    table.wait(1.1)
    assert "this version doesn't have" in table.words
    assert table.go("continue", "same-seats").name == "card-back"
    assert "chess" in table.store.games.unfinished()


def test_the_table_says_that_all_is_saved_only_while_it_is(home, played, monkeypatch):
    disk = Disk(monkeypatch)
    with Store.open(home, background=False) as store, FamilyTable(store, power_off=lambda: True) as table:

        def claims():
            table.go("continue", "same-seats").menu("volume")
            leaving = table.screen.choices[table.keys.index("leave")].detail
            switching_off = table.go("leave", "switch-off").words
            table.go("back")
            return ["game is saved" in leaving, "Everything is saved" in switching_off]

        assert claims() == [True, True]
        disk.fault = "read-only"
        assert claims() == [False, False]
        disk.fault = None
        assert claims() == [True, True]


def test_in_the_menu_a_trouble_that_holds_comes_before_one_that_is_over(home, played, monkeypatch):
    played.write_text("junk")
    disk = Disk(monkeypatch)
    with Store.open(home, background=False) as store, FamilyTable(store) as table:
        assert "was restored" in table.go("continue", "same-seats").menu().screen.body.note
        table.wiring.unplug_reader()
        table.wait(2)
        assert "card reader" in table.screen.body.note
        disk.fault = "read-only"
        assert "read-only" in table.go("volume").screen.body.note
        disk.fault = None


def test_an_unforeseen_error_is_logged_and_the_saved_game_returns(monkeypatch, caplog):
    with FamilyTable(recover=True) as table:
        table.resume(game(MAZE).buzz(0)).answer(GREEN)
        monkeypatch.setattr(BraintopiaMatch, "play", fail)
        table.answer(GREEN)
        table.wait(0.5)
        assert "nobody foresaw this" in caplog.text
        assert table.name == "judging"
        assert "your game is saved" in table.words


def test_a_game_that_cannot_be_shown_leads_to_the_title_and_stays_saved(monkeypatch):
    with FamilyTable(recover=True) as table:
        table.resume(game(MAZE).buzz(0))
        monkeypatch.setattr(VerdictStage, "page", fail)
        table.answer(GREEN)
        table.wait(0.5)
        assert (table.name, table.keys[0]) == ("title", "continue")


def test_a_title_that_cannot_be_shown_ends_the_program_for_its_service_to_restart(monkeypatch):
    with FamilyTable(recover=True) as table:
        monkeypatch.setattr(TitleFlow, "page", fail)
        with pytest.raises(RuntimeError, match="foresaw"):
            table.wait(30)


def test_a_family_with_no_reader_can_switch_its_warning_off(table):
    table.wiring.unplug_reader()
    table.wait(2)
    assert table.screen.body.warnings
    assert table.go("settings", "touch_cards", "reader", "back", "back").screen.body.warnings == ()
