"""Begins games, and takes saved ones up again. Each slot of the store holds one game."""

from random import Random

from pi_app.app.braintopia_game import BraintopiaGame, BraintopiaSave
from pi_app.app.quiztopia_game import QuiztopiaGame, QuiztopiaSave
from pi_app.app.saved_game import first_step
from pi_app.family.players import Seat
from pi_app.family.records import BraintopiaResult, Records
from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.family.slots import BRAINTOPIA, QUIZTOPIA, team_slot
from pi_app.questions.bank import Bank
from pi_app.rules.braintopia import game as braintopia
from pi_app.rules.braintopia.setup import Setup as BraintopiaSetup
from pi_app.rules.quiztopia import game as quiztopia
from pi_app.rules.quiztopia.setup import Setup as QuiztopiaSetup
from pi_app.storage.saved_games import SavedStep
from pi_app.storage.store import Store


class Shelf:
    def __init__(self, store: Store, settings: Remembered[Settings], random: Random) -> None:
        self._games = store.games
        self._settings = settings
        self._random = random
        self.bank = Bank(store)
        # The slot of the game that was last begun or taken up.
        self.in_use = ""

    def begin_braintopia(self, seats: tuple[Seat, ...], setup: BraintopiaSetup) -> BraintopiaGame:
        game = self._braintopia(first_step(BraintopiaSave(seats, braintopia.start(setup))))
        game.reseat(seats)
        return game

    def begin_quiztopia(
        self, seats: tuple[Seat, ...], setup: QuiztopiaSetup, own_packs_only: bool
    ) -> QuiztopiaGame:
        slot = team_slot(setup.team_id) if setup.team_id else QUIZTOPIA
        game = self._quiztopia(slot, first_step(QuiztopiaSave(seats, quiztopia.start(setup), own_packs_only)))
        game.reseat(seats)
        return game

    def load(self, slot: str) -> BraintopiaGame | QuiztopiaGame | None:
        """None if no step of it can be read. The store then has a notice."""
        if slot == BRAINTOPIA:
            race = self._games.load(slot, BraintopiaSave)
            return self._braintopia(race) if race else None
        quiz = self._games.load(slot, QuiztopiaSave)
        return self._quiztopia(slot, quiz) if quiz else None

    def records(self) -> Records:
        return Records(self._games.results(BRAINTOPIA, BraintopiaResult))

    def _braintopia(self, step: SavedStep[BraintopiaSave]) -> BraintopiaGame:
        self.in_use = BRAINTOPIA
        return BraintopiaGame(
            self._games, BRAINTOPIA, step, self._random, lambda: self._settings.value.colour_blind
        )

    def _quiztopia(self, slot: str, step: SavedStep[QuiztopiaSave]) -> QuiztopiaGame:
        self.in_use = slot
        return QuiztopiaGame(self._games, slot, step, self._random, self.bank)
