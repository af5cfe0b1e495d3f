"""The bodies of the screens that belong to neither game."""

from dataclasses import dataclass

from pi_app.input.controls import Control
from pi_app.views.parts import Badge


@dataclass(frozen=True, slots=True)
class Title:
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Menu:
    """A list. The `note` stands beside it, under the chosen line's detail."""

    note: str = ""


@dataclass(frozen=True, slots=True)
class Message:
    """The picture is an emoji, or one of the table's own buttons."""

    picture: str | Control
    text: str
    progress: float | None = None


@dataclass(frozen=True, slots=True)
class Corners:
    """A mark in each corner of the picture, to set the margin by."""

    text: str
    value: str


@dataclass(frozen=True, slots=True)
class Step:
    emoji: str
    text: str


@dataclass(frozen=True, slots=True)
class Steps:
    """How something works, in up to three pictures."""

    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Tile:
    """A player, or an empty place at a buzzer."""

    buzzer: Control | None
    badge: Badge | None
    caption: str = ""
    marked: bool = False


@dataclass(frozen=True, slots=True)
class Seats:
    """Where the tiles are `choosable`, they are the screen's choices."""

    tiles: tuple[Tile, ...]
    text: str = ""
    choosable: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    badge: Badge
    lines: tuple[str, ...]
    winner: bool = False
    pieces: int | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    text: str
    standings: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class ButtonCheck:
    control: Control
    name: str
    down: bool
    finding: str
    faulty: bool
    tried: bool
    lamp: bool


@dataclass(frozen=True, slots=True)
class TableCheck:
    buttons: tuple[ButtonCheck, ...]
    reader: str
    advice: str
