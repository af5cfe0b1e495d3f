"""The Touch cards menu in the settings."""

from functools import partial

from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.sets import own_sets_action, set_action
from pi_app.games.braintopia.flows.teaching import CheckFlow, teach_action
from pi_app.language import _
from pi_app.views.general import Menu
from pi_app.views.words.controls import on_or_off


class TouchCardsFlow(Flow):
    """The Touch cards menu."""

    def __init__(self, context: BraintopiaContext) -> None:
        super().__init__()
        self._context = context
        self._settings = context.household.settings
        self._has_reader = context.has_reader

    def page(self, now: float) -> Page:
        context, fitted = self._context, self._settings.value.reader_fitted
        choices = [
            set_action(context, self.ask),
            own_sets_action(context, self.ask),
            teach_action(context, context.cards.chosen_keys, self.ask),
            Action(
                "check",
                _("Check or teach one card"),
                lambda: self.ask(Open(CheckFlow(context, context.cards.sets.chosen))),
                "🔍",
                detail=_("See what the table takes a card for, and put it right."),
            ),
            touch_action(self._settings),
            Action(
                "reader",
                _("Warn about the reader"),
                partial(self._settings.change, reader_fitted=not fitted),
                "📡",
                on_or_off(fitted),
                _("Switch this off if your table has no card reader."),
            ),
            self.back(),
        ]
        note = (
            ""
            if self._has_reader()
            else _(
                "No reader is working. You can play without one: "
                "then you judge the touch challenge yourselves."
            )
        )
        return Page("touch-cards", _("Touch cards"), Menu(note), choices, refresh_at=now + 1)


def touch_action(settings: Remembered[Settings]) -> Action:
    on = settings.value.touch_challenges
    detail = _("They need real cards to feel. Switch them off if you have none.")
    return Action(
        "touch",
        _("Touch challenges"),
        partial(settings.change, touch_challenges=not on),
        "🧸",
        on_or_off(on),
        detail,
    )
