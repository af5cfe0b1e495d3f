"""What SDL offers and pygame does not pass on. It is reached on Linux; elsewhere these do nothing."""

import ctypes
import sys
from functools import cache
from pathlib import Path
from typing import Any

import pygame

SMOOTH_HERTZ = 60
INPUT_DEVICES = Path("/sys/class/input")
_MOST_WINDOWS = 64


class DisplayMode(ctypes.Structure):
    """A size and refresh rate, laid out as SDL_DisplayMode."""

    _fields_ = (
        ("format", ctypes.c_uint32),
        ("w", ctypes.c_int),
        ("h", ctypes.c_int),
        ("refresh_rate", ctypes.c_int),
        ("driverdata", ctypes.c_void_p),
    )


@cache
def library() -> Any:
    """The very SDL that pygame uses: symbols are looked up through pygame's own module."""
    if sys.platform != "linux":
        return None
    sdl = ctypes.CDLL(pygame.base.__file__)
    # The newest call that is needed here came with SDL 2.24.
    if not hasattr(sdl, "SDL_JoystickPathForIndex"):
        return None
    sdl.SDL_JoystickPathForIndex.restype = ctypes.c_char_p
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def joystick_place(index: int) -> str:
    """Its USB socket, such as "usb-0000:01:00.0-1.3/input0", or a wireless one's own address."""
    path = (sdl := library()) and sdl.SDL_JoystickPathForIndex(index)
    if not path:
        return ""
    device = INPUT_DEVICES / Path(path.decode()).name / "device"
    try:
        socket, address = ((device / name).read_text(errors="replace").strip() for name in ("phys", "uniq"))
    except OSError:
        return ""
    return socket if socket.startswith("usb-") else address or socket


def refresh_smoothly(size: tuple[int, int]) -> None:
    """SDL keeps the rate that the screen started at, which is 30 Hz for a 4K television on a Pi 4."""
    if (sdl := library()) is None:
        return
    modes = [mode for mode in _display_modes(sdl) if (mode.w, mode.h) == size]
    window = next(filter(None, map(sdl.SDL_GetWindowFromID, range(1, _MOST_WINDOWS))), None)
    if modes and window:
        best = min(modes, key=lambda mode: abs(mode.refresh_rate - SMOOTH_HERTZ))
        sdl.SDL_SetWindowDisplayMode(ctypes.c_void_p(window), ctypes.pointer(best))


def _display_modes(sdl: Any) -> list[DisplayMode]:
    modes = [DisplayMode() for _ in range(sdl.SDL_GetNumDisplayModes(0))]
    return [
        mode for index, mode in enumerate(modes) if not sdl.SDL_GetDisplayMode(0, index, ctypes.pointer(mode))
    ]
