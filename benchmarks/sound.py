"""What the speaker costs: its opening, its memory, and the game's thread while the music keeps changing."""

import time
from itertools import cycle, islice

from benchmarks.memory import in_use
from benchmarks.report import report, spread
from pi_app.app.tuning import return_freed_memory, tune_process
from pi_app.audio.speaker import Speaker
from pi_app.family.people import Portrait
from pi_app.views.sounds import Music

CHANGES, BUZZES_EACH = 40, 25


def main() -> None:
    tune_process()
    speaker, (before, _), started, waits = Speaker(), in_use(), time.perf_counter(), []
    speaker.open()
    report("opening the speaker, on its own thread", f"{1000 * (time.perf_counter() - started):.0f} ms")
    for piece in islice(cycle(Music), CHANGES):
        for portrait in list(Portrait)[:BUZZES_EACH]:
            started = time.perf_counter()
            speaker.music.play(piece, 1)
            speaker.play(portrait, 1)
            waits.append(time.perf_counter() - started)
            time.sleep(0.02)
    return_freed_memory()
    report("memory for sound", f"{in_use()[0] - before:.1f} MB", "6 MB")
    report("asking for a buzz while the music changes", spread(waits))
    speaker.close()


if __name__ == "__main__":
    main()
