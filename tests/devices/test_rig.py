import threading
import time
from dataclasses import replace

import pytest

from pi_app.cli.hardware import build_rig
from pi_app.config.load import load_config
from pi_app.config.pins import BUTTON_PINS
from pi_app.config.readers import ReaderKind
from pi_app.config.sources import PadButton, Pin
from pi_app.config.table import BoxUse, TableConfig
from pi_app.devices.fault import Cause, DeviceError, Fault, Part
from pi_app.devices.gpio import header
from pi_app.devices.rig import Devices, Rig
from pi_app.devices.supervisor import Supervisor
from pi_app.input.controls import Control
from pi_app.input.events import Edge
from pi_app.simulation.table import VirtualClock
from pi_app.views.words.faults import describe_fault
from tests.devices.bench import Bench

ONE, TWO = Control.BUZZER1, Control.BUZZER2


class Box:
    part, interval, lateness = Part.BOX, 0.01, 0.02

    def __init__(self):
        self.trouble = None
        self.lit = None

    def connect(self, post):
        self.post = post
        return self

    def open(self):
        self.poll()
        return "box"

    def poll(self):
        if self.trouble:
            raise self.trouble

    def show_lamps(self, lit):
        self.poll()
        self.lit = lit

    def close(self):
        self.lit = None


def test_buttons_post_every_raw_edge_and_lamps_light():
    bench = Bench()
    bench.clock.set(1.0)
    bench.drive(TWO, True)
    bench.clock.set(1.0004)
    bench.drive(TWO, False)
    assert bench.posted == [Edge(1.0, TWO, True), Edge(1.0004, TWO, False)]
    for lit in ({ONE, TWO}, {TWO, Control.BUZZER6}):
        bench.rig.lamps.show(frozenset(lit))
        assert bench.lit == lit
    assert (bench.rig.faults, bench.rig.buttons.wired) == ((), set(Control))
    bench.rig.stop()
    assert not bench.lit


def test_a_box_comes_goes_and_comes_back():
    box, clock, posted = Box(), VirtualClock(), []
    supervisor = Supervisor(Part.BOX, box.connect, posted.append, clock, optional=True)
    rig = Rig(TableConfig(), Devices(box=supervisor))

    def later(trouble):
        box.trouble = trouble
        clock.advance(1)
        supervisor.step(clock())

    later(DeviceError(Cause.PORT_MISSING))
    assert (rig.faults, rig.buttons.wired, rig.buttons.lateness) == ((), set(), 0.002)
    later(None)
    assert (rig.buttons.wired, rig.buttons.lateness) == (set(Control), 0.02)
    box.post(Edge(2, ONE, True))
    box.trouble = OSError()
    rig.lamps.show(frozenset({TWO}))
    later(DeviceError(Cause.UNPLUGGED))
    assert posted[-1] == Edge(3, ONE, False)
    later(DeviceError(Cause.PORT_MISSING))
    assert rig.faults == (Fault(Part.BOX, Cause.UNPLUGGED),)
    later(KeyError())
    assert rig.faults == (Fault(Part.BOX, Cause.FAILED, "KeyError"),)
    later(None)
    assert (rig.faults, box.lit) == ((), {TWO})


@pytest.mark.parametrize("optional", [False, True])
def test_an_error_that_comes_at_every_try_is_logged_once(optional, caplog):
    box, clock = Box(), VirtualClock()
    box.trouble = TypeError()
    supervisor = Supervisor(Part.BOX, box.connect, print, clock, optional)
    for _ in range(3):
        clock.advance(1)
        supervisor.step(clock())
    assert caplog.messages == ["The box failed"]


def test_a_slow_device_opens_on_its_own_thread():
    box, may_open, opened = Box(), threading.Event(), threading.Event()
    box.open = lambda: may_open.wait(10) and "box"
    box.show_lamps = lambda lit: opened.set()
    rig = Rig(TableConfig(), Devices(box=Supervisor(Part.BOX, box.connect, print, time.monotonic)))
    rig.start()
    assert not rig.buttons.wired
    may_open.set()
    assert opened.wait(10)
    assert rig.buttons.wired
    rig.stop()
    assert not rig.buttons.wired
    assert "box" not in [thread.name for thread in threading.enumerate()]


@pytest.mark.parametrize("reader", [ReaderKind.PN532, ReaderKind.RDM6300])
@pytest.mark.parametrize("box", list(BoxUse))
def test_what_is_expected_but_missing_is_a_fault_and_never_a_mock(reader, box, tmp_path, monkeypatch):
    monkeypatch.setattr(header, "DEVICE_FOLDER", tmp_path)
    monkeypatch.setattr("pi_app.devices.serial.box.find_box_ports", list)
    port = str(tmp_path / "ttyUSB0")
    config = TableConfig(pins=BUTTON_PINS, reader=reader, reader_port=port, box=box)
    rig = build_rig(config, print, VirtualClock())
    for supervisor in rig.supervisors:
        supervisor.step(0)
    assert rig.faults[:2] == (
        Fault(Part.BUTTONS, Cause.NO_HEADER),
        Fault(Part.READER, Cause.PORT_MISSING, port),
    )
    assert [fault.part for fault in rig.faults[2:]] == [Part.BOX] * (box is BoxUse.ALWAYS)
    assert not rig.buttons.wired
    assert not rig.reader.works


def test_a_button_held_from_the_start_is_stuck_and_no_press():
    bench = Bench()
    bench.rig.stop()
    bench.drive(Control.GREEN, True)
    bench.wait(1)
    assert bench.rig.faults == (Fault(Part.BUTTONS, Cause.STUCK, "12"),)
    assert bench.rig.buttons.stuck == set(Control) - bench.rig.buttons.wired == {Control.GREEN}
    bench.drive(Control.GREEN, False)
    assert (bench.posted, bench.rig.faults) == ([], ())


@pytest.mark.parametrize("pin", [2, 3, 4, 7, 14, 15])
def test_a_button_on_any_free_pin_is_assigned_by_pressing_it(pin, tmp_path):
    bench = Bench()
    bench.rig.assigner.config = replace(bench.rig.config, path=tmp_path / "table.toml")
    bench.rig.assigner.listen_for_unassigned(True)
    bench.wait(0.2)
    for held, offered in ((0, None), (0.03, Pin(pin))):
        bench.drive_pin(pin, True)
        bench.wait(held)
        bench.drive_pin(pin, False)
        assert bench.rig.assigner.take_unassigned() == offered
    assert bench.rig.assigner.take_unassigned() is None
    bench.rig.assigner.assign(ONE, Pin(pin))
    bench.rig.assigner.listen_for_unassigned(False)
    bench.drive(ONE, True)
    bench.drive_pin(pin, True)
    bench.wait(0.2)
    bench.drive_pin(pin, False)
    assert [(edge.control, edge.down) for edge in bench.posted] == [(ONE, True), (ONE, False)]
    assert load_config(tmp_path / "table.toml").pins[ONE] == pin


def test_swapped_wires_are_mended_by_pressing():
    bench = Bench()
    bench.drive(TWO, True)
    bench.rig.assigner.assign(ONE, bench.rig.assigner.source_of(TWO))
    assert bench.posted[-1] == Edge(0, TWO, False)
    bench.drive(ONE, True)
    assert bench.posted[-1] == Edge(0, TWO, True)


def test_an_assignment_that_cannot_be_saved_holds_with_a_notice(tmp_path):
    (tmp_path / "file").touch()
    rig = Rig(TableConfig(path=tmp_path / "file" / "table.toml"))
    rig.assigner.assign(ONE, PadButton(1, 12))
    assert rig.config.gamepad == {ONE: PadButton(1, 12)}
    assert [fault.cause for fault in rig.faults] == [Cause.NOT_SAVED]


@pytest.mark.parametrize("part", Part)
def test_every_fault_has_a_short_cause_and_cure(part):
    for cause in Cause:
        words = describe_fault(Fault(part, cause, "7"))
        assert ". " in words
        assert len(words) < 90
