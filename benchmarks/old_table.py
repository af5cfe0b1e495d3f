"""What years of play cost: a table with many games, teams and questions, against a new one."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.importing import write_big_csv
from benchmarks.report import report
from pi_app.config.paths import data_folder
from pi_app.decks.load import load_deck
from pi_app.devices.window import open_window
from pi_app.family.animals import ANIMALS
from pi_app.family.roster import Roster
from pi_app.games.braintopia.scorebook import BestTime, BraintopiaResult
from pi_app.games.quiztopia.campaign.teams import Teams, team_slot
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.input.controls import Control
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.quiztopia.campaign import CityResult
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.simulation.bot import Bot, prepare
from pi_app.simulation.table import Table
from pi_app.storage.store import Store

GAMES_PLAYED, TEAMS, QUESTIONS = 2000, 50, 500_000
PACK_SIZE, TRIES = 100_000, 9


def fill(store: Store, games: int, teams: int) -> None:
    """Half the games are Braintopia's, with six players; the teams share the rest."""
    random, founded = Random(1), Teams(store.documents, store.games)
    slots = [team_slot(founded.found(f"Team {number}", Difficulty.NORMAL).id) for number in range(teams)]
    for person in ANIMALS.values():
        Roster(store.documents).remember(person)
    cities = [city.slug for city in load_deck().cities]
    for number in range(games // 2):
        times = tuple(
            BestTime(animal, kind, Level.STANDARD, random.uniform(2, 9))
            for animal in ANIMALS
            for kind in Kind
        )
        store.games.save(
            "braintopia", str(number), 0, "", result=BraintopiaResult("fox", times), finished=True
        )
        result = CityResult(random.choice(cities), random.random() < 0.3)
        store.games.save(slots[number % teams], str(number), 0, "", result=result, finished=True)


def seconds_of(table: Table, control: Control) -> float:
    """The processor's time for one press, with the drawing of what follows."""
    table.wait(0.5)
    before = time.process_time()
    table.press(control)
    return time.process_time() - before


def presses(games: int, teams: int) -> dict[str, float]:
    times: dict[str, list[float]] = {"Continue": [], "Records": [], "a press in the team list": []}
    with TemporaryDirectory() as folder:
        with prepare(Store.open(Path(folder)), UsualQuiztopia()) as store:
            fill(store, games, teams)
        with Store.open(Path(folder)) as store, Table(open_window((1280, 720), False), store, 1) as table:
            table.settings.change(examples=False)
            Bot(table, 1, players=6).play("braintopia", until="card-back")
            for _ in range(TRIES):
                table.hold(Control.WHITE)
                for key in ("leave", "settings"):
                    table.choose(key)
                while table.keys[table.screen.cursor] != "people":
                    table.press(Control.WHITE)
                times["Records"].append(seconds_of(table, Control.GREEN))
                for key in ("back", "back", "campaign"):
                    table.choose(key)
                times["a press in the team list"].append(seconds_of(table, Control.WHITE))
                table.choose("back")
                times["Continue"].append(seconds_of(table, Control.GREEN) + seconds_of(table, Control.GREEN))
    return {name: median(each) for name, each in times.items()}


def bytes_written_in_a_game() -> int:
    """By the whole process, from opening the store to closing it."""

    def written() -> int:
        return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])

    before = written()
    with (
        prepare(Store.open(data_folder(), background=False), UsualQuiztopia()) as store,
        Table(open_window((320, 240), False), store, 1) as table,
    ):
        Bot(table, 1, players=4).play("braintopia")
    return written() - before


def main() -> None:
    new, old = presses(2, 1), presses(GAMES_PLAYED, TEAMS)
    for name in new:
        figure = f"{name}, after {GAMES_PLAYED:,} games with {TEAMS} teams"
        report(
            figure,
            f"{old[name] * 1000:.1f} ms",
            "twice the baseline",
            f"new table: {new[name] * 1000:.1f} ms",
        )
    empty = bytes_written_in_a_game()
    for first in range(0, QUESTIONS, PACK_SIZE):
        write_big_csv(path := data_folder() / f"from-{first}.csv", PACK_SIZE, first)
        command = [sys.executable, "-m", "pi_app", "questions", "import", str(path)]
        assert (
            f"{PACK_SIZE} added" in subprocess.run(command, check=True, capture_output=True, text=True).stdout
        )
    figure = f"written in one game, with {QUESTIONS:,} questions"
    report(
        figure,
        f"{bytes_written_in_a_game() / 1e6:.1f} MB",
        "twice the baseline",
        f"new table: {empty / 1e6:.1f} MB",
    )


if __name__ == "__main__":
    main()
