"""Starts a program that works for the table, and must never get in its way."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

# The folder in which another Python finds this package.
PACKAGES = Path(__file__).parents[1]


def start_child(
    command: Sequence[str],
    environment: Mapping[str, str],
    niceness: int,
    oom_score: int = 1000,
    during_races: bool = False,
    cwd: Path | None = None,
    stderr: int | None = subprocess.DEVNULL,
) -> subprocess.Popen[bytes]:
    """With pipes for its input and output, after the table for the processor and before it to lose memory.

    One that may work `during_races` gets only the time that the table leaves, and so do its own children.
    """
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    process = subprocess.Popen(
        command,
        cwd=cwd,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env={**os.environ, **environment},
        creationflags=flags,
        # Ctrl+C is for the table, which then ends its children.
        process_group=0,
    )
    if sys.platform != "win32":
        # Refused if the table itself is nicer than that.
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    if sys.platform == "linux":
        with suppress(OSError):
            Path(f"/proc/{process.pid}/oom_score_adj").write_text(str(oom_score))
        if during_races:
            # However nice, it could keep its core until the kernel's next tick, some 4 ms after a press.
            with suppress(OSError):
                os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    return process
