"""Starts a program that works for the table, and must never get in its way."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

# The folder in which another Python finds this package.
PACKAGES = Path(__file__).parents[1]
# The niceness of a program that gets only the time that nothing else wants.
IDLE_NICENESS = 19


def start_child(
    command: Sequence[str],
    environment: Mapping[str, str],
    niceness: int,
    oom_score: int = 1000,
    cwd: Path | None = None,
    stderr: int | None = subprocess.DEVNULL,
) -> subprocess.Popen[bytes]:
    """With pipes for its input and output, after the table for the processor and before it to lose memory."""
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
    with suppress(OSError):
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
        if sys.platform == "linux":
            Path(f"/proc/{process.pid}/oom_score_adj").write_text(str(oom_score))
            if niceness == IDLE_NICENESS:
                # However nice, it could keep its core until the kernel's next tick, 4 ms after a press.
                os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    return process
