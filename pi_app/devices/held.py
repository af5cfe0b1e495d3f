"""Turns keys or gamepad buttons, of which a control may have several, into its debounced edges."""

from collections.abc import Hashable

from pi_app.devices.driver import Post
from pi_app.input.controls import Control
from pi_app.input.events import Edge


class HeldInputs:
    """The keys or gamepad buttons that are down, several of which may hold one control."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._held: dict[Hashable, Control] = {}

    def press(self, now: float, button: Hashable, control: Control) -> None:
        if button in self._held:
            return
        if control not in self._held.values():
            self._post(Edge(now, control, down=True, debounced=True))
        self._held[button] = control

    def release(self, now: float, button: Hashable) -> None:
        control = self._held.pop(button, None)
        if control is not None and control not in self._held.values():
            self._post(Edge(now, control, down=False, debounced=True))

    def release_all(self, now: float) -> None:
        for button in list(self._held):
            self.release(now, button)
