"""Gathers what the window and the devices have to say, as gestures in a fair order."""

from collections.abc import Callable
from math import inf
from random import Random

from pi_app.app.inbox import Inbox
from pi_app.app.pointer import Pointer
from pi_app.devices import window_events
from pi_app.devices.driver import Clock
from pi_app.devices.status import ButtonStatus
from pi_app.devices.window import WindowInput
from pi_app.input.arbiter import Arbiter
from pi_app.input.controls import Control
from pi_app.input.gestures import Gesture, GestureReader, Hold
from pi_app.input.jams import JAMMED_AFTER
from pi_app.input.trace import TraceWriter
from pi_app.screen.display import Display

CATCH_UP_SECONDS = 0.001


class InputPump:
    """The source of every gesture: it empties the window's and the devices' queues through the arbiter."""

    def __init__(
        self,
        buttons: ButtonStatus,
        window: WindowInput,
        inbox: Inbox,
        display: Display,
        clock: Clock,
        lot: Random,
        trace: TraceWriter | None,
        on_sound_lost: Callable[[], None],
    ) -> None:
        self.arbiter = Arbiter(lot)
        self.window_closed = False
        # The console that a keyboard has asked for.
        self.console: int | None = None
        # Of a button, a key or the pointer; before the first, the start.
        self.last_press = clock()
        self._on_sound_lost = on_sound_lost
        self._buttons = buttons
        self._inbox = inbox
        self._display = display
        self._clock = clock
        self._trace = trace
        self._window = window
        self._pointer = Pointer(inbox.post)
        self._reader = GestureReader()
        self._heard_until = clock()
        self._behind = False

    def jammed(self) -> frozenset[Control]:
        return self._reader.jammed

    def expect(self, typing: bool, in_grid: bool) -> None:
        """Says what the screen makes of letters, and of up and down."""
        self._window.expect(typing, in_grid)

    def read(self) -> list[Gesture]:
        """Always ends with a Tick."""
        pumped_at = self._clock()
        pointed = [
            gesture for event in self._window.pump(pumped_at) for gesture in self._heed(event, pumped_at)
        ]
        self.arbiter.lateness = self._buttons.lateness
        # Read before the inbox is emptied, so that nothing posted by this time can be missed.
        now = self._clock()
        self._behind = self._buttons.edges_on_their_way()
        self._feed_the_arbiter()
        # While a pin's thread is starved of time, silence proves nothing:
        # a spike would pass for a press, and two presses that came late would pass for a dead heat.
        now = self._heard_until = self._heard_until if self._behind else now
        pressed = [gesture for event in self.arbiter.advance(now) for gesture in self._reader.read(event)]
        jammed = self.arbiter.held_for(JAMMED_AFTER) | self._buttons.stuck
        pressed += self._reader.note_jams(jammed, self.arbiter.settled)
        # What was typed comes before the Enter that ends it.
        gestures = [*self._window.mode.take_gestures(), *pressed, *pointed]
        if gestures:
            self.last_press = now
        return [*gestures, *self._reader.advance(self.arbiter.settled)]

    def due(self, deadline: float) -> float:
        """When to read again if nothing arrives, so that a flow's `deadline` is met too."""
        if self._behind:
            return self._clock() + CATCH_UP_SECONDS
        undecided = self.arbiter.due
        settles = min(deadline, self._reader.due) + self.arbiter.lateness
        return min(settles, inf if undecided is None else undecided)

    def wait(self, seconds: float) -> None:
        self._inbox.wait(seconds)

    def _feed_the_arbiter(self) -> None:
        for raw in self._inbox.take_all():
            self.arbiter.feed(raw)
            if self._trace:
                self._trace.write(raw)

    def _heed(self, event: window_events.WindowEvent, now: float) -> list[Gesture]:
        match event:
            case window_events.PointerDown(position):
                return self._pointer.down(self._display.target_at(position), now)
            case window_events.PointerUp():
                self._pointer.up(now)
            case window_events.MenuKey():
                return [Hold(now, Control.WHITE)]
            case window_events.Resized():
                self._display.resized()
            case window_events.Exposed():
                self._display.exposed()
            case window_events.Closed():
                self.window_closed = True
            case window_events.ConsoleKey(number):
                self.window_closed, self.console = True, number
            case window_events.SoundLost():
                self._on_sound_lost()
        return []
