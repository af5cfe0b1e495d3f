"""SDL's joystick events, as presses of controls."""

from dataclasses import dataclass, field

import pygame

from pi_app.config.sources import PadIdentity
from pi_app.devices.driver import Post
from pi_app.devices.gamepads import Gamepads
from pi_app.devices.held import HeldInputs
from pi_app.devices.key_mode import KeyMode
from pi_app.devices.sdl import joystick_place

JOYSTICK_EVENTS = frozenset(
    {
        pygame.JOYDEVICEADDED,
        pygame.JOYDEVICEREMOVED,
        pygame.JOYBUTTONDOWN,
        pygame.JOYBUTTONUP,
        pygame.JOYAXISMOTION,
        pygame.JOYHATMOTION,
    }
)
# Two thresholds, so that a stick trembling at one of them is a single press.
_PUSHED, _CENTRED = 0.6, 0.4
_AXES = (("left", "right"), ("up", "down"))


@dataclass(slots=True)
class _Stick:
    key: int
    # SDL reports only on joysticks that are kept open.
    handle: "pygame.joystick.JoystickType"
    # Keyed by the part too: a resting stick must not release the cross's "left".
    closed: dict[tuple[str, int | str], bool] = field(default_factory=dict)


class Joysticks:
    """The open joysticks, and which of their contacts are closed."""

    def __init__(self, gamepads: Gamepads, post: Post, mode: KeyMode) -> None:
        self._mode = mode
        self._gamepads = gamepads
        self._held = HeldInputs(post)
        self._sticks: dict[int, _Stick] = {}
        try:
            pygame.joystick.init()
            # SDL's own order changes from one start to the next.
            for index in sorted(range(pygame.joystick.get_count()), key=joystick_place):
                self._add(index)
        except pygame.error:
            pass  # Keys and pins work without SDL's joysticks; an assigned gamepad is reported missing.
        gamepads.searched()

    def handle(self, now: float, event: pygame.event.Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._add(event.device_index)
            return
        stick = self._sticks.get(event.instance_id)
        if stick is None:
            return
        if event.type == pygame.JOYDEVICEREMOVED:
            for part, button in stick.closed:
                self._held.release(now, (stick.key, part, button))
            self._gamepads.disconnect(self._sticks.pop(event.instance_id).key)
        elif event.type == pygame.JOYHATMOTION:
            across, upward = event.value
            self._tilt(now, stick, "cross", 0, across)
            self._tilt(now, stick, "cross", 1, -upward)
        elif event.type != pygame.JOYAXISMOTION:
            self._set(now, stick, "button", event.button + 1, event.type == pygame.JOYBUTTONDOWN)
        elif event.axis < len(_AXES):
            self._tilt(now, stick, "stick", event.axis, event.value)

    def _add(self, index: int) -> None:
        try:
            handle = pygame.joystick.Joystick(index)
        except pygame.error:
            return  # Unplugged again already.
        # Some laptops offer their tilt sensor as a joystick with no buttons.
        if (key := handle.get_instance_id()) not in self._sticks and handle.get_numbuttons():
            identity = PadIdentity(_model(handle.get_guid()), joystick_place(index))
            closed = [bool(handle.get_button(button)) for button in range(handle.get_numbuttons())]
            self._gamepads.connect(key, identity, closed)
            self._sticks[key] = _Stick(key, handle)

    def _tilt(self, now: float, stick: _Stick, part: str, axis: int, value: float) -> None:
        for direction, push in zip(_AXES[axis], (-value, value), strict=True):
            if not _CENTRED < push < _PUSHED:
                self._set(now, stick, part, direction, push >= _PUSHED)

    def _set(self, now: float, stick: _Stick, part: str, button: int | str, closed: bool) -> None:
        if closed == stick.closed.get((part, button), False):
            return
        stick.closed[part, button] = closed
        if control := self._gamepads.switched(now, stick.key, button, closed):
            if not self._mode.steps_a_row(now, str(button), control):
                self._held.press(now, (stick.key, part, button), control)
        else:
            self._held.release(now, (stick.key, part, button))


def _model(guid: str) -> str:
    """SDL's GUID has the vendor and the product in it, low byte first. The rest changes between versions."""
    return f"{guid[10:12]}{guid[8:10]}:{guid[18:20]}{guid[16:18]}"
