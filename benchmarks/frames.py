"""The time to lay out and paint each frame of whole games at 1920x1080, without the flip."""

import gc
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

import pygame

from benchmarks.real_table import SIZE
from benchmarks.report import percentile, report, spread
from benchmarks.ways import WAYS, race_a_rival, set_up
from pi_app.app import games
from pi_app.app.tuning import tune_process
from pi_app.devices.window import open_window
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.screen.display import FRAME_SECONDS, Display
from pi_app.simulation.bot import Bot, prepare
from pi_app.simulation.table import Table
from pi_app.storage.store import Store
from pi_app.views.screen import Overlay, Screen

GAMES = (
    *["braintopia"] * len(WAYS),
    "rival",
    "quiztopia",
    "quiztopia",
    "campaign",
    "buzzer-quiz",
    "buzzer-quiz",
)
# On these each word, each step of the light and each buzz is a new scene.
QUIZ_RACES = ("buzzing", "another-answer", "wheel", "scale", "claim")
# With their targets, in full-screen blits at p99.
FIGURES = {
    "race": ("frame that reveals or covers a card", 4),
    "quiz": ("frame of a race in the buzzer quiz", None),
    "animation": ("frame of an animation", 10),
    "first": ("first frame of any other screen", 25),
    "late": ("pictures that were not drawn ahead, on the other thread", None),
}


class Stopwatch:
    """Times a display's frames. What it leaves to another thread is done, and timed, between them."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.seconds: dict[str, list[tuple[float, str]]] = defaultdict(list)
        self.jobs: list[Callable[[], object]] = []
        self.blits: list[float] = []
        self._surface, self._picture = surface, surface.copy()

    def attach(self, table: Table) -> None:
        display = table.display

        def draw(screen: Screen, overlay: Overlay, now: float) -> list[pygame.Rect]:
            scene, started = display.scene, time.perf_counter()
            dirty = Display.draw(display, screen, overlay, now)
            seconds = time.perf_counter() - started
            if display.scene is not scene:
                covers = (
                    table.screen.name == "race" and screen.name == "answering" and not screen.body.centre.hit
                )
                other = "quiz" if screen.name in QUIZ_RACES else "first"
                self.seconds["race" if covers or screen.name == "race" else other].append(
                    (seconds, screen.name)
                )
            elif dirty:
                self.seconds["animation"].append((seconds, screen.name))
            started, is_late = time.perf_counter(), self.jobs and not display.is_whole
            while self.jobs:
                self.jobs.pop()()
            if is_late:
                self.seconds["late"].append((time.perf_counter() - started, screen.name))
            return dirty

        display.draw = draw

    def time_blits(self) -> None:
        for _ in range(200):
            started = time.perf_counter()
            self._surface.blit(self._picture, (0, 0))
            self.blits.append(time.perf_counter() - started)


def measure() -> Stopwatch:
    # As `topia play` warms up.
    tune_process()
    for each in games.GAMES:
        each.load_code()
    gc.freeze()
    surface = open_window(SIZE, fullscreen=False)
    watch = Stopwatch(surface)
    for seed, game in enumerate(GAMES):
        store = prepare(Store.in_memory(), UsualQuiztopia())
        with (
            store,
            Table(surface, store, seed, frame_seconds=FRAME_SECONDS, draw_later=watch.jobs.append) as table,
        ):
            watch.attach(table)
            bot = Bot(table, seed, players=6)
            if game == "braintopia":
                set_up(bot, table, *WAYS[seed])
            if game == "rival":
                race_a_rival(table)
            else:
                # Of the campaign, as far as the first support.
                bot.play(game, until="support")
            table.wait(4)
        watch.time_blits()
    return watch


def main() -> None:
    watch = measure()
    blit = median(watch.blits)
    baseline = f"full-screen blit: median {blit * 1000:.2f} ms"
    for kind, (figure, target) in FIGURES.items():
        seconds = [each for each, _ in watch.seconds[kind]]
        slow, slowest = percentile(seconds, 0.99) / blit, max(seconds) / blit
        measured = f"{slow:.1f} blits, at most {slowest:.0f}: {spread(seconds)}"
        report(figure, measured, f"{target} blits" if target else "", baseline)
        baseline = ""


if __name__ == "__main__":
    main()
