"""Presses, holds, scans, clicks, types and unplugs at random. A bot's steps carry it deep into the games."""

from collections import Counter
from random import Random

import pygame

from pi_app.config.pins import BUTTON_PINS
from pi_app.config.sources import Pin
from pi_app.games.braintopia.demo import UIDS
from pi_app.input.controls import BUZZERS, Control
from pi_app.simulation.bot import Bot
from tests.table import GREEN, RED, WHITE

KEYS = [
    pygame.K_SPACE,
    pygame.K_RETURN,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_ESCAPE,
    pygame.K_q,
    pygame.K_1,
]
# The menu, the way out of it, and a few screens stacked on the title.
LONGEST_WAY_HOME = 14
GO_ON_BY_THEMSELVES = ("assign-button", "restoring", "buzzed")


class Monkey:
    def __init__(self, table, seed):
        self.table, self.random = table, Random(seed)
        table.patient = False
        self.visits = Counter()
        self._bot = Bot(table, seed, players=3)
        self._antics = {
            self.tap: 40,
            self.click: 20,
            self.buzz: 12,
            self.hold: 3,
            self.rattle: 6,
            self.key: 6,
            self.scan: 4,
            self.dawdle: 2,
            self.unplug: 1,
            self.touch_a_free_pin: 0.2,
            self.lose_or_find_the_voice: 0.2,
        }

    def act(self):
        self.random.choices(list(self._antics), self._antics.values())[0]()
        self.visits[self.table.name] += 1
        name = self.table.name
        assert self.table.screen.hints or name in GO_ON_BY_THEMSELVES, f"{name} names no button"

    def play_sensibly(self, steps):
        self.calm_down()
        for _ in range(steps):
            games = [
                game
                for game in ("braintopia", "quiztopia", "buzzer-quiz")
                if self.table.name in self._bot.scripts[game].moves()
            ]
            if not games and not self.table.name.startswith("example-"):
                return
            self._bot.step(next(iter(games), "braintopia"))

    def go_home(self):
        """There is no dead end if the buttons alone lead back to the title."""
        table = self.table
        for _ in range(LONGEST_WAY_HOME):
            self.calm_down()
            if table.name == "title":
                return
            if table.name == "assign-button":
                table.wait(21)
            elif table.name in ("menu", "welcome"):
                table.choose("leave" if table.name == "menu" else "play")
            else:
                table.hold(WHITE)
        raise AssertionError(f"no way home from {table.name}")

    def calm_down(self):
        rig = self.table.wiring.rig
        for control, pin in BUTTON_PINS.items():
            self.table.wiring.drive(control, False)
            if rig.config.pins[control] != pin or Pin(pin) in rig.config.normally_closed:
                rig.assigner.assign(control, Pin(pin))
        self.table.wait(0.3)

    def tap(self):
        self.table.wait(self.random.choice([0, 0.45]))
        self.table.press(self.random.choice([GREEN, GREEN, RED, WHITE, WHITE]))

    def buzz(self):
        self.table.press(self.random.choice(BUZZERS))

    def hold(self):
        self.table.press(self.random.choice(list(Control)), self.random.uniform(0.6, 1.2))

    def rattle(self):
        """One edge, which may leave the button down while other things happen."""
        self.table.wiring.drive(self.random.choice(list(Control)), self.random.random() < 0.4)
        self.table.wait(self.random.choice([0, 0.001, 0.004, 0.03]))

    def click(self):
        targets = [rect for rect, _ in self.table.display.scene.targets]
        area = self.random.choice([*targets, self.table.display.surface.get_rect()])
        position = (area[0] + self.random.randrange(area[2]), area[1] + self.random.randrange(area[3]))
        self._post(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)

    def key(self):
        self._post(pygame.KEYDOWN, pygame.KEYUP, key=self.random.choice(KEYS))

    def scan(self):
        self.table.scan(self.random.choice([*UIDS.values(), "00112233"]))

    def lose_or_find_the_voice(self):
        self.table.voice.available = not self.table.voice.available
        self.table.wait(0.01)

    def dawdle(self):
        self.table.wait(self.random.expovariate(1 / 4))

    def unplug(self):
        wiring = self.table.wiring
        wiring.unplug_reader() if self.random.random() < 0.3 else wiring.plug_reader()
        self.table.wait(0.1)

    def touch_a_free_pin(self):
        for down in (True, False):
            self.table.wiring.drive_pin(4, down)
            self.table.wait(0.2)

    def _post(self, down, up, **fields):
        for kind in (down, up):
            pygame.event.post(pygame.event.Event(kind, **fields))
            self.table.wait(self.random.choice([0, 0.05, 0.45]))
