import sys

import pytest
from fake_rpi import RPi, toggle_print

from pi_app.config.pins import BUTTON_PINS
from pi_app.config.table import Backend, TableConfig
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.gpio.buttons import PinButtons
from pi_app.devices.listener import Listener
from pi_app.input.controls import Control
from pi_app.input.events import Edge
from pi_app.simulation.pins import ClockedFactory, ClockedPin, MockHeader
from pi_app.simulation.rc522_chip import Rc522Chip
from pi_app.simulation.table import VirtualClock


@pytest.fixture
def gpio(monkeypatch):
    toggle_print(False)
    monkeypatch.setitem(sys.modules, "RPi", RPi)
    monkeypatch.setitem(sys.modules, "RPi.GPIO", RPi.GPIO)
    for pin in range(28):
        RPi.GPIO.set_input(pin, 1)
    return RPi.GPIO


@pytest.fixture
def no_edge_detection(monkeypatch):
    def fail(_pin):
        raise RuntimeError("Failed to add edge detection")

    monkeypatch.setattr(ClockedPin, "_enable_event_detect", fail)


def opened(post, backend=Backend.AUTO):
    clock = VirtualClock()
    factory = ClockedFactory(clock, Rc522Chip())
    config = TableConfig(pins=BUTTON_PINS, backend=backend)
    buttons = PinButtons(config, MockHeader(factory), Listener(), post, clock)
    return buttons, buttons.open(), factory, clock


def test_when_edge_detection_fails_the_pins_are_polled_and_one_pass_is_one_stamp(gpio, no_edge_detection):
    posted = []
    buttons, name, _, clock = opened(posted.append)
    assert (name, buttons.interval) == ("RPi.GPIO", 0.001)
    assert buttons.notices == (Fault(Part.BUTTONS, Cause.POLLING),)
    gpio.set_input(5, 0)
    gpio.set_input(21, 0)
    for now in (1, 1.001):
        clock.set(now)
        buttons.poll()
    assert posted == [Edge(1, Control.BUZZER1, True), Edge(1, Control.BUZZER6, True)]


def test_polling_that_was_asked_for_is_no_fault(gpio):
    buttons, name, _, _ = opened(print, Backend.RPI_GPIO)
    assert (name, buttons.notices, buttons.wired) == ("RPi.GPIO", (), set(Control))


def test_without_rpi_gpio_gpiozero_is_polled(no_edge_detection, monkeypatch):
    monkeypatch.setitem(sys.modules, "RPi.GPIO", None)
    posted = []
    buttons, _, factory, _ = opened(posted.append)
    factory.pin(16).ground(True)
    buttons.poll()
    assert posted == [Edge(0, Control.RED, True)]
    assert buttons.notices == (Fault(Part.BUTTONS, Cause.POLLING),)


def test_a_lost_edge_is_made_up_for():
    posted = []
    buttons, _, factory, _ = opened(posted.append)
    factory.pin(16).ground(True)
    factory.pin(16).edges = "none"
    factory.pin(16).ground(False)
    buttons.poll()
    buttons.poll()
    assert len(posted) == 1
    buttons.poll()
    assert posted[1:] == [Edge(0, Control.RED, False)]


def test_an_error_in_a_callback_never_reaches_the_back_ends_thread(caplog):
    _buttons, _, factory, _ = opened(lambda raw: 1 / 0)
    factory.pin(16).ground(True)
    assert "GPIO 16 was lost" in caplog.text
