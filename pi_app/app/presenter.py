"""Puts the top flow's screen on the display and the lamps."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from pi_app.app.narrator import Narrator
from pi_app.app.notices import Notices
from pi_app.app.soundtrack import Soundtrack
from pi_app.app.tuning import return_freed_memory
from pi_app.devices.driver import Clock
from pi_app.devices.rig import Rig
from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.flows.stack import FlowStack
from pi_app.input.controls import Control
from pi_app.input.gestures import Shown
from pi_app.job import RunLater
from pi_app.language import pgettext
from pi_app.screen.display import Display
from pi_app.views.general import Title
from pi_app.views.screen import Overlay, Screen

OVERLAY_SECONDS = 0.25


class Presenter:
    """The last step of a turn: the top flow's view, put on the display and the lamps."""

    def __init__(
        self,
        display: Display,
        rig: Rig,
        notices: Notices,
        settings: Remembered[Settings],
        jammed: Callable[[], frozenset[Control]],
        run_later: RunLater,
        clock: Clock,
        soundtrack: Soundtrack,
        narrator: Narrator,
    ) -> None:
        self._display = display
        self._rig = rig
        self._notices = notices
        self._settings = settings
        self._jammed = jammed
        self._run_later = run_later
        self._clock = clock
        self._soundtrack = soundtrack
        self._narrator = narrator
        self._overlay = Overlay()
        self._overlay_due = -inf

    @property
    def next_frame(self) -> float:
        return self._display.next_frame

    def present(self, stack: FlowStack) -> Screen:
        screen = self._show(stack)
        if not stack.top.awaits_showing:
            self._narrator.follow(stack, self._overlay.notice, self._clock())
            # The page may have been waiting for the host.
            return screen if stack.top.is_fresh else self.present(stack)
        # Races and guards count from the flip itself, not from the decision to show the page.
        flipped = self._clock()
        stack.handle(Shown(flipped), flipped)
        if not screen.urgent:
            return_freed_memory()
        if upcoming := [stack.top.screen_of(page) for page in stack.top.upcoming()]:
            self._run_later(self._display.drawing_ahead(upcoming, replace(self._overlay, notice="")))
        return self.present(stack)

    def _show(self, stack: FlowStack) -> Screen:
        now = self._clock()
        stack.refresh(now)
        screen = stack.top.view()
        self._rig.lamps.show(screen.lamps - self._jammed())
        self._display.show_talking(self._narrator.audible and screen.script is not None)
        self._display.show(screen, self._overlay_of(screen, now), now)
        self._soundtrack.follow(screen.music, now)
        return screen

    def _overlay_of(self, screen: Screen, now: float) -> Overlay:
        if screen.urgent:
            # Nothing may pop up in a race; a notice waits for its end.
            if self._overlay.notice:
                self._overlay = replace(self._overlay, notice="")
        elif now >= self._overlay_due or self._looks_stale():
            self._overlay_due = now + OVERLAY_SECONDS
            wired = self._rig.buttons.wired
            keys = self._rig.config.keys.items()
            self._overlay = Overlay(
                tuple(
                    (control, key_name(names[0])) for control, names in keys if names and control not in wired
                ),
                self._notices.current(now, listed=isinstance(screen.body, Title)),
                self._settings.value.animation,
                self._settings.value.margin,
                self._jammed(),
                self._settings.value.large_print,
                self._notices.phone_is_open,
            )
        return self._overlay

    def _looks_stale(self) -> bool:
        settings = self._settings.value
        return (self._overlay.margin, self._overlay.large_print) != (settings.margin, settings.large_print)


_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


def key_name(name: str) -> str:
    """Takes a key's name in table.toml."""
    return pgettext("key", "Space") if name == "Space" else _ARROWS.get(name, name)
