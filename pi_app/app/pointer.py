"""Turns a click or a touch into what the button under it would have done."""

from math import inf

from pi_app.devices.driver import Post
from pi_app.input.controls import Control
from pi_app.input.events import Edge
from pi_app.input.gestures import Gesture, Hold, Pick, Tap
from pi_app.screen.scene import BuzzerTarget, ChoiceTarget, HintTarget, Target


class Pointer:
    """The mouse or a finger, as gestures."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._held: Control | None = None
        self._lifted_at = -inf

    def down(self, target: Target | None, now: float) -> list[Gesture]:
        quiet = now - self._lifted_at
        self._let_go(now)
        match target:
            case ChoiceTarget(index, choose):
                return [Pick(now, index, choose, quiet)]
            case HintTarget(control, held):
                return [(Hold if held else Tap)(now, control, quiet)]
            case BuzzerTarget(control):
                # A buzzer on the screen races like any other, through the arbiter.
                self._held = control
                self._post(Edge(now, control, down=True, debounced=True))
        return []

    def up(self, now: float) -> None:
        self._lifted_at = now
        self._let_go(now)

    def _let_go(self, now: float) -> None:
        if self._held:
            self._post(Edge(now, self._held, down=False, debounced=True))
        self._held = None
