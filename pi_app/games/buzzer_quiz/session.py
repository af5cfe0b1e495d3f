"""The buzzer quiz's rules joined to the question bank and the store."""

from dataclasses import dataclass, replace
from random import Random

from pi_app.family.people import Company, Seat
from pi_app.flows.audience import audience_of, second_language
from pi_app.flows.household import Household
from pi_app.games.buzzer_quiz.dealer import next_deal, translated
from pi_app.games.buzzer_quiz.own_quiz import QuizPart
from pi_app.games.buzzer_quiz.scorebook import result_of
from pi_app.games.session import GameSession, company_of, merge_seats, seats_after_undo
from pi_app.questions.audience import Audience
from pi_app.questions.bank import Bank
from pi_app.rules.buzzer_quiz import game, moves, phases, undo
from pi_app.rules.buzzer_quiz.state import State
from pi_app.rules.question import Category, Question
from pi_app.rules.ways import Way, way_for
from pi_app.storage.saved_games import SavedGames, SavedStep


@dataclass(frozen=True, slots=True)
class BuzzerQuizSave:
    """A snapshot of a buzzer quiz. A family's own has its questions in `part`."""

    seats: tuple[Seat, ...]
    state: State
    part: QuizPart | None = None
    # Of every question dealt so far, opened or not.
    dealt: tuple[str, ...] = ()
    categories: tuple[Category, ...] = ()
    retired: tuple[str, ...] = ()


class BuzzerQuizSession(GameSession[BuzzerQuizSave, State]):
    """A buzzer quiz in progress, which deals its own questions."""

    def __init__(
        self, games: SavedGames, slot: str, step: SavedStep[BuzzerQuizSave], bank: Bank, household: Household
    ) -> None:
        super().__init__(games, slot, step)
        self._bank = bank
        self._household = household
        self._peeked: tuple[State, moves.Deal | None] | None = None

    @property
    def company(self) -> Company:
        return replace(company_of(self.seats, self.state.present, needs_buzzers=True), may_play_alone=False)

    def play(self, move: moves.Move) -> None:
        decision = undo.is_decision(self.state, move)
        self._keep(replace(self.save, state=game.apply(self.state, move)), decision)

    def retire(self) -> None:
        """Discards the question, and has it never dealt again."""
        assert self.state.asked, "only a question in play is offered for it"
        question, state = self.state.asked.question, game.apply(self.state, moves.Discard())
        self._bank.retire(question.id)
        self._keep(replace(self.save, state=state, retired=(*self.save.retired, question.id)), decision=True)

    def peek(self) -> moves.Deal | None:
        """The question that going on from a round's title or an answer would bring. It changes no deal."""
        if not (self._peeked and self._peeked[0] is self.state):
            after = game.apply(self.state, moves.Next())
            is_dealt = isinstance(after.phase, phases.Dealing)
            self._peeked = (self.state, self._deal(replace(self.save, state=after)) if is_dealt else None)
        return self._peeked[1]

    def beneath(self, question: Question) -> Question | None:
        """The translation to show with the question now, if there is one and it is wanted."""
        second = question.language and second_language(self._household, self.company.seats, question.language)
        return translated(question, second) if second else None

    def regroup(self, seats: tuple[Seat, ...]) -> None:
        everyone, present = merge_seats(self.seats, seats)
        if not isinstance(self.state.phase, phases.Won):
            self._enter(everyone, present)
        elif present == self.state.present:
            self._keep(replace(self.save, seats=everyone))

    def take_up_levels(self) -> None:
        """Plays on with the levels that the people have now."""
        self.regroup(self.company.seats)

    def _enter(self, seats: tuple[Seat, ...], present: tuple[int, ...]) -> None:
        levels = tuple(person.level for person in self._household.roster.people_in(seats))
        state = game.apply(self.state, moves.Regroup(present, levels))
        self._keep(replace(self.save, seats=seats, state=state), decision=present != self.state.present)

    def _rewind_to(self, earlier: BuzzerQuizSave) -> None:
        for question_id in set(self.save.retired) - set(earlier.retired):
            self._bank.restore(question_id)
        seats = seats_after_undo(earlier.seats, earlier.state.present, self.company)
        state = undo.rewind(earlier.state, self.state)
        self._keep(replace(self.save, seats=seats, state=state, retired=earlier.retired))
        self.take_up_levels()

    def _keep(self, save: BuzzerQuizSave, decision: bool = False) -> None:
        save = replace(save, seats=tuple(map(self._household.roster.current_seat, save.seats)))
        if isinstance(save.state.phase, phases.Dealing):
            deal = self._deal(save)
            save = replace(
                save,
                state=game.apply(save.state, deal),
                dealt=(*save.dealt, deal.question.id),
                categories=(*save.categories, deal.question.category),
            )
        seen = save.state.shown[len(self.state.shown) :]
        result = result_of(save.seats, save.state, save.part)
        self._write(save, decision, result, result is not None, seen)

    def _deal(self, save: BuzzerQuizSave) -> moves.Deal:
        state = save.state
        if save.part:
            question = save.part.questions[state.number]
            return moves.Deal(question, way_for(question))
        way, level = state.wanted or Way.FASTEST, state.players[state.pitched].level
        # Drawn from the game alone, so that a peek and the deal agree.
        random = Random(f"{state.setup.seed}/{len(save.dealt)}")
        return next_deal(
            self._bank, way, level, self._audience(save, way), random, save.categories, save.dealt
        )

    def _audience(self, save: BuzzerQuizSave, way: Way) -> Audience:
        """All race on every question, so outside the Picture round its media must suit everybody."""
        household, seats = self._household, tuple(save.seats[player] for player in save.state.present)
        own = audience_of(household, household.roster.current(save.seats[save.state.pitched].person), seats)
        if way is Way.PICTURE:
            return own
        people = household.roster.people_in(seats)
        return replace(
            own,
            pictures=all(person.picture_questions for person in people),
            sounds=own.sounds and all(person.sound_questions for person in people),
        )
