"""A game in progress: deals for itself, is saved after every move, and can go back."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar
from uuid import uuid4

from pi_app.storage.saved_games import SavedGames, SavedStep

Save = TypeVar("Save")


class GameSession(ABC, Generic[Save]):
    """A game in progress, saved after every move.

    A decision adds an undo step; any other move overwrites the current one.
    """

    def __init__(self, games: SavedGames, slot: str, step: SavedStep[Save]) -> None:
        self._games = games
        self.slot = slot
        self._game_id = step.game_id
        self._depth = step.depth
        self.save = step.snapshot

    @property
    def can_undo(self) -> bool:
        return self._depth > 0

    def undo(self) -> None:
        step = self._games.load(self.slot, type(self.save), self._depth - 1) if self.can_undo else None
        if step:
            self._depth = step.depth
            self._rewind_to(step.snapshot)

    @abstractmethod
    def _rewind_to(self, earlier: Save) -> None: ...

    def _write(
        self, save: Save, decision: bool, result: object | None, finished: bool, seen: tuple[str, ...] = ()
    ) -> None:
        depth = self._depth + decision
        self._games.save(self.slot, self._game_id, depth, save, seen=seen, result=result, finished=finished)
        self.save, self._depth = save, depth


def first_step(save: Save) -> SavedStep[Save]:
    return SavedStep(uuid4().hex, 0, save)
