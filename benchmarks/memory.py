"""Memory over many games in one run, at 1920x1080 with sound, and with the store on disk."""

import gc
import os
import resource
import sys
from contextlib import closing
from itertools import cycle
from pathlib import Path

from benchmarks.real_table import SIZE
from benchmarks.report import report
from benchmarks.ways import WAYS, race_a_rival, set_up
from pi_app.app.jobs import run_at_once
from pi_app.app.tuning import tune_process
from pi_app.audio.speaker import Speaker
from pi_app.config.paths import data_folder
from pi_app.devices.window import open_window
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.input.controls import Control
from pi_app.simulation.bot import Bot, prepare
from pi_app.simulation.table import Table
from pi_app.storage.store import Store

GAMES = 30
BY_TURNS = ("braintopia", "quiztopia", "buzzer-quiz")
# Until then the caches are still filling.
WARM_UP = 10


def in_use() -> tuple[float, int]:
    """Resident megabytes, and the number of blocks that Python has allocated."""
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, sys.getallocatedblocks()


def main() -> None:
    tune_process()
    store, readings = prepare(Store.open(data_folder()), UsualQuiztopia()), []
    (speaker := Speaker()).open()
    sound = {"play_sound": speaker.play, "play_music": speaker.music.play}
    surface = open_window(SIZE, fullscreen=False)
    with store, closing(speaker), Table(surface, store, seed=1, draw_later=run_at_once, **sound) as table:
        race_a_rival(table)
        table.choose("title")
        Bot(table, 0, players=2).play("campaign", until="support")
        while table.screen.name != "title":
            table.hold(Control.WHITE)
        ways = cycle(WAYS)
        for number in range(WARM_UP + GAMES):
            bot, game = Bot(table, number, players=2), BY_TURNS[number % len(BY_TURNS)]
            if game == "braintopia":
                set_up(bot, table, *next(ways))
            bot.play(game)
            table.choose("title")
            if number + 1 >= WARM_UP and (number + 1 - WARM_UP) % (GAMES // 2) == 0:
                readings.append(in_use())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    report(f"peak memory in {WARM_UP + GAMES} games", f"{peak:.0f} MB", "150 MB")
    megabytes = ", ".join(f"{resident:.1f}" for resident, _ in readings)
    blocks = ", ".join(f"{count / 1000:.0f}" for _, count in readings)
    figure = f"memory before, amid and after {GAMES} games"
    report(figure, f"{megabytes} MB; {blocks} thousand Python blocks", "no growth")


if __name__ == "__main__":
    main()
