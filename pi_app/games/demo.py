"""What the demo's bot needs to know of a game, and what it can do at the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Protocol

from pi_app.input.controls import Control
from pi_app.storage.store import Store
from pi_app.views.screen import Screen

LONGEST_WATCH_SECONDS = 300


class DemoTable(Protocol):
    """A table that is worked through its buttons and its reader, as `simulation.table.Table` is."""

    store: Store

    @property
    def screen(self) -> Screen: ...

    @property
    def keys(self) -> list[str]: ...

    @property
    def lit(self) -> frozenset[Control]: ...

    def wait(self, seconds: float) -> None: ...

    def drive(self, control: Control, down: bool) -> None: ...

    def press(self, control: Control, seconds: float = ...) -> None: ...

    def hold(self, control: Control) -> None: ...

    def answer(self, control: Control) -> None: ...

    def choose(self, key: str) -> None: ...

    def scan(self, uid: str) -> None: ...


class DemoScript(ABC):
    """The bot's move on each of a game's screens. It goes by the screen and the lamps."""

    last_screen: str
    # Where that is not one second.
    seconds_to_read: Mapping[str, float]
    accuracy = 0.8

    def __init__(self, table: DemoTable, random: Random) -> None:
        self.table = table
        self.random = random

    @abstractmethod
    def moves(self) -> Mapping[str, Callable[[], None]]:
        """By the screen's name."""

    def wait_for_the_sight(self) -> None:  # noqa: B027
        """Until the screen shows what it is about, where that takes longer than reading it."""

    def sight(self, screen: Screen) -> str:
        """What a picture of the screen is called."""
        return screen.name

    def result(self, end: Screen) -> str:
        """The line that `topia demo` prints."""
        return end.title

    def green(self) -> None:
        self.table.answer(Control.GREEN)

    def watch(self) -> None:
        """Until the screen moves on by itself."""
        name = self.table.screen.name
        for _ in range(LONGEST_WATCH_SECONDS * 10):
            if self.table.screen.name != name:
                return
            self.table.wait(0.1)
        raise TimeoutError(f"the screen {name!r} does not move on")

    def buzz(self) -> None:
        lit = sorted(self.table.lit)
        self.table.answer(self.random.choice(lit) if lit else Control.GREEN)

    def judge(self) -> None:
        self.table.answer(Control.GREEN if self.chance(self.accuracy) else Control.RED)

    def chance(self, share: float) -> bool:
        return self.random.random() < share
