"""The table's judging, played through the buttons."""

from dataclasses import replace
from random import Random

import pytest

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age, Seat
from pi_app.flows.page import NO_CHOICE
from pi_app.games.braintopia.words import also_right
from pi_app.input.gestures import Pick, RowStep
from pi_app.puzzles.card import generate
from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.setup import Trial
from pi_app.screen.art.icons import draw_crown
from pi_app.screen.scene import ChoiceTarget, Sprite
from pi_app.simulation.voice import SimulatedVoice
from pi_app.views.sounds import Sound
from tests.languages import speak
from tests.rules.braintopia.duels import duel
from tests.rules.braintopia.play import COLOUR, MAZE, MEMORY, game
from tests.table import GREEN, ONE, RED, TWO, WHITE, FamilyTable


def judged(*top, players=2, **options):
    return game(*top, players=players, table_judges=True, touch=False, **options)


def buzz(table):
    table.race().press(ONE)
    return table.wait_for("picking")


def picking(table, *top, **options):
    table.resume(judged(*top, **options).buzz(0, 2.0)).answer(GREEN)
    return sorted(choices_for(table.saved.phase.puzzle).right)


def steer_to(table, option):
    while table.screen.cursor != option:
        table.press(ONE)
    table.hold(ONE)


def shows_a_crown(table):
    nodes = table.display.scene.nodes(float("inf"))
    return any(isinstance(node, Sprite) and node.art.draw is draw_crown for node in nodes)


def nearly_done(wrong=0):
    practice = judged(players=1, trials=(Trial(MAZE),))
    for _card in range(wrong):
        practice.pick_nothing(0)
    for _card in range(7):
        practice.pick_right(0)
    return practice


def test_an_answer_is_picked_with_the_buzzer_and_its_prize_follows_by_itself(table):
    buzz(table.resume(judged(MAZE, COLOUR)))
    (right,) = choices_for(table.saved.phase.puzzle).right
    table.press(TWO)
    assert (table.screen.cursor, table.lit) == (NO_CHOICE, {ONE})
    steer_to(table, right)
    shown = table.screen.body.centre
    assert (shown.card.solution, [pick.right for pick in shown.picks]) == (
        table.saved.phase.puzzle.solution,
        [True],
    )
    assert table.wait_for("prize", 2).saved.players[0].held == (MAZE,)


def test_a_wrong_pick_stays_beside_the_solution_until_green(table):
    (right,) = picking(table, MAZE)
    table.choose(f"option-{(right + 1) % 4}")
    table.wait(5)
    assert [pick.right for pick in table.screen.body.centre.picks] == [False]
    table.answer(GREEN)
    assert (table.name, table.saved.sitting_out) == ("miss", 0)


@pytest.mark.parametrize(("button", "key"), [(WHITE, "option-0"), (RED, "no-idea")])
def test_the_cursor_comes_in_from_either_end(table, button, key):
    picking(table, MAZE)
    table.press(button)
    assert table.keys[table.screen.cursor] == key


def test_up_and_down_go_by_rows_and_a_click_picks(table):
    picking(table, MEMORY)
    for row in (0, 5, 10):
        table.loop._stack.handle(RowStep(table.clock(), 1), table.clock())
        table.wait(0.1)
        assert table.screen.cursor == row
    assert ChoiceTarget(3) in [target for _rect, target in table.display.scene.targets]
    table.loop._stack.handle(Pick(table.clock(), 3), table.clock())
    assert table.saved.phase.picks == (3,)


def test_a_picture_is_taken_back_by_choosing_it_again(table):
    picking(table, MEMORY)
    table.go("option-1", "option-2", "option-1")
    assert [at for at, tile in enumerate(table.screen.body.tiles) if tile.picked] == [2]


@pytest.mark.parametrize(
    ("kind", "age", "long_clocks", "seconds"),
    [
        (MAZE, None, False, 10),
        (MEMORY, None, False, 24),
        (MAZE, Age.SMALL, False, 20),
        (MAZE, None, True, 20),
    ],
)
def test_the_clock_suits_the_options_the_player_and_the_setting(kind, age, long_clocks, seconds):
    fox = ANIMALS["fox"].aged(age) if age else ANIMALS["fox"]
    with FamilyTable(people=[fox]) as table:
        table.settings.change(long_clocks=long_clocks)
        table.resume(judged(kind, players=1).buzz(0), (Seat(fox, ONE),)).answer(GREEN)
        table.wait(seconds - 0.5)
        assert table.name == "picking"
        table.wait(1)
        assert (table.screen.title, table.sounds[-1]) == ("Time is up", Sound.CHIME)


def test_the_clock_waits_until_the_host_has_asked():
    with FamilyTable(voice=SimulatedVoice) as table:
        buzz(table.resume(judged(MAZE)))
        assert table.screen.body.clock.ends_at is None
        assert table.listen()[0] == "Pick your answer."
        table.wait(1.5)
        assert table.screen.body.clock.seconds == 9


def test_a_pause_stops_the_clock_and_hides_the_options_but_never_shows_the_card(table):
    picking(table, MEMORY)
    table.go("option-1").wait(5)
    left = table.screen.body.clock.seconds
    table.menu().wait(30)
    assert (table.go("resume").name, table.keys) == ("picking-paused", [])
    table.answer(GREEN)
    assert left - 1 <= table.screen.body.clock.seconds <= left
    table.leave().go("continue", "same-seats").answer(GREEN)
    assert (table.name, table.saved.phase.picks) == ("picking", (1,))


def test_continue_after_the_solution_offers_no_new_pick(table):
    picking(table, MAZE)
    assert table.go("no-idea").leave().go("continue", "same-seats").name == "picked"


def test_buzzer_and_green_alone_win_nothing(table):
    table.go("braintopia").join(1).go("start")
    for _card in range(3):
        buzz(table).answer(GREEN)
        table.hold(ONE)
        assert table.name == "picking"
        table.wait_for("picked").answer(GREEN)
    player = table.saved_in("braintopia").players[0]
    assert (player.right, player.wrong) == (0, 3)


def test_drumming_on_buzzer_and_green_ends_with_no_crown(table):
    table.resume(judged(players=1, trials=(Trial(MAZE),)).give(0, pieces=3))
    random = Random(1)
    while table.name != "braintopia-end":
        table.answer(random.choice([ONE, GREEN]))
    player = table.saved.players[0]
    assert f"2 of {2 + player.wrong} right. Three out of four" in table.words
    assert not shows_a_crown(table)


@pytest.mark.parametrize(
    ("wrong", "title", "text"),
    [(2, "The crown is yours, Fox!", "8 of 10 right."), (3, "Well practised, Fox!", "8 of 11 right.")],
)
def test_practice_ends_with_the_count_and_a_crown_only_if_earned(table, wrong, title, text):
    last = nearly_done(wrong).buzz(0)
    table.resume(last.pick(*choices_for(last.phase.puzzle).right)).wait_for("braintopia-end")
    assert (table.screen.title, shows_a_crown(table)) == (title, wrong == 2)
    assert text in table.words


def test_judging_yourself_wins_no_crown_and_sets_no_record(table):
    table.go("braintopia").join(1).go("judge", "start").race().press(ONE)
    assert table.name == "answering"
    table.leave().resume(game(MAZE, players=1).give(0, MAZE, pieces=3)).race()
    for control in (ONE, GREEN, GREEN):
        table.answer(control)
    assert "1 of 1 right, by your own count." in table.watch().words
    assert not shows_a_crown(table)
    assert (
        table.go("title", "settings", "people").screen.choices[table.keys.index("fox")].detail
        == "No records yet."
    )


def test_the_judge_changes_as_a_group_shrinks_to_one_and_grows_again(table):
    table.resume(game(MAZE, players=2, touch=False)).menu("players").hold(TWO)
    buzz(table.go("go-on")).go("no-idea").answer(GREEN)
    table.watch().menu("players").press(TWO)
    table.go("go-on").race().press(TWO)
    assert table.name == "answering"


def test_the_menu_says_what_becomes_of_coordination(table):
    table.go("braintopia").join(1)
    assert "Coordination is left out" in table.screen.choices[table.keys.index("judge")].detail


@pytest.mark.parametrize(("table_judges", "first"), [(True, "picking-alone"), (False, "racing-alone")])
def test_the_examples_for_one_say_nothing_of_sitting_out(table, table_judges, first):
    table.settings.change(examples=True)
    table.resume(game(MAZE, players=1, table_judges=table_judges))
    assert table.name == f"example-{first}"
    told = repr([replace(each, title="") for each in table.loop._stack.game_in_play.rules()])
    assert " sit" not in told
    assert ("say its letter" in told, "pick your answer" in told) == (not table_judges, table_judges)


def test_the_runner_up_is_timed_before_the_options_come(table):
    table.resume(judged(MAZE)).race().press(ONE)
    table.press(TWO)
    assert (type(table.saved.phase), "Fox, by 0.12 s" in table.words) == (phases.Picking, True)


def test_other_names_are_not_offered_for_an_answer_that_is_not_spoken(table):
    card = next(
        filter(also_right, (generate(Kind.DUPLICATES, Random(seed), Level.STANDARD) for seed in range(50)))
    )
    picked = judged().arrange(phase=phases.FaceDown(card)).buzz(0).do(moves.NoIdea())
    for played, name in (
        (picked, "picked"),
        (duel().arrange(phase=phases.RivalAnswered(card, True)), "rival-answer"),
    ):
        assert (table.resume(played).name, "Also right" in table.words) == (name, False)
        table.leave()


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_idea_has_its_picture_for_whoever_cannot_read(table, language):
    picking(table, MEMORY)
    speak(language)
    table.press(ONE)
    nodes = table.display.scene.nodes(float("inf"))
    assert ("Keine Ahnung" in table.words) == (language == "de")
    assert any(isinstance(node, Sprite) and "❓" in repr(node.art) for node in nodes)
