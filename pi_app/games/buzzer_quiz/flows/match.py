"""A buzzer quiz as its stages see it: moves go in, and desks and badges come out."""

from collections.abc import Callable, Mapping
from itertools import count

from pi_app.family.people import Person
from pi_app.family.settings import Settings
from pi_app.flows.flow import Flow
from pi_app.flows.game_flow import Stage
from pi_app.flows.requests import Play
from pi_app.games.buzzer_quiz.context import BuzzerQuizContext
from pi_app.games.buzzer_quiz.session import BuzzerQuizSession
from pi_app.games.buzzer_quiz.views import Desk, Showpiece, Stance, Studio
from pi_app.games.buzzer_quiz.words import STYLES, is_heard, style_of
from pi_app.input.controls import Control
from pi_app.language import current_language
from pi_app.questions.language import language_of
from pi_app.rules.buzzer_quiz.scoring import worth
from pi_app.rules.buzzer_quiz.state import TRACK_STEPS, State
from pi_app.rules.question import Question
from pi_app.views.parts import Badge, Clock
from pi_app.views.sounds import Music
from pi_app.views.words.people import badge_for, portrait_of


class BuzzerQuizMatch:
    """A session as its stages see it."""

    def __init__(self, game: BuzzerQuizSession, context: BuzzerQuizContext, flow: Flow) -> None:
        self.game = game
        self.context = context
        self.flow = flow
        self.ask = flow.ask
        self.play = game.play
        # What the last move has left to be shown before the game goes on. Each is given the time.
        self.interludes: list[Callable[[float], Stage]] = []
        # Numbers, and not the questions, tell the host's occasions apart: a view must hold no answer.
        self.new_occasion = count().__next__

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def settings(self) -> Settings:
        return self.context.household.settings.value

    def person(self, player: int) -> Person:
        return self.context.household.roster.current(self.game.seats[player].person)

    def badge(self, player: int) -> Badge:
        return badge_for(self.game.seats[player], self.context.household.roster)

    def name(self, player: int) -> str:
        return self.badge(player).name

    def buzzer(self, player: int) -> Control:
        buzzer = self.game.seats[player].buzzer
        assert buzzer is not None, "this game seats nobody without a buzzer"
        return buzzer

    def host_reads(self, question: Question) -> bool:
        return self.context.household.host.reads_questions(language_of(question, current_language()))

    def sound_buzz(self, player: int) -> None:
        self.ask(Play(portrait_of(self.badge(player)) or self.buzzer(player)))

    @property
    def favoured(self) -> int | None:
        """The player whose question it is. In a family's quiz that matters only if others wait for them."""
        state = self.state
        if not state.asked or state.asked.pitched not in state.present:
            return None
        return state.asked.pitched if state.held_back or not state.setup.own else None

    @property
    def could_decide(self) -> bool:
        """Whether a right answer to this question could win the game."""
        state, asked = self.state, self.state.asked
        if not (asked and state.in_finale):
            return False
        return any(state.standing(each) + worth(state, asked, each) >= TRACK_STEPS for each in state.racers)

    @property
    def race_music(self) -> Music:
        if self.state.asked and self.state.asked.question.sound:
            return Music.SILENCE
        return Music.TENSION if self.could_decide else Music.THINKING

    def desks(
        self,
        stances: Mapping[int, Stance] | None = None,
        gains: Mapping[int, int] | None = None,
        score: Callable[[int], int] | None = None,
    ) -> tuple[Desk, ...]:
        """In the buzzers' order."""
        return tuple(
            Desk(
                self.badge(player),
                (score or self.state.standing)(player),
                (stances or {}).get(player, Stance.IDLE),
                player == self.favoured,
                (gains or {}).get(player, 0),
            )
            for player in sorted(self.state.present, key=self.buzzer)
        )

    def studio(
        self,
        centre: Showpiece,
        stances: Mapping[int, Stance] | None = None,
        gains: Mapping[int, int] | None = None,
        clock: Clock | None = None,
    ) -> Studio:
        state = self.state
        return Studio(
            STYLES[state.asked.way] if state.asked and not state.in_finale else style_of(state.this_round),
            self.desks(stances, gains),
            centre,
            state.done + 1,
            state.this_round.length,
            clock,
            TRACK_STEPS if state.in_finale else 0,
            state.asked is not None and is_heard(state.asked.question),
        )
