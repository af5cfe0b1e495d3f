"""`topia play` in a window under Xvfb, worked by real key presses and clicks. `.ci/run` runs this."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread

import pytest

from pi_app.cli.main import main
from pi_app.flows.flow import QUIET_SECONDS
from tests.programs import program
from tests.xvfb import virtual_screen

PATIENCE_SECONDS = 30


class Window:
    def __init__(self, *options):
        command = [sys.executable, str(Path(__file__).with_name("watched_play.py")), "--size", "1280x720"]
        self.process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True)
        self.screen = {"name": ""}
        Thread(target=self._watch, daemon=True).start()

    def _watch(self):
        for line in self.process.stdout:
            self.screen = json.loads(line)

    def on(self, *names):
        end = time.monotonic() + PATIENCE_SECONDS
        while self.screen["name"] not in names:
            assert time.monotonic() < end, f"still on {self.screen['name']}, not on {names}"
            time.sleep(0.01)
        time.sleep(QUIET_SECONDS + 0.15)
        return self

    def key(self, *keys):
        subprocess.run(
            [program("xdotool"), "mousemove", "5", "5", "key", "--delay", "200", *keys], check=True
        )

    def click(self, place):
        position = map(str, self.screen["places"][place])
        subprocess.run([program("xdotool"), "mousemove", *position, "click", "1"], check=True)


@pytest.fixture
def open_table(monkeypatch):
    # The host speaks at this table.
    program("espeak-ng")
    windows = []

    def open_table(*options):
        windows.append(Window(*options))
        return windows[-1]

    with virtual_screen("1280x720", program("Xvfb")) as screen:
        for name, value in screen.items():
            monkeypatch.setenv(name, value)
        yield open_table
        for window in windows:
            window.process.kill()
            window.process.wait()


def test_braintopia_is_played_to_a_win_on_keys_through_a_power_cut(open_table, tmp_path, capsys):
    window = open_table()
    window.on("welcome").key("space")
    window.on("voice-offer").key("Down", "space")
    window.on("title").key("Return")
    window.on("join").key("q", "x", "space")
    down = window.on("braintopia-setup").screen["keys"].index("touch-setup")
    window.key(*["Down"] * down, "space")
    window.on("touch-setup").key("space", "Escape")
    window.on("braintopia-setup").key(*["Up"] * down, "space")
    window.on("example-racing").key("Left")
    window.on("no-examples").key("Down", "space")
    window.on("card-back").key("space")
    window.on("race").key("x")
    window.key("q")
    assert window.on("answering").screen["title"] == "Whale was first!"
    window.process.kill()
    window.process.wait()

    trace = tmp_path / "trace.csv"
    window = open_table("--record", str(trace))
    assert window.on("title").screen["keys"][0] == "continue"
    window.key("space")
    window.on("reseat").key("q", "x")
    buzzes = 1
    while (
        window.on("answering", "card-back", "giving-up", "braintopia-end").screen["name"] != "braintopia-end"
    ):
        name = window.screen["name"]
        window.key("space")
        if name == "card-back":
            window.on("race").key("x")
            buzzes += 1
        elif name == "answering":
            window.on("judging").key("space")
    assert window.screen["title"] == "Whale wins!"

    window.process.terminate()
    assert window.process.wait(PATIENCE_SECONDS) == 0
    assert main(["replay", str(trace)]) == 0
    assert capsys.readouterr().out.count("buzzer2,press") == buzzes


def test_quiztopia_is_played_to_a_win_on_clicks_and_a_second_table_is_refused(open_table):
    window = open_table()
    window.on("welcome").click("play")
    window.on("voice-offer").click("not-now")
    window.on("title").click("quiztopia")
    second = subprocess.run([sys.executable, "-m", "pi_app"], capture_output=True, text=True, env=os.environ)
    assert (second.returncode, "already running" in second.stderr) == (2, True)
    window.on("join").click("buzzer3")
    window.on("join").click("go-on")
    window.on("quiztopia-setup").click("start")
    window.on("example-quiz-city").click("hint-red")
    window.on("no-examples").click("yes")
    while window.on("choose-building", "bakery").screen["name"] != "bakery":
        window.click(window.screen["keys"][0])
        window.on("question").click("show-answer")
        window.on("answer").click("hint-green")
    window.click("keep-win")
    assert window.on("quiztopia-end").screen["title"] == "You win together!"
    window.key("Escape")
    window.on("menu").click("leave")
    window.on("title").click("quit")
    assert window.process.wait(PATIENCE_SECONDS) == 0


def test_a_name_is_typed_on_real_keys_and_the_buzzers_have_theirs_back_afterwards(open_table):
    window = open_table()
    window.on("welcome").key("space")
    window.on("voice-offer").key("Down", "space")
    window.on("title").key("space")
    window.on("join").key("q")
    window.on("join").click("seat-buzzer1")
    window.on("who-sits").key("space")
    window.on("person-name").key("space")
    window.on("spelling").key("M", "a", "x", "x", "BackSpace", "space", "q", "Return")
    assert window.on("person-picture").screen["title"] == "Max q, choose your picture"
    window.key("Down", "space")
    window.on("person-colour").key("space")
    window.on("person-age").key("space")
    window.on("join").key("x")
    assert window.on("join").screen["keys"][:2] == ["seat-buzzer1", "seat-buzzer2"]
