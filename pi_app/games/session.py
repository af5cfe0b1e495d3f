"""A game in progress: deals for itself, is saved after every move, and can go back."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import replace
from typing import Generic, Protocol, TypeVar, cast
from uuid import uuid4

from pi_app.family.people import Company, Seat
from pi_app.input.controls import BUZZERS
from pi_app.storage.saved_games import SavedGames, SavedStep

RulesState = TypeVar("RulesState", covariant=True)


class SeatedSave(Protocol[RulesState]):
    """What every game's save has: the rules' state, and a seat for each of its players."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def state(self) -> RulesState: ...


Save = TypeVar("Save", bound=SeatedSave[object])


class GameSession(ABC, Generic[Save, RulesState]):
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
    def state(self) -> RulesState:
        # A bound can't name another type variable.
        return cast(RulesState, self.save.state)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.save.seats

    @property
    def can_undo(self) -> bool:
        return self._depth > 0

    @property
    @abstractmethod
    def company(self) -> Company: ...

    @abstractmethod
    def regroup(self, seats: tuple[Seat, ...]) -> None:
        """These are the players from now on. Who comes or goes is a decision; who sits where is not."""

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


def company_of(seats: tuple[Seat, ...], present: Collection[int], needs_buzzers: bool) -> Company:
    """`seats` has one for each of the rules' players, who keep their numbers when they leave."""
    left = tuple(seat for player, seat in enumerate(seats) if player not in present)
    return Company(tuple(seats[player] for player in present), left, needs_buzzers)


def merge_seats(before: tuple[Seat, ...], now: tuple[Seat, ...]) -> tuple[tuple[Seat, ...], tuple[int, ...]]:
    """A seat for everyone who has played, the newcomers last, and the numbers of those who play now."""
    by_person = {seat.person.id: seat for seat in (*before, *now)}
    playing = {seat.person.id for seat in now}
    return tuple(by_person.values()), tuple(player for player, id_ in enumerate(by_person) if id_ in playing)


def seats_after_undo(earlier: tuple[Seat, ...], present: Collection[int], now: Company) -> tuple[Seat, ...]:
    """Those who stay keep their buzzers. One who comes back gets their own if it is free, or else another."""
    current = {seat.person.id: seat for seat in now.seats}
    seats = [current.get(seat.person.id, seat) for seat in earlier]
    taken = {seats[player].buzzer for player in present if seats[player].person.id in current}
    for player in present:
        if (seat := seats[player]).buzzer and seat.person.id not in current:
            buzzer = next(each for each in (seat.buzzer, *BUZZERS) if each not in taken)
            seats[player] = replace(seat, buzzer=buzzer)
            taken.add(buzzer)
    return tuple(seats)
