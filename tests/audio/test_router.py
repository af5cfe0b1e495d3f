import os
import threading

import pygame
import pytest

from pi_app.audio import alsa, router
from pi_app.cli.checks import check_sound
from tests.audio.cards import PI_3, PI_4, PI_5, SPEAKER


@pytest.mark.parametrize(
    ("cards", "television", "heard"),
    [
        (PI_4, 1, "vc4hdmi0"),
        (PI_4, 2, "vc4hdmi1"),
        (PI_3, 1, "vc4hdmi"),
        (PI_5, 2, "vc4hdmi1"),
        (PI_4 | SPEAKER, 1, "vc4hdmi0"),
        (PI_4 | SPEAKER, None, "Device"),
        (PI_5 | SPEAKER, None, "Device"),
        (PI_4, None, "Headphones"),
        ({"PCH": "HDA Intel PCH"} | SPEAKER, None, "PCH"),
    ],
)
def test_sound_follows_the_connected_television(table, sound_cards, cards, television, heard):
    sound_cards.fit(cards, television)
    for _ in range(3):
        table.sound.check()
    assert sound_cards.opened == [heard]
    assert "AUDIODEV" not in os.environ


def test_a_desktops_sound_server_and_a_users_own_device_keep_their_say(
    table, sound_cards, monkeypatch, tmp_path
):
    sound_cards.fit(PI_4 | SPEAKER, 1)
    monkeypatch.setenv("AUDIODEV", "sysdefault:CARD=Device")
    table.sound.check()
    assert sound_cards.playing == "Device"
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    (tmp_path / "pipewire-0").touch()
    table.sound.check()
    assert not any(output.is_alsa for output in table.sound.outputs)


@pytest.mark.parametrize(("cards", "meanwhile"), [(PI_4, "Headphones"), (PI_5, None)])
def test_sound_comes_back_however_long_the_television_was_off(table, sound_cards, cards, meanwhile):
    sound_cards.fit(cards, 1)
    table.sound.check()
    for _ in range(2):
        sound_cards.switch_off("vc4hdmi0")
        table.wait(0.1)
        for _ in range(200):
            table.sound.check()
        assert sound_cards.playing == meanwhile
        sound_cards.switched_off.clear()
        table.sound.check()
        assert sound_cards.playing == "vc4hdmi0"
    assert len(sound_cards.opened) <= 5


def test_a_device_that_was_gone_only_for_a_moment_is_opened_again(table, sound_cards):
    sound_cards.fit(PI_5, 1)
    table.sound.check()
    sound_cards.switch_off("vc4hdmi0")
    sound_cards.switched_off.clear()
    table.wait(0.1)
    table.sound.check()
    assert sound_cards.opened == ["vc4hdmi0"] * 2


def test_an_output_that_only_sdl_refuses_interrupts_the_other_once_a_minute(table, sound_cards):
    sound_cards.fit(PI_4, 1)
    sound_cards.unfit_for_sdl.add("vc4hdmi0")
    for _ in range(round(120 / router.CHECK_SECONDS)):
        table.sound.check()
    assert sound_cards.opened == ["Headphones"] * 2


def test_settings_offers_the_outputs_with_a_test_sound_and_the_choice_outlasts_unplugging(table, sound_cards):
    sound_cards.fit(PI_4 | SPEAKER, 1)
    table.sound.check()
    table.settings.change(volume=0)
    table.go("settings", "sound_output")
    labels = [choice.label for choice in table.screen.choices]
    assert labels == ["Automatic", "Television (HDMI 0)", "USB Audio Device", "Headphone socket", "Back"]
    table.go("sysdefault:CARD=Device").sound.check()
    assert (sound_cards.playing, pygame.mixer.get_busy()) == ("Device", True)
    for cards, words in ((PI_4, "for now: Television"), (PI_4 | SPEAKER, "In use: USB Audio Device")):
        sound_cards.fit(cards, 1)
        table.sound.check()
        table.wait(0.3)
        assert words in table.words
    assert table.settings.value.sound_output == "sysdefault:CARD=Device"


def test_its_thread_outlives_an_error_and_opens_nothing_in_a_race(table, monkeypatch, caplog):
    racing, checks, done = [True, True, False, False], [], threading.Event()

    def check():
        checks.append(len(racing))
        if not racing:
            done.set()
        raise OSError

    monkeypatch.setattr(router, "CHECK_SECONDS", 0)
    monkeypatch.setattr(table.sound, "check", check)
    table.sound.start(in_a_race=lambda: racing.pop(0) if racing else True)
    assert done.wait(10)
    table.sound.stop()
    assert (checks, caplog.messages) == ([1, 0], ["The sound could not be set up"])


def test_the_doctor_names_the_output_in_use_and_a_better_one_that_is_silent(sound_cards):
    sound_cards.fit(PI_4, 1)
    television = "Television (HDMI 0) at sysdefault:CARD=vc4hdmi0"
    assert check_sound("", False).text.endswith(television)
    assert "Headphone socket" in check_sound("sysdefault:CARD=Headphones", False).text
    assert "CARD=Device, which is missing" in check_sound("sysdefault:CARD=Device", False).text
    sound_cards.play_elsewhere("vc4hdmi0")
    assert check_sound("", True).text == f"in use: {television}"
    silent = check_sound("", False)
    assert not silent.ok
    assert f"stands in for {television}" in silent.text


@pytest.mark.skipif(alsa.library() is None, reason="needs libasound")
def test_the_real_alsa_library_is_asked_quietly(capfd):
    assert alsa.takes_sound("null")
    assert not alsa.takes_sound("sysdefault:CARD=nowhere")
    assert capfd.readouterr().err == ""
