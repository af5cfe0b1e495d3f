"""From accepted presses to what people mean by them: taps and holds."""

from dataclasses import dataclass
from math import inf

from pi_app.input.controls import Control
from pi_app.input.events import Accepted, Down, Scan, Up
from pi_app.input.jams import StandIn, stand_in_for

HOLD_SECONDS = 0.7


@dataclass(frozen=True, slots=True)
class Tap:
    """A short press.

    `at` is when the press began; `quiet` is how long the button had been left alone before.
    """

    at: float
    control: Control
    quiet: float = inf


@dataclass(frozen=True, slots=True)
class Hold:
    """A press that has lasted long enough to mean something else."""

    at: float
    control: Control
    quiet: float = inf


@dataclass(frozen=True, slots=True)
class Pick:
    """A click or a touch on one of the screen's choices. Turning a list's page only moves the cursor."""

    at: float
    index: int
    choose: bool = True
    quiet: float = inf


@dataclass(frozen=True, slots=True)
class Typed:
    """Text from a keyboard, on a screen that takes it. Empty for Backspace."""

    at: float
    text: str


@dataclass(frozen=True, slots=True)
class RowStep:
    """A keyboard's or gamepad's up (-1) or down (1), on a screen whose choices are a grid."""

    at: float
    rows: int


@dataclass(frozen=True, slots=True)
class Tick:
    """The passing of time. Input is settled up to this time, so a deadline before it may fire."""

    at: float


@dataclass(frozen=True, slots=True)
class Shown:
    """The news that a new screen has really been flipped onto the display."""

    at: float


Gesture = Down | Up | Scan | Tap | Hold | Pick | Typed | RowStep | Tick | Shown


class GestureReader:
    """The step from presses to gestures.

    Makes taps and holds of presses, and a jammed button's presses of those of its stand-in.

    Green has no held meaning and taps as it goes down; the others tap when let go in time.
    """

    def __init__(self) -> None:
        self.jammed: frozenset[Control] = frozenset()
        self._stand_in: StandIn | None = None
        # The stand-in, for as long as both its buttons are down.
        self._acting: StandIn | None = None
        self._undecided: dict[Control, Tap] = {}
        self._released_at: dict[Control, float] = {}

    @property
    def due(self) -> float:
        """When a button that is down becomes a hold."""
        return min((tap.at + HOLD_SECONDS for tap in self._undecided.values()), default=inf)

    def note_jams(self, jammed: frozenset[Control], at: float) -> list[Gesture]:
        """A button that jams counts as let go, so that nothing waits for it."""
        if jammed == self.jammed:
            return []
        newly, self.jammed, self._stand_in = jammed - self.jammed, jammed, stand_in_for(jammed)
        return [Up(at, control) for control in sorted(newly)]

    def read(self, event: Accepted) -> list[Gesture]:
        gestures = self.advance(event.at)
        stand_in, acting = self._stand_in, self._acting
        if isinstance(event, Scan):
            return [*gestures, event]
        if isinstance(event, Up):
            gestures += self._release(event)
            if acting and event.control in acting.pair:
                self._acting = None
                gestures += self._release(Up(event.at, acting.jammed))
            return gestures
        gestures += self._press(event)
        if stand_in and self._undecided.keys() >= set(stand_in.pair):
            self._acting = stand_in
            for control in stand_in.pair:
                del self._undecided[control]
            gestures += self._press(Down(event.at, stand_in.jammed))
        return gestures

    def advance(self, settled: float) -> list[Gesture]:
        held = [tap for tap in self._undecided.values() if tap.at + HOLD_SECONDS <= settled]
        for tap in held:
            del self._undecided[tap.control]
        holds = (
            tap if tap.control is Control.GREEN else Hold(tap.at, tap.control, tap.quiet) for tap in held
        )
        return [*holds, Tick(settled)]

    def _press(self, event: Down) -> list[Gesture]:
        tap = Tap(event.at, event.control, event.at - self._released_at.get(event.control, -inf))
        # As half of a stand-in, green must wait to see whether the other half follows.
        if event.control is Control.GREEN and not (self._stand_in and Control.GREEN in self._stand_in.pair):
            return [event, tap]
        self._undecided[event.control] = tap
        return [event]

    def _release(self, event: Up) -> list[Gesture]:
        self._released_at[event.control] = event.at
        tap = self._undecided.pop(event.control, None)
        return [event, tap] if tap else [event]
