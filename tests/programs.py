"""Finds the outside programs that the scripts in .ci install."""

import os
import shutil
import sys
from pathlib import Path

import pytest

REPO = Path(__file__).parents[1]


def program(name):
    """The program's path. Without it the test is skipped, but in CI it fails."""
    folders = [Path(sys.executable).parent, REPO / ".venv/micropython/bin", os.environ["PATH"], "/usr/sbin"]
    path = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if path is None:
        not_installed(name)
    return path


def not_installed(name):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
