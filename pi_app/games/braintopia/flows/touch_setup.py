"""The set-up's menu of the touch challenges."""

from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.pause import Ask
from pi_app.flows.requests import Open
from pi_app.flows.stepping import after
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.sets import set_action
from pi_app.games.braintopia.flows.touch_cards import touch_action
from pi_app.language import _
from pi_app.rules.braintopia.setup import HowOften
from pi_app.views.general import Menu
from pi_app.views.words.controls import on_or_off


class TouchSetupFlow(Flow):
    """The menu that says whether touch challenges come, and how often."""

    def __init__(self, context: BraintopiaContext) -> None:
        super().__init__()
        self._context = context

    def page(self, now: float) -> Page:
        settings = self._context.household.settings
        choices = [touch_action(settings), *(self._lines() if settings.value.touch_challenges else ())]
        return Page("touch-setup", _("Touch challenges"), Menu(), [*choices, self.back()])

    def _lines(self) -> list[Action]:
        usual = self._context.usual
        following = after(usual.value.how_often, list(HowOften))
        step = partial(usual.change, how_often=following)
        return [
            Action("how-often", _("How often"), step, "🔁", *_words(usual.value.how_often)),
            set_action(self._context, self.ask),
        ]


def touch_setup_action(context: BraintopiaContext, ask: Ask) -> Action:
    on = context.household.settings.value.touch_challenges
    return Action(
        "touch-setup",
        _("Touch challenges"),
        lambda: ask(Open(TouchSetupFlow(context))),
        "🧸",
        _words(context.usual.value.how_often)[0] if on else on_or_off(False),
        _("Feel a real card with your eyes shut. Choose how often, and which cards."),
    )


def _words(how_often: HowOften) -> tuple[str, str]:
    return {
        HowOften.RULEBOOK: (_("Now and then"), _("As in the rulebook. Some games have none.")),
        HowOften.MORE: (_("More often"), _("Three times as many are in the stack.")),
        HowOften.ONE_EACH: (_("At least one each"), _("Everybody gets a turn, even without winning a card.")),
    }[how_often]
