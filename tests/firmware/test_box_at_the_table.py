"""The shipped firmware, MicroPython, a pty, pyserial, the driver and the arbiter, on virtual time."""

from random import Random

import pytest

from pi_app.devices.fault import Cause, DeviceError
from pi_app.devices.serial.box import BuzzerBox
from pi_app.devices.serial.box_clock import TICKS_PERIOD
from pi_app.devices.serial.box_lines import BoxLine
from pi_app.input.arbiter import Arbiter
from pi_app.input.controls import Control
from pi_app.input.events import Down
from tests.devices.serial.usb import pretend_usb
from tests.devices.serial.wire import Clock

ONE, TWO, SIX = Control.BUZZER1, Control.BUZZER2, Control.BUZZER6


class Table:
    def __init__(self, pico, search=False):
        self.pico, self.clock, self.arbiter = pico, Clock(), Arbiter(Random(1))
        self.box = BuzzerBox(None if search else pico.wire.path, self.arbiter.feed, self.clock)
        self.arbiter.lateness = self.box.lateness
        self.presses = []
        self.name = self.box.open()

    def wait(self, microseconds, edges=()):
        self.pico.run(microseconds, edges)
        self.clock.now += microseconds / 1e6
        self.box.poll()
        self.lamps = self.pico.run()
        while self.pico.wire.host_has_input():
            self.box.poll()
        self.presses += [event for event in self.arbiter.advance(self.clock.now) if isinstance(event, Down)]

    def press(self, *edges):
        """Gives who pressed, in the arbiter's order, and lets go."""
        self.presses.clear()
        self.wait(10_000, edges)
        self.wait(90_000, [(40_000, control, False) for control in {edge[1] for edge in edges}])
        return [press.control for press in self.presses]


@pytest.fixture
def set_up():
    tables = []

    def set_up(pico, **options):
        tables.append(Table(pico, **options))
        return tables[-1]

    yield set_up
    for table in tables:
        table.box.close()


def bouncing(at, control):
    return [(at + delay, control, turn % 2 == 0) for turn, delay in enumerate((0, 40, 900, 1500, 2600))]


@pytest.mark.parametrize("start", [5_000_000, TICKS_PERIOD - 1100], ids=["early on", "across the tick wrap"])
@pytest.mark.parametrize(("first", "second"), [(ONE, SIX), (SIX, ONE)])
def test_a_bouncing_press_beats_a_clean_one_by_a_fifth_of_a_millisecond(
    plug_in, set_up, start, first, second
):
    table = set_up(plug_in(start))
    began = table.clock.now
    assert table.press(*bouncing(1000, first), (1200, second, True)) == [first, second]
    assert [press.at - began for press in table.presses] == pytest.approx([0.001, 0.0012], abs=1e-5)


def test_pins_served_in_one_interrupt_go_by_lot(plug_in, set_up):
    table = set_up(plug_in())
    winners = {table.press((1000, ONE, True), (1060, TWO, True), (1120, SIX, True))[0] for _ in range(8)}
    assert winners == {ONE, TWO, SIX}


def test_every_button_has_its_name_and_a_spike_is_no_press(plug_in, set_up):
    table = set_up(plug_in())
    assert table.press(*((500 * place, control, True) for place, control in enumerate(Control))) == [*Control]
    assert table.press((1000, ONE, True), (1300, ONE, False)) == []


def test_a_storm_of_edges_overflows_the_ring_and_leaves_nothing_stuck(plug_in, set_up):
    table = set_up(plug_in())
    storm = [(2000 + 10 * turn, TWO, turn % 2 == 0) for turn in range(600)]
    table.wait(10_000, [(1000, ONE, True), *storm])
    for _ in range(3):
        table.wait(110_000)
    assert table.presses[0].control is ONE
    assert table.arbiter.is_down(ONE) and not table.arbiter.is_down(TWO)


def test_garbage_and_half_lines_in_both_directions(plug_in, set_up):
    table = set_up(plug_in())
    garbage = Random(1).randbytes(1500) + b"\r\x03\x03\x04\n$0123abcd 7 ED"
    table.pico.wire.to_device(garbage)
    table.pico.wire.to_host(garbage)
    table.box.show_lamps(frozenset({TWO}))
    assert table.press((1000, SIX, True), (1200, ONE, True)) == [SIX, ONE]
    assert table.lamps == {TWO}


def test_lines_that_waited_for_an_earlier_host_are_dropped(plug_in, set_up):
    pico = plug_in()
    stale = [("BOX", (1, 0)), *[("BEAT", (0, 0, 0))] * 5, ("EDGE", (9, 0, 1))]
    pico.run(backlog=b"".join(BoxLine("0123abcd", n, *line).encode() for n, line in enumerate(stale)))
    assert set_up(pico).press((1000, TWO, True)) == [TWO]


def test_presses_from_before_the_game_do_not_count(plug_in, set_up):
    pico = plug_in()
    pico.run(100_000, [(1000, ONE, True), (60_000, ONE, False)])
    assert set_up(pico).press((1000, TWO, True)) == [TWO]


def test_unplugged_in_mid_press_the_box_returns_on_another_port_with_its_lamps(plug_in, set_up, monkeypatch):
    def on_usb(*picos):
        pretend_usb(monkeypatch, {pico.wire.path: (0x2E8A, 0x0005) for pico in picos})

    on_usb(pico := plug_in(name="ttyACM0"))
    table = set_up(pico, search=True)
    table.wait(50_000, [(1000, ONE, True)])
    assert table.arbiter.is_down(ONE)

    pico.unplug()
    with pytest.raises(DeviceError) as caught:
        table.box.poll()
    assert caught.value.cause is Cause.UNPLUGGED
    table.box.close()
    table.box.show_lamps(frozenset({ONE, SIX}))
    table.clock.now += 3

    table.pico = plug_in(microseconds=70, name="ttyACM1")
    on_usb(pico, table.pico)
    assert "ttyACM1" in table.box.open()
    assert table.press((1000, SIX, True), (1200, ONE, True)) == [SIX, ONE]
    assert table.lamps == {ONE, SIX}


def test_lamps_go_out_while_the_host_sleeps_and_the_game_goes_on_after(plug_in, set_up):
    table = set_up(plug_in())
    table.box.show_lamps(frozenset({ONE}))
    table.wait(1000)
    assert table.pico.run(1_900_000) == {ONE}
    assert table.pico.run(200_000) == set()
    table.pico.run(3_000_000_000, [(1000, TWO, True), (90_000, TWO, False)])
    table.wait(110_000)
    assert (table.lamps, table.presses) == ({ONE}, [])
    began = table.clock.now
    assert table.press((1000, SIX, True)) == [SIX]
    assert table.presses[0].at - began == pytest.approx(0.001, abs=1e-4)


def test_a_box_that_hangs_is_noticed(plug_in, set_up):
    table = set_up(plug_in())
    table.pico.hang()
    table.clock.step = 0.1
    with pytest.raises(DeviceError) as caught:
        for _ in range(20):
            table.box.poll()
    assert caught.value.cause is Cause.NO_ANSWER
