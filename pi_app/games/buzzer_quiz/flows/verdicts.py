"""The answer is shown: the family judges the claims, and the points are given."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf

from pi_app.flows import lamp_shows
from pi_app.flows.dialogs import Confirm
from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import Moment
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.flows.verdict import retiring, verdict_actions
from pi_app.games.buzzer_quiz.awards import FEWEST_TO_BOAST_OF, run_of
from pi_app.games.buzzer_quiz.flows.boards import pins_of, spokes_of
from pi_app.games.buzzer_quiz.flows.match import BuzzerQuizMatch
from pi_app.games.buzzer_quiz.flows.recital import text_pages
from pi_app.games.buzzer_quiz.flows.rounds import first_lines_of, going_on
from pi_app.games.buzzer_quiz.lines import question as question_lines
from pi_app.games.buzzer_quiz.lines import show
from pi_app.games.buzzer_quiz.views import (
    POINTS_LAND_AFTER,
    ClaimView,
    Poser,
    RevealedAnswer,
    Ruling,
    ScaleView,
    Showpiece,
    Stance,
    WheelView,
    ruler_of,
)
from pi_app.games.buzzer_quiz.words import listed
from pi_app.language import _, ngettext
from pi_app.questions.exhibit import exhibit_of
from pi_app.questions.judging_rules import what_else_is_right
from pi_app.questions.side_by_side import answer_beneath
from pi_app.rules.buzzer_quiz import moves, phases
from pi_app.rules.buzzer_quiz.scoring import unsettle
from pi_app.rules.ways import Way
from pi_app.views.general import Message
from pi_app.views.sounds import Cue, Music, Sound
from pi_app.views.speech import Line


class RevealedStage(Stage):
    """A stage that shows a question's answer."""

    def __init__(self, match: BuzzerQuizMatch, asked: phases.Asked) -> None:
        self._match = match
        self._asked = asked
        self._occasion = match.new_occasion()
        self._reads = match.host_reads(asked.question)
        self._picture = exhibit_of(asked.question, match.context.bank).answer_picture

    @property
    def _last_page(self) -> str:
        return text_pages(self._asked.question, self._asked.way, self._match.settings.large_print)[-1]

    def _reveal(self, marks: Sequence[Ruling]) -> RevealedAnswer:
        match, question = self._match, self._asked.question
        claims = zip(self._asked.claims, marks, strict=True)
        return RevealedAnswer(
            self._last_page,
            question.answer,
            what_else_is_right(question),
            beneath=answer_beneath(question, match.game.beneath(question)),
            picture=self._picture,
            claims=tuple(ClaimView(match.badge(claim.player), mark) for claim, mark in claims),
        )

    def _bad_question(self) -> Action:
        match = self._match
        if match.state.setup.own:
            message = Message("🗑️", _("Nobody wins or loses points, and the next question comes."))
            discard = partial(match.play, moves.Discard())
            confirm = partial(
                Confirm, "discard", _("Leave this question out?"), message, _("Leave it out"), discard
            )
        else:
            confirm = partial(retiring, match.game.retire)
        # Whoever wrote a family's quiz is probably in the room.
        label = _("Leave it out") if match.state.setup.own else _("Bad question")
        return Action("retire", label, lambda: match.ask(Open(confirm())))


class ClaimsStage(RevealedStage):
    """The stage in which the family judges the claims, in the order of buzzing."""

    def lasts(self) -> bool:
        phase = self._match.state.phase
        return isinstance(phase, phases.Judging) and phase.asked == self._asked

    def page(self, now: float) -> Page:
        match, phase, question = self._match, self._match.state.phase, self._asked.question
        assert isinstance(phase, phases.Judging)
        waiting = len(self._asked.claims) - phase.wrong - 1
        marks = [*[Ruling.WRONG] * phase.wrong, Ruling.JUDGING, *[Ruling.OPEN] * waiting]
        stances = dict.fromkeys(self._asked.tried, Stance.TRIED) | {phase.player: Stance.ANSWERING}
        stances |= dict.fromkeys(self._asked.tried[: phase.wrong], Stance.OUT)
        answer = [*question_lines.answer(question), *question_lines.what_else_counts(question)]
        right, wrong = verdict_actions(lambda right: match.play(moves.Verdict(right)))
        return Page(
            "claims",
            _("Was {name} right?").format(name=match.name(phase.player)),
            match.studio(self._reveal(marks), stances),
            green=right,
            red=wrong,
            white=self._bad_question(),
            music=Music.SILENCE,
            says=[
                *(answer if self._reads and not phase.wrong else ()),
                *show.was_it_right(match.name(phase.player)),
            ],
            buttons_say=[]
            if match.state.setup.own
            else [show.reminder(_("If the question was a bad one, press white."))],
            guided=False,
            turn=phase.wrong,
        )

    def lines_ahead(self) -> Sequence[Line]:
        names = [self._match.name(player) for player in self._asked.tried]
        note = question_lines.note(self._asked.question) if self._reads else []
        return [
            *map(show.right, names),
            show.nobody(tried=True),
            *note,
            *(show.was_it_right(each)[0] for each in names),
        ]


class SettledStage(RevealedStage):
    """The stage in which the points fly. It waits for green, as there is an answer to talk about."""

    def __init__(self, match: BuzzerQuizMatch, asked: phases.Asked, now: float, resumed: bool) -> None:
        super().__init__(match, asked)
        self._gains = match.state.outcomes[-1].gains
        self._winners = [gain.player for gain in self._gains if gain.right]
        sounds: dict[float, Cue] = {
            0: Sound.RIGHT if self._winners else Sound.WRONG if self._gains else Sound.CHIME
        }
        if self._winners:
            sounds[POINTS_LAND_AFTER] = Sound.COIN
        lamps = lamp_shows.blink(map(match.buzzer, self._winners))
        self._moment = Moment(now, inf, match.ask, {} if resumed else sounds, lamps)

    def lasts(self) -> bool:
        phase = self._match.state.phase
        return isinstance(phase, phases.Settled) and phase.asked == self._asked

    def page(self, now: float) -> Page:
        match = self._match
        stances = {gain.player: Stance.OUT for gain in self._gains if not gain.right}
        body = match.studio(self._centre(), stances, {gain.player: gain.amount for gain in self._gains})
        page = Page("settled", self._title(), body, white=self._bad_question(), says=self._lines())
        return self._moment.until(page, now, match.settings.animation, going_on(match))

    def lines_ahead(self) -> Sequence[Line]:
        return first_lines_of(self._match)

    def _title(self) -> str:
        if not self._winners:
            return _("Here is the answer")
        names, count = listed([self._match.name(each) for each in self._winners]), len(self._winners)
        if count > 2:
            return _("{count} of you are closest!").format(count=count)
        if self._asked.way is Way.CLOSEST:
            return ngettext("{names} is closest!", "{names} are closest!", count).format(names=names)
        return _("{name} is right!").format(name=names)

    def _centre(self) -> Showpiece:
        match, asked, question = self._match, self._asked, self._asked.question
        poser = Poser(self._last_page, picture=self._picture)
        if asked.way is Way.WHEEL:
            return WheelView(poser, spokes_of(match, asked, settled=True), note=question.note)
        if asked.way is Way.CLOSEST and question.scale:
            pins = pins_of(match, asked, self._winners)
            return ScaleView(poser, ruler_of(question.scale), None, pins, question.scale.value, question.note)
        verdicts = {gain.player: Ruling.RIGHT if gain.right else Ruling.WRONG for gain in self._gains}
        reveal = self._reveal([verdicts.get(claim.player, Ruling.OPEN) for claim in asked.claims])
        return replace(reveal, also="", note=question.note)

    def _lines(self) -> list[Line]:
        match, asked, once = self._match, self._asked, self._occasion
        answer = question_lines.answer(asked.question, once) if self._reads and not asked.claims else []
        if asked.way is Way.CLOSEST and self._winners:
            lines = [*answer, Line(self._title())]
        elif self._winners:
            lines = [show.right(match.name(self._winners[0])), *answer[1:]]
        else:
            lines = [show.nobody(bool(asked.tried)), *answer]
        note = question_lines.note(asked.question, once) if self._reads else []
        return [*lines, *self._remark(), *note, show.how_to_go_on()]

    def _remark(self) -> list[Line]:
        match, state = self._match, self._match.state
        if len(self._winners) != 1 or self._winners[0] not in state.present:
            return []
        (winner,), name = self._winners, match.name(self._winners[0])
        if (count := run_of(state, winner)) >= FEWEST_TO_BOAST_OF:
            return [show.run(name, count)]
        overtakes = state.leaders == (winner,) and winner not in unsettle(state).leaders
        return [show.takes_the_lead(name)] if overtakes else []
