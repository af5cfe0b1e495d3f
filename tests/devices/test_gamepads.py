import pygame
import pytest

from pi_app.config.load import load_config
from pi_app.config.sources import PadButton
from pi_app.config.table import TableConfig
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.input.controls import Control
from tests.devices.desk import Desk
from tests.devices.pads import BUZZ, ENCODER, OTHER_PAD

ONE, TWO = Control.BUZZER1, Control.BUZZER2


@pytest.fixture
def desk(tmp_path, pads):
    return Desk(TableConfig(path=tmp_path / "table.toml"))


def assign(desk, pads, pad, button, control):
    desk.rig.assigner.listen_for_unassigned(True)
    pads.tap(pad, button)
    assert desk.edges() == []
    desk.rig.assigner.assign(control, desk.rig.assigner.take_unassigned())


def next_day(desk, pads):
    pads.restart()
    return Desk(load_config(desk.rig.config.path))


def test_an_arcade_encoder_works_at_once_and_survives_unplugging(desk, pads):
    pad = pads.plug(1)
    pads.switch(pad, 1, True)
    pads.switch(pad, 7, True)
    assert desk.edges() == ["+buzzer1", "+green"]
    assert desk.rig.buttons.wired == set(Control)
    pads.unplug(pad)
    assert sorted(desk.edges()) == ["-buzzer1", "-green"]
    assert (desk.rig.faults, desk.rig.buttons.wired) == ((Fault(Part.GAMEPAD, Cause.UNPLUGGED, "1"),), set())
    pads.switch(pads.plug(2, OTHER_PAD), 9, True)
    assert (desk.edges(), desk.rig.faults) == (["+white"], ())


def test_a_trembling_stick_and_a_cross_step_once(desk, pads):
    pads.plug(1)
    for value in (0.3, 0.7, 0.55, 0.7, 0.0):
        desk.send(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value)
    for value in ((0, 1), (0, 0)):
        desk.send(pygame.JOYHATMOTION, instance_id=0, hat=0, value=value)
    assert desk.edges() == ["+white", "-white", "+red", "-red"]


def test_a_gamepad_button_is_assigned_by_pressing_it(desk, pads):
    first, second = pads.plug(1), pads.plug(2)
    assign(desk, pads, second, 12, ONE)
    pads.tap(first, 1)
    assert desk.edges() == []
    pads.tap(second, 12)
    assert desk.presses() == ["buzzer1"]
    later = next_day(desk, pads)
    assert later.rig.config.gamepad == {ONE: PadButton(2, 12)}
    later.edges()
    assert later.rig.faults == (Fault(Part.GAMEPAD, Cause.PORT_MISSING, "2"),)


@pytest.mark.parametrize("late", [False, True], ids=["found at the start", "found one by one"])
@pytest.mark.parametrize(
    ("models", "sockets"),
    [((ENCODER, ENCODER), (1, 2)), ((ENCODER, OTHER_PAD), (4, 3)), ((ENCODER, ENCODER), (1, 4))],
    ids=["twins in their sockets", "two kinds in new sockets", "twins of which one has moved"],
)
def test_two_gamepads_keep_their_roles_when_they_are_found_the_other_way_round(
    desk, pads, models, sockets, late
):
    for socket, model, control in zip((1, 2), models, (ONE, TWO), strict=True):
        assign(desk, pads, pads.plug(socket, model), 12, control)
    later = next_day(desk, pads)
    second = pads.plug(sockets[1], models[1])
    if late:
        later.edges()
    first = pads.plug(sockets[0], models[0])
    pads.tap(first, 12)
    pads.tap(second, 12)
    assert (later.presses(), later.rig.faults) == (["buzzer1", "buzzer2"], ())


def test_a_file_that_only_numbers_its_gamepads_has_them_in_the_order_of_their_sockets(pads):
    desk = Desk(TableConfig(gamepad={ONE: PadButton(1, 12), TWO: PadButton(2, 12)}))
    for socket in (2, 1):
        pads.tap(pads.plug(socket), 12)
    assert desk.presses() == ["buzzer2", "buzzer1"]


def test_a_buzz_set_needs_no_assigning_and_a_second_has_buzzers_five_and_six(desk, pads):
    first, second = pads.plug(1, BUZZ), pads.plug(2, BUZZ)
    for pad in (first, second):
        for button in (1, 6, 11, 16):
            pads.tap(pad, button)
    assert desk.presses() == [f"buzzer{number}" for number in range(1, 7)]
    for button in (13, 14, 15, 12):
        pads.tap(first, button)
    # A set has no stick, whatever its axes say.
    desk.send(pygame.JOYAXISMOTION, instance_id=first, axis=0, value=-1.0)
    assert desk.presses() == ["green", "red", "white", "white"]


def test_a_normally_closed_button_is_learnt_as_it_is_assigned(desk, pads):
    desk.rig.assigner.listen_for_unassigned(True)
    pad = pads.plug(1, closed=[12])
    desk.edges()
    for now, closed in ((1, False), (1.2, True)):
        pads.switch(pad, 12, closed)
        assert desk.edges(now) == []
    desk.rig.assigner.assign(ONE, desk.rig.assigner.take_unassigned())
    later = next_day(desk, pads)
    pad = pads.plug(1, closed=[12])
    assert later.edges() == []
    pads.switch(pad, 12, False)
    assert later.edges() == ["+buzzer1"]
    pads.switch(pad, 12, True)
    assert later.edges() == ["-buzzer1"]


def test_a_pads_up_and_down_go_by_rows_in_a_grid_and_step_through_a_list_elsewhere(desk, pads):
    pad = pads.plug(1)
    for in_grid, presses, rows in ((True, [], [1]), (False, ["white"], [])):
        desk.input.expect(typing=False, in_grid=in_grid)
        for upward in (-1, 0):
            desk.send(pygame.JOYHATMOTION, instance_id=pad, value=(0, upward))
        assert (desk.presses(), [step.rows for step in desk.input.mode.take_gestures()]) == (presses, rows)
