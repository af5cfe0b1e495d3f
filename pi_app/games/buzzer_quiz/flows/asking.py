"""What every way of asking does alike: whose question it is, the buzzers, and the cover after a pause."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pi_app.flows.examples import Example
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Play
from pi_app.games.buzzer_quiz.clips import round_example
from pi_app.games.buzzer_quiz.flows.gates import Gates
from pi_app.games.buzzer_quiz.flows.match import BuzzerQuizMatch
from pi_app.games.buzzer_quiz.flows.recital import Recital
from pi_app.games.buzzer_quiz.lines import question as question_lines
from pi_app.games.buzzer_quiz.lines import show
from pi_app.games.buzzer_quiz.views import RoundStyle, Spotlight, Stance
from pi_app.games.buzzer_quiz.words import STYLES, is_heard, round_name, round_rule
from pi_app.input.events import Down, Up
from pi_app.input.gestures import Gesture, Shown
from pi_app.language import _
from pi_app.rules.buzzer_quiz import moves, phases
from pi_app.rules.ways import Way
from pi_app.views.parts import Effect, Hint, Motion
from pi_app.views.sounds import Sound
from pi_app.views.speech import Line, sentences

READY_SECONDS = 2.0


class QuestionStage(Stage):
    """The stage from a question's deal until its answer is shown.

    After a pause, a restart or an undo the question is covered, and all stands still until green is pressed.
    """

    def __init__(self, match: BuzzerQuizMatch, asked: phases.Asked, resumed: bool) -> None:
        self._match = match
        self._deal = len(match.game.save.dealt)
        self._question = asked.question
        self._recital = Recital(match, asked)
        self._gates = self._new_gates()
        self._interrupted = resumed
        self._covered = True
        # Whether the race's page is up, and its clocks may run.
        self._running = False
        # A new one each time that the question is opened.
        self._occasion = match.new_occasion()

    @abstractmethod
    def _race_page(self, now: float) -> Page: ...

    @abstractmethod
    def _set_off(self, at: float) -> None:
        """The race's page has appeared, for the first time or after a halt."""

    @abstractmethod
    def _halt(self, at: float) -> None:
        """Freezes the clocks."""

    @abstractmethod
    def _buzz(self, player: int, at: float) -> None: ...

    @abstractmethod
    def _is_held_back(self, player: int, now: float) -> bool: ...

    @property
    def _asked(self) -> phases.Asked:
        asked = self._match.state.asked
        assert asked, "the stage lasts only while its question is in play"
        return asked

    def lasts(self) -> bool:
        is_open = isinstance(self._match.state.phase, phases.Ready | phases.Racing | phases.Answering)
        return is_open and len(self._match.game.save.dealt) == self._deal

    def example(self) -> Example | None:
        match = self._match
        if not isinstance(match.state.phase, phases.Ready):
            return None
        styles = [RoundStyle.FINALE] * match.state.in_finale + [STYLES[self._asked.way]]
        return next(
            (each for each in map(round_example, styles) if match.settings.wants_example(each.topic)), None
        )

    def pause(self, now: float) -> None:
        self._stop(now)
        self._recital.owe()
        self._covered = self._interrupted = True
        # The menu swallows releases, and players may change places in it.
        self._gates = Gates({})

    def update(self, now: float) -> None:
        if not self._gates.players:
            self._gates = self._new_gates()
            self._recital.fit()

    def page(self, now: float) -> Page:
        page = self._cover() if self._covered else self._race_page(now)
        return replace(
            page, listen=self._listen, refresh_at=min(page.refresh_at, self._gates.next_change(now))
        )

    def lines_ahead(self) -> Sequence[Line]:
        match, question = self._match, self._question
        answer = question_lines.answer(question) if match.host_reads(question) else []
        return [*self._recital.all_lines(), *self._own_lines_ahead(), *answer]

    def _own_lines_ahead(self) -> Sequence[Line]:
        return ()

    def _racing(self, page: Page, hint: str, now: float) -> Page:
        """With all that makes it a race."""
        match = self._match
        return replace(
            page,
            hints=(Hint(tuple(sorted(map(match.buzzer, match.state.racers))), hint),),
            lamps=self._gates.lamps(now),
            refresh_at=self._recital.next_word_at(now),
            white=self._recital.turning(),
            urgent=True,
            read_out=True,
            music=match.race_music,
            guided=False,
            nudges=False,
        )

    def _stances(self, now: float, may_buzz: bool) -> dict[int, Stance]:
        tried = Stance.OUT if self._asked.way is Way.WHEEL else Stance.TRIED
        stances = dict.fromkeys(self._asked.tried, tried)
        for player in self._match.state.racers:
            if self._gates.is_locked(player, now):
                stances[player] = Stance.LOCKED
            elif self._is_held_back(player, now):
                stances[player] = Stance.WAITING
            elif may_buzz:
                stances[player] = Stance.LIVE
        return stances

    def _stop(self, at: float) -> None:
        """Whatever opens the question next counts as a new occasion."""
        if self._running:
            self._recital.stop(at)
            self._halt(at)
        self._gates.shut()
        self._running, self._occasion = False, self._match.new_occasion()

    def _cover(self) -> Page:
        match, state = self._match, self._match.state
        title = state.this_round.name or round_name(STYLES[self._asked.way], is_heard(self._question))
        go_on = Action("go-on", _("Go on"), self._uncover, guarded=True)
        if self._question.sound and not match.context.household.plays_sound:
            text, advice = (
                _("This question has a sound."),
                _("The sound is off. Switch it on, or skip the question."),
            )
            skip = Action("skip", _("Skip it"), lambda: match.play(moves.Discard()), guarded=True)
            return Page(
                "no-sound",
                title,
                match.studio(Spotlight(None, text, advice)),
                green=replace(go_on, label=_("Ask it anyway")),
                white=skip,
                turn=self._occasion,
            )
        if not isinstance(state.phase, phases.Ready):
            text = _("The question is paused.")
            body = match.studio(Spotlight(None, text), dict.fromkeys(self._asked.tried, Stance.TRIED))
            return Page("question-paused", title, body, green=go_on, says=sentences(text))
        shown_at = match.flow.shown_at("next-question")
        due = inf if self._interrupted else shown_at + match.settings.clock(READY_SECONDS)
        spotlight, says = self._announcement()
        return Page(
            "next-question",
            title,
            match.studio(spotlight, dict.fromkeys(state.held_back, Stance.WAITING)),
            green=go_on,
            timer=None if self._interrupted else Timer(due, self._uncover, after_speech=True),
            motions=() if shown_at == inf else (Motion(Effect.PLAY, shown_at),),
            says=says,
            guided=self._interrupted,
            turn=self._occasion,
        )

    def _announcement(self) -> tuple[Spotlight, list[Line]]:
        match, state, player = self._match, self._match.state, self._match.favoured
        # Where the ways are mixed, nobody knows what the buzzer does unless they are told.
        rule = "" if state.this_round.way else round_rule(STYLES[self._asked.way])
        says = [show.reminder(rule), Line(_("This one could decide the game!") if match.could_decide else "")]
        if player is None:
            text = _("Question {number}").format(number=state.number + 1)
            return Spotlight(None, text, rule), [*says, show.next_question()]
        name = match.name(player)
        if state.held_back:
            favour = _("{name}'s buzzer lights up first.").format(name=name)
        else:
            favour = _("All may buzz. For {name} it counts double.").format(name=name)
        spotlight = Spotlight(
            match.badge(player), _("A question for {name}").format(name=name), rule or favour
        )
        how = (
            _("Buzz only when your buzzer is lit.")
            if state.held_back
            else _("Your own question counts double.")
        )
        return spotlight, [show.whose_question(name), show.reminder(how), *says]

    def _uncover(self) -> None:
        if isinstance(self._match.state.phase, phases.Ready):
            self._match.play(moves.Next())
        self._covered = False

    def _new_gates(self) -> Gates:
        return Gates({player: self._match.buzzer(player) for player in self._match.state.present})

    def _listen(self, gesture: Gesture) -> None:
        is_racing = not self._covered and isinstance(self._match.state.phase, phases.Racing)
        if isinstance(gesture, Shown) and is_racing:
            self._on_shown(gesture.at)
        if not isinstance(gesture, Down | Up) or (player := self._gates.player_at(gesture.control)) is None:
            return
        if isinstance(gesture, Up):
            self._gates.release(player, gesture.at)
        elif self._gates.press(player, gesture.at):
            self._buzz(player, gesture.at)
        elif self._running and player in self._match.state.racers:
            self._match.ask(Play(Sound.EARLY))

    def _on_shown(self, at: float) -> None:
        if not self._running:
            self._running = True
            self._recital.start(at)
            self._set_off(at)
