"""The real gpiozero factory, and the threads that read edges. Only the calls into C are replaced."""

import sys
import threading
import time
from random import Random

import pytest

from pi_app.config.pins import BUTTON_PINS, LAMP_PINS
from pi_app.config.sources import Pin
from pi_app.config.table import Backend
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.gpio import header, system_pins
from pi_app.input.arbiter import Arbiter
from pi_app.input.controls import Control
from tests.devices.gpio.kernel import Kernel

pytestmark = pytest.mark.skipif(not header.load_lgpio(), reason="needs lgpio")
with_each_library = pytest.mark.parametrize("backend", [Backend.AUTO, Backend.LGPIO], ids=["gpiod", "lgpio"])

PI_5 = 0xC04170
TABLES_PINS = {*BUTTON_PINS.values(), *LAMP_PINS.values()}


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    import gpiod
    from gpiozero.pins.lgpio import LGPIOFactory

    kernel = Kernel(tmp_path)
    for name in dir(kernel):
        if name.startswith("gpio"):
            monkeypatch.setattr(kernel.lgpio, name, getattr(kernel, name))
    for name in ("gpiochip_close", "gpio_set_debounce_micros"):
        monkeypatch.setattr(kernel.lgpio, name, lambda *_: 0)
    monkeypatch.setattr(gpiod, "request_lines", kernel.request_lines)
    monkeypatch.setattr(LGPIOFactory, "_get_revision", lambda _: PI_5)
    monkeypatch.setattr(header, "DEVICE_FOLDER", tmp_path)
    monkeypatch.setattr(system_pins, "ROOT", tmp_path)
    yield kernel
    kernel.rig.stop()
    # gpiozero shares them between all its factories.
    LGPIOFactory.pins.clear()


def visit_the_test_screen(kernel):
    for listening in (True, False):
        kernel.rig.assigner.listen_for_unassigned(listening)
        kernel.step()


@with_each_library
@pytest.mark.parametrize(
    ("labels", "chip"),
    [
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c00", 10: "gpio-brcmstb@107d508500"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
    ],
)
def test_the_header_is_found_by_its_label_and_edges_keep_the_kernels_time(kernel, labels, chip, backend):
    rig = kernel.boot(labels, backend)
    assert (rig.faults, rig.buttons.wired) == ((), set(Control))
    if backend is Backend.LGPIO:
        assert kernel.modes[5] & kernel.lgpio.SET_PULL_UP
    else:
        assert (kernel.lines[5].chip, kernel.lines[5].settings.bias.name) == (f"gpiochip{chip}", "PULL_UP")
    then = time.monotonic() - 0.01
    second, first = kernel.interrupt(5, 0, then + 0.0002, chip), kernel.interrupt(21, 0, then, chip)
    assert (first.control, first.down, second.control) == (Control.BUZZER6, True, Control.BUZZER1)
    assert [first.at, second.at] == pytest.approx([then, then + 0.0002], abs=1e-8)
    rig.lamps.show(frozenset({Control.BUZZER2}))
    assert [pin for pin in LAMP_PINS.values() if kernel.levels[pin]] == [18]


@with_each_library
def test_a_first_touch_that_has_bounced_open_before_the_kernel_looks_still_wins(kernel, backend):
    kernel.boot(backend=backend)
    time.sleep(0.01)
    arbiter, start = Arbiter(Random(1)), time.monotonic()
    for pin, level, after in ((5, 1, 0), (6, 0, 0.001), (5, 0, 0.002)):
        kernel.set_level(pin, level, start + after)
    for _ in range(4):
        arbiter.feed(kernel.events.get(timeout=10))
    assert [press.control for press in arbiter.advance(start + 1)] == [Control.BUZZER1, Control.BUZZER2]


@with_each_library
def test_a_line_that_rises_as_it_is_claimed_is_no_noise(kernel, backend):
    before = time.monotonic()
    kernel.boot(backend=backend)
    kernel.set_level(5, 1, before)
    assert kernel.interrupt(6, 0).control is Control.BUZZER2


def test_by_default_lgpio_has_no_alert_to_keep_its_thread_awake(kernel):
    kernel.boot(backend=Backend.AUTO)
    assert (kernel.alerts, set(kernel.lines)) == ([], set(BUTTON_PINS.values()))


def test_the_game_fetches_the_edges_itself_while_their_thread_gets_no_time(kernel, monkeypatch):
    monkeypatch.setattr("pi_app.devices.gpio.gpiod_inputs.GpiodInputs._run", lambda *_: None)
    rig = kernel.boot(backend=Backend.AUTO)
    for pin, level in ((21, 0), (5, 0), (21, 1)):
        kernel.set_level(pin, level)
    assert not rig.buttons.edges_on_their_way()
    assert [kernel.events.get_nowait().control[-1] for _ in range(3)] == ["6", "1", "6"]


def test_without_libgpiod_lgpio_gives_the_edges(kernel, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_app.devices.gpio.gpiod_inputs", None)
    assert kernel.boot(backend=Backend.AUTO).faults == ()
    assert kernel.interrupt(5, 0).control is Control.BUZZER1


def test_an_early_kernels_wall_clock_is_mapped_onto_ours(kernel):
    kernel.boot({0: "pinctrl-bcm2835"})
    start, then = time.monotonic(), time.time() - 0.01
    first, second = kernel.interrupt(5, 0, then), kernel.interrupt(6, 0, then + 0.0002)
    assert start - 1 < first.at < time.monotonic()
    assert second.at - first.at == pytest.approx(0.0002, abs=2e-6)


@with_each_library
def test_after_the_test_screen_every_button_has_its_edges_and_the_other_pins_are_free(kernel, backend):
    kernel.boot(backend=backend)
    for level in (0, 1):
        visit_the_test_screen(kernel)
        assert kernel.claimed == TABLES_PINS
        assert [kernel.interrupt(pin, level).control for pin in BUTTON_PINS.values()] == list(BUTTON_PINS)
    assert kernel.ever_claimed >= {2, 3, 7, 14, 15}


@with_each_library
def test_moving_the_last_button_to_another_pin_keeps_every_edge(kernel, backend):
    rig = kernel.boot(backend=backend)
    rig.assigner.assign(Control.BUZZER5, Pin(4))
    kernel.step()
    rig.assigner.assign(Control.BUZZER5, Pin(5))
    kernel.step()
    assert kernel.interrupt(5, 0).control is Control.BUZZER5
    assert 26 not in kernel.claimed


@with_each_library
def test_closing_frees_every_pin_and_ends_the_thread(kernel, backend):
    kernel.boot(backend=backend).stop()
    assert kernel.claimed == set()
    for thread in threading.enumerate():
        if thread.name == "edges":
            thread.join(10)
            assert not thread.is_alive()


@pytest.mark.parametrize(
    ("file", "pins"),
    [
        ("dev/serial0", {14, 15}),
        ("dev/ttyAMA0", {14, 15}),
        ("sys/bus/i2c/devices/i2c-1", {2, 3}),
        ("sys/bus/spi/devices/spi0.1", {7, 8, 9, 10, 11}),
    ],
)
def test_a_bus_that_is_switched_on_keeps_its_pins(kernel, tmp_path, file, pins):
    (tmp_path / file).mkdir(parents=True)
    kernel.boot()
    visit_the_test_screen(kernel)
    assert set(range(2, 28)) - kernel.ever_claimed == pins


def test_the_power_buttons_pin_is_no_fault(kernel):
    kernel.busy = {3}
    kernel.boot().assigner.listen_for_unassigned(True)
    kernel.step()
    assert (kernel.rig.faults, 3 in kernel.claimed, 4 in kernel.claimed) == ((), False, True)


def test_one_short_tap_with_no_edges_starts_the_driver_afresh(kernel, caplog):
    kernel.boot()
    kernel.asleep = True
    for level in (0, 1, 1):
        assert not kernel.set_level(12, level)
        kernel.step()
    assert caplog.messages == ["GPIO 12 changed with no edge from lgpio; started afresh with lgpio"]
    assert kernel.interrupt(5, 0).control is Control.BUZZER1


def test_an_edge_that_is_only_late_starts_nothing(kernel, caplog):
    kernel.boot()
    kernel.levels[5] = 0
    kernel.step()
    kernel.step()
    kernel.interrupt(5, 0)
    kernel.step()
    assert not caplog.messages


def test_edges_that_never_come_end_in_polling_and_no_held_press_is_lost(kernel, caplog, monkeypatch):
    monkeypatch.setitem(sys.modules, "RPi.GPIO", None)
    rig = kernel.boot(backend=Backend.AUTO)
    kernel.loses_edges = True
    for level in (0, 1, 0, 1):
        kernel.set_level(5, level)
        for _ in range(3):
            kernel.step()
        assert kernel.events.get_nowait().down == (not level)
    assert [message.split()[-1] for message in caplog.messages] == ["gpiod", "lgpio", "lgpio", "lgpio"]
    assert rig.faults == (Fault(Part.BUTTONS, Cause.POLLING),)


@with_each_library
def test_a_busy_pin_is_named_and_the_others_work(kernel, backend):
    kernel.busy = {6, 17}
    rig = kernel.boot(backend=backend)
    assert rig.faults == (Fault(Part.BUTTONS, Cause.PINS_BUSY, "6"), Fault(Part.LAMPS, Cause.PINS_BUSY, "17"))
    assert rig.buttons.wired == set(Control) - {Control.BUZZER2}
    kernel.busy = set()
    rig.assigner.listen_for_unassigned(True)
    kernel.step(2)
    assert (rig.faults, rig.buttons.wired) == ((), set(Control))


def test_a_user_outside_the_gpio_group_is_told(kernel):
    kernel.denied = True
    assert {fault.cause for fault in kernel.boot().faults} == {Cause.PINS_DENIED}


def test_a_missing_lgpio_is_named(kernel, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    monkeypatch.setitem(sys.modules, "RPi.GPIO", None)
    fault = kernel.boot(backend=Backend.AUTO).faults[0]
    assert fault == Fault(Part.BUTTONS, Cause.LIBRARY_MISSING, "python3-lgpio")
