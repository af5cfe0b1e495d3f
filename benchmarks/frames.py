"""The time to lay out and paint each frame of whole games at 1920x1080, without the flip."""

import time
from collections import defaultdict

import pygame

from benchmarks.real_table import SIZE
from benchmarks.report import report, spread
from pi_app.app.tuning import tune_process
from pi_app.devices.window import open_window
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.screen.display import FRAME_SECONDS, Display
from pi_app.simulation.bot import Bot, prepare
from pi_app.simulation.table import Table
from pi_app.storage.store import Store
from pi_app.views.screen import Overlay, Screen

GAMES = ("braintopia", "braintopia", "braintopia", "braintopia", "quiztopia")
TARGETS = {"race": "p99 2 ms", "countdown": "p99 2 ms", "animation": "p99 5 ms", "other": ""}
FIGURES = {
    "race": "frame that reveals or covers a card",
    "countdown": "frame of the touch countdown",
    "animation": "frame of an animation",
    "other": "first frame of any other screen",
}


def kind_of(before: Screen, screen: Screen) -> str:
    if screen.name == "race" or (before.name, screen.name) == ("race", "answering"):
        return "race"
    if before.name == screen.name == "touch-feel":
        return "countdown"
    return "animation" if screen == before else "other"


def blits(surface: pygame.Surface) -> list[float]:
    picture, seconds = surface.copy(), []
    for _ in range(500):
        started = time.perf_counter()
        surface.blit(picture, (0, 0))
        seconds.append(time.perf_counter() - started)
    return seconds


def main() -> None:
    tune_process()
    surface, frames, draw = open_window(SIZE, fullscreen=False), defaultdict(list), Display.draw
    for seed, game in enumerate(GAMES):
        store = prepare(Store.in_memory(), UsualQuiztopia())
        with store, Table(surface, store, seed, frame_seconds=FRAME_SECONDS) as table:

            def timed_draw(screen: Screen, overlay: Overlay, now: float, table: Table = table) -> list:
                started = time.perf_counter()
                if dirty := draw(table.display, screen, overlay, now):
                    frames[kind_of(table.screen, screen)].append(time.perf_counter() - started)
                return dirty

            table.display.draw = timed_draw
            Bot(table, seed, players=6).play(game)
            table.wait(4)
    baseline = f"full-screen blit: {spread(blits(surface))}"
    for kind, figure in FIGURES.items():
        report(figure, spread(frames[kind]), TARGETS[kind], baseline)
        baseline = ""


if __name__ == "__main__":
    main()
