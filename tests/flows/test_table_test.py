from dataclasses import replace

from pi_app.config.load import load_config
from pi_app.config.pins import BUTTON_PINS
from pi_app.config.sources import PadButton, Pin
from pi_app.input.controls import BUZZERS
from pi_app.storage.store import Store
from tests.table import GREEN, ONE, RED, THREE, TWO, WHITE, FamilyTable


def check_of(table, control):
    return next(button for button in table.screen.body.buttons if button.control is control)


def press_pin(table, pin):
    for down in (True, False):
        table.wiring.drive_pin(pin, down)
        table.wait(0.3)


def test_a_button_lights_up_with_its_bounce_time(table):
    table.go("settings", "table_test")
    for down, pause in ((True, 0.001), (False, 0.0015), (True, 0.1)):
        table.wiring.drive(TWO, down)
        table.wait(pause)
    assert check_of(table, TWO).down
    assert check_of(table, TWO).finding == "bounce 2.5 ms"
    assert not check_of(table, ONE).down


def test_noisy_and_stuck_lines_are_flagged_with_their_cures(table):
    table.go("settings", "table_test")
    table.press(THREE, 0.0005)
    table.wait(0.2)
    assert "Buzzer 3 picks up noise. Fit a 4.7 kΩ" in table.words
    table.wiring.drive(ONE, True)
    table.wait(6)
    assert "Buzzer 1 is stuck" in table.words
    assert [button.control for button in table.screen.body.buttons if button.faulty] == [ONE, THREE]


def test_the_lamps_light_in_turn(table):
    table.go("settings", "table_test")
    lit = []
    for _ in BUZZERS:
        lit += table.wiring.lit
        table.wait(0.6)
    assert sorted(lit) == list(BUZZERS)


def test_the_reader_shows_its_chip_each_uid_and_its_fault(table):
    table.go("settings", "table_test").scan("04112233445566")
    assert "MFRC522" in table.words
    assert "04112233445566" in table.words
    table.wiring.unplug_reader()
    table.wait(1)
    assert "Check its wires" in table.screen.body.reader


def test_a_table_on_other_pins_is_set_up_from_its_first_screen_by_pressing():
    with FamilyTable(Store.in_memory()) as table:
        table.wait(0.3)
        for pin in (4, 4, 7, 14, 15):
            press_pin(table, pin)
        press_pin(table, 14)
        press_pin(table, 2)
        press_pin(table, 4)
        pins = table.wiring.rig.config.pins
        assert [pins[control] for control in (GREEN, RED, WHITE, ONE, TWO, THREE)] == [4, 7, 14, 15, 6, 2]
        press_pin(table, 4)
        assert table.name == "title"


def test_swapped_wires_are_mended_by_pressing(table):
    table.go("settings", "table_test").hold(RED)
    for control in (RED, GREEN, WHITE, TWO, ONE, RED):
        press_pin(table, BUTTON_PINS[control])
    assert table.name == "table-test"
    swapped = {GREEN: RED, RED: GREEN, ONE: TWO, TWO: ONE}
    assert table.wiring.rig.config.pins == {
        each: BUTTON_PINS[swapped.get(each, each)] for each in BUTTON_PINS
    }


def test_assigning_that_is_given_up_half_way_changes_nothing(table):
    table.go("settings", "table_test").hold(RED)
    assert table.screen.hints == ()
    table.hold(WHITE)
    table.wait(21)
    assert (table.name, table.wiring.rig.config.pins) == ("table-test", BUTTON_PINS)


def test_each_player_can_have_a_gamepad_of_their_own(pads, table):
    table.go("settings", "table_test").hold(RED)
    for control in (GREEN, RED, WHITE):
        table.press(control)
    for socket in (1, 2):
        pads.tap(pads.plug(socket), 1)
        table.wait(0.2)
    assert table.wiring.rig.config.gamepad == {ONE: PadButton(1, 1), TWO: PadButton(2, 1)}


def test_a_table_with_every_lead_on_nc_is_set_up_from_its_first_screen_by_pressing(tmp_path):
    def press(control):
        # With bounce, as the contact opens and as it closes again.
        for closed, seconds in ((False, 0.001), (True, 0.001), (False, 0.2), (True, 0.001), (False, 0.001)):
            table.wiring.drive(control, closed)
            table.wait(seconds)
        table.wiring.drive(control, True)
        table.wait(0.5)

    with FamilyTable(Store.in_memory()) as table:
        rig, fitted = table.wiring.rig, (GREEN, RED, WHITE, ONE, TWO)
        rig.stop()
        rig.assigner.config = replace(rig.config, path=tmp_path / "table.toml")
        for control in fitted:
            table.wiring.drive(control, True)
        table.wait(2)
        for control in (ONE, *fitted, GREEN, GREEN):
            press(control)
        table.wait(15)
        assert (table.name, table.screen.body.warnings) == ("title", ())
        press(WHITE)
        assert table.screen.cursor == 1
    assert load_config(rig.config.path).normally_closed == {Pin(BUTTON_PINS[each]) for each in fitted}


def test_a_lead_that_is_moved_back_to_no_is_learnt_again(table):
    table.go("settings", "table_test").wiring.rig.assigner.assign(
        GREEN, Pin(BUTTON_PINS[GREEN], normally_closed=True)
    )
    table.wait(1)
    assert "Green button is stuck" in table.screen.body.advice
    for control in (GREEN, GREEN, RED, WHITE):
        press_pin(table, BUTTON_PINS[control])
    assert (table.wiring.rig.config.normally_closed, table.wiring.rig.buttons.stuck) == (set(), set())


def test_a_long_hold_of_red_is_not_taken_for_a_normally_closed_button(table):
    table.go("settings", "table_test").press(RED, 4)
    for control in (GREEN, RED, WHITE):
        table.press(control)
    assert (table.name, table.wiring.rig.config.normally_closed) == ("assign-buzzer", set())
