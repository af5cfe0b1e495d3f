"""Builds the flow for each request, and hands it only what it needs."""

from pi_app.app.games import GAMES
from pi_app.app.services import Services
from pi_app.flows.dialogs import Tell
from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.flows.requests import Continue, Destination, Start
from pi_app.flows.seating import ReseatFlow
from pi_app.games.game import GameServices, Launcher, offering, owner_of
from pi_app.input.arbiter import Arbiter
from pi_app.language import _
from pi_app.menus.assigning import AssignFlow
from pi_app.menus.questions.library import QuestionLibrary
from pi_app.menus.questions.menu import QuestionsFlow
from pi_app.menus.records import RecordsFlow
from pi_app.menus.settings import SettingsFlow
from pi_app.menus.sound_output import SoundOutputFlow
from pi_app.menus.table_test import TableTestFlow
from pi_app.views.general import Message


class Router:
    """The way from a request to a flow: the menus are built here, and a game's flows by its launcher."""

    def __init__(self, services: Services, household: Household, arbiter: Arbiter) -> None:
        self._services = services
        self._household = household
        self._arbiter = arbiter
        lent = GameServices(
            household, services.store, services.folder, services.random, lambda: services.rig.reader.works
        )
        self._launchers = {game: game.launcher(lent) for game in GAMES}

    def open(self, request: Destination | Start | Continue) -> Flow:
        services, household, rig = self._services, self._household, self._services.rig
        match request:
            case Start(key):
                return self._launchers[offering(key, GAMES)].start(key)
            case Continue(slot):
                return self._continue(slot)
            case Destination.SETTINGS:
                return SettingsFlow(household.settings, GAMES)
            case Destination.SOUND_OUTPUT:
                return SoundOutputFlow(household.settings, services.sound)
            case Destination.TABLE_TEST:
                return TableTestFlow(rig, self._arbiter)
            case Destination.ASSIGN_BUTTONS:
                return AssignFlow(rig.assigner, rig.buttons)
            case Destination.QUESTIONS:
                return QuestionsFlow(QuestionLibrary(services.store, services.find_files, services.run_later))
            case Destination.RECORDS:
                return RecordsFlow(household.roster, [each.records() for each in self._launchers.values()])

    def as_saved(self, slot: str) -> Flow | None:
        """The slot's game, with everyone where they sat."""
        saved = self._launcher_of(slot).load(slot)
        return saved.resume(saved.seats) if saved else None

    def _continue(self, slot: str) -> Flow:
        launcher = self._launcher_of(slot)
        if slot not in self._services.store.games.unfinished():
            return launcher.next_game(slot)
        if saved := launcher.load(slot):
            return ReseatFlow(self._household.roster, saved.seats, saved.resume)
        text = _(
            "It is damaged, or from a newer version of Topia Table. It is kept, even if you start a new game."
        )
        return Tell("unreadable-save", _("This saved game can't be read"), Message("💾", text))

    def _launcher_of(self, slot: str) -> Launcher:
        game = owner_of(slot, GAMES)
        assert game, "no screen offers the save of an unknown game"
        return self._launchers[game]
