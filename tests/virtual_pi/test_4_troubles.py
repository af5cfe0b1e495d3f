"""What goes wrong at a family's table. These run last, as some leave the table changed."""

import re

import pytest

from pi_app.config.pins import BUTTON_PINS
from pi_app.views.sounds import Sound
from tests.virtual_pi.family import GREEN, ONE, RED, TWO, WHITE
from tests.virtual_pi.installing import CONFIG_FILE, write_config
from tests.virtual_pi.measures import claimed_pins, wake_ups
from tests.virtual_pi.races import race
from tests.virtual_pi.recording import Recording
from tests.virtual_pi.television import edid_of_a_4k_television

pytestmark = pytest.mark.xdist_group("new")

HDA_DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"


@pytest.fixture
def family(new_pi):
    return new_pi.home()


def test_settings_moves_the_sound_and_it_comes_back_after_its_device_has_gone(family):
    machine = family.machine
    jack = Recording(machine, "Headphones")
    family.go("settings", "sound_output", "sysdefault:CARD=Headphones").wait_until(
        lambda: jack.has(Sound.FANFARE)
    )
    family.take_picture().go("automatic").wait_for_words("In use: Television")

    address = machine.shell("basename $(realpath /sys/class/sound/card1/device)").strip()
    machine.shell(f"echo {address} >{HDA_DRIVER}/unbind")
    family.wait_for_words("In use: Headphone socket")
    machine.shell(f"echo {address} >{HDA_DRIVER}/bind")
    family.wait_for_words("In use: Television")
    # Unlike a Pi's HDMI, the emulated card has a mixer, which comes back muted.
    machine.shell("amixer --card 1 set Master 75% unmute")
    television = Recording(machine, "vc4hdmi0")
    family.press(GREEN).wait_until(lambda: television.has(Sound.FANFARE))
    assert "in use: Television (HDMI 0)" in machine.shell("runuser -u pi -- topia doctor", check=False)


def test_a_jammed_green_is_named_and_two_buttons_stand_in(family):
    family.machine.call("drive", [(0, BUTTON_PINS[GREEN], True)])
    family.wait_for_words("Green button is jammed").home().take_picture("jammed")
    assert family.act(RED, WHITE).screen.name != "title"
    family.machine.call("drive", [(0, BUTTON_PINS[GREEN], False)])
    family.wait_until(lambda: "jammed" not in family.screen.words)


def test_twin_gamepads_keep_their_roles_when_they_are_found_the_other_way_round(family):
    call, sockets = family.machine.call, ["usb-0000:01:00.0-1.1/input0", "usb-0000:01:00.0-1.2/input0"]
    # So that nobody is seated.
    family.restart()
    for socket in sockets:
        call("plug_gamepad", socket, 0x0079, 0x0006)
    family.go("settings", "table_test").hold(RED).act(GREEN).act(RED).act(WHITE)
    for number, socket in enumerate(sockets, 2):
        call("tap_gamepad", socket, 12)
        family.wait_for_words(f"Press: Buzzer {number}")
    family.act(GREEN).home().go("braintopia").wait_for("join")
    assert f'pad2 = "0079:0006 {sockets[1]}"' in family.machine.shell(f"cat {CONFIG_FILE}")
    for socket in sockets:
        call("unplug_gamepad", socket)
    family.wait_for_words("was unplugged")
    for socket in reversed(sockets):
        call("plug_gamepad", socket, 0x0079, 0x0006)
    family.watch(2).machine.call("tap_gamepad", sockets[1], 12)
    assert "Whale Guest" in family.wait_for_words("Go on alone").screen.words
    for socket in sockets:
        call("unplug_gamepad", socket)


def test_a_typo_is_shown_and_can_be_mended_from_a_console(family):
    machine = family.machine
    write_config(machine, "[pins]\ngren = 12\n")
    assert "did you mean green?" in family.restart().take_picture().screen.words
    family.go("play-on").wait_for_words("table.toml has a mistake")

    machine.type_keys("ctrl", "alt", "f2")
    family.wait_until(lambda: "topia login:" in machine.shell("cat /dev/vcs2", check=False))
    assert machine.shell("fgconsole") == "2\n"
    for key in ("p", "i"):
        machine.type_keys(key)
    family.wait_until(lambda: "topia login: pi" in machine.shell("cat /dev/vcs2")).take_picture("console")
    write_config(machine, 'backend = "lgpio"\n')
    machine.type_keys("ctrl", "alt", "f8")
    assert "mistake" not in family.await_start().screen.words


def test_lgpios_own_edges_outlast_the_table_test(family):
    assert "(lg)" in re.search(r"gpio-517 .*", family.machine.shell("cat /sys/kernel/debug/gpio"))[0]
    family.go("settings", "table_test").wait_until(lambda: 4 in claimed_pins(family.machine))
    family.home().wait_until(lambda: not claimed_pins(family.machine) & {2, 3, 4})
    rates = wake_ups(family.machine)
    print(f"wake-ups in a second with lgpio's edges: {sum(rates)}, by thread {rates}")
    family.begin("braintopia")
    race(family, 0.020, TWO)
    race(family, 0.001, ONE)
    assert "afresh" not in family.log()


def test_switch_off_ends_the_machine(family):
    console = family.machine.folder / "console.txt"
    before = console.read_bytes().count(b"reboot: Power down")
    family.go("switch-off").act(WHITE).press(GREEN)
    family.machine.wait_until_off()
    assert console.read_bytes().count(b"reboot: Power down") == before + 1


def test_a_4k_television_gets_full_hd_at_60_hz(new_pi):
    new_pi.boot(edid=edid_of_a_4k_television()).take_picture("4k-television")
    assert (
        new_pi.machine.shell("head -n1 /sys/devices/platform/*/pci*/*/drm/card0/card0-*/modes")
        == "3840x2160\n"
    )
    assert 'mode: "1920x1080": 60 ' in new_pi.machine.shell("cat /sys/kernel/debug/dri/0/state")
