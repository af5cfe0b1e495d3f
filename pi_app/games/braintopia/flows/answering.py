"""From the buzz to the verdict, and giving up a fifth card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import in_motion
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Play
from pi_app.flows.verdict import verdict_actions
from pi_app.games.braintopia.flows import script
from pi_app.games.braintopia.flows.buzzed import CoveredCard
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.moments import prize_for, prize_page
from pi_app.games.braintopia.flows.racing import Finish
from pi_app.games.braintopia.lines import rounds
from pi_app.games.braintopia.views import Spread
from pi_app.games.braintopia.words import kind_name, solved_card
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.game import legal_moves
from pi_app.views.sounds import Music, Sound
from pi_app.views.words.controls import seconds_words


class AnsweringStage(Stage):
    """The stage in which the card is covered and the first player answers."""

    def __init__(
        self, match: BraintopiaMatch, phase: phases.Answering, finish: Finish | None, now: float
    ) -> None:
        self._match = match
        self._phase = phase
        self._card = CoveredCard(match, phase.puzzle.kind, phase.player, finish)
        self._allowed = match.settings.clock(spec_of(phase.puzzle.kind).seconds_to_answer)
        # With no finish the game has been resumed, and the clock has nothing to count from.
        self._clock_from = now if finish else None

    def lasts(self) -> bool:
        return isinstance(self._match.state.phase, phases.Answering)

    def pause(self, now: float) -> None:
        self._clock_from = None
        self._card.forget_the_margin()

    def upcoming(self) -> Sequence[Page]:
        return [Page("judging", "", self._match.arena(solved_card(self._phase.puzzle)))]

    def page(self, now: float) -> Page:
        match, player = self._match, self._phase.player
        page = self._card.page(now, partial(self._uncover, moves.Uncover(), now))
        name = rounds.call(match.badge(player).name)
        says = [name, *self._card.remark, rounds.how_to_answer(self._phase.puzzle.kind)]
        if self._clock_from is not None:
            chime_at = max(self._clock_from, match.said_at(says)) + self._allowed
            return replace(page, says=says, timer=Timer(chime_at, self._chime))
        return replace(
            page,
            says=[name, *rounds.overdue()],
            title=_("Has {name} answered?").format(name=match.badge(player).name),
            red=Action(
                "no-answer", _("No answer"), partial(self._uncover, moves.NoAnswer(), now), guarded=True
            ),
        )

    def _uncover(self, move: moves.Move, now: float) -> None:
        self._match.play(move, now)
        self._match.flip(now)

    def _chime(self) -> None:
        self._clock_from = None
        self._match.ask(Play(Sound.CHIME))


class VerdictStage(Stage):
    """The stage in which the solution is shown and judged, or a fifth card given up."""

    def __init__(
        self, match: BraintopiaMatch, phase: phases.Judging | phases.Unanswered | phases.GivingUp
    ) -> None:
        self._match = match
        self._phase = phase

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    def page(self, now: float) -> Page:
        match, phase = self._match, self._phase
        if isinstance(phase, phases.GivingUp):
            return self._giving_up(phase.player, now)
        card = solved_card(phase.puzzle)
        if isinstance(phase, phases.Unanswered):
            go_on = Action("next", _("Next card"), partial(match.play, moves.Next(), now), guarded=True)
            solved = match.arena(match.table(solved_card, phase.puzzle))
            return Page(
                "unanswered",
                _("Here is the solution"),
                solved,
                green=go_on,
                motions=match.motions,
                says=script.unanswered(match, phase.puzzle),
                buttons_say=(),
            )
        timed = {} if phase.seconds is None else {phase.player: seconds_words(phase.seconds)}
        right, wrong = verdict_actions(lambda right: match.play(moves.Verdict(right), now))
        return Page(
            "judging",
            _("Was {name} right?").format(name=match.badge(phase.player).name),
            match.arena(card, marked=phase.player, statuses=timed),
            green=right,
            red=wrong,
            music=Music.SILENCE,
            motions=match.motions,
            says=[rounds.solution_line(phase.puzzle), rounds.how_to_judge()],
            buttons_say=(),
        )

    def upcoming(self) -> Sequence[Page]:
        match, phase = self._match, self._phase
        if not isinstance(phase, phases.Judging):
            return ()
        return [in_motion(prize_page(match, phase.player, prize_for(match, phase, match.state)))]

    def _giving_up(self, player: int, now: float) -> Page:
        match = self._match
        badge = match.badge(player)
        offers = [move for move in legal_moves(match.state) if isinstance(move, moves.GiveUp)]
        return Page(
            "giving-up",
            _("{name}, five cards are too many. Give one up").format(name=badge.name),
            match.arena(Spread(), marked=player),
            [
                Action(
                    move.kind,
                    kind_name(move.kind),
                    partial(match.play, move, now),
                    spec_of(move.kind).emoji,
                    guarded=True,
                )
                for move in offers
            ],
            steering=badge,
            says=rounds.giving_up(badge.name),
            buttons_say=(),
            guided=False,
        )
