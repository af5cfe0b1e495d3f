"""A game of Braintopia on screen: picks the stage for each phase."""

from dataclasses import replace
from functools import partial

from pi_app.flows.examples import Example, example_lines
from pi_app.flows.game_flow import GameFlow, Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.pause import Ask
from pi_app.flows.requests import Close, Home, Open, Request
from pi_app.flows.who import WhoFlow
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows import examples
from pi_app.games.braintopia.flows.ahead import lines_from
from pi_app.games.braintopia.flows.answering import AnsweringStage, VerdictStage
from pi_app.games.braintopia.flows.box import box_lines_ahead, box_stage
from pi_app.games.braintopia.flows.box_claim import JudgedStage
from pi_app.games.braintopia.flows.box_examples import box_rules
from pi_app.games.braintopia.flows.ending import WinnerStage
from pi_app.games.braintopia.flows.fairness import catch_up_action, head_start_action, race_action
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.moments import ChallengeCallStage, MomentStage, verdict_stage
from pi_app.games.braintopia.flows.picking import picking_stage
from pi_app.games.braintopia.flows.racing import RacingStage
from pi_app.games.braintopia.flows.rivalry import Rivalry
from pi_app.games.braintopia.flows.study import StudyStage
from pi_app.games.braintopia.flows.touch import HandOverStage, TimedTouchStage, TouchResultStage
from pi_app.games.braintopia.flows.touch_only import StarPodiumStage, StarStage
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.language import _
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.box_phases import BoxPhase
from pi_app.rules.braintopia.company import may_skip
from pi_app.rules.braintopia.setup import Variant
from pi_app.views.sounds import Music
from pi_app.views.speech import Line


class BraintopiaFlow(GameFlow):
    """A game of Braintopia on screen. A game that is `resumed` from its save starts with its clock paused."""

    music = Music.BRAINTOPIA

    def __init__(self, game: BraintopiaSession, context: BraintopiaContext, resumed: bool = False) -> None:
        super().__init__(game, context.household, resumed)
        self._match = BraintopiaMatch(game, context, self)
        self._rivalry = Rivalry(self._match, BraintopiaFlow, self._rematch)
        self._now = 0.0

    @property
    def _with_the_box(self) -> bool:
        return self._match.state.setup.variant is Variant.BOX

    def rules(self) -> list[Example]:
        match = self._match
        if self._with_the_box:
            return box_rules(match.state, match.settings)
        return examples.rules(match.state, match.settings)

    def update(self, now: float) -> None:
        self._now = now
        if self.awaits_showing:
            self._match.game.fit_the_screen()
        super().update(now)

    def forget_news(self) -> None:
        self._match.motions, self._match.verdict, self._match.false_start = (), None, False

    def lines_ahead(self) -> list[Line]:
        example = self._stage.example() if self._stage else None
        real = box_lines_ahead(self._match) if self._with_the_box else ()
        return [
            *(example_lines(example) if example else ()),
            *real,
            *lines_from(self._match),
            *self._rivalry.lines_ahead(),
        ]

    def undo(self) -> None:
        super().undo()
        self._match.reread_records()

    def skip_actions(self, ask: Ask) -> list[Action]:
        match = self._match

        def skip(player: int) -> list[Request]:
            match.play(moves.SkipCard(player), self._now)
            return [Close(), Close()]

        badges = {player: match.badge(player) for player in may_skip(match.state)}
        text = _("It costs nothing, and you are back in for the next card.")
        if match.touch_only:
            text = _("This turn goes by without a star.")
        who = partial(WhoFlow, "who-skips", _("Who skips this card?"), text, badges, skip)
        return (
            [Action("skip", _("Skip a turn"), lambda: ask(Open(who())), "⏭️", detail=text)] if badges else []
        )

    def help_actions(self, ask: Ask) -> list[Action]:
        match = self._match
        if match.touch_only:
            return []
        setup, seats = match.state.setup, match.game.company.seats
        if isinstance(match.state.phase, phases.Won) or (match.state.practice and not setup.even):
            return []
        race = race_action(setup.even, lambda even: self._rebalance(even, setup.catch_up))
        return (
            [race]
            if setup.even
            else [
                *([] if self._with_the_box else [race]),
                head_start_action(match.context, seats, ask, partial(self._rebalance, False, setup.catch_up)),
                catch_up_action(setup.catch_up, partial(self._rebalance, False)),
            ]
        )

    def _rebalance(self, even: bool, catch_up: bool) -> None:
        """The choice holds for the next game too."""
        match, context = self._match, self._match.context
        head_starts = tuple(
            person.head_start for person in context.household.roster.people_in(match.game.seats)
        )
        match.play(moves.Rebalance(even, head_starts, catch_up), self._now)
        usual = context.usual.value.choosing(
            even, context.household.roster.people_in(match.game.company.seats)
        )
        # Real cards have no even race, so playing with them is no choice against it.
        context.usual.value = replace(context.usual.value if self._with_the_box else usual, catch_up=catch_up)

    def next_stage(self, before: Stage | None, now: float, resumed: bool) -> Stage:
        match, phase = self._match, self._match.state.phase

        def following() -> list[Page]:
            stage = self._rivalry.stage_of_phase(None, now) or self._stage_of_phase(None, now, resumed=True)
            return [stage.page(now)]

        if verdict := match.verdict:
            match.verdict = None
            return verdict_stage(match, verdict, now, following)
        if isinstance(before, JudgedStage) and before.moment:
            return before.moment(now, following)
        if stage := self._rivalry.next_stage(before, now, resumed, following):
            return stage
        called = resumed or isinstance(before, ChallengeCallStage)
        if isinstance(phase, phases.ChoosingTexture) and not called:
            return ChallengeCallStage(match, phase.player, now, following)
        return self._stage_of_phase(before, now, resumed)

    def _stage_of_phase(self, before: Stage | None, now: float, resumed: bool) -> Stage:
        match = self._match
        if isinstance(phase := match.state.phase, BoxPhase):
            return box_stage(match, phase, before, now, resumed)
        match phase:
            case phases.Studying():
                return StudyStage(match, now, resumed, self._drop_touch)
            case phases.FaceDown() | phases.Racing():
                return RacingStage(
                    match, phase.puzzle, isinstance(before, MomentStage) and before.moment.skipped
                )
            case phases.Answering():
                return AnsweringStage(
                    match, phase, before.finish if isinstance(before, RacingStage) else None, now
                )
            case phases.Picking() | phases.Picked():
                return picking_stage(match, phase, before, now, resumed)
            case phases.Judging() | phases.Unanswered() | phases.GivingUp():
                return VerdictStage(match, phase)
            case phases.ChoosingTexture():
                return HandOverStage(match, phase.player)
            case phases.Feeling() | phases.Naming() | phases.JudgingTouch() | phases.TouchOver():
                return self._touch_stage(phase, now, resumed)
            case phases.Won() if match.touch_only:
                return StarPodiumStage(match, now, self._rematch)
            case phases.Won():
                return WinnerStage(match, phase.player, now, self._rematch)
        raise AssertionError("a game deals its own cards, and a rival has its own stages")

    def _touch_stage(
        self,
        phase: phases.Feeling | phases.Naming | phases.JudgingTouch | phases.TouchOver,
        now: float,
        resumed: bool,
    ) -> Stage:
        if isinstance(phase, phases.Feeling | phases.Naming):
            return TimedTouchStage(self._match, phase, now, resumed)
        if isinstance(phase, phases.TouchOver) and self._match.touch_only:
            return StarStage(self._match, phase, now, resumed)
        return TouchResultStage(self._match, phase, now)

    def _rematch(self) -> None:
        self.ask(*self._begin(self._match.state.setup.touch))

    def _drop_touch(self, for_good: bool) -> list[Request]:
        if for_good:
            self._match.context.household.settings.change(touch_challenges=False)
        return self._begin(touch=False)

    def _begin(self, touch: bool) -> list[Request]:
        """The same tests, for those who are seated now."""
        context, seats = self._match.context, self.company.seats
        last = self._match.state.setup
        setup = replace(context.setup_for(seats, last.variant), trials=last.trials, touch=touch)
        return [Home(), Open(BraintopiaFlow(context.begin(seats, setup), context))]
