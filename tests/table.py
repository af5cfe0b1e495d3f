"""The simulated table, with short cuts to the moment that a test is about."""

from dataclasses import replace
from unittest.mock import patch

from pi_app.app.games import GAMES
from pi_app.devices.window import open_window
from pi_app.family.animals import ANIMALS
from pi_app.family.people import Seat
from pi_app.family.roster import Roster
from pi_app.games.braintopia import demo as braintopia_demo
from pi_app.games.game import owner_of
from pi_app.games.quiztopia.demo import choose_in_the_city
from pi_app.games.quiztopia.flows.moments import MOMENTS
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.games.quiztopia.views import CityView
from pi_app.input.controls import BUZZERS, Control
from pi_app.rules.braintopia.state import State as BraintopiaState
from pi_app.screen import display
from pi_app.screen.painter import Painter
from pi_app.screen.scene import Text
from pi_app.simulation.bot import prepare
from pi_app.simulation.table import TAP_SECONDS, Table
from pi_app.storage.store import Store

ONE, TWO, THREE, FOUR, FIVE, SIX, GREEN, RED, WHITE = Control
SEATS = tuple(map(Seat, ANIMALS.values(), BUZZERS))


class Unpainted(Painter):
    """Painting would take most of the tests' time, and few of them look at a pixel."""

    def prepare(self, nodes, backdrop):
        pass

    def paint(self, nodes, backdrop, hurry):
        return []


class FamilyTable(Table):
    """With no store it has been welcomed, knows its touch cards and the `people`, and shows no examples."""

    # Whether it lets the moments of Quiztopia pass before a press returns.
    patient = True

    def __init__(
        self, store=None, size=(800, 480), seed=1, folder=None, people=None, painted=False, **options
    ):
        self.sounds = []
        options.setdefault("play_sound", lambda cue, volume: self.sounds.append(cue))
        self.music = []
        options.setdefault("play_music", self._note_music)
        fresh = store is None
        store = prepare(Store.in_memory(), UsualQuiztopia()) if fresh else store
        for person in (ANIMALS.values() if people is None else people) if fresh else ():
            Roster(store.documents).remember(person)
        with patch.object(display, "Painter", Painter if painted else Unpainted):
            super().__init__(open_window(size, False), store, seed, folder, **options)
        if fresh:
            self.settings.change(examples=False)

    def _note_music(self, piece, volume):
        if self.music[-1:] != [piece]:
            self.music.append(piece)

    @property
    def name(self):
        return self.screen.name

    @property
    def words(self):
        """All the text that is drawn, once the animations are over."""
        nodes = self.display.scene.nodes(float("inf"))
        return " ".join(node.text for node in nodes if isinstance(node, Text))

    @property
    def seated(self):
        """On the screen for joining: the name at each place that is taken."""
        return {
            tile.buzzer: tile.badge.name for tile in self.screen.body.tiles if tile.badge and not tile.offered
        }

    def person(self, person_id):
        """As the store has them."""
        return Roster(self.store.documents).find(person_id)

    def value_of(self, key):
        return self.screen.choices[self.keys.index(key)].value

    def press(self, control, seconds=TAP_SECONDS):
        super().press(control, seconds)
        if self.patient and self.name in MOMENTS:
            self.watch()

    def choose(self, key):
        if isinstance(self.screen.body, CityView):
            choose_in_the_city(self, key)
        else:
            super().choose(key)

    def go(self, *keys):
        for key in keys:
            self.choose(key)
        return self

    def join(self, players):
        for buzzer in BUZZERS[:players]:
            self.press(buzzer)
        for buzzer in self.seated.keys() & BUZZERS[players:]:
            self.hold(buzzer)
        return self.go("go-on")

    def menu(self, *keys):
        self.hold(WHITE)
        return self.go(*keys)

    def resume(self, game, seats=None, game_id="arranged"):
        """From the title into a game of the rules' tests, by way of its save."""
        state = game.state
        seats = seats or SEATS[: state.setup.players]
        self._slot = "braintopia" if isinstance(state, BraintopiaState) else "quiztopia"
        self.store.games.save(self._slot, game_id, 0, save_kind(self._slot)(seats, state))
        self.wait(1.1)
        return self.go("continue", "same-seats")

    @property
    def saved(self):
        """The state of the resumed game, as the store has it."""
        return self.saved_in(self._slot)

    def saved_in(self, slot):
        return self.store.games.load(slot, save_kind(slot)).snapshot.state

    def wait_for(self, name, most=60):
        end = self.clock() + most
        while self.name != name:
            assert self.clock() < end, f"still on {self.name}, not on {name}"
            self.wait(0.02)
        return self

    def watch(self):
        """Until the moments on screen have ended by themselves."""
        while self.name in (*braintopia_demo.MOMENTS, *MOMENTS):
            self.wait(0.1)
        return self

    def race(self):
        self.watch()
        self.answer(GREEN)
        return self.wait_for("race")

    def leave(self):
        return self.menu("leave")


def save_kind(slot):
    return owner_of(slot, GAMES).save_type()


def with_question(game, **fields):
    """The game, at a question with these fields."""
    phase = game.ask().phase
    turn = replace(phase.turn, question=replace(phase.turn.question, **fields))
    return game.arrange(phase=replace(phase, turn=turn))
