"""What the games' flows share: a stage for each phase, the menu, and undo."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from pi_app.flows.examples import Example, example_page, rules_leaflet
from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.flows.page import Action, Page
from pi_app.flows.pause import PauseFlow
from pi_app.flows.requests import Open
from pi_app.language import _


class Stage(ABC):
    """The pages of one stretch of a game, with the holds and clocks that are not saved."""

    @abstractmethod
    def lasts(self) -> bool:
        """Whether the game is still in this stretch."""

    @abstractmethod
    def page(self, now: float) -> Page: ...

    def update(self, now: float) -> None:  # noqa: B027 (most stages have nothing to start)
        """As `Flow.update`."""

    def example(self) -> Example | None:
        """An example that has not been seen yet and belongs before the current page."""
        return None

    def upcoming(self) -> Sequence[Page]:
        return ()

    def pause(self, now: float) -> None:  # noqa: B027 (most stages have nothing to stop)
        """The menu has opened: clocks stop and secrets hide."""


class Undoable(Protocol):
    """A game in progress, as far as its menu needs it."""

    slot: str

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...


class GameFlow(Flow):
    """A game on screen: one stage after another, under a menu."""

    def __init__(self, game: Undoable, household: Household, resumed: bool) -> None:
        super().__init__()
        self.slot = game.slot
        self._undoable = game
        self._household = household
        self._resumed = resumed
        self._stage: Stage | None = None

    @abstractmethod
    def rules(self) -> Sequence[Example]: ...

    @abstractmethod
    def next_stage(self, before: Stage | None, now: float, resumed: bool) -> Stage:
        """`resumed` is true after a restart or an undo, when a timed phase starts paused."""

    def update(self, now: float) -> None:
        if self._stage is None or not self._stage.lasts():
            self._stage = self.next_stage(self._stage, now, self._resumed)
            self._resumed = False
        self._stage.update(now)

    def page(self, now: float) -> Page:
        assert self._stage, "a flow is updated before it is looked at"
        example = self._stage.example()
        return example_page(example, self._household.settings) if example else self._stage.page(now)

    def upcoming(self) -> Sequence[Page]:
        return self._stage.upcoming() if self._stage else ()

    def menu(self) -> Action:
        return Action("menu", _("Menu, undo") if self._undoable.can_undo else _("Menu"), self._open_menu)

    def covered(self, now: float) -> None:
        super().covered(now)
        if self._stage:
            self._stage.pause(now)

    def undo(self) -> None:
        self._undoable.undo()
        self._stage, self._resumed = None, True

    def _open_menu(self) -> None:
        undo = self.undo if self._undoable.can_undo else None
        self.ask(Open(PauseFlow(undo, lambda: rules_leaflet(self.rules()), self._household)))
