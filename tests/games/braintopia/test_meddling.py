"""In every phase of every way to play, the family does what the game's menu lets it."""

from dataclasses import replace
from itertools import cycle
from random import Random
from types import SimpleNamespace

import pytest

from pi_app.input.controls import BUZZERS
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.ladder import Rival
from pi_app.rules.braintopia.setup import Entrant, HowOften, Setup, Variant
from pi_app.simulation.bot import Bot
from pi_app.simulation.voice import SimulatedVoice
from tests.rules.braintopia.play import Game, random_move
from tests.table import FamilyTable

UNEVEN = tuple(Entrant(Handicap(number)) for number in (-0.9, 1.4, 1.4))
WAYS = {
    "even": Setup(3, 0, even=True, entrants=UNEVEN, how_often=HowOften.ONE_EACH),
    "even-and-judged": Setup(3, 0, even=True, entrants=UNEVEN, table_judges=True),
    "judged": Setup(2, 0, table_judges=True, catch_up=True, how_often=HowOften.MORE),
    "box": Setup(2, 0, variant=Variant.BOX, head_starts=(0, 1)),
    "touch": Setup(2, 0, variant=Variant.TOUCH),
    "alone": Setup(1, 0, table_judges=True),
    "rival": Setup(1, 0, table_judges=True, entrants=(Entrant(),), rival=Rival.SLOTH),
}


def a_state_of_each_phase(setup, random):
    game, states = Game(replace(setup, seed=random.getrandbits(32))), {}
    while True:
        states.setdefault(type(game.phase), []).append(game.state)
        if not game.moves:
            return [random.choice(each) for each in states.values()]
        game.do(random_move(game, random))


def change_seats(table, random):
    table.go("players")
    for buzzer in random.choices(BUZZERS[:4], k=random.randint(1, 2)):
        (table.hold if buzzer in table.seated and random.random() < 0.8 else table.press)(buzzer)
    table.go(*(["go-on"] if table.seated else ["back", "resume"]))


def skip(table, random):
    table.go("skip")
    table.go(random.choice([key for key in table.keys if key != "back"]))


def change_a_setting(table, random):
    table.go("settings")
    offered = [key for key in ("race", "catch-up", "large-print") if key in table.keys]
    table.go(random.choice(offered), "back", "resume")


def meddle(table, random):
    table.menu()
    deeds = {
        "players": change_seats,
        "undo": lambda table, _random: table.go("undo"),
        "skip": skip,
        "settings": change_a_setting,
        "leave": lambda table, _random: table.go("leave"),
    }
    offered = [key for key in (*deeds, "players", "players", "undo") if key in table.keys]
    deeds[random.choice(offered)](table, random)
    if table.name == "title" and "continue" in table.keys:
        table.go("continue", "same-seats")


@pytest.mark.lengthy
@pytest.mark.parametrize("way", WAYS)
def test_the_game_goes_on_whatever_is_done_from_its_menu(way, length):
    random, hosts = Random(way), cycle([{}, {"voice": SimulatedVoice}])
    for number in range(length(quick=1, full=12)):
        for state in a_state_of_each_phase(WAYS[way], random):
            with FamilyTable(size=(320, 240), seed=number, **next(hosts)) as table:
                bot = Bot(table, number, players=1)
                table.resume(SimpleNamespace(state=state))
                for _ in range(4):
                    if not table.loop._stack.slot_in_play:
                        break
                    meddle(table, random)
                    if table.name != "title" and random.random() < 0.5:
                        bot.step("braintopia")
                assert table.name in ("title", "braintopia-end", *bot.scripts["braintopia"].moves())
