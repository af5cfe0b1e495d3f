"""What a game offers to the rest of the table, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

from pi_app.family.people import Company, Seat
from pi_app.family.touch_sets import TouchSets
from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.flows.page import Action
from pi_app.flows.requests import Start
from pi_app.games.demo import DemoScript, DemoTable
from pi_app.job import RunLater
from pi_app.language import _
from pi_app.storage.documents import Documents
from pi_app.storage.store import Store
from pi_app.views.general import Clip
from pi_app.views.parts import Choice
from pi_app.views.screen import Layouts


@dataclass(frozen=True, slots=True)
class MenuLine:
    """A line that a game adds to a menu. Its words are marked with `N_`, and translated as they are shown."""

    key: str
    label: str
    emoji: str
    detail: str

    def action(self, ask: Callable[[Start], None]) -> Action:
        return Action(
            self.key, _(self.label), partial(ask, Start(self.key)), self.emoji, detail=_(self.detail)
        )


@dataclass(frozen=True, slots=True)
class GameServices:
    """What the table lends to a game. `folder` may hold the family's own cards."""

    household: Household
    store: Store
    folder: Path | None
    random: Random
    has_reader: Callable[[], bool]
    screen_size: Callable[[], tuple[int, int]]
    run_later: RunLater
    touch_sets: TouchSets


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    """What one player has achieved in one game: wins, a sentence on their best, and times with a note."""

    wins: int
    highlight: str
    times: tuple[Choice, ...]
    note: str


@dataclass(frozen=True, slots=True)
class Resumable:
    """A saved game that has been read: who sat where, and its flow once they have sat down again."""

    company: Company
    resume: Callable[[tuple[Seat, ...]], Flow]


class Launcher(ABC):
    """The part of a game that builds its flows."""

    @abstractmethod
    def start(self, key: str) -> Flow:
        """For one of the game's menu lines."""

    @abstractmethod
    def load(self, slot: str) -> Resumable | None:
        """None if no step of it can be read."""

    def next_game(self, slot: str) -> Flow:
        """The way to a new game in a slot that has no unfinished one."""
        return self.start(slot)

    def records(self) -> Mapping[str, PlayerRecord]:
        """By the person's id."""
        return {}

    def clear_time(self, person: str, key: str) -> None:  # noqa: B027 (for games that keep times)
        """Strikes one of the `times` of their record."""

    def uses_tag(self, uid: str) -> bool:
        return False


class Game(ABC):
    """One game, as the menus, the router and the demo know it.

    Its methods import the rest of the game, so that the title screen does not wait for that code.
    """

    # The slot of its usual save, which is also the key of its first title line. Slots are stored names.
    slot: str
    title_lines: tuple[MenuLine, ...]
    settings_lines: tuple[MenuLine, ...] = ()

    def owns(self, slot: str) -> bool:
        return slot == self.slot

    def save_name(self, slot: str, documents: Documents) -> str:
        """What "Continue" calls the game in this slot."""
        return _(self.title_lines[0].label)

    def trailer(self) -> Sequence[Clip]:
        """A few clips that show what the game is, for a title screen that is left alone."""
        return ()

    def load_code(self) -> None:
        """For another thread to call once the title is up, so that choosing the game is quick."""
        import_module("..launcher", type(self).__module__)
        self.layouts()

    @abstractmethod
    def save_type(self) -> type: ...

    @abstractmethod
    def launcher(self, services: GameServices) -> Launcher: ...

    @abstractmethod
    def layouts(self) -> Layouts: ...

    @abstractmethod
    def demo(self, key: str, table: DemoTable, random: Random) -> DemoScript:
        """How the demo's bot plays that title line."""


def owner_of(slot: str, games: Iterable[Game]) -> Game | None:
    """None for a save from a release with other games."""
    return next((game for game in games if game.owns(slot)), None)


def offering(key: str, games: Iterable[Game]) -> Game:
    return next(game for game in games for line in game.title_lines + game.settings_lines if line.key == key)
