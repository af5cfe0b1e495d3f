"""A game of Braintopia on screen: picks the stage for each phase."""

from dataclasses import replace

from pi_app.flows.examples import Example
from pi_app.flows.game_flow import GameFlow, Stage
from pi_app.flows.requests import Home, Open, Request
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows import examples
from pi_app.games.braintopia.flows.answering import AnsweringStage, VerdictStage
from pi_app.games.braintopia.flows.ending import WinnerStage
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.racing import RacingStage
from pi_app.games.braintopia.flows.study import StudyStage
from pi_app.games.braintopia.flows.touch import HandOverStage, TimedTouchStage, TouchResultStage
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.setup import Setup


class BraintopiaFlow(GameFlow):
    """A game of Braintopia on screen. A game that is `resumed` from its save starts with its clock paused."""

    def __init__(self, game: BraintopiaSession, context: BraintopiaContext, resumed: bool = False) -> None:
        super().__init__(game, context.household, resumed)
        self._match = BraintopiaMatch(game, context, self.ask)

    def rules(self) -> list[Example]:
        match = self._match
        return examples.rules(match.state.setup, match.context.household.settings.value.colour_blind)

    def undo(self) -> None:
        super().undo()
        self._match.motions, self._match.news = (), {}

    def next_stage(self, before: Stage | None, now: float, resumed: bool) -> Stage:
        match = self._match
        match phase := match.state.phase:
            case phases.Studying():
                return StudyStage(match, now, resumed, self._drop_touch)
            case phases.FaceDown() | phases.Racing():
                return RacingStage(match, phase.puzzle)
            case phases.Answering():
                return AnsweringStage(
                    match, phase, before.finish if isinstance(before, RacingStage) else None, now
                )
            case phases.Judging() | phases.Unanswered() | phases.GivingUp():
                return VerdictStage(match, phase)
            case phases.ChoosingTexture():
                return HandOverStage(match, phase.player)
            case phases.Feeling() | phases.Naming():
                return TimedTouchStage(match, phase, now, resumed)
            case phases.JudgingTouch() | phases.TouchOver():
                return TouchResultStage(match, phase)
            case phases.Won():
                return WinnerStage(match, phase.player, now, self._rematch)
            case phases.Dealing():
                raise AssertionError("a game deals its own cards")

    def _rematch(self) -> None:
        self.ask(
            *self._begin(replace(self._match.state.setup, seed=self._match.context.random.getrandbits(32)))
        )

    def _drop_touch(self, for_good: bool) -> list[Request]:
        if for_good:
            self._match.context.household.settings.change(touch_challenges=False)
        return self._begin(replace(self._match.state.setup, touch=False))

    def _begin(self, setup: Setup) -> list[Request]:
        match = self._match
        return [Home(), Open(BraintopiaFlow(match.context.begin(match.game.seats, setup), match.context))]
