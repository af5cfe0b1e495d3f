"""A question that is answered aloud: Fastest finger, and a picture or a tune."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf

from pi_app.flows.countdown import Countdown
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Play
from pi_app.games.buzzer_quiz.flows.asking import QuestionStage
from pi_app.games.buzzer_quiz.flows.match import BuzzerQuizMatch
from pi_app.games.buzzer_quiz.lines import show
from pi_app.games.buzzer_quiz.views import OpenQuestion, Spotlight, Stance
from pi_app.language import _
from pi_app.rules.buzzer_quiz import moves, phases
from pi_app.rules.buzzer_quiz.scoring import PICTURE_POINTS, worth
from pi_app.rules.buzzer_quiz.state import HELD_BACK_SECONDS
from pi_app.rules.ways import Way
from pi_app.views.parts import Effect, Motion
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line

STAGE_SECONDS = 3.0
# Once all has been read and shown, and every buzzer is live: for a first answer, and for another.
THINKING_SECONDS, ANOTHER_SECONDS = 8.0, 5.0
TICKED_SECONDS = 3


class AloudStage(QuestionStage):
    """The race for the floor. The reading, a picture's stages and the clock follow one another."""

    def __init__(self, match: BuzzerQuizMatch, asked: phases.Asked, resumed: bool) -> None:
        super().__init__(match, asked, resumed)
        self._last_stage = len(PICTURE_POINTS) - 1 if asked.way is Way.PICTURE else 0
        # How sharp the picture had become is not saved, and nobody must gain by a restart.
        was_seen = not isinstance(match.state.phase, phases.Ready)
        self._stage = self._last_stage if was_seen else 0
        self._stage_since = -inf
        self._stage_due = inf
        # How much of the stage had gone by at the last halt.
        self._stage_spent = 0.0
        self._hold_left = match.settings.clock(HELD_BACK_SECONDS)
        self._hold_ends_at = inf
        self._is_put = False
        self._countdown: Countdown | None = None
        self._buzzed_at: float | None = None

    def upcoming(self) -> Sequence[Page]:
        if not self._covered or not isinstance(self._match.state.phase, phases.Ready):
            return ()
        first, match = self._race_page(0), self._match
        later = [
            replace(first, body=match.studio(self._centre(0, each))) for each in range(self._last_stage + 1)
        ]
        return [first, *(self._claim_page(player) for player in match.state.racers), *later[1:]]

    def _own_lines_ahead(self) -> Sequence[Line]:
        names = [self._match.name(player) for player in self._match.state.present]
        return [*map(show.called, names), show.how_to_answer(), show.another_answer(None)]

    def _cover(self) -> Page:
        # The floor is no race, so there is nothing to get ready for.
        if isinstance(self._match.state.phase, phases.Answering):
            return self._claim_page(self._asked.claims[-1].player)
        return super()._cover()

    def _race_page(self, now: float) -> Page:
        match, is_again = self._match, bool(self._asked.claims)
        if isinstance(match.state.phase, phases.Answering):
            return self._claim_page(self._asked.claims[-1].player)
        clock = self._countdown.clock if self._countdown else None
        body = match.studio(self._centre(now, self._stage), self._stances(now, may_buzz=True), clock=clock)
        reveal = Action(
            "show-answer", _("Show the answer"), partial(match.play, moves.Reveal()), guarded=True
        )
        lines = self._recital.lines(self._occasion)
        if is_again:
            ask = [] if lines else [show.another_answer(self._occasion), show.how_to_see_the_answer()]
            page = Page("another-answer", _("Another answer? Buzz!"), body, green=reveal, says=[*ask, *lines])
        else:
            give_up = replace(reveal, key="nobody-knows", label=_("Nobody knows"), guarded=False)
            page = Page("buzzing", _("Buzz when you know"), body, held_red=give_up, says=lines)
        return self._racing(replace(page, timer=self._timer(now), turn=self._occasion), _("Buzz"), now)

    def _centre(self, now: float, stage: int, answering: int | None = None) -> OpenQuestion:
        match, state, asked = self._match, self._match.state, self._asked
        poser = self._recital.poser(now, self._last_stage - stage)
        worths = PICTURE_POINTS if self._last_stage else ()
        if answering is not None:
            own = tuple(worth(state, asked, answering, each) for each in range(len(worths)))
            return OpenQuestion(poser, own, stage, match.badge(answering))
        doubles = worths and not state.setup.own and asked.pitched in state.racers
        return OpenQuestion(poser, worths, stage, doubled=match.badge(asked.pitched) if doubles else None)

    def _claim_page(self, player: int) -> Page:
        match, badge, cue = self._match, self._match.badge(player), _("Say your answer aloud")
        # After a restart, nobody knows how much of the question had been shown.
        has_seen = self._recital.has_begun or isinstance(match.state.phase, phases.Ready)
        centre = self._centre(0, self._stage, player) if has_seen else Spotlight(badge, cue, buzzed=True)
        return Page(
            "claim",
            _("{name}, say your answer!").format(name=badge.name),
            match.studio(centre, dict.fromkeys(self._asked.tried, Stance.TRIED) | {player: Stance.ANSWERING}),
            green=Action("answered", _("Answer given"), self._go_on, guarded=True),
            lamps=frozenset([match.buzzer(player)]),
            motions=() if self._buzzed_at is None else (Motion(Effect.PLAY, self._buzzed_at),),
            # Everyone must hear the answer.
            music=Music.SILENCE,
            says=[show.called(badge.name), show.how_to_answer()],
            guided=False,
            turn=self._occasion,
        )

    def _timer(self, now: float) -> Timer | None:
        if not self._is_put:
            return self._recital.timer(now, partial(self._after_the_words, now))
        if self._stage < self._last_stage:
            return Timer(self._stage_due, partial(self._sharpen, now))
        if self._countdown and self._countdown.running:
            return self._countdown.timer
        return Timer(max(self._stage_since, self._recital.sound_ends_at), partial(self._count_down, now))

    def _set_off(self, at: float) -> None:
        state = self._match.state
        self._gates.open(set(state.racers) - set(state.held_back), at)
        # What is left of a head start is not used up by hearing the question again.
        if self._recital.is_read and not (self._hold_left and self._recital.lines(self._occasion)):
            self._let_the_others_in(at)

    def _after_the_words(self, now: float) -> None:
        self._is_put, self._stage_due = True, now + self._stage_seconds - self._stage_spent
        self._let_the_others_in(now)

    def _let_the_others_in(self, at: float) -> None:
        self._hold_ends_at = min(self._hold_ends_at, at + self._hold_left)
        self._gates.open(self._match.state.held_back, self._hold_ends_at)

    def _is_held_back(self, player: int, now: float) -> bool:
        return player in self._match.state.held_back and self._hold_left > 0 and now < self._hold_ends_at

    @property
    def _stage_seconds(self) -> float:
        return self._match.settings.clock(STAGE_SECONDS)

    def _sharpen(self, now: float) -> None:
        self._stage, self._stage_since = self._stage + 1, now
        self._stage_due = now + self._stage_seconds

    def _count_down(self, now: float) -> None:
        match = self._match
        if self._countdown is None:
            seconds = match.settings.clock(ANOTHER_SECONDS if self._asked.claims else THINKING_SECONDS)
            seconds += max(0, self._hold_ends_at - now) if match.state.held_back else 0
            tick = partial(match.ask, Play(Sound.TICK))
            self._countdown = Countdown(
                round(seconds), partial(match.play, moves.Reveal()), tick, TICKED_SECONDS
            )
        self._countdown.start(now)

    def _halt(self, at: float) -> None:
        if self._is_put:
            self._stage_spent = max(0.0, self._stage_seconds - (self._stage_due - at))
        self._hold_left = max(0.0, min(self._hold_left, self._hold_ends_at - at))
        self._hold_ends_at, self._is_put = inf, False
        if self._countdown:
            self._countdown.pause(at)

    def _buzz(self, player: int, at: float) -> None:
        # The press may be older than the stage that is up by now.
        stage = max(self._asked.stage, self._stage - (at < self._stage_since))
        self._stop(at)
        self._countdown, self._buzzed_at = None, at
        self._match.play(moves.Buzz(player, stage))
        self._match.sound_buzz(player)

    def _go_on(self) -> None:
        self._covered = False
        self._match.play(moves.Next())
