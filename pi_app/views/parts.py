"""The pieces that many screens share."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from pi_app.family.people import PlayerColour
from pi_app.input.controls import Control


@dataclass(frozen=True, slots=True)
class PhotoFace:
    """A person's photo, and the emoji that stands in if it can't be drawn."""

    jpeg: bytes = field(repr=False)
    emoji: str


@dataclass(frozen=True, slots=True)
class PhotoTile:
    """A square photo of a thing, and the emoji that stands in if its file can't be drawn."""

    file: Path
    emoji: str


# An emoji, or a photo in its place.
SmallPicture = str | PhotoTile


@dataclass(frozen=True, slots=True)
class Badge:
    """A player as they are shown. `key` is the person's id."""

    key: str
    name: str
    emoji: str
    colour: PlayerColour
    buzzer: Control | None
    photo: bytes = field(default=b"", repr=False)

    @property
    def face(self) -> str | PhotoFace:
        """What `draw_avatar` shows."""
        return PhotoFace(self.photo, self.emoji) if self.photo else self.emoji


@dataclass(frozen=True, slots=True)
class Choice:
    """One line or button that can be chosen.

    `key` is the same in every language. `value` is a setting or a cost; `detail` explains.
    A `badge` takes the emoji's place.
    """

    key: str
    label: str
    emoji: SmallPicture = ""
    value: str = ""
    detail: str = ""
    badge: Badge | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """What a button does now. A `primary` hint is what the screen is waiting for."""

    controls: tuple[Control, ...]
    label: str
    held: bool = False
    primary: bool = False
    colour: PlayerColour | None = None


@dataclass(frozen=True, slots=True)
class Clock:
    """A countdown as it is shown. It stands still while `ends_at` is None."""

    seconds: int
    total: float
    ends_at: float | None


class Effect(Enum):
    """An animation that any screen may have. A game names its own in an enum of its own."""

    FLIP = auto()
    CELEBRATE = auto()
    # The start of a moment or of a clip, from which its layout times all that happens.
    PLAY = auto()


@dataclass(frozen=True, slots=True)
class Motion:
    """An animation that began at `started`. `subject` is a badge's key or a building's slug."""

    effect: Enum
    started: float
    subject: str = ""
