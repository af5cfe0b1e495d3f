import pygame
import pytest

from pi_app.cli.main import main
from tests.rules.braintopia.play import MAZE, game
from tests.table import GREEN, FamilyTable


def strike(table, key, text=None):
    """As SDL reports a key: down, the text that it makes, and up."""
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
    if text:
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=text))
    table.wait(0.05)
    pygame.event.post(pygame.event.Event(pygame.KEYUP, key=key))
    table.wait(0.05)


def type_in(table, text):
    for character in text:
        strike(table, ord(character.lower()) if character.isascii() else 0, character)


@pytest.fixture
def spelling(table):
    return table.go("settings", "people", "fox", "name", "spell")


def win_in(table, seconds):
    table.resume(game(MAZE, players=2).give(0, MAZE, pieces=3).buzz(0, seconds), game_id=str(seconds))
    table.answer(GREEN)
    table.answer(GREEN)
    return table.watch().go("title")


def test_a_name_is_typed_with_the_buzzers_keys_a_space_backspace_and_enter(spelling):
    type_in(spelling, "Max Qx")
    strike(spelling, pygame.K_BACKSPACE)
    type_in(spelling, "ü🦄")
    strike(spelling, pygame.K_RETURN)
    assert (spelling.name, spelling.person("fox").name) == ("person", "Max Qü🦄")


def test_space_and_the_arrows_still_work_the_letters_and_up_and_down_go_by_rows(spelling):
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_UP):
        strike(spelling, key)
    assert spelling.keys[spelling.screen.cursor] == "GHIJKL"
    for _ in range(2):
        strike(spelling, pygame.K_SPACE, " ")
    assert spelling.screen.title == "Name: G_"


def test_a_script_with_no_font_is_refused_with_the_reason_and_the_rest_is_kept(spelling):
    type_in(spelling, "Jo猫")
    assert spelling.screen.title == "Name: Jo_"
    assert "No font here can draw “Cjk Unified Ideograph-732B”" in spelling.words


def test_a_name_has_room_for_twelve_signs_and_braces_stay_text(spelling):
    type_in(spelling, "{name}{0}abcdef")
    assert "room for 12" in spelling.words
    assert spelling.go("done").screen.title == "{name}{0}abc"


def test_a_renamed_person_keeps_their_records_and_their_place_in_a_saved_game(table):
    win_in(table, 2.5).resume(game(MAZE)).leave().go("settings", "people", "fox", "name", "grandma", "back")
    assert table.value_of("fox") == "1 win"
    assert "Grandma" in table.go("back", "back", "continue", "same-seats").words


def test_a_person_is_removed_only_after_asking_and_their_game_goes_on(table):
    table.resume(game(MAZE)).leave().go("settings", "people", "fox", "remove").answer(GREEN)
    assert table.person("fox")
    assert "fox" not in table.go("remove", "yes").keys
    assert table.go("back", "back", "continue", "same-seats").race().screen.body.panels[0].badge.name == "Fox"


def test_a_false_best_time_is_cleared_for_good_and_the_next_best_takes_its_place(table):
    for seconds in (3.0, 0.2, 4.0):
        win_in(table, seconds)
    table.go("settings", "people", "fox", "best-times")
    assert table.value_of("maze-standard") == "0.20 s"
    assert table.go("maze-standard", "yes").value_of("maze-standard") == "3.00 s"
    table.wiring.close()
    with FamilyTable(table.store) as again:
        assert again.go("settings", "people").value_of("fox") == "3 wins"
        assert again.go("fox", "best-times").value_of("maze-standard") == "3.00 s"


def test_a_name_in_table_toml_with_no_font_is_refused_on_screen_and_by_the_doctor(
    table, tmp_path, capsys, monkeypatch
):
    table.wiring.rig.config.names["fox"] = "סבתא"
    table.wait(1.1)
    assert "No font here can draw “Hebrew Letter Samekh”" in table.words
    (file := tmp_path / "table.toml").write_text('[names]\nfox = "סבתא"\npig = "👨‍👩‍👧 Jo"\n', "utf-8")
    monkeypatch.setattr("pi_app.cli.doctor.WATCH_SECONDS", 0)
    assert main(["doctor", "--config", str(file)]) == 1
    assert [line for line in capsys.readouterr().out.splitlines() if "[names]" in line] == [
        "FAULT  config   [names] fox: No font here can draw “Hebrew Letter Samekh”. "
        "Write the name in other letters."
    ]
