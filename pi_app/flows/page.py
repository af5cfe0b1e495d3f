"""A screen together with what its buttons do."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import inf

from pi_app.config.sources import Source
from pi_app.input.controls import Control
from pi_app.input.gestures import Gesture
from pi_app.views.parts import Badge, Choice, Hint, Motion, SmallPicture
from pi_app.views.screen import Body
from pi_app.views.sounds import Music
from pi_app.views.speech import Line

# As a page's `first`: the cursor is on nothing until it is moved.
NO_CHOICE = -1


@dataclass(frozen=True, slots=True)
class Action:
    """Something that a button or a menu line does, with its label.

    A `guarded` action shows or judges an answer, and needs a moment's quiet before it.
    """

    key: str
    label: str
    run: Callable[[], object]
    emoji: SmallPicture = ""
    value: str = ""
    detail: str = ""
    guarded: bool = False
    badge: Badge | None = None
    # What the host says while the cursor is on it. None reads its label, value and detail.
    says: Sequence[Line] | None = None

    @property
    def choice(self) -> Choice:
        return Choice(self.key, self.label, self.emoji, self.value, self.detail, self.badge)


@dataclass(frozen=True, slots=True)
class Timer:
    """An action for a set time.

    Fires once input is settled past `at`, so a press just before it still counts.
    One that is `after_speech` also waits until its page has been shown and the host has finished.
    """

    at: float
    run: Callable[[], object]
    after_speech: bool = False


@dataclass(frozen=True, slots=True)
class UnassignedPress:
    """A press of a pin or gamepad button that is no control yet."""

    source: Source


@dataclass(frozen=True, slots=True)
class Page:
    """One screen of a flow, together with what its buttons do."""

    name: str
    title: str
    body: Body
    # Either a list that red, white and green walk through, starting at `first`...
    choices: Sequence[Action] = ()
    first: int = 0
    # ...which this player's buzzer steers too...
    steering: Badge | None = None
    # ...or an action for each button.
    green: Action | None = None
    red: Action | None = None
    white: Action | None = None
    held_red: Action | None = None
    # Gets buzzer taps and holds, and every down, up, scan and flip.
    listen: Callable[[Gesture], object] | None = None
    # Whether those taps and holds need the quiet of a `guarded` action.
    guards_buzzers: bool = False
    # Gets the presses of pins and gamepad buttons that are no control yet.
    unassigned: Callable[[Source], object] | None = None
    # Gets what is typed on a keyboard, and nothing for Backspace.
    typed: Callable[[str], object] | None = None
    timer: Timer | None = None
    # When the page looks different with nothing having happened.
    refresh_at: float = inf
    hints: tuple[Hint, ...] = ()
    lamps: frozenset[Control] = frozenset()
    motions: tuple[Motion, ...] = ()
    urgent: bool = False
    # Whether the host speaks though the page is `urgent`: a race on a question that is being read.
    read_out: bool = False
    # None leaves it to the flow.
    music: Music | None = None
    # What the host says. None reads the title, and the text of a body of `views.general`.
    says: Sequence[Line] | None = None
    # What the host says of the buttons. None reads their labels.
    buttons_say: Sequence[Line] | None = None
    # Whether the host goes on to the entry under the cursor, and to what the buttons do.
    guided: bool = True
    # Whether the host says again what to press when nobody does. Not where people think, or a timer runs.
    nudges: bool = True
    # The host says nothing at all, as on any `urgent` page: no entry, no notice, and nothing again.
    hushed: bool = False
    # Tells two pages of one name apart, so that the second counts as newly appeared.
    turn: Hashable = None
