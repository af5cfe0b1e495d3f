"""Builds Braintopia's flows, and begins and loads its games."""

from collections.abc import Mapping
from functools import partial

from pi_app.family.players import Animal, Seat
from pi_app.flows.flow import Flow
from pi_app.flows.seating import JoinFlow
from pi_app.flows.unfinished import Unfinished, unless_unfinished
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.play import BraintopiaFlow
from pi_app.games.braintopia.flows.setup import BraintopiaSetupFlow
from pi_app.games.braintopia.flows.touch_cards import TouchCardsFlow
from pi_app.games.braintopia.scorebook import BraintopiaResult, Scorebook
from pi_app.games.braintopia.session import BraintopiaSave, BraintopiaSession
from pi_app.games.braintopia.tags import remembered_tags
from pi_app.games.braintopia.usual import usual_braintopia
from pi_app.games.braintopia.words import kind_name, level_name
from pi_app.games.game import GameServices, Launcher, PlayerRecord, Resumable
from pi_app.games.session import first_step
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.rules.braintopia.game import start
from pi_app.rules.braintopia.setup import Setup
from pi_app.storage.saved_games import SavedStep
from pi_app.views.parts import Choice
from pi_app.views.words.players import seconds_words


class BraintopiaLauncher(Launcher):
    """The way into Braintopia and its touch cards."""

    def __init__(self, services: GameServices, slot: str) -> None:
        self._services = services
        self._slot = slot
        self._saves = services.store.games
        tags = remembered_tags(services.store.documents)
        self._context = BraintopiaContext(
            services.household, self._begin, self._scorebook, tags, services.has_reader, services.random
        )

    def start(self, key: str) -> Flow:
        context, household = self._context, self._services.household
        if key == "touch_cards":
            return TouchCardsFlow(context.tags, household.settings, context.has_reader)
        set_up = partial(BraintopiaSetupFlow, context, usual_braintopia(self._services.store.documents))
        join = partial(JoinFlow, household.roster, set_up)
        return unless_unfinished(self._saves, Unfinished(self._slot, "Braintopia"), join)

    def load(self, slot: str) -> Resumable | None:
        step = self._saves.load(slot, BraintopiaSave)
        return Resumable(step.snapshot.seats, partial(self._resume, step)) if step else None

    def records(self) -> Mapping[Animal, PlayerRecord]:
        scorebook = self._scorebook()
        return {animal: _record_of(animal, scorebook) for animal in Animal}

    def _begin(self, seats: tuple[Seat, ...], setup: Setup) -> BraintopiaSession:
        return self._session(first_step(BraintopiaSave(seats, start(setup))), seats)

    def _resume(self, step: SavedStep[BraintopiaSave], seats: tuple[Seat, ...]) -> Flow:
        return BraintopiaFlow(self._session(step, seats), self._context, resumed=True)

    def _session(self, step: SavedStep[BraintopiaSave], seats: tuple[Seat, ...]) -> BraintopiaSession:
        settings, random = self._services.household.settings, self._services.random
        session = BraintopiaSession(
            self._saves, self._slot, step, random, lambda: settings.value.colour_blind
        )
        session.reseat(seats)
        return session

    def _scorebook(self) -> Scorebook:
        return self._saves.summary(self._slot, BraintopiaResult, Scorebook(), Scorebook.with_results)


def _record_of(animal: Animal, scorebook: Scorebook) -> PlayerRecord:
    times, highlight = scorebook.times_of(animal), _("No Braintopia card won yet.")
    if times:
        highlight = _("Fastest answer: {time}, at {test}.").format(
            time=seconds_words(times[0].seconds), test=kind_name(times[0].kind)
        )
    lines = tuple(
        Choice(
            f"{time.kind}-{time.level}",
            f"{kind_name(time.kind)} ({level_name(time.level)})",
            spec_of(time.kind).emoji,
            seconds_words(time.seconds),
        )
        for time in times
    )
    note = _("A time runs from the card's face to your buzz, and counts when your answer was right.")
    return PlayerRecord(scorebook.wins.get(animal, 0), highlight, lines, note)
