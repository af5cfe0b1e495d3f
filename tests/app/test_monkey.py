"""The monkey is let loose on each screen of the tour, so that the rare ones get their share."""

import os
import shutil
import traceback

import pytest

from pi_app.config.pins import BUTTON_PINS
from pi_app.config.sources import Pin
from tests.app.monkey import Monkey
from tests.flows.pages import page_names
from tests.screen.tour import Tour
from tests.table import RED

RUNS = 4


class ArrivedError(Exception):
    pass


class ForkingTour(Tour):
    """On each of its `goals`, a copy of the process leaves the tour, to save walking there anew.

    The copy's jobs are done a turn after they are asked for.
    """

    goals = ()
    is_copy = False

    def _turn(self):
        while self.is_copy and self.jobs:
            self.jobs.pop(0)()
        self.loop.turn()
        if not self.is_copy and self.name in self.goals:
            self.goals.remove(self.name)
            self._fork()

    def _fork(self):
        kept = shutil.copytree(self.folder, self.folder.with_name("kept"))
        if not (copy := os.fork()):
            self.is_copy = True
            raise ArrivedError
        if os.waitpid(copy, 0)[1]:
            self.failed.append(self.name)
        shutil.rmtree(self.folder)
        kept.rename(self.folder)


def let_loose(table, acts, seed):
    # From here on it is painted.
    table.display.resized()
    table.voice.available = bool(seed % 2)
    monkey = Monkey(table, seed)
    for _ in range(acts):
        monkey.act()
        if monkey.random.random() < 0.01:
            monkey.play_sensibly(monkey.random.randrange(30))
        if monkey.random.random() < 0.003:
            monkey.go_home()
    monkey.go_home()
    return monkey.visits


@pytest.mark.lengthy
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("run", range(RUNS))
def test_random_input_raises_nothing_and_finds_no_dead_end(run, tmp_path, length):
    goals = sorted(page_names())[run::RUNS]
    acts = length(quick=30, full=-(-1_000_000 // RUNS // len(goals)))
    visited = tmp_path / "visited"
    with ForkingTour(tmp_path / "table", painted=False) as table:
        table.goals, table.failed = set(goals), []
        try:
            table.visit_all()
        except ArrivedError:
            status = 1
            try:
                visits = let_loose(table, acts, seed=run * 1000 + goals.index(table.name))
                with visited.open("a") as file:
                    print(*visits, file=file)
                status = 0
            except BaseException:
                os.write(2, traceback.format_exc().encode())
            finally:
                os._exit(status)
    assert not table.goals, "the tour does not reach these"
    assert not table.failed, "the monkey failed from these screens"
    screens = set(visited.read_text().split())
    assert len(screens) > 10, "the monkey got nowhere"
    print(f"{acts * len(goals)} acts from {len(goals)} screens, on {len(screens)}")


def test_the_monkey_takes_back_a_switch_that_it_has_made_normally_closed(table):
    table.wiring.rig.assigner.assign(RED, Pin(BUTTON_PINS[RED], normally_closed=True))
    Monkey(table, seed=0).calm_down()
    table.press(RED)
    assert table.screen.cursor == len(table.keys) - 1
