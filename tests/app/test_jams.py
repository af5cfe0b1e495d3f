import pytest

from pi_app.games.quiztopia.views import AnswerCard
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.jams import JAMMED_AFTER, stand_in_for
from pi_app.simulation.bot import Bot
from pi_app.views.words.controls import control_name
from tests.rules.braintopia.play import MAZE, game
from tests.rules.quiztopia import play as quiztopia
from tests.table import GREEN, ONE, RED, TWO, WHITE


def jam(table, control):
    """From then on the family presses what the screen tells them to in its place."""
    drive = table.wiring.drive
    drive(control, True)
    table.wait(JAMMED_AFTER + 0.5)
    first, second = stand_in_for(frozenset([control])).pair

    def drive_around_it(pressed, down):
        if pressed is control:
            drive(first, down)
            table.wait(0.03)
        drive(second if pressed is control else pressed, down)

    table.wiring.drive = drive_around_it
    return lambda: drive(control, False)


@pytest.mark.parametrize("control", Control)
def test_a_jam_is_named_in_play_for_as_long_as_it_lasts(table, control):
    table.resume(game(MAZE, players=6))
    free = jam(table, control)
    assert f"{control_name(control)} is jammed" in table.words
    table.wait(7)
    assert f"{control_name(control)} (jammed)" in table.words
    free()
    table.wait(0.5)
    assert "jammed" not in table.words


@pytest.mark.parametrize("name", ["braintopia", "quiztopia"])
@pytest.mark.parametrize("control", [GREEN, RED, WHITE, ONE])
def test_a_whole_game_and_its_menu_work_on_the_least_build_with_one_button_jammed(table, control, name):
    jam(table, control)
    if table.name != "title":
        table.hold(WHITE)
    bot = Bot(table, seed=1, players=2)
    assert bot.play(name, until="judging" if name == "braintopia" else "answer")
    assert table.menu("undo").name != "menu"
    assert bot.play(name).name == f"{name}-end"


def test_a_jammed_buzzers_lamp_is_dark_and_its_player_can_still_win_the_race(table):
    table.resume(game(MAZE, players=6))
    jam(table, TWO)
    table.race().wait(0.1)
    assert table.wiring.lit == set(BUZZERS) - {TWO}
    table.press(TWO)
    assert table.saved.phase.player == 1


def test_a_button_that_is_jammed_from_the_start_is_named_at_once(table):
    table.wiring.rig.stop()
    table.wiring.drive(GREEN, True)
    table.wait(2)
    assert table.screen.body.warnings == (
        "Green button is jammed. Until it is freed, press red and white together.",
    )


def test_a_jam_does_not_leave_a_secret_answer_on_the_screen(table):
    table.resume(quiztopia.game(players=3, help=["insider-tip"]).ask()).go("insider-tip")
    table.answer(TWO)
    table.answer(GREEN)
    [looker] = table.wiring.lit
    table.wiring.drive(looker, True)
    table.wait(JAMMED_AFTER - 1)
    assert isinstance(table.screen.body, AnswerCard)
    table.wait(1.5)
    assert not isinstance(table.screen.body, AnswerCard)


def test_with_no_jam_two_buttons_together_are_just_two_presses(table):
    for down in (True, False):
        table.wiring.drive(RED, down)
        table.wiring.drive(WHITE, down)
        table.wait(0.1)
    assert (table.name, table.screen.cursor) == ("title", 0)
