"""What is different when the installer's service runs the table, with no terminal and no desktop."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

import pygame

from pi_app.config.load import load_config
from pi_app.config.paths import config_file
from pi_app.config.salvage import salvage_config
from pi_app.config.table import TableConfig
from pi_app.errors import UserError

_VT_WAITACTIVE = 0x5607


def is_service() -> bool:
    return os.environ.get("RUNTIME_DIRECTORY", "").endswith("topia-table")


def load_or_salvage_config(path: Path | None) -> tuple[TableConfig, str]:
    """The configuration, and the mistake that the screen should show, if there is one."""
    try:
        return load_config(path), ""
    except UserError as error:
        if not is_service():
            raise
        print(f"topia: {error}", file=sys.stderr)
        file = (path or config_file()).absolute()
        return salvage_config(file), str(error).removeprefix(f"{file}: ")


def start_afresh() -> NoReturn:
    """Becomes a new run of the same command, which keeps the service's process and console."""
    pygame.quit()
    sys.stdout.flush()
    command = [sys.executable, *_without_recording(sys.orig_argv[1:])]
    if sys.platform == "win32":
        # Its exec would give the terminal back, and split words at their spaces.
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)


def _without_recording(words: list[str]) -> list[str]:
    """A second run would write over the trace of the first."""
    kept, rest = [], iter(words)
    for word in rest:
        option, equals, _value = word.partition("=")
        if len(option) < len("--r") or not "--record".startswith(option):
            kept.append(word)
        elif not equals:
            next(rest, None)
    return kept


def visit_console(number: int) -> NoReturn:
    """Gives screen and keyboard to a login, and starts afresh once the table's own console is back."""
    import fcntl

    pygame.quit()
    own = os.minor(os.fstat(sys.stdin.fileno()).st_rdev)
    subprocess.run(["chvt", str(number)], check=True)
    fcntl.ioctl(sys.stdin, _VT_WAITACTIVE, own)
    start_afresh()
