"""Keys: the players' own, and those typed by a USB reader that acts as a keyboard."""

from collections.abc import Callable, Mapping
from math import inf

import pygame

from pi_app.config.keys import NAMED_KEYS, READER_CHARACTERS
from pi_app.devices.driver import Post
from pi_app.devices.held import HeldInputs
from pi_app.devices.key_mode import KeyMode
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.events import TagReport
from pi_app.input.gestures import Typed

SHORTEST_UID = 8
LONGEST_UID = 32
# No person keeps up this pace over eight keys; a reader is several times faster.
SLOWEST_PACE = 0.06
LONGEST_PAUSE = 0.25

_NAMES = {getattr(pygame, f"K_{key}"): name for name, keys in NAMED_KEYS.items() for key in keys}
# By position, as on a US keyboard: a reader presses these whatever layout the system has.
_DIGIT_PLACES = {
    first + offset: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset, digit in enumerate("1234567890")
}
_LETTER_PLACES = {pygame.KSCAN_A + offset: chr(ord("A") + offset) for offset in range(26)}


class Keyboard:
    """The keys, as presses of controls and as scans of a reader that types."""

    def __init__(
        self, keys: Mapping[Control, tuple[str, ...]], post: Post, on_tag: Callable[[], None], mode: KeyMode
    ) -> None:
        self._controls = {name: control for control, names in keys.items() for name in names}
        self._post = post
        self._on_tag = on_tag
        self._held = HeldInputs(post)
        self._typed: list[tuple[float, str]] = []
        self._last_tag = -inf
        self._mode = mode
        self._last_key_writes = False

    def press(self, now: float, key: int, scancode: int) -> None:
        name = self._name(key, scancode)
        if name == "Enter" and self._ends_a_tag(now):
            return
        control = self._controls.get(name)
        self._last_key_writes = self._mode.typing and self._writes(name, control)
        if self._last_key_writes and name == "Backspace":
            self._mode.gestures.append(Typed(now, ""))
        elif control and not self._last_key_writes:
            if not self._mode.steps_a_row(now, name, control):
                self._held.press(now, key, control)
        elif name in READER_CHARACTERS:
            if self._typed and now - self._typed[-1][0] > LONGEST_PAUSE:
                self._typed = []
            self._typed = [*self._typed[1 - LONGEST_UID :], (now, name)]

    def text(self, now: float, text: str) -> None:
        """What the system has made of the last key, or of an emoji picker."""
        if self._mode.typing and (self._last_key_writes or not text.isascii()):
            self._mode.gestures.append(Typed(now, text))

    def release(self, now: float, key: int) -> None:
        self._held.release(now, key)

    def release_all(self, now: float) -> None:
        self._held.release_all(now)

    def _writes(self, name: str, control: Control | None) -> bool:
        """The square buttons keep their keys, as an arcade encoder may have no others. Space does both."""
        if name == "Space" and self._last_key_writes:
            return True
        return name == "Backspace" or control is None or control in BUZZERS

    def _name(self, key: int, scancode: int) -> str:
        if key in _NAMES:
            return _NAMES[key]
        if scancode in _DIGIT_PLACES:
            return _DIGIT_PLACES[scancode]
        if pygame.K_KP1 <= key <= pygame.K_KP0:
            return "1234567890"[key - pygame.K_KP1]
        character = chr(key) if 0 < key <= 0xFFFF else ""
        name = character.upper() if len(character.upper()) == 1 else character
        # On a Cyrillic or Greek layout, a letter stands for the Latin one in its place.
        return name if name.isascii() or name in self._controls else _LETTER_PLACES.get(scancode, name)

    def _ends_a_tag(self, now: float) -> bool:
        """Judged by what was typed before the Enter, so a person's Enter never has to wait."""
        typed, self._typed = self._typed, []
        if (
            len(typed) >= SHORTEST_UID
            and now - typed[-1][0] <= LONGEST_PAUSE
            and now - typed[0][0] <= SLOWEST_PACE * len(typed)
        ):
            self._last_tag = now
            self._post(TagReport(now, "".join(character for _, character in typed)))
            self._on_tag()
        # Some readers press Enter twice, for CR and LF.
        return now - self._last_tag <= 2 * SLOWEST_PACE
