"""Quiztopia's rules joined to the question bank and the store."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from random import Random
from typing import ClassVar

from pi_app.family.animals import seat_people_for_animals
from pi_app.family.people import Company, Person, Seat
from pi_app.family.remembered import Remembered
from pi_app.flows.audience import audience_of, second_language
from pi_app.flows.household import Household
from pi_app.games.quiztopia.recent import RecentGames
from pi_app.games.session import GameSession, company_of, merge_seats, seats_after_undo
from pi_app.questions.audience import Audience
from pi_app.questions.bank import Bank, SearchTooLong
from pi_app.questions.pacing import MediaPace
from pi_app.questions.shipped import SHIPPED_PACK
from pi_app.questions.side_by_side import translation_beside
from pi_app.rules.question import Category, Question, QuestionLevel
from pi_app.rules.quiztopia import game, phases, undo
from pi_app.rules.quiztopia.asking import void_question
from pi_app.rules.quiztopia.campaign import result_of
from pi_app.rules.quiztopia.events import Event, QuestionRetired
from pi_app.rules.quiztopia.moves import DealQuestion, Move, Regroup
from pi_app.rules.quiztopia.setup import Entrant
from pi_app.rules.quiztopia.state import State
from pi_app.storage.codec import Json, Upgrade, each_object
from pi_app.storage.saved_games import SavedGames, SavedStep

# A large pack that is nearly used up has to be read through, which is too slow for a mere guess.
PAGES_A_PEEK = 3
_BeforeTheAnswer = phases.Asking | phases.ReadingOut


def _note_the_plenary(save: Json) -> Json:
    """In version 1 any second tip card meant a plenary, and one that has begun goes on."""
    for turn in each_object(save, "Turn"):
        turn["plenary"] = save["state"]["setup"]["plenary"] and turn["flips"] >= 2
    return save


@dataclass(frozen=True, slots=True)
class QuiztopiaSave:
    """A snapshot of a game of Quiztopia. `asked` has the ids of its questions so far.

    With `own_packs_only`, no shipped question is shown until the family `accepts_shipped` ones.
    """

    UPGRADES: ClassVar[tuple[Upgrade, ...]] = (_note_the_plenary, seat_people_for_animals)

    seats: tuple[Seat, ...]
    state: State
    own_packs_only: bool = False
    asked: tuple[str, ...] = ()
    pace: MediaPace = field(default_factory=MediaPace)
    accepts_shipped: bool = False

    @property
    def withheld(self) -> Question | None:
        """The shipped question that has been dealt, and waits for the family's yes."""
        phase = self.state.phase
        if self.own_packs_only and not self.accepts_shipped and isinstance(phase, _BeforeTheAnswer):
            question = phase.turn.question
            return question if question and question.pack == SHIPPED_PACK else None
        return None


class QuiztopiaSession(GameSession[QuiztopiaSave, State]):
    """A game of Quiztopia in progress, which draws its own questions."""

    def __init__(
        self,
        games: SavedGames,
        slot: str,
        step: SavedStep[QuiztopiaSave],
        random: Random,
        bank: Bank,
        household: Household,
        recent: Remembered[RecentGames],
    ) -> None:
        super().__init__(games, slot, step)
        self._random = random
        self._bank = bank
        self._household = household
        self._roster = household.roster
        self._recent = recent
        # Good until the next deal.
        self._peeked: dict[tuple[phases.NeedsQuestion, Audience], Question | None] = {}

    @property
    def company(self) -> Company:
        return company_of(self.seats, self.state.present, needs_buzzers=False)

    @property
    def own_packs_only(self) -> bool:
        return self.save.own_packs_only

    @property
    def has_run_out(self) -> bool:
        return self.save.withheld is not None

    def accept_shipped(self) -> None:
        if question := self.save.withheld:
            save = replace(self.save, accepts_shipped=True)
            self._write(save, False, result_of(save.state), False, (question.id,))

    @property
    def record_run(self) -> int:
        """The most right answers in a row in any other finished game."""
        return self._recent.value.without(self._game_id).record_run

    def peek(self, wanted: phases.NeedsQuestion) -> Question | None:
        """The question that the next deal would bring, if that is quick to tell. It changes no deal."""
        key = (wanted, self._audience(self.save, wanted.player))
        if key not in self._peeked:
            try:
                self._peeked[key] = self._draw(self.save, wanted, copy(self._random), PAGES_A_PEEK)
            except SearchTooLong:
                self._peeked[key] = None
        return self._peeked[key]

    def beneath(self, question: Question) -> Question | None:
        """The translation to show with the question now, if there is one and it is wanted."""
        # Saves from before questions had a language hold English ones.
        second = second_language(self._household, _seated(self.save), question.language or "en")
        return translation_beside(question, second) if second else None

    def play(self, move: Move) -> tuple[Event, ...]:
        state, events = game.apply(self.state, move)
        for event in events:
            if isinstance(event, QuestionRetired):
                self._bank.retire(event.question_id)
        return events + self._keep(replace(self.save, state=state), undo.is_decision(move))

    def regroup(self, seats: tuple[Seat, ...]) -> None:
        state = self.state
        everyone, present = merge_seats(self.seats, seats)
        if present == state.present:
            self._keep(replace(self.save, seats=everyone))
        if state.ending is None:
            self._enter(everyone, present)
        if self.has_run_out and (turn := self.state.turn):
            # The game may have been put aside to import more.
            self._keep(replace(self.save, state=void_question(self.state, turn)))

    def take_up_levels(self) -> None:
        """Plays on with the levels and helpers that the people have now."""
        self._enter(self.seats, self.state.present)

    def _enter(self, seats: tuple[Seat, ...], present: tuple[int, ...]) -> None:
        people = self._roster.people_in(seats)
        away = tuple(player for player in range(len(seats)) if player not in present)
        # Seated first, so that a leaver's turn goes to whoever is on their left now.
        before = replace(self.state, seating=_clockwise(seats))
        state, _events = game.apply(before, Regroup(_entrants(people, present), away))
        if state != self.state:
            self._keep(replace(self.save, seats=seats, state=state), decision=present != self.state.present)

    def _rewind_to(self, earlier: QuiztopiaSave) -> None:
        for question_id in set(self.state.retired) - set(earlier.state.retired):
            self._bank.restore(question_id)
        if self.state.ending:
            self._recent.value = self._recent.value.without(self._game_id)
        seats = seats_after_undo(earlier.seats, earlier.state.present, self.company)
        self._keep(replace(self.save, seats=seats, state=undo.rewind(earlier.state, self.state)))
        self.take_up_levels()

    def _keep(self, save: QuiztopiaSave, decision: bool = False) -> tuple[Event, ...]:
        seen: tuple[str, ...] = ()
        events: tuple[Event, ...] = ()
        seats = tuple(map(self._roster.current_seat, save.seats))
        save = replace(save, seats=seats, state=replace(save.state, seating=_clockwise(seats)))
        if isinstance(save.state.phase, phases.NeedsQuestion):
            question = (
                None if save.state.setup.own_cards else self._draw(save, save.state.phase, self._random)
            )
            self._peeked.clear()
            seen = (question.id,) if question else ()
            state, events = game.apply(save.state, DealQuestion(question))
            pace = save.pace.after(question) if question else save.pace
            save = replace(save, state=state, asked=save.asked + seen, pace=pace)
        finished = isinstance(save.state.phase, phases.GameOver)
        self._write(save, decision, result_of(save.state), finished, () if save.withheld else seen)
        if finished:
            self._recent.value = self._recent.value.with_game(self._game_id, seats, save.state)
        return events

    def _draw(
        self, save: QuiztopiaSave, wanted: phases.NeedsQuestion, random: Random, most_pages: float = inf
    ) -> Question | None:
        """The family's packs fill each other's gaps. Only when they are used up do shipped questions come."""
        draw = partial(
            self._bank.draw,
            level=wanted.level,
            random=random,
            avoid=save.asked,
            audience=self._audience(save, wanted.player),
            pace=save.pace,
            most_pages=most_pages,
        )
        if save.own_packs_only:
            categories = (wanted.category, *random.sample(list(Category), len(Category)))
            drawn = (draw(category, own_packs_only=True) for category in categories)
            fresh = (question for question in drawn if question and question.id not in save.asked)
            if question := _best_suited(fresh, wanted.level, save.state.setup.levels):
                return replace(question, category=wanted.category)
        return draw(wanted.category)

    def _audience(self, save: QuiztopiaSave, player: int) -> Audience:
        person = self._roster.current(save.seats[player].person)
        return audience_of(self._household, person, _seated(save))


def _seated(save: QuiztopiaSave) -> tuple[Seat, ...]:
    return tuple(save.seats[player] for player in save.state.present)


def _best_suited(
    questions: Iterable[Question], level: QuestionLevel, levels: Sequence[QuestionLevel]
) -> Question | None:
    """A little child gets the easiest of any category, and nobody else takes what was written for them."""
    if level is QuestionLevel.LITTLE:
        return min(questions, key=lambda question: list(QuestionLevel).index(question.level), default=None)
    reserved = QuestionLevel.LITTLE if QuestionLevel.LITTLE in levels else None
    return next((question for question in questions if question.level is not reserved), None)


def _entrants(people: Sequence[Person], present: tuple[int, ...]) -> tuple[Entrant, ...]:
    helpers = {people[player].id: player for player in present if not people[player].may_have_a_helper}
    # While a child's helper is away, another stands in.
    stand_in = next(iter(helpers.values()), None)
    return tuple(
        Entrant(
            person.level,
            person.reads and person.reads_aloud,
            helpers.get(person.helper, stand_in) if person.helper and person.may_have_a_helper else None,
        )
        for person in people
    )


def _clockwise(seats: tuple[Seat, ...]) -> tuple[int, ...]:
    """The players in the order of their buzzers. One who has none keeps their place in the round."""
    by_buzzer = iter(sorted((seat.buzzer, player) for player, seat in enumerate(seats) if seat.buzzer))
    seating = tuple(next(by_buzzer)[1] if seat.buzzer else player for player, seat in enumerate(seats))
    return () if seating == tuple(range(len(seats))) else seating
