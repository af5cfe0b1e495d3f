"""The window, and all that comes in through it: keys, gamepads, typing readers, mouse and touch."""

import os
import sys

import pygame

from pi_app.config.table import TableConfig
from pi_app.devices.chatter import without_chatter
from pi_app.devices.driver import Post
from pi_app.devices.joysticks import JOYSTICK_EVENTS, Joysticks
from pi_app.devices.key_mode import KeyMode
from pi_app.devices.keyboard import Keyboard
from pi_app.devices.rig import Rig
from pi_app.devices.sdl import refresh_smoothly
from pi_app.devices.window_events import (
    Closed,
    ConsoleKey,
    Exposed,
    MenuKey,
    PointerDown,
    PointerUp,
    Resized,
    SoundLost,
    WindowEvent,
)
from pi_app.errors import UserError

DEFAULT_SIZE = (1280, 720)
FULL_HD = (1920, 1080)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SIGNALS: dict[int, WindowEvent] = {
    pygame.QUIT: Closed(),
    pygame.WINDOWSIZECHANGED: Resized(),
    pygame.VIDEORESIZE: Resized(),
    pygame.WINDOWEXPOSED: Exposed(),
    pygame.AUDIODEVICEREMOVED: SoundLost(),
}
# Those that have a login.
_CONSOLES = {getattr(pygame, f"K_F{number}"): number for number in range(1, 7)}
# A Mac's trackpad reports fingers that are not on the screen.
_FINGERS_POINT = sys.platform != "darwin"
# The touch device that SDL makes up when it imitates a finger with the mouse.
_MOUSE_AS_TOUCH = -1


class NoDisplay(UserError):
    """The error that there is no screen to open a window on."""

    exit_status = 3

    def __init__(self, reason: str = "no display was found") -> None:
        super().__init__(
            f"{reason}; start from a desktop, or on a Pi without one connect a screen, install libegl1 "
            "libgles2 libgl1-mesa-dri libgbm1 and join the groups video, render and input"
        )


def has_display() -> bool:
    """Whether a window would be seen by anyone."""
    try:
        with without_chatter():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _UNSEEN_DRIVERS


def on_a_console() -> bool:
    """Whether SDL draws straight on the screen, with no desktop."""
    return pygame.display.get_driver().lower() == "kmsdrm"


def open_window(size: tuple[int, int] | None, fullscreen: bool) -> pygame.Surface:
    """An unseen window is opened only if SDL_VIDEODRIVER asks for one."""
    # Without this, the click that brings the window to the front is lost.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        with without_chatter():
            pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            raise NoDisplay
        pygame.display.set_caption("Topia Table")
        # With no desktop there are no windows, only the whole screen.
        if fullscreen or on_a_console():
            surface = pygame.display.set_mode(size or _whole_screen(), pygame.FULLSCREEN)
            if on_a_console():
                refresh_smoothly(surface.get_size())
            # Until a mouse moves: a table on a television has none.
            pygame.mouse.set_visible(False)
        else:
            surface = pygame.display.set_mode(size or _fitting_size(), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(f"the display cannot be opened ({error})") from None
    # A held letter is a held buzzer, not a request for accents.
    pygame.key.stop_text_input()
    return surface


def _whole_screen() -> tuple[int, int]:
    """A 4K television would take four times the memory and the painting, for no gain from a sofa."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return FULL_HD if width > FULL_HD[0] and height > FULL_HD[1] else (0, 0)


def _fitting_size() -> tuple[int, int]:
    width, height = DEFAULT_SIZE
    if not has_display():
        return width, height
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    scale = min(1, desktop_width / width, desktop_height / height)
    return round(width * scale), round(height * scale)


class WindowInput:
    """The window's events: keys, gamepads, the pointer and the window's own.

    Given the table's rig, its gamepads and typing reader show there and can be assigned.
    """

    def __init__(self, config: TableConfig, post: Post, rig: Rig | None = None) -> None:
        self._post = post
        self._rig = rig or Rig(config)
        self.mode = KeyMode()
        self._keyboard = Keyboard(config.keys, post, self._rig.reader.note_typing, self.mode)
        self._joysticks: Joysticks | None = None

    def expect(self, typing: bool, in_grid: bool) -> None:
        if typing != self.mode.typing:
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        self.mode.typing, self.mode.in_grid = typing, in_grid

    def pump(self, now: float) -> list[WindowEvent]:
        """SDL's events carry no time, so all get the stamp `now`, and rivals among them go by lot."""
        if self._joysticks is None:
            # Not at the start: searching for gamepads can take a while, and the title shouldn't wait.
            self._joysticks = Joysticks(self._rig.gamepads, self._post, self.mode)
        happened: list[WindowEvent] = []
        for event in pygame.event.get():
            if event.type in JOYSTICK_EVENTS:
                self._joysticks.handle(now, event)
            elif event.type == pygame.MOUSEMOTION and any(event.rel):
                pygame.mouse.set_visible(not getattr(event, "touch", False))
            elif event.type in _SIGNALS:
                if _SIGNALS[event.type] not in happened:
                    happened.append(_SIGNALS[event.type])
            elif result := self._key(now, event) or _pointer(event):
                happened.append(result)
        return happened

    def _key(self, now: float, event: pygame.event.Event) -> MenuKey | ConsoleKey | None:
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_ESCAPE:
                return MenuKey()
            if event.key in _CONSOLES and _is_ctrl_alt(getattr(event, "mod", 0)) and on_a_console():
                return ConsoleKey(_CONSOLES[event.key])
            self._keyboard.press(now, event.key, getattr(event, "scancode", 0))
        elif event.type == pygame.TEXTINPUT:
            self._keyboard.text(now, event.text)
        elif event.type == pygame.KEYUP:
            self._keyboard.release(now, event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keyboard.release_all(now)
        return None


def _is_ctrl_alt(modifiers: int) -> bool:
    return bool(modifiers & pygame.KMOD_CTRL and modifiers & pygame.KMOD_ALT)


def _pointer(event: pygame.event.Event) -> PointerDown | PointerUp | None:
    """SDL reports a touch twice, as a finger and as a mouse. Only one of them is taken."""
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        if event.button != pygame.BUTTON_LEFT or (_FINGERS_POINT and getattr(event, "touch", False)):
            return None
        position = (event.pos[0], event.pos[1])
    elif event.type in (pygame.FINGERDOWN, pygame.FINGERUP):
        if not _FINGERS_POINT or event.touch_id == _MOUSE_AS_TOUCH:
            return None
        width, height = pygame.display.get_window_size()
        position = (round(event.x * width), round(event.y * height))
    else:
        return None
    is_down = event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
    return PointerDown(position) if is_down else PointerUp(position)
