"""A game with the box's cards, played at the table."""

from dataclasses import replace
from random import Random

import pytest

from pi_app.games.braintopia.awards import awards
from pi_app.games.braintopia.demo import BraintopiaDemo
from pi_app.games.braintopia.lines.box import chore_words
from pi_app.games.braintopia.scorebook import braintopia_result
from pi_app.games.braintopia.usual import usual_braintopia
from pi_app.games.braintopia.views import RealCards
from pi_app.puzzles.kinds import RULEBOOK_KINDS, Kind
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.box_phases import Chore, Claiming
from pi_app.rules.braintopia.setup import Variant
from pi_app.simulation.voice import SimulatedVoice
from pi_app.views.screen import Overlay
from tests.languages import LANGUAGES, speak
from tests.rules.braintopia.real_cards import BoxGame
from tests.screen.flaws import flaws
from tests.table import GREEN, ONE, RED, SEATS, THREE, TWO, WHITE, FamilyTable

EVERYONE = {ONE, TWO, THREE}


@pytest.fixture
def table():
    with FamilyTable() as table:
        yield table


def racing(table, game=None):
    table.resume(game or BoxGame()).answer(GREEN)
    assert table.name == "box-race"
    return table


def right(table, buzzer, kind):
    table.answer(buzzer)
    table.answer(GREEN)
    return table.go(kind).watch()


def test_a_round_is_a_buzz_a_verdict_and_a_kind_and_the_next_begins_by_itself(table):
    racing(table)
    assert (table.lit, table.screen.urgent) == (EVERYONE, True)
    table.drive(TWO, True)
    table.wait(0.03)
    table.press(ONE)
    table.drive(TWO, False)
    assert (table.screen.title, table.lit) == ("Whale was first!", {TWO})
    assert "Whale, by 0.03 s" in table.words
    table.answer(GREEN)
    assert table.keys == [*RULEBOOK_KINDS, "back"]
    for buzzer in (TWO, TWO, ONE, TWO):
        table.press(buzzer)
    table.hold(TWO)
    assert (table.watch().saved.players[1].held, table.lit) == ((Kind.COLOUR,), set())
    assert "Keep the card" in table.words
    assert table.wait_for("box-race", 2).screen.urgent
    assert "Swap your pair" in right(table, TWO, Kind.COLOUR).words


def test_a_slip_of_green_is_taken_back_from_among_the_kinds(table):
    racing(table).answer(ONE)
    table.answer(GREEN)
    table.go("back").answer(RED)
    table.watch().wait_for("box-race").answer(ONE)
    assert (table.name, table.lit) == ("box-race", {TWO, THREE})


def test_green_pressed_twice_tells_no_kind(table):
    racing(table).answer(ONE)
    table.answer(GREEN)
    table.answer(GREEN)
    assert (table.name, table.saved.players[0].held) == ("box-kind", ())


def test_whoever_hammers_is_locked_when_the_buzzers_come_alive(table):
    racing(table).hold(RED)
    for _ in range(12):
        table.press(ONE)
        table.wait(0.3)
    assert (table.name, table.lit) == ("box-race", {TWO, THREE})
    assert "Too early!" in table.words
    table.wait(1)
    assert table.lit == EVERYONE


def test_white_takes_back_a_buzz_before_the_turn_and_its_player_waits_a_second(table):
    racing(table).answer(ONE)
    table.answer(WHITE)
    table.wait(10)
    assert (table.name, table.saved.sitting_out) == ("box-ready", None)
    table.answer(GREEN)
    assert table.lit == {TWO, THREE}
    table.wait(1)
    assert table.lit == EVERYONE


@pytest.mark.parametrize("help_", [{"head_starts": (0, 1, 1)}, {"catch_up": True}])
def test_a_head_start_counts_from_the_green_that_turns_the_card(table, help_):
    racing(table, BoxGame(**help_).give(0, pieces=1)).hold(RED)
    table.wait(10)
    assert (table.name, table.lit) == ("box-ready", set())
    table.answer(GREEN)
    table.wait(0.8)
    assert table.lit == {TWO, THREE}
    table.wait(0.2)
    assert table.lit == EVERYONE


def test_white_calls_a_challenge_for_the_last_winner_or_has_it_shuffled_back(table):
    racing(table).answer(WHITE)
    assert "Shuffle it back" in table.words
    right(table.wait_for("box-race"), THREE, Kind.MAZE).answer(WHITE)
    assert (table.watch().name, table.saved.phase) == ("touch-choose", phases.ChoosingTexture(2))


def test_after_the_menu_the_buzzers_wait_for_green_and_for_those_who_race_now(table):
    racing(table).menu("skip").choose(table.keys[0])
    table.wait(10)
    assert (table.name, table.lit) == ("box-ready", set())
    assert "under the stack" in table.words
    table.answer(GREEN)
    assert table.lit == {TWO, THREE}


def test_undo_asks_again_for_a_verdict_with_no_second_moment(table):
    racing(table).answer(ONE)
    table.answer(RED)
    assert (table.menu("undo").name, table.saved.phase) == ("box-claim", Claiming(0))


def test_the_menu_has_head_starts_but_no_even_race_and_leaves_that_choice_alone(table):
    assert "race" not in racing(table).menu("settings").keys
    table.go("catch-up")
    assert table.saved.setup.catch_up
    usual = usual_braintopia(table.store.documents).value
    assert (usual.catch_up, usual.chosen_by) == (True, ())


def test_a_wrong_answer_counts_for_the_awards_and_a_win_sets_no_time():
    game = BoxGame().lose(1).give(0, Kind.MAZE, pieces=3).win(0, Kind.MAZE)
    assert awards(game.state)[1].words == "First to buzz once"
    result = braintopia_result(SEATS[:3], game.state)
    assert (result.winner, result.times) == (SEATS[0].person.id, ())


def test_the_last_one_left_is_promised_no_best_times(table):
    game = BoxGame().give(0, Kind.MAZE, pieces=3).do(moves.Regroup((0,)))
    right(racing(table, game), ONE, Kind.MAZE)
    assert (table.name, "by your own count" in table.words, "time" in table.words) == (
        "braintopia-end",
        True,
        False,
    )


def test_the_host_tells_the_chores_and_is_silent_once_the_buzzers_are_alive():
    with FamilyTable(voice=SimulatedVoice) as table:
        racing(table, BoxGame().give(0, Kind.MAZE))
        assert table.screen.script is None
        right(table, ONE, Kind.MAZE)
        said = table.listen()
        assert said[0] == "Swap your pair for a piece of brain."
        assert said[-1] == "Turn the next card when the bell rings."
        assert table.wait_for("box-race", 1).screen.script is None


def test_the_bot_plays_from_the_set_up_to_a_rematch_with_the_same_cards(table):
    table.go("braintopia").join(2).go("variant", "start")
    moves_by_name = BraintopiaDemo(table, Random(3)).moves()
    while table.name != "braintopia-end":
        moves_by_name[table.name]()
    table.wait(5)
    table.go("rematch").answer(GREEN)
    assert (table.name, table.saved_in("braintopia").setup.variant) == ("box-ready", Variant.BOX)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_chore_fits(table, language):
    screen = racing(table, BoxGame(6)).screen
    speak(language)
    for chore in Chore:
        cards = RealCards(chore, chore_words(chore, False), screen.body.panels[0].badge)
        shown = replace(screen, body=replace(screen.body, centre=cards))
        for overlay in (Overlay(), Overlay(large_print=True)):
            assert not list(flaws(shown, overlay, (800, 480)))


def test_the_host_asks_every_time_for_a_green_that_is_needed_for_once():
    with FamilyTable(voice=SimulatedVoice) as table:
        racing(table)
        for _ in range(3):
            table.answer(TWO)
            table.answer(WHITE)
            assert table.listen()[-1] == "Press green as you turn the card."
            table.answer(GREEN)
            table.wait(1)


def test_the_rules_tell_how_a_card_is_turned_in_this_game(table):
    assert "bell" in table.resume(BoxGame()).menu("rules").words
    table.hold(WHITE)
    assert "Press green as you turn" in table.go("settings", "catch-up", "back", "rules").words


def test_nobody_is_told_to_turn_a_card_that_green_has_turned(table):
    assert racing(table).screen.title == "The card is turned: race!"
    table.hold(RED)
    assert table.wait_for("box-race").screen.title == "Turn the card, and race!"
