"""A buzzer quiz on screen: picks the stage for each phase."""

from functools import partial

from pi_app.flows.audience import audience_actions, levels_action
from pi_app.flows.examples import Example
from pi_app.flows.game_flow import GameFlow, Stage
from pi_app.flows.page import Action
from pi_app.flows.pause import Ask
from pi_app.flows.requests import Close, Home, Open
from pi_app.games.buzzer_quiz.clips import round_example, round_examples
from pi_app.games.buzzer_quiz.context import BuzzerQuizContext
from pi_app.games.buzzer_quiz.flows.aloud import AloudStage
from pi_app.games.buzzer_quiz.flows.ending import PodiumStage
from pi_app.games.buzzer_quiz.flows.match import BuzzerQuizMatch
from pi_app.games.buzzer_quiz.flows.our_quiz import QuizStartFlow
from pi_app.games.buzzer_quiz.flows.rounds import RoundStage, opening
from pi_app.games.buzzer_quiz.flows.stopping import ScaleStage, WheelStage
from pi_app.games.buzzer_quiz.flows.verdicts import ClaimsStage, SettledStage
from pi_app.games.buzzer_quiz.session import BuzzerQuizSession
from pi_app.games.buzzer_quiz.words import STYLES
from pi_app.language import _
from pi_app.rules.buzzer_quiz import moves, phases
from pi_app.rules.buzzer_quiz.setup import FEWEST_PLAYERS
from pi_app.rules.ways import Way
from pi_app.views.general import Step, Steps
from pi_app.views.sounds import Music


class BuzzerQuizFlow(GameFlow):
    """A buzzer quiz on screen. One that is `resumed` from its save starts with its question covered."""

    music = Music.BUZZER_QUIZ

    def __init__(self, game: BuzzerQuizSession, context: BuzzerQuizContext, resumed: bool = False) -> None:
        super().__init__(game, context.household, resumed)
        self._match = BuzzerQuizMatch(game, context, self)
        # A quiz of one unnamed round has its name on that round's card.
        if game.save.part and not resumed and any(each.name for each in game.state.setup.rounds):
            self._match.interludes.append(partial(opening, self._match))

    def rules(self) -> list[Example]:
        if self._match.state.setup.own:
            scoring = (
                Step("🏆", _("A right answer counts the same for everybody. Most points win.")),
                Step("⏳", _("On some questions, players of a higher level wait a moment.")),
            )
            rounds = [round_example(style) for style in STYLES.values()]
        else:
            scoring = (
                Step("👑", _("Each question is made for one of you, and counts double for them.")),
                Step("⏳", _("Players of a higher level wait a moment, and win only half.")),
            )
            rounds = round_examples()
        lit = Step("💡", _("Buzz only when your buzzer is lit. Too early locks it for a second."))
        return [Example("quiz-turns", _("A game of our own"), Steps((*scoring, lit))), *rounds]

    def forget_news(self) -> None:
        self._match.interludes.clear()

    def skip_actions(self, ask: Ask) -> list[Action]:
        def skip() -> None:
            self._match.play(moves.Discard())
            ask(Close())

        if not isinstance(self._match.state.phase, phases.Ready | phases.Racing | phases.Answering):
            return []
        return [Action("skip", _("Skip this question"), skip, "⏭️", detail=_("Nobody wins or loses points."))]

    def help_actions(self, ask: Ask) -> list[Action]:
        game, household = self._match.game, self._household
        seats = game.company.seats
        levels = levels_action(household, seats, ask, game.take_up_levels)
        return [levels] if game.save.part else [levels, *audience_actions(household, seats, ask)]

    def next_stage(self, before: Stage | None, now: float, resumed: bool) -> Stage:
        match = self._match
        if match.interludes:
            return match.interludes.pop(0)(now)
        match match.state.phase:
            case phases.Introducing():
                return RoundStage(match, now)
            case phases.Ready(asked) | phases.Racing(asked) | phases.Answering(asked):
                if asked.way is Way.WHEEL:
                    return WheelStage(match, asked, resumed)
                return (ScaleStage if asked.way is Way.CLOSEST else AloudStage)(match, asked, resumed)
            case phases.Judging(asked):
                return ClaimsStage(match, asked)
            case phases.Settled(asked):
                return SettledStage(match, asked, now, resumed)
            case phases.Won(players):
                return PodiumStage(match, players, now, self._again)
            case phases.Dealing():
                raise AssertionError("a game deals its own questions")

    def _again(self) -> None:
        """For those who are seated now."""
        context, part, seats = self._match.context, self._match.game.save.part, self.company.seats
        # A phone may have removed somebody meanwhile.
        seats = seats if len(seats) >= FEWEST_PLAYERS else self._match.game.company.seats
        if part:
            self.ask(Open(QuizStartFlow(context, seats, part.key)))
        else:
            self.ask(Home(), Open(context.begin(seats, None)))
