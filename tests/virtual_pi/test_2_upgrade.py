import pytest

from tests.virtual_pi.image.release_1 import CONFIG
from tests.virtual_pi.installing import CONFIG_FILE

pytestmark = pytest.mark.xdist_group("upgraded")


def test_the_settings_and_the_file_are_kept_and_the_old_version_is_gone(upgraded_pi):
    assert upgraded_pi.take_picture().screen.keys[0] == "continue"
    assert upgraded_pi.machine.shell(f"cat {CONFIG_FILE}") == CONFIG
    assert upgraded_pi.machine.shell("ls -d /opt/topia-table/venv-*") == "/opt/topia-table/venv-b\n"


@pytest.mark.parametrize(("game", "verdict"), [("braintopia", "judging"), ("quiztopia", "answer")])
def test_release_1s_game_goes_on_where_it_was(upgraded_pi, game, verdict):
    upgraded_pi.home().go(game, "continue")
    assert "Oma" in upgraded_pi.screen.words
    assert upgraded_pi.states("loaded")[-1] == upgraded_pi.before[game]
    assert upgraded_pi.go("same-seats").play_until(verdict).home()
