import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from pi_app.cli.main import main
from pi_app.storage.lock import only_table

# Shows the first screen, prints its title, and closes the window.
GLANCE = """
import sys, pygame
from pi_app.app.loop import Loop
from pi_app.cli.main import main
run = Loop.run
def glance(loop):
    print(loop.screen.title)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    run(loop)
Loop.run = glance
sys.exit(main())
"""


def glance(*options, **environment):
    command = [sys.executable, "-c", GLANCE, *options]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=60)


@pytest.mark.parametrize(
    ("options", "config", "locale", "title"),
    [
        ([], "", "de_DE", "Willkommen"),
        ([], 'language = "en"', "de_DE", "Welcome"),
        (["--language", "de"], 'language = "en"', "en_GB", "Willkommen"),
    ],
)
def test_the_language_is_the_options_then_the_files_then_the_locales(home, options, config, locale, title):
    home.mkdir()
    (home / "table.toml").write_text(config)
    result = glance(*options, LANGUAGE=locale)
    assert (result.returncode, result.stdout.split()[0], result.stderr) == (0, title, "")


def test_a_mistake_in_the_file_stops_a_command_but_is_shown_on_screen_under_the_service(home):
    home.mkdir()
    (home / "table.toml").write_text('language = "de"\nfulscreen = true\n')
    assert glance().returncode == 2
    result = glance(RUNTIME_DIRECTORY="/run/topia-table")
    assert (result.returncode, result.stdout) == (0, "In table.toml ist ein Fehler\n")
    assert "did you mean fullscreen" in result.stderr


def test_with_no_sound_device_and_no_folder_to_save_in_the_table_still_opens(home):
    home.write_text("a file where the folder should be")
    result = glance(SDL_AUDIODRIVER="none")
    assert (result.returncode, result.stdout) == (0, "Welcome to Topia Table\n")
    assert "Saving does not work" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_cure():
    result = glance(SDL_VIDEODRIVER="wayland", XDG_RUNTIME_DIR="", WAYLAND_DISPLAY="")
    assert (result.returncode, result.stdout) == (3, "")
    (line,) = result.stderr.splitlines()
    assert "start from a desktop" in line


def test_a_second_table_says_that_the_first_is_running(home, capsys):
    with only_table(home):
        assert main([]) == 2
    assert "already running" in capsys.readouterr().err


def test_the_version_can_be_asked_for(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"topia {version('topia-table')}\n"
