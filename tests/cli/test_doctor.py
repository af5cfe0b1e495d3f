import subprocess
from queue import Queue

import pygame
import pytest

from pi_app.cli import checks, doctor
from pi_app.cli.main import main
from pi_app.input.controls import Control
from tests.audio.cards import PI_4
from tests.devices.bench import Bench


@pytest.fixture(autouse=True)
def no_gamepads(monkeypatch):
    monkeypatch.setattr(pygame.joystick, "get_count", int)


@pytest.fixture
def examine(home, monkeypatch, capsys, request):
    def run(config="", service=b"inactive\n", healthy=True):
        home.mkdir()
        (home / "table.toml").write_text(f'backend = "none"\n{config}\n[box]\nuse = "never"\n')
        answer = subprocess.CompletedProcess([], 0, service)
        monkeypatch.setattr(checks.subprocess, "run", lambda *_, **__: answer)
        monkeypatch.setattr(doctor, "WATCH_SECONDS", 0)
        if healthy:
            pygame.display.init()
            request.getfixturevalue("sound_cards").fit(PI_4, television=1)
            monkeypatch.setattr(checks, "has_display", lambda: True)
        status = main(["doctor"])
        lines = capsys.readouterr().out.splitlines()
        return status, {line.split()[1]: line for line in lines if line.startswith("FAULT")}

    return run


def watch(prepare, meanwhile=lambda bench: None):
    events = Queue()
    bench = Bench(events.put)
    prepare(bench)

    def wait(seconds):
        meanwhile(bench)
        bench.wait(seconds)

    return list(checks.check_devices(bench.rig, events, bench.clock, wait, 2))


def test_a_healthy_table_exits_with_zero(examine):
    assert examine() == (0, {})


def test_no_display_and_no_sound_are_named_with_their_cures(examine):
    status, faults = examine(healthy=False)
    assert (status, set(faults)) == (1, {"display", "sound"})
    assert "connect a screen" in faults["display"]


def test_a_running_service_is_named(examine):
    status, faults = examine(service=b"active\n")
    assert status == 1
    assert "sudo systemctl stop topia-table.service" in faults["service"]


def test_a_mistake_in_the_config_is_a_finding(examine):
    assert "did you mean size" in examine("sise = 1")[1]["config"]


def test_a_missing_serial_reader_is_named(examine, tmp_path):
    status, faults = examine(f"[reader]\nkind = 'pn532'\nport = '{tmp_path / 'ttyUSB0'}'")
    assert status == 1
    assert "ttyUSB0" in faults["reader"]


def test_good_wiring_shows_the_chip_and_the_card():
    findings = watch(lambda bench: bench.present("04A1B2C3"))
    assert all(finding.ok for finding in findings)
    assert checks.Finding("reader", "MFRC522 2.0, card 04A1B2C3") in findings


def test_stuck_and_noisy_lines_and_a_loose_reader_are_named():
    def damage(bench):
        bench.unplug_reader()
        bench.drive(Control.RED, True)

    def spike(bench):
        bench.drive(Control.BUZZER3, True)
        bench.drive(Control.BUZZER3, False)

    stuck, noisy, reader = (finding.text for finding in watch(damage, spike) if not finding.ok)
    assert "GPIO 16 (red) is stuck" in stuck
    assert "GPIO 13 (buzzer3) picks up noise" in noisy
    assert "Check its wires" in reader
