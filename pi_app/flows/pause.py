"""The menu that holding white opens in a game."""

from collections.abc import Callable
from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Home, Open
from pi_app.flows.setting_actions import comfort_actions
from pi_app.language import _
from pi_app.storage.notice import SaveState
from pi_app.views.general import Menu


class PauseFlow(Flow):
    """The menu in a game."""

    def __init__(
        self,
        undo: Callable[[], None] | None,
        rules: Callable[[], Flow],
        household: Household,
    ) -> None:
        super().__init__()
        self._undo = undo
        self._rules = rules
        self._household = household

    def page(self, now: float) -> Page:
        detail = _("Takes back the last decision. After a wrong press of Right or Wrong, you judge again.")
        undo = (
            [Action("undo", _("Undo"), partial(self._close_after, self._undo), "⏪", detail=detail)]
            if self._undo
            else []
        )
        choices = [
            Action("resume", _("Play on"), self.back().run, "▶️", detail=_("The game is paused.")),
            *undo,
            Action(
                "rules",
                _("Rules"),
                lambda: self.ask(Open(self._rules())),
                "📖",
                detail=_("How this game is played."),
            ),
            *comfort_actions(self._household.settings),
            Action(
                "leave",
                _("Leave the game"),
                lambda: self.ask(Home()),
                "🚪",
                detail=self._about_leaving(),
            ),
        ]
        return Page(
            "menu", _("Menu"), Menu(" ".join(self._household.warnings()[:1])), choices, refresh_at=now + 1
        )

    def _about_leaving(self) -> str:
        return {
            SaveState.SAVED: _("The game is saved. You can continue it from the title screen."),
            SaveState.SAVING: _("The game is being saved. You can continue it from the title screen."),
            SaveState.FAILING: _(
                "The game is not saved. You can continue it until the table is switched off."
            ),
        }[self._household.save_state()]

    def _close_after(self, run: Callable[[], None]) -> None:
        run()
        self.ask(Close())
