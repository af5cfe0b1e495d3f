"""Builds Braintopia's flows, and begins and loads its games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pi_app.family.people import Person, Seat
from pi_app.family.remembered import Remembered
from pi_app.flows.flow import Flow
from pi_app.flows.joining import join_before
from pi_app.flows.unfinished import Unfinished, unless_unfinished
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.play import BraintopiaFlow
from pi_app.games.braintopia.flows.setup import BraintopiaSetupFlow
from pi_app.games.braintopia.flows.touch_cards import TouchCardsFlow
from pi_app.games.braintopia.rivals import climb_words
from pi_app.games.braintopia.scorebook import BestTime, BraintopiaResult, Scorebook, StruckTimes
from pi_app.games.braintopia.session import BraintopiaSave, BraintopiaSession
from pi_app.games.braintopia.tags import remembered_tags
from pi_app.games.braintopia.touch_cards import TouchCards
from pi_app.games.braintopia.usual import usual_braintopia
from pi_app.games.braintopia.words import kind_name, level_name
from pi_app.games.game import GameServices, Launcher, PlayerRecord, Resumable
from pi_app.games.session import first_step
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.rules.braintopia.game import start
from pi_app.rules.braintopia.ladder import Climb
from pi_app.rules.braintopia.setup import Entrant, Setup
from pi_app.storage.saved_games import SavedStep
from pi_app.views.parts import Choice
from pi_app.views.words.controls import seconds_words


class BraintopiaLauncher(Launcher):
    """The way into Braintopia and its touch cards."""

    def __init__(self, services: GameServices, slot: str) -> None:
        self._services = services
        self._slot = slot
        self._saves = services.store.games
        self._context = BraintopiaContext(
            services.household,
            self._begin,
            self._scorebook,
            self._entrants,
            TouchCards(services.touch_sets, remembered_tags(services.store.documents)),
            services.has_reader,
            services.random,
            usual_braintopia(services.store.documents),
        )
        self._struck = Remembered(services.store.documents, "struck-times", StruckTimes())

    def start(self, key: str) -> Flow:
        context, household = self._context, self._services.household
        if key == "touch_cards":
            return TouchCardsFlow(context)
        join = partial(
            join_before,
            household.roster,
            partial(BraintopiaSetupFlow, context),
            needs_buzzers=True,
            looks_ahead=True,
        )
        return unless_unfinished(self._saves, Unfinished(self._slot, "Braintopia"), join)

    def load(self, slot: str) -> Resumable | None:
        step = self._saves.load(slot, BraintopiaSave)
        if step is None:
            return None
        session = self._session(step)
        return Resumable(session.company, partial(self._resume, session))

    def records(self) -> Mapping[str, PlayerRecord]:
        scorebook = self._scorebook()
        return {person: _record_of(person, scorebook) for person in scorebook.people}

    def clear_time(self, person: str, key: str) -> None:
        false = [time for time in self._scorebook().times_of(person) if _key_of(time) == key]
        # In this order, a power cut between the two leaves the time as it was, to be cleared again.
        self._saves.forget_summary(self._slot)
        self._struck.change(times=(*self._struck.value.times, *false))

    def uses_tag(self, uid: str) -> bool:
        return self._context.cards.key_of(uid) is not None

    def _begin(self, seats: tuple[Seat, ...], setup: Setup) -> BraintopiaSession:
        session = self._session(first_step(BraintopiaSave(seats, start(setup))))
        session.regroup(seats)
        return session

    def _resume(self, session: BraintopiaSession, seats: tuple[Seat, ...]) -> Flow:
        session.regroup(seats)
        return BraintopiaFlow(session, self._context, resumed=True)

    def _session(self, step: SavedStep[BraintopiaSave]) -> BraintopiaSession:
        lent = self._services
        return BraintopiaSession(
            self._saves,
            self._slot,
            step,
            lent.random,
            lent.household,
            self._entrants,
            lent.screen_size,
            lambda players: self._context.usual.value.table_judges(players),
        )

    def _entrants(self, people: Sequence[Person]) -> tuple[Entrant, ...]:
        """A guest's handicap and climb are in no record, but are carried over from the game before."""
        scorebook = self._scorebook()
        if any(person.guest for person in people) and (last := self._saves.load(self._slot, BraintopiaSave)):
            players = zip(last.snapshot.seats, last.snapshot.state.players, strict=True)
            learnt = {seat.person.id: player.handicap for seat, player in players if player.handicap.cards}
            climbs = {**_climbs_in(last.snapshot), **scorebook.climbs}
            scorebook = replace(scorebook, handicaps={**learnt, **scorebook.handicaps}, climbs=climbs)
        # It would swell every save of a group's game, so there only a guest brings theirs.
        return tuple(
            replace(scorebook.entrant(person), climb=scorebook.climb_of(person.id))
            if person.guest or len(people) == 1
            else scorebook.entrant(person)
            for person in people
        )

    def _scorebook(self) -> Scorebook:
        add = partial(Scorebook.with_results, struck=self._struck.value.times)
        return self._saves.summary(self._slot, BraintopiaResult, Scorebook(), add)


def _climbs_in(save: BraintopiaSave) -> dict[str, Climb]:
    state = save.state
    climbs = [state.duel.climb] if state.duel else [entrant.climb for entrant in state.setup.entrants]
    return {seat.person.id: climb for seat, climb in zip(save.seats, climbs, strict=False)}


def _key_of(time: BestTime) -> str:
    return f"{time.kind}-{time.level}"


def _record_of(person: str, scorebook: Scorebook) -> PlayerRecord:
    times, highlight = scorebook.times_of(person), _("No Braintopia card won yet.")
    if times:
        highlight = _("Fastest answer: {time}, at {test}.").format(
            time=seconds_words(times[0].seconds), test=kind_name(times[0].kind)
        )
    if (climb := scorebook.climb_of(person)).beaten:
        highlight += " " + _("Rivals beaten: {count}.").format(count=climb_words(climb))
    lines = tuple(
        Choice(
            _key_of(time),
            f"{kind_name(time.kind)} ({level_name(time.level)})",
            spec_of(time.kind).emoji,
            seconds_words(time.seconds),
        )
        for time in times
    )
    note = _("A time runs from the card's face to your buzz, and counts when your answer was right.")
    return PlayerRecord(scorebook.wins.get(person, 0), highlight, lines, note)
