"""The bodies of the screens that belong to neither game."""

from collections.abc import Hashable
from dataclasses import dataclass

from pi_app.input.controls import Control
from pi_app.views.parts import Badge, SmallPicture


@dataclass(frozen=True, slots=True)
class Title:
    """The body of the title screen."""

    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Menu:
    """A list. The `note` stands beside it, under the chosen line's detail, and so do the `players`."""

    note: str = ""
    players: tuple[Badge, ...] = ()


class InRows:
    """A body on which a keyboard's or gamepad's up and down come as `RowStep`s."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class ChoiceGrid(InRows):
    """The screen's choices as tiles in rows. Where they are not `labelled`, only the chosen one is named."""

    columns: int
    text: str = ""
    labelled: bool = True


@dataclass(frozen=True, slots=True)
class Message:
    """A body with a picture and a few sentences.

    The picture is an emoji, a photo, or one of the table's own buttons.
    """

    picture: SmallPicture | Control
    text: str
    progress: float | None = None


@dataclass(frozen=True, slots=True)
class ScanCode:
    """A QR code, whose `rows` have "1" for dark, and the link in it, in lines that can be typed."""

    rows: tuple[str, ...]
    link: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Corners:
    """A mark in each corner of the picture, to set the margin by."""

    text: str
    value: str


@dataclass(frozen=True, slots=True)
class Step:
    """One picture of an explanation, with its sentence."""

    emoji: str
    text: str


@dataclass(frozen=True, slots=True)
class Steps:
    """How something works, in up to three pictures."""

    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Clip:
    """A short animation with one line under it, as the `number`th of `count`.

    `act` is a body of a game's own. Its layout plays within `clip_stage`, timed from `Effect.PLAY`.
    """

    act: Hashable
    line: str
    seconds: float = 4.0
    number: int = 0
    count: int = 1
    # What the host says, where that is more than the line.
    spoken: str = ""


@dataclass(frozen=True, slots=True)
class Tile:
    """A player, or an empty place at a buzzer.

    An `offered` player sits down at the next press. `choice` is the place's own among the screen's choices.
    """

    buzzer: Control | None
    badge: Badge | None
    caption: str = ""
    marked: bool = False
    offered: bool = False
    choice: int | None = None


@dataclass(frozen=True, slots=True)
class Seats:
    """A body with the players' tiles. Where the tiles are `choosable`, they are the screen's choices."""

    tiles: tuple[Tile, ...]
    text: str = ""
    choosable: bool = False


@dataclass(frozen=True, slots=True)
class PodiumPlace:
    """A player on the winners' podium, with their award. `rank` is how many did better."""

    badge: Badge
    rank: int
    emoji: str
    award: str
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Podium:
    """The body of the last screen of a game that one player wins."""

    text: str
    places: tuple[PodiumPlace, ...]
    crowned: bool = True


@dataclass(frozen=True, slots=True)
class ButtonCheck:
    """What the table test has seen of one button."""

    control: Control
    name: str
    down: bool
    finding: str
    faulty: bool
    tried: bool
    lamp: bool


@dataclass(frozen=True, slots=True)
class TableCheck:
    """The body of the table test."""

    buttons: tuple[ButtonCheck, ...]
    reader: str
    advice: str


@dataclass(frozen=True, slots=True)
class QuestionSamples:
    """A few questions of a file as they were read, each with its answer."""

    pairs: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class TableColumns:
    """The screen's choices as the columns of a table, each over its first `cells`."""

    cells: tuple[tuple[str, ...], ...]
