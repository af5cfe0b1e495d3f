"""Builds the flow for each place that can be asked for, and hands it only what it needs."""

from collections.abc import Callable
from functools import cached_property, partial

from pi_app.app.braintopia_game import BraintopiaGame
from pi_app.app.quiztopia_game import QuiztopiaGame
from pi_app.app.shelf import Shelf
from pi_app.app.workings import Workings
from pi_app.decks.load import load_deck
from pi_app.family import slots
from pi_app.family.players import Seat
from pi_app.family.tags import remembered_tags
from pi_app.family.teams import Teams
from pi_app.family.usual_games import usual_braintopia, usual_quiztopia
from pi_app.flows.assigning import AssignFlow
from pi_app.flows.braintopia.match import Box as BraintopiaBox
from pi_app.flows.braintopia.play import BraintopiaFlow
from pi_app.flows.braintopia.setup import BraintopiaSetupFlow
from pi_app.flows.campaign.map import MapFlow
from pi_app.flows.campaign.teams import TeamsFlow
from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.flows.questions.library import Library
from pi_app.flows.questions.menu import QuestionsFlow
from pi_app.flows.quiztopia.box import Box as QuiztopiaBox
from pi_app.flows.quiztopia.play import QuiztopiaFlow
from pi_app.flows.quiztopia.setup import QuiztopiaSetupFlow
from pi_app.flows.quiztopia.starting import gather_players
from pi_app.flows.records import RecordsFlow
from pi_app.flows.requests import Continue, Place
from pi_app.flows.seating import JoinFlow, ReseatFlow
from pi_app.flows.settings import SettingsFlow
from pi_app.flows.sound_output import SoundOutputFlow
from pi_app.flows.table_test import TableTestFlow
from pi_app.flows.touch_cards import TouchCardsFlow
from pi_app.flows.unfinished import ContinueOrNewFlow, unfinished_game
from pi_app.input.arbiter import Arbiter
from pi_app.screen.glyphs import missing_glyphs


class Places:
    def __init__(self, workings: Workings, household: Household, arbiter: Arbiter) -> None:
        self._workings = workings
        self._household = household
        self._arbiter = arbiter
        self._store = store = workings.store
        self._shelf = Shelf(store, household.settings, workings.random)
        self._teams = Teams(store.documents, store.games)
        self._tags = remembered_tags(store.documents)

    def open(self, place: Place | Continue) -> Flow:
        rig, roster = self._workings.rig, self._household.roster
        match place:
            case Continue(slot):
                return self._continue(slot)
            case Place.BRAINTOPIA:
                usual = usual_braintopia(self._store.documents)
                set_up = partial(BraintopiaSetupFlow, self._braintopia_box, usual)
                return self._new_game(slots.BRAINTOPIA, partial(JoinFlow, roster, set_up))
            case Place.QUIZTOPIA:
                box = self._quiztopia_box()
                gather = partial(gather_players, box, partial(QuiztopiaSetupFlow, box))
                return self._new_game(slots.QUIZTOPIA, gather)
            case Place.CAMPAIGN:
                return TeamsFlow(self._quiztopia_box(), self._teams)
            case Place.SETTINGS:
                return SettingsFlow(self._household.settings)
            case Place.SOUND_OUTPUT:
                return SoundOutputFlow(self._household.settings, self._workings.sound)
            case Place.TOUCH_CARDS:
                return TouchCardsFlow(self._tags, self._household.settings, lambda: rig.has_reader)
            case Place.TABLE_TEST:
                return TableTestFlow(rig, self._arbiter)
            case Place.ASSIGN_BUTTONS:
                return AssignFlow(rig)
            case Place.QUESTIONS:
                return QuestionsFlow(self._library())
            case Place.RECORDS:
                return RecordsFlow(roster, self._shelf.records())

    def game_in_use(self) -> Flow | None:
        """The game that was being played, as its save has it."""
        game = self._shelf.load(self._shelf.in_use)
        return self._resume(game, game.seats) if game else None

    @cached_property
    def _braintopia_box(self) -> BraintopiaBox:
        shelf, workings = self._shelf, self._workings
        return BraintopiaBox(
            self._household,
            shelf.begin_braintopia,
            shelf.records,
            self._tags,
            lambda: workings.rig.has_reader,
            workings.random,
        )

    def _quiztopia_box(self) -> QuiztopiaBox:
        """Made afresh, so that an edit to the family's cards needs no restart."""
        return QuiztopiaBox(
            self._household,
            load_deck(self._workings.folder),
            usual_quiztopia(self._store.documents),
            self._shelf.begin_quiztopia,
            partial(self._shelf.bank.empty_categories, own_packs_only=True),
            self._workings.random,
        )

    def _library(self) -> Library:
        workings = self._workings
        return Library(self._store, load_deck(), workings.find_files, missing_glyphs, workings.run_later)

    def _new_game(self, slot: str, start: Callable[[], Flow]) -> Flow:
        if slot in self._store.games.unfinished():
            return ContinueOrNewFlow(unfinished_game(slot, self._store.documents), start)
        return start()

    def _continue(self, slot: str) -> Flow:
        """The slot's unfinished game; with none, the way to its next one."""
        if slot in self._store.games.unfinished():
            if game := self._shelf.load(slot):
                return ReseatFlow(self._household.roster, game.seats, partial(self._resume, game))
            self._store.games.discard(slot)
        if team := self._teams.find(slots.team_of(slot)):
            return MapFlow(self._quiztopia_box(), self._teams, team)
        return self.open(Place.BRAINTOPIA if slot == slots.BRAINTOPIA else Place.QUIZTOPIA)

    def _resume(self, game: BraintopiaGame | QuiztopiaGame, seats: tuple[Seat, ...]) -> Flow:
        game.reseat(seats)
        if isinstance(game, BraintopiaGame):
            return BraintopiaFlow(game, self._braintopia_box, resumed=True)
        return QuiztopiaFlow(game, self._quiztopia_box(), resumed=True)
