"""A card on which release 1 has been installed, and has left two games unfinished."""

import json
from contextlib import closing
from pathlib import Path

from tests.virtual_pi.family import GREEN, Family
from tests.virtual_pi.host import cached, copy_disk
from tests.virtual_pi.image.base import base_image
from tests.virtual_pi.installing import install, write_config
from tests.virtual_pi.machine import Machine

COMMIT = "762538d"
CONFIG = 'format = 1\n[reader]\nkind = "none"\n[names]\nfox = "Oma"\n'


def release_1_image():
    """A folder with `disk`, and in `saves.json` the last state of each game."""
    return cached("release_1", [base_image().name, Path(__file__)], _build)


def _build(folder):
    with closing(Machine(copy_disk(base_image() / "disk", folder / "disk"), folder / "record")) as machine:
        install(machine.boot(), COMMIT)
        write_config(machine, CONFIG)
        machine.shut_down()
        family, saves = Family(machine).boot().go("play", "settings", "examples").home(), {}
        for game, verdict in (("braintopia", "judging"), ("quiztopia", "answer")):
            family.begin(game).play_until(verdict).act(GREEN).home()
            saves[game] = family.states("saving")[-1]
        machine.shut_down()
    (folder / "saves.json").write_text(json.dumps(saves))
