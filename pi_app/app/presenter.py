"""Puts the top flow's screen on the display and the lamps."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from pi_app.app.notices import Notices
from pi_app.app.tuning import return_freed_memory
from pi_app.devices.driver import Clock
from pi_app.devices.rig import Rig
from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.flows.ports import RunLater
from pi_app.flows.stack import FlowStack
from pi_app.input.controls import Control
from pi_app.input.gestures import Shown
from pi_app.screen.display import Display
from pi_app.views.general import Title
from pi_app.views.screen import Screen, Surround
from pi_app.views.words.keys import key_name

SURROUND_SECONDS = 0.25


class Presenter:
    def __init__(
        self,
        display: Display,
        rig: Rig,
        notices: Notices,
        settings: Remembered[Settings],
        jammed: Callable[[], frozenset[Control]],
        run_later: RunLater,
        clock: Clock,
    ) -> None:
        self._display = display
        self._rig = rig
        self._notices = notices
        self._settings = settings
        self._jammed = jammed
        self._run_later = run_later
        self._clock = clock
        self._surround = Surround()
        self._surround_due = -inf
        self._lamps: frozenset[Control] | None = None

    @property
    def next_frame(self) -> float:
        return self._display.next_frame

    def present(self, stack: FlowStack) -> Screen:
        screen = self._show(stack)
        if not stack.top.awaits_showing:
            return screen
        # Races and guards count from the flip itself, not from the decision to show the page.
        flipped = self._clock()
        stack.handle(Shown(flipped), flipped)
        if upcoming := [stack.top.screen_of(page) for page in stack.top.upcoming()]:
            self._run_later(self._display.drawing_ahead(upcoming, replace(self._surround, notice="")))
        elif not screen.urgent:
            return_freed_memory()
        return self.present(stack)

    def _show(self, stack: FlowStack) -> Screen:
        now = self._clock()
        screen = stack.top.view(now)
        if (lamps := screen.lamps - self._jammed()) != self._lamps:
            self._lamps = lamps
            self._rig.show_lamps(lamps)
        self._display.show(screen, self._surround_of(screen, now), now)
        return screen

    def _surround_of(self, screen: Screen, now: float) -> Surround:
        if screen.urgent:
            # Nothing may pop up in a race; a notice waits for its end.
            if self._surround.notice:
                self._surround = replace(self._surround, notice="")
        elif now >= self._surround_due or self._surround.margin != self._settings.value.margin:
            self._surround_due = now + SURROUND_SECONDS
            wired = self._rig.wired
            keys = self._rig.config.keys.items()
            self._surround = Surround(
                tuple(
                    (control, key_name(names[0])) for control, names in keys if names and control not in wired
                ),
                self._notices.current(now, listed=isinstance(screen.body, Title)),
                self._settings.value.animation,
                self._settings.value.margin,
                self._jammed(),
            )
        return self._surround
