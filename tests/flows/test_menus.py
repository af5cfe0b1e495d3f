import pytest

from pi_app.family.settings import LOUDEST
from pi_app.games.braintopia.tags import Tags, remembered_tags
from pi_app.rules.texture import Texture
from pi_app.simulation.table import WindowClosed
from pi_app.storage.store import Store
from tests.rules.braintopia.play import MAZE, game
from tests.table import FOUR, GREEN, ONE, RED, SIX, THREE, TWO, WHITE, FamilyTable


def test_a_first_start_offers_the_table_test_once():
    store = Store.in_memory()
    with FamilyTable(store) as table:
        assert table.go("table_test").name == "table-test"
    with FamilyTable(store) as table:
        assert table.name == "title"


def test_continue_seats_the_players_again_by_buzzer(table):
    table.resume(game(MAZE, players=2)).leave()
    assert (table.keys[0], table.screen.cursor) == ("continue", 0)
    table.choose("continue")
    table.press(SIX)
    table.press(THREE)
    table.race().press(THREE)
    assert "Whale was first" in table.words


def test_a_new_game_does_not_replace_an_unfinished_one_unasked(table):
    before = table.resume(game(MAZE)).saved
    table.leave().go("braintopia", "new").join(2).go("back", "back", "continue", "same-seats")
    assert table.saved == before


def test_a_press_that_began_on_the_screen_before_does_not_act(table):
    table.wiring.drive(TWO, True)
    table.choose("braintopia")
    table.wiring.drive(TWO, False)
    table.wait(0.1)
    assert table.seated == {}


def test_the_language_changes_on_screen_and_is_kept(table):
    assert "Einstellungen" in table.go("settings", "language").words
    assert table.settings.value.language == "de"


def test_the_volume_goes_up_to_the_loudest_and_then_off():
    volumes = []
    with FamilyTable(play_sound=lambda cue, volume: volumes.append(volume * LOUDEST)) as table:
        table.go("settings", "volume", "volume", "volume")
    assert volumes[-3:] == [4, 5, 0]


def test_touch_cards_are_taught_skipped_checked_and_never_two_textures(table):
    remembered_tags(table.store.documents).value = Tags()
    table.go("settings", "touch_cards", "teach").scan("04112233445566")
    table.go("skip").scan("04112233445566")
    assert "known as Teddy bear" in table.words
    table.scan("AABBCCDD")
    table.go("back", "check").scan("04112233445566")
    assert "This card is: Teddy bear" in table.words
    table.go("moss").scan("04112233445566")
    table.go("move")
    tags = remembered_tags(table.store.documents).value
    assert {tag.uid: tag.texture for tag in tags.taught} == {
        "AABBCCDD": Texture.ROPE,
        "04112233445566": Texture.MOSS,
    }


def test_the_menu_shuts_the_pi_down_after_asking_and_says_if_it_may_not():
    answers = [False, True]
    with FamilyTable(power_off=lambda: answers.pop(0)) as table:
        table.go("switch-off").answer(GREEN)
        assert answers == [False, True]
        assert "would not shut down" in table.go("switch-off", "yes").words
        with pytest.raises(WindowClosed):
            table.go("switch-off", "yes")


def test_players_who_press_together_all_join(table):
    table.choose("quiztopia")
    for down in (True, False):
        for buzzer in (ONE, TWO, THREE, FOUR):
            table.wiring.drive(buzzer, down)
            table.wait(0.03)
    assert len(table.seated) == 4
    assert table.keys[table.screen.cursor] == "go-on"


def test_a_mistake_in_table_toml_is_shown_and_the_family_plays_on():
    with FamilyTable(config_mistake="'sise' is not a setting; did you mean size?") as table:
        assert "did you mean size?" in table.words
        assert table.words.endswith("Choose")
        assert "table.toml has a mistake" in table.go("play-on").words
        assert table.go("braintopia").name == "join"


def test_the_margin_is_set_by_eye_and_clicks_follow_it(table):
    def corner():
        return min(node.rect[:2] for node in table.display.scene.nodes(0))

    table.go("settings", "margin").press(WHITE)
    assert corner() == (0, 15)
    for _ in range(5):
        table.press(RED)
    assert corner() == (40, 38)
    assert "Margin: 5%" in table.words
    table.press(GREEN)
    assert table.value_of("margin") == "Margin: 5%"
    assert min(rect[0] for rect, _ in table.display.scene.targets) >= 40
