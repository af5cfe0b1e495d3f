"""The Ogg Vorbis files that `make sounds` renders from the scores: one for each cue and each piece."""

from pathlib import Path

from pi_app.family.people import Portrait
from pi_app.input.controls import BUZZERS
from pi_app.views.sounds import Cue, Sound

# They are mono: in stereo the effects, which are kept decoded, would take twice the memory.
SAMPLE_RATE = 44100
CLIPS = Path(__file__).parent / "ogg"
CUES: tuple[Cue, ...] = (*Sound, *Portrait, *BUZZERS)

_PAGE_START = b"OggS\0"
_SAMPLE_COUNT = slice(6, 14)


def clip_path(name: str) -> Path:
    return CLIPS / f"{name}.ogg"


def seconds_of(ogg: bytes) -> float:
    """pygame can't tell the length of a stream, but its last page does."""
    last_page = ogg[ogg.rindex(_PAGE_START) :]
    return int.from_bytes(last_page[_SAMPLE_COUNT], "little") / SAMPLE_RATE
