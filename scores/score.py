"""A score once it has been read: every note with its time in seconds."""

import hashlib
from dataclasses import dataclass

from scores.harmony import Chord


@dataclass(frozen=True, slots=True)
class PlayedNote:
    """One note. It slides by `slide` semitones while it lasts, over its piece's `chord`."""

    start: float
    seconds: float
    pitch: int
    velocity: int
    slide: int = 0
    chord: Chord | None = None


@dataclass(frozen=True, slots=True)
class InstrumentPart:
    """What one instrument plays. `level` is its loudness in dB beside the score's other parts."""

    name: str
    instrument: str
    notes: tuple[PlayedNote, ...]
    level: float = 0
    # Depth in semitones, and waves a second.
    vibrato: tuple[float, ...] = (0, 0)


@dataclass(frozen=True, slots=True)
class Score:
    """All that a clip is made from. Only a piece of music has a `key`."""

    name: str
    seconds: float
    # In LUFS: integrated for a piece, and at the loudest moment for an effect.
    loudness: float
    parts: tuple[InstrumentPart, ...]
    key: Chord | None = None

    @property
    def loops(self) -> bool:
        return self.key is not None

    @property
    def fingerprint(self) -> str:
        """Changes with any note, but not with a comment."""
        return digest(repr(self).encode())


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
