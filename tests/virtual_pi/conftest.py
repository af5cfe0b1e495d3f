"""Two virtual Pis run side by side: one newly installed, and one upgraded from release 1."""

import json
import shutil
from contextlib import closing

import pytest

from tests.programs import REPO
from tests.virtual_pi.family import Family
from tests.virtual_pi.host import copy_disk, missing_packages
from tests.virtual_pi.image.base import base_image
from tests.virtual_pi.image.release_1 import release_1_image
from tests.virtual_pi.installing import install
from tests.virtual_pi.machine import Machine

RESULTS = REPO / "screenshots/virtual-pi"


def pytest_sessionstart(session):
    if missing := missing_packages():
        pytest.exit(f"the virtual Pi needs: sudo apt install {' '.join(missing)}", 2)


def machine_from(image, name, tmp_path_factory):
    shutil.rmtree(RESULTS / name, ignore_errors=True)
    folder = tmp_path_factory.mktemp(name)
    with closing(Machine(copy_disk(image / "disk", folder / "disk"), RESULTS / name)) as machine:
        yield machine
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def new_pi(tmp_path_factory):
    """A family at the very first screen of a table that they have just installed."""
    for machine in machine_from(base_image(), "new", tmp_path_factory):
        assert "Now restart the Pi" in install(machine.boot())
        machine.shut_down()
        yield Family(machine).boot()


@pytest.fixture(scope="session")
def upgraded_pi(tmp_path_factory):
    """A family at the title screen after an upgrade. `before` has the states that release 1 saved last."""
    image = release_1_image()
    for machine in machine_from(image, "upgraded", tmp_path_factory):
        family = Family(machine).boot()
        family.before = json.loads((image / "saves.json").read_text())
        assert "It is starting" in install(machine)
        yield family.await_start()
