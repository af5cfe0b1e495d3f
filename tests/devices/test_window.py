import sys
from types import SimpleNamespace

import pygame
import pytest

from pi_app.config.table import TableConfig
from pi_app.devices import sdl
from pi_app.devices.window import NoDisplay, has_display, open_window
from pi_app.devices.window_events import Closed, ConsoleKey, Exposed, MenuKey, PointerDown, PointerUp, Resized
from pi_app.input.controls import Control
from pi_app.input.events import Edge, TagReport
from tests.devices.desk import Desk


@pytest.fixture
def desk(tmp_path, pads):
    return Desk(TableConfig(path=tmp_path / "table.toml"))


def test_an_unseen_window_is_refused_unless_it_was_asked_for(desk, monkeypatch):
    assert not has_display()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(NoDisplay, match="connect a screen") as refusal:
        open_window(None, fullscreen=False)
    assert refusal.value.exit_status == 3


def test_one_pumps_keys_share_a_stamp(desk):
    desk.type("qp")
    desk.input.pump(5)
    seats = (Control.BUZZER1, Control.BUZZER6)
    assert desk.posted == [Edge(5, seat, down, True) for seat in seats for down in (True, False)]


def test_two_keys_of_one_control_are_one_hold_that_ends_with_the_focus(desk):
    desk.send(pygame.KEYDOWN, key=pygame.K_SPACE)
    desk.type("\r")
    assert desk.edges() == ["+green"]
    desk.send(pygame.WINDOWFOCUSLOST)
    assert desk.edges() == ["-green"]


def test_a_cyrillic_layout_has_its_buzzers_in_the_same_places(desk):
    desk.send(pygame.KEYDOWN, key=ord("й"), scancode=pygame.KSCAN_Q)
    assert desk.edges() == ["+buzzer1"]


def test_a_typing_reader_is_a_scan_and_its_enter_chooses_nothing(desk):
    assert not desk.rig.reader.works
    for now, text in ((1.0, "0004a1"), (1.05, "b2c3"), (1.1, "\r\r")):
        desk.type(text)
        desk.input.pump(now)
    assert desk.posted == [TagReport(1.1, "0004A1B2C3")]
    assert desk.rig.reader.works


def test_a_typing_reader_works_on_a_french_layout(desk):
    for offset, character in enumerate("&é\"'(-è_"):
        desk.send(pygame.KEYDOWN, key=ord(character), scancode=pygame.KSCAN_1 + offset)
    desk.type("\r")
    desk.input.pump(1)
    assert desk.posted == [TagReport(1, "12345678")]


def test_a_persons_enter_counts_at_once_even_after_digits(desk):
    for step, character in enumerate("1234567890\r"):
        desk.type(character)
        edges = desk.edges(step * 0.12)
    assert edges == ["+green", "-green"]


def test_a_click_and_a_touch_each_point_once(desk):
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(3, 4), touch=False)
    desk.send(pygame.MOUSEBUTTONDOWN, button=4, pos=(3, 4), touch=False)
    desk.send(pygame.FINGERDOWN, touch_id=-1, x=0.0, y=0.0)
    desk.send(pygame.MOUSEBUTTONUP, button=1, pos=(400, 120), touch=True)
    desk.send(pygame.FINGERUP, touch_id=7, x=0.5, y=0.25)
    assert desk.input.pump(0) == [PointerDown((3, 4)), PointerUp((400, 120))]


def test_the_windows_own_events(desk):
    desk.type("\x1b")
    for kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.QUIT):
        desk.send(kind)
    assert desk.input.pump(0) == [MenuKey(), Resized(), Exposed(), Closed()]


@pytest.mark.parametrize(("desktop", "asked"), [((3840, 2160), (1920, 1080)), ((1920, 1200), (0, 0))])
def test_the_whole_screen_is_full_hd_at_most_and_has_no_pointer_until_a_mouse_moves(
    desk, monkeypatch, desktop, asked
):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame.display, "set_mode", lambda size, flags: size)
    assert open_window(None, fullscreen=True) == asked
    assert not pygame.mouse.get_visible()
    desk.send(pygame.MOUSEMOTION, rel=(1, 0))
    desk.edges()
    assert pygame.mouse.get_visible()


class Television:
    """SDL's display modes for a 4K television on a Pi 4. A new window gets the rate of the first."""

    modes = ((3840, 2160, 30), (1920, 1080, 120), (1920, 1080, 60), (1920, 1080, 50), (1920, 1080, 30))

    def set_mode(self, size, _flags):
        self.mode = (*size, self.modes[0][2])
        return SimpleNamespace(get_size=lambda: size)

    def SDL_GetNumDisplayModes(self, _display):
        return len(self.modes)

    def SDL_GetDisplayMode(self, _display, index, mode):
        mode.contents.w, mode.contents.h, mode.contents.refresh_rate = self.modes[index]
        return 0

    def SDL_GetWindowFromID(self, number):
        return 0xBEEF if number == 2 else None

    def SDL_SetWindowDisplayMode(self, window, mode):
        assert window.value == 0xBEEF
        self.mode = (mode.contents.w, mode.contents.h, mode.contents.refresh_rate)


@pytest.mark.parametrize(("driver", "hertz"), [("KMSDRM", 60), ("wayland", 30)])
def test_with_no_desktop_a_4k_television_gets_60_hz(monkeypatch, driver, hertz):
    television = Television()
    monkeypatch.setattr(sdl, "library", lambda: television)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [television.modes[0][:2]])
    monkeypatch.setattr(pygame.display, "set_mode", television.set_mode)
    open_window(None, fullscreen=True)
    assert television.mode == (1920, 1080, hertz)


@pytest.mark.skipif(sys.platform != "linux", reason="SDL is reached only on Linux")
def test_pygames_own_sdl_is_reached():
    open_window((800, 480), fullscreen=False)
    mode = sdl.DisplayMode()
    assert sdl.library().SDL_GetDesktopDisplayMode(0, sdl.ctypes.pointer(mode)) == 0
    assert [(mode.w, mode.h)] == pygame.display.get_desktop_sizes()


@pytest.mark.parametrize(("driver", "events"), [("KMSDRM", [ConsoleKey(2)]), ("x11", [])])
def test_ctrl_alt_f2_asks_for_a_console_where_nothing_else_would_hear_it(desk, monkeypatch, driver, events):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    desk.send(pygame.KEYDOWN, key=pygame.K_F2, mod=pygame.KMOD_LALT)
    desk.send(pygame.KEYDOWN, key=pygame.K_F2, mod=pygame.KMOD_LCTRL | pygame.KMOD_LALT)
    assert desk.input.pump(0) == events
