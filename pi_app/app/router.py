"""Builds the flow for each request, and hands it only what it needs."""

from pi_app.app.games import GAMES
from pi_app.app.services import Services
from pi_app.family.animals import adopt_animals
from pi_app.family.people import Person
from pi_app.family.touch_sets import TouchSets
from pi_app.flows.dialogs import Tell
from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.flows.requests import Continue, Destination, Start
from pi_app.flows.reseating import ReseatFlow
from pi_app.games.game import GameServices, Launcher, offering, owner_of
from pi_app.input.arbiter import Arbiter
from pi_app.language import _
from pi_app.menus.assigning import AssignFlow
from pi_app.menus.natural_voice import NaturalVoiceFlow
from pi_app.menus.people import PeopleFlow
from pi_app.menus.phone import PhoneFlow
from pi_app.menus.questions.library import QuestionLibrary
from pi_app.menus.questions.menu import QuestionsFlow
from pi_app.menus.settings import SettingsFlow
from pi_app.menus.sound_output import SoundOutputFlow
from pi_app.menus.table_test import TableTestFlow
from pi_app.views.general import Message


class Router:
    """The way from a request to a flow: the menus are built here, and a game's flows by its launcher."""

    def __init__(
        self, services: Services, household: Household, arbiter: Arbiter, touch_sets: TouchSets
    ) -> None:
        self._services = services
        self._household = household
        self._arbiter = arbiter
        lent = GameServices(
            household,
            services.store,
            services.folder,
            services.random,
            self._has_reader,
            lambda: services.display.surface.get_size(),
            services.run_later,
            touch_sets,
        )
        self._launchers = {game: game.launcher(lent) for game in GAMES}
        adopt_animals(household.roster, services.store.documents, services.rig.config.names, self._players)

    def open(self, request: Destination | Start | Continue) -> Flow:
        services, household, rig = self._services, self._household, self._services.rig
        match request:
            case Start(key):
                return self._launchers[offering(key, GAMES)].start(key)
            case Continue(slot):
                return self._continue(slot)
            case Destination.SETTINGS:
                return SettingsFlow(household.settings, household.host, GAMES)
            case Destination.SOUND_OUTPUT:
                return SoundOutputFlow(household.settings, services.sound)
            case Destination.NATURAL_VOICE:
                return NaturalVoiceFlow(services.voice_download, self._everybody())
            case Destination.PHONE:
                return PhoneFlow(services.phone)
            case Destination.TABLE_TEST:
                return TableTestFlow(rig, self._arbiter)
            case Destination.ASSIGN_BUTTONS:
                return AssignFlow(rig.assigner, rig.buttons)
            case Destination.QUESTIONS:
                return QuestionsFlow(QuestionLibrary(services.store, services.find_files, services.run_later))
            case Destination.PEOPLE:
                return PeopleFlow(household.roster, list(self._launchers.values()), self._has_reader)

    def as_saved(self, slot: str) -> Flow | None:
        """The slot's game, with everyone where they sat."""
        saved = self._launcher_of(slot).load(slot)
        return saved.resume(saved.company.seats) if saved else None

    def _continue(self, slot: str) -> Flow:
        launcher = self._launcher_of(slot)
        if slot not in self._services.store.games.unfinished():
            return launcher.next_game(slot)
        if saved := launcher.load(slot):
            return ReseatFlow(self._household.roster, saved.company, saved.resume)
        text = _(
            "It is damaged, or from a newer version of Topia Table. It is kept, even if you start a new game."
        )
        return Tell("unreadable-save", _("This saved game can't be read"), Message("💾", text))

    def _has_reader(self) -> bool:
        return self._services.rig.reader.works

    def _players(self) -> set[str]:
        """The ids of all who have a record, or a seat in an unfinished game."""
        slots = [slot for slot in self._services.store.games.unfinished() if owner_of(slot, GAMES)]
        saves = filter(None, (self._launcher_of(slot).load(slot) for slot in slots))
        seated = {seat.person.id for saved in saves for seat in saved.company.seats}
        return seated.union(*(launcher.records() for launcher in self._launchers.values()))

    def _launcher_of(self, slot: str) -> Launcher:
        game = owner_of(slot, GAMES)
        assert game, "no screen offers the save of an unknown game"
        return self._launchers[game]

    def _everybody(self) -> list[Person]:
        """With the guests who are at the table."""
        roster = self._household.roster
        return [*roster.people, *roster.people_in(roster.seated)]
