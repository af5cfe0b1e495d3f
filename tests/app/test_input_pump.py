from contextlib import contextmanager

from pi_app.config.pins import BUTTON_PINS
from tests.rules.braintopia.play import MAZE, game
from tests.table import ONE, TWO


@contextmanager
def starved_thread(table):
    """The pins change, but their edges are reported only afterwards, with their true stamps."""
    pins = {pin: pin.when_changed for pin in map(table.wiring.pins.get, BUTTON_PINS.values())}
    waiting, stand_ins = [], []
    for pin, report in pins.items():
        stand_ins.append(lambda *edge, report=report: waiting.append((report, edge)))
        pin.when_changed = stand_ins[-1]
    yield
    for pin, report in pins.items():
        pin.when_changed = report
    for report, edge in waiting:
        report(*edge)
    table.wait(0.05)


def test_a_spike_whose_end_is_reported_late_is_no_press(table):
    table.resume(game(MAZE)).race().wiring.drive(ONE, True)
    table.wait(0.0005)
    with starved_thread(table):
        table.wiring.drive(ONE, False)
        table.wait(0.03)
    assert table.name == "race"


def test_a_bounce_whose_end_is_reported_late_keeps_its_lead(table):
    table.resume(game(MAZE)).race()
    for control, down in ((ONE, True), (TWO, True), (ONE, False)):
        table.wiring.drive(control, down)
        table.wait(0.0002)
    with starved_thread(table):
        table.wiring.drive(ONE, True)
        table.wait(0.03)
    assert table.saved.phase.player == 0


def test_two_presses_that_are_both_reported_late_keep_their_distance(table):
    table.resume(game(MAZE)).race()
    with starved_thread(table):
        for control in (TWO, ONE):
            table.wiring.drive(control, True)
            table.wait(0.001)
        table.wait(0.03)
    assert "Whale, by 0.001" in table.words
