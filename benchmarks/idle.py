"""The processor time of the whole program, with its reader and sound, while it waits for players."""

import time

from benchmarks.real_table import Hands, at_the_real_table
from benchmarks.report import report
from pi_app.app import soundtrack
from pi_app.screen import display

SECONDS = 20


def share_of_a_core() -> float:
    time.sleep(1)
    before = time.process_time()
    time.sleep(SECONDS)
    return (time.process_time() - before) / SECONDS


def wait_for_players(hands: Hands) -> tuple[float, float]:
    hands.join()
    with_music = share_of_a_core()
    # In place of waiting for those minutes.
    soundtrack.ALONE_SECONDS = display.LIVELY_SECONDS = 0
    return with_music, share_of_a_core()


if __name__ == "__main__":
    with_music, left_alone = at_the_real_table(wait_for_players)
    report("processor while waiting for players, with music and motion", f"{with_music:.1%} of a core")
    report("processor once the table is left alone", f"{left_alone:.1%} of a core", "2%")
