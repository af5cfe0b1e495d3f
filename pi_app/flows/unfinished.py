"""A game that is saved but not finished, and the question before a new one takes its place."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Continue, Open
from pi_app.language import _
from pi_app.storage.saved_games import SavedGames
from pi_app.views.general import Message


@dataclass(frozen=True, slots=True)
class Unfinished:
    """A saved game, by its slot and its name on screen."""

    slot: str
    name: str


class ContinueOrNewFlow(Flow):
    """The question before a new game takes the place of an unfinished one."""

    def __init__(self, saved: Unfinished, new_game: Callable[[], Flow]) -> None:
        super().__init__()
        self._saved = saved
        self._new_game = new_game

    def page(self, now: float) -> Page:
        choices = [
            Action("continue", _("Continue"), partial(self.ask, Continue(self._saved.slot)), "▶️"),
            Action("new", _("New game"), lambda: self.ask(Open(self._new_game())), "🆕"),
            self.back(),
        ]
        text = _("A game is still unfinished. Starting a new one takes its place.")
        return Page("continue-or-new", self._saved.name, Message("💾", text), choices)


def unless_unfinished(saves: SavedGames, saved: Unfinished, new_game: Callable[[], Flow]) -> Flow:
    return ContinueOrNewFlow(saved, new_game) if saved.slot in saves.unfinished() else new_game()
