"""A game of Quiztopia on screen: picks the stage for each phase."""

from contextlib import suppress
from dataclasses import replace

from pi_app.flows.examples import Example
from pi_app.flows.game_flow import GameFlow, Stage
from pi_app.flows.requests import Home, Open
from pi_app.games.quiztopia.context import QuiztopiaContext
from pi_app.games.quiztopia.flows import examples
from pi_app.games.quiztopia.flows.asking import AskingStage
from pi_app.games.quiztopia.flows.board import BoardStage
from pi_app.games.quiztopia.flows.challenges import drawn_challenges
from pi_app.games.quiztopia.flows.ending import GameOverStage
from pi_app.games.quiztopia.flows.judging import JudgingStage
from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.games.quiztopia.flows.opening import BriefingStage, OpeningStage
from pi_app.games.quiztopia.session import QuiztopiaSession
from pi_app.rules.quiztopia import phases
from pi_app.rules.quiztopia.refusal import SetupError
from pi_app.rules.quiztopia.setup import make_setup


class QuiztopiaFlow(GameFlow):
    """A game of Quiztopia on screen."""

    def __init__(self, game: QuiztopiaSession, context: QuiztopiaContext, resumed: bool = False) -> None:
        super().__init__(game, context.household, resumed)
        self._match = QuiztopiaMatch(game, context, self.ask)

    def rules(self) -> list[Example]:
        return examples.rules(self._match.state, self._match.deck)

    def undo(self) -> None:
        super().undo()
        self._match.forget_news()

    def next_stage(self, before: Stage | None, now: float, resumed: bool) -> Stage:
        match, state = self._match, self._match.state
        if before is None and not resumed and state.setup.challenges:
            return BriefingStage(match)
        match phase := state.phase:
            case phases.ChoosingStarter():
                return OpeningStage(match)
            case phases.ChoosingBuilding() | phases.LastChance() | phases.OfferingBakery():
                return BoardStage(match)
            case phases.Judging():
                return JudgingStage(match, phase)
            case phases.GameOver(ending):
                return GameOverStage(match, ending, now, self._rematch)
            case phases.NeedsQuestion():
                raise AssertionError("a game deals its own questions")
            case _:
                return AskingStage(match, phase.turn)

    def _rematch(self) -> None:
        game, context = self._match.game, self._match.context
        setup, usual = replace(game.state.setup, seed=context.new_seed()), context.usual.value
        if usual.drawn_challenges:
            # If the draw has since been set too high, the same challenges will do.
            with suppress(SetupError):
                drawn = drawn_challenges(context, setup.players, setup.difficulty)
                setup = make_setup(
                    setup.levels,
                    setup.difficulty,
                    setup.seed,
                    expert=usual.expert,
                    challenges=drawn,
                    own_cards=setup.own_cards,
                )
        again = context.begin(game.seats, setup, game.own_packs_only)
        self.ask(Home(), Open(QuiztopiaFlow(again, context)))
