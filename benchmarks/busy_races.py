"""The same races in real time, through the real driver and threads, while every core is kept busy.

The pins change at their exact times, as a wire does. A thread reports each edge with its true stamp, as
lgpio's does, whenever the system lets it run.
"""

import os
import time
from bisect import bisect_right
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Process
from random import Random
from threading import Thread

from benchmarks.fairness import LEADS, RACES
from benchmarks.report import report
from pi_app.app.games import games_layouts
from pi_app.app.inbox import Inbox
from pi_app.app.input_pump import InputPump
from pi_app.app.loop import RACE_PUMP_SECONDS
from pi_app.app.tuning import tune_process
from pi_app.config.pins import BUTTON_PINS
from pi_app.devices.window import WindowInput, open_window
from pi_app.input.events import Down, Edge
from pi_app.screen.display import Display
from pi_app.simulation.pins import ClockedPin
from pi_app.simulation.wiring import SimulatedWiring
from tests.input.races import race

# Side by side, or the races would take half an hour.
TABLES = 8
RACE_SECONDS = 0.18


def wire_up(pin: ClockedPin, edges: list[Edge]) -> None:
    times = [edge.at for edge in edges]
    # Pulled up: high until the first edge, and after every second one.
    pin._get_state = lambda: bisect_right(times, time.monotonic()) % 2 == 0


def report_edges(pins: dict[str, ClockedPin], edges: list[Edge]) -> None:
    for edge in edges:
        if (early := edge.at - time.monotonic()) > 0:
            time.sleep(early)
        pins[edge.control].when_changed(edge.at, not edge.down)


def wrong_winners(seed: int) -> int:
    tune_process()
    inbox, random = Inbox(), Random(seed)
    wiring = SimulatedWiring(inbox.post, time.monotonic, reader=False)
    display = Display(open_window((320, 240), fullscreen=False), games_layouts)
    window = WindowInput(wiring.rig.config, inbox.post, wiring.rig)
    pump = InputPump(wiring.rig.buttons, window, inbox, display, time.monotonic, random, None, lambda: None)
    starts = [time.monotonic() + 3 + number * RACE_SECONDS for number in range(RACES // TABLES)]
    races = [race(random, at, LEADS[number % len(LEADS)]) for number, at in enumerate(starts)]
    edges = sorted((edge for _, _, edges in races for edge in edges), key=lambda edge: edge.at)
    pins = {control: wiring.pins[number] for control, number in BUTTON_PINS.items()}
    for control, pin in pins.items():
        wire_up(pin, [edge for edge in edges if edge.control is control])
    Thread(target=report_edges, args=(pins, edges), daemon=True).start()
    winners = {}
    while time.monotonic() < edges[-1].at + 0.1:
        for press in pump.read():
            if isinstance(press, Down):
                winners.setdefault(bisect_right(starts, press.at + 0.03) - 1, press.control)
        pump.wait(RACE_PUMP_SECONDS)
    return sum(winners.get(number) is not first for number, (first, _, _) in enumerate(races))


def keep_busy() -> None:
    while True:
        pass


def main() -> None:
    for _ in range(os.cpu_count() or 1):
        Process(target=keep_busy, daemon=True).start()
    with ProcessPoolExecutor(TABLES) as tables:
        wrong = sum(tables.map(wrong_winners, range(TABLES)))
    measured = f"{1 - wrong / RACES:.2%} ({wrong} wrong)"
    report("right winner in real time with every core busy, all leads, with spikes", measured, "100%")


if __name__ == "__main__":
    main()
