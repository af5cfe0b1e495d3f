"""What the table needs of a speech engine, and how an engine's program is started."""

import subprocess
from collections.abc import Sequence
from threading import Event
from typing import Protocol

from pi_app.child_process import start_child

# How soon an engine notices that its work is no longer wanted.
POLL_SECONDS = 0.02


class EngineFailed(Exception):
    """The news that an engine has crashed, hung or refused. The message says how."""


class Engine(Protocol):
    """Something that turns text into samples, one text at a time."""

    @property
    def reads_phonemes(self) -> bool:
        """Whether it takes IPA between `[[` and `]]`."""

    def voice_for(self, language: str) -> str | None:
        """A name that changes whenever the sound would, or None if it has no voice. Any thread may ask."""

    def make(self, text: str, language: str, speed: float, cancelled: Event) -> bytes | None:
        """Samples as in `samples.py`, or None if it has stopped early. Raises `EngineFailed`; never hangs."""

    def close(self) -> None:
        """Ends its program, if one is running. Any thread may ask."""


def start_program(command: Sequence[str], **environment: str) -> subprocess.Popen[bytes]:
    """With pipes for its input and output, as the last to get the processor and the first to lose memory."""
    try:
        return start_child(command, environment, niceness=19, during_races=True)
    except OSError as error:
        raise EngineFailed(f"{command[0]} can't be started: {error.strerror}") from None
