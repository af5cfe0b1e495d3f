"""From a clean edge on a pin to the rivals' lamps going out, and to the covered card being on the screen."""

import resource
import time
from queue import Queue
from random import Random
from threading import Thread

import pygame

from benchmarks.real_table import SIZE, Hands, at_the_real_table
from benchmarks.report import report, spread
from pi_app.devices.gpio.lamps import PinLamps
from pi_app.flows import flow
from pi_app.games.braintopia.flows import racing
from pi_app.input.controls import Control
from pi_app.screen.display import Display

RACES = 300


def race(hands: Hands) -> tuple[list[float], list[float]]:
    lamps_at: Queue[float] = Queue()
    covered_at: Queue[float] = Queue()
    show_lamps, show = PinLamps.show_lamps, Display.show

    def timed_lamps(lamps: PinLamps, lit: frozenset[Control]) -> None:
        show_lamps(lamps, lit)
        if hands.loop.screen.name == "race" and len(lit) == 1:
            lamps_at.put(time.monotonic())

    def timed_show(display: Display, screen, *rest) -> None:
        show(display, screen, *rest)
        if (hands.loop.screen.name, screen.name) == ("race", "answering"):
            covered_at.put(time.monotonic())

    PinLamps.show_lamps, Display.show = timed_lamps, timed_show
    hands.join()
    random, to_lamp, to_cover = Random(1), [], []
    while len(to_lamp) < RACES:
        time.sleep(random.uniform(0.05, 0.1))
        screen = hands.loop.screen
        if screen.name == "race":
            buzzer, pressed = random.choice(sorted(screen.lamps)), time.monotonic()
            hands.drive(buzzer, True)
            time.sleep(0.05)
            hands.drive(buzzer, False)
            to_lamp.append(lamps_at.get(timeout=5) - pressed)
            to_cover.append(covered_at.get(timeout=5) - pressed)
            while not covered_at.empty():
                covered_at.get()
        elif screen.name != "get-ready":
            hands.press(Control.GREEN)
    return to_lamp, to_cover


def bare_loop() -> tuple[list[float], list[float]]:
    """Looks for a press once a frame, and flips the whole window."""
    surface, clock = pygame.display.set_mode(SIZE), pygame.time.Clock()
    presses: Queue[float] = Queue()

    def press() -> None:
        random = Random(1)
        for _ in range(RACES):
            time.sleep(random.uniform(0.02, 0.06))
            presses.put(time.monotonic())

    Thread(target=press).start()
    seen, flipped = [], []
    while len(flipped) < RACES:
        pygame.event.pump()
        pressed = [presses.get() for _ in range(presses.qsize())]
        seen += [time.monotonic() - at for at in pressed]
        surface.fill((len(seen) % 256, 0, 0))
        pygame.display.flip()
        flipped += [time.monotonic() - at for at in pressed]
        clock.tick(60)
    return seen, flipped


def main() -> None:
    # Shorter pauses get through the races sooner, and leave less time for drawing ahead.
    flow.QUIET_SECONDS, racing.SUSPENSE_SECONDS = 0.02, (0.4, 0.4)
    to_lamp, to_cover = at_the_real_table(race)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    seen, flipped = bare_loop()
    report("edge to lamp", spread(to_lamp), "p99 8 ms", f"60 Hz loop: {spread(seen)}")
    report("edge to covered card", spread(to_cover), "p99 12 ms", f"60 Hz loop: {spread(flipped)}")
    report("peak memory in those races", f"{megabytes:.0f} MB", "150 MB")


if __name__ == "__main__":
    main()
