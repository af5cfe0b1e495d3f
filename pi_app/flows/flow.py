"""What every family of screens does alike: the cursor, deadlines, and ignoring hasty presses."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import inf

from pi_app.flows.narration import entry_lines, script_of
from pi_app.flows.page import NO_CHOICE, Action, Page, UnassignedPress
from pi_app.flows.requests import Close, Play, PlayRecording, Request
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.gestures import Gesture, Hold, Pick, RowStep, Shown, Tap, Tick, Typed
from pi_app.language import _, pgettext
from pi_app.views.general import ChoiceGrid
from pi_app.views.parts import Hint
from pi_app.views.screen import Screen
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line

QUIET_SECONDS = 0.4
# How many entries below the cursor are made ready to be said.
ENTRIES_AHEAD = 3


@dataclass(frozen=True, slots=True, eq=False)
class Appearance:
    """One coming of a page onto the screen. It is `repeated` where somebody has asked to hear it again."""

    repeated: bool = False


class Flow(ABC):
    """A family of screens. It describes its `page`, whose actions change it or `ask` for something."""

    # Where the game is saved, if the flow is one.
    slot = ""
    # For its pages that name none. None lets what is playing go on.
    music: Music | None = None
    # Whether the host speaks. The stack keeps it up to date.
    hosted = False

    def __init__(self) -> None:
        self._requests: list[Request] = []
        self._identity: tuple[str, Hashable] | None = None
        self._appeared_at = inf
        self._on_top_since = inf
        self._cursor = 0
        self._screen: Screen | None = None
        self._choices: Sequence[Action] = ()
        self._unsaid: frozenset[Line] = frozenset()
        self._said_at: dict[Line, float] = {}
        self._first_said_at: dict[Line, float] | None = None
        self._repeating = False
        self.appearance = Appearance()
        self.deadline = inf
        self.refresh_at = inf
        self.hears_unassigned = False
        self.takes_text = False

    @property
    def awaits_showing(self) -> bool:
        """Whether the page is new, and so takes no commands until it has been `Shown`."""
        return self._appeared_at == inf

    def shown_at(self, name: str) -> float:
        """When the page of that name appeared, or `inf` if it is not up yet."""
        return self._appeared_at if self._identity and self._identity[0] == name else inf

    @property
    def is_fresh(self) -> bool:
        """Whether nothing has happened since the last `refresh`."""
        return self._screen is not None

    @property
    def cursor(self) -> int:
        return self._cursor

    def said_at(self, line: Line) -> float:
        """When the host finished that line on this page: `inf` until then, and `-inf` if it is left out."""
        return inf if line in self._unsaid else self._said_at.get(line, -inf)

    def first_said_at(self, line: Line) -> float:
        """As `said_at`, but hearing the page again does not move it. A clock counts from this."""
        return self.said_at(line) if self._first_said_at is None else self._first_said_at.get(line, -inf)

    def note_unsaid(self, lines: frozenset[Line], now: float) -> None:
        if lines != self._unsaid:
            self._said_at = dict.fromkeys(self._unsaid - lines, now) | self._said_at
            self._unsaid, self._screen = lines, None

    def set_hosted(self, hosted: bool) -> None:
        if hosted != self.hosted:
            self.hosted, self._screen = hosted, None

    def say_again(self) -> None:
        self._repeating, self._appeared_at, self._screen = True, inf, None

    def lines_ahead(self) -> Sequence[Line]:
        """What the host may have to say next, the likeliest first, to be made ahead but never said."""
        return ()

    def entries_ahead(self) -> Sequence[Line]:
        steps = (*range(1, ENTRIES_AHEAD + 1), -1) if len(self._choices) > 1 else ()
        near = [entry_lines(self._choices[(self._cursor + step) % len(self._choices)]) for step in steps]
        # Whoever is on their way down a list hears only each entry's first words.
        return [
            *(line for lines in near for line in lines[:1]),
            *(line for lines in near for line in lines[1:]),
        ]

    def update(self, now: float) -> None:  # noqa: B027 (most flows change only by their actions)
        """Starts whatever is due, such as a clock or a job. It is called before every `page`."""

    @abstractmethod
    def page(self, now: float) -> Page:
        """Changes nothing."""

    def menu(self) -> Action | None:
        """What holding white does."""
        return self.back()

    def upcoming(self) -> Sequence[Page]:
        """Pages that may be needed in a hurry, to be drawn ahead but never shown."""
        return ()

    def covered(self, now: float) -> None:
        """Another flow has opened over this one."""
        self._screen = None
        self._appeared_at = self._on_top_since = inf

    def outdated(self) -> None:
        """Something that it may show has been changed from outside, by a phone."""
        self._screen = None

    def point_at(self, choice: int) -> None:
        self._cursor = choice

    def ask(self, *requests: Request) -> None:
        self._requests += requests

    def back(self) -> Action:
        return Action("back", _("Back"), lambda: self.ask(Close()), "↩️")

    def handle(self, gesture: Gesture | UnassignedPress, now: float) -> list[Request]:
        if isinstance(gesture, Tick) and gesture.at < self.deadline:
            return []
        page = self._turn_page(now)
        if isinstance(gesture, Shown):
            if self.awaits_showing:
                self._appear()
            self._appeared_at = min(self._appeared_at, gesture.at)
            self._on_top_since = min(self._on_top_since, gesture.at)
        if isinstance(gesture, Tick):
            if page.timer and self.deadline <= gesture.at:
                page.timer.run()
        elif isinstance(gesture, Tap | Hold | Pick):
            if gesture.at >= (self._on_top_since if self._outlasts(page, gesture) else self._appeared_at):
                self._command(page, gesture)
        elif isinstance(gesture, Typed | RowStep):
            self._key(page, gesture)
        elif isinstance(gesture, UnassignedPress):
            if page.unassigned:
                page.unassigned(gesture.source)
        elif page.listen:
            page.listen(gesture)
        self._screen = None
        requests, self._requests = self._requests, []
        return requests

    def refresh(self, now: float) -> None:
        """Brings the flow, its view and its deadline up to date."""
        if self._screen is None or now >= self.refresh_at:
            page = self._turn_page(now)
            script = script_of(page, self._cursor, self.menu()) if self.hosted else None
            self._screen = replace(self.screen_of(page), cursor=self._cursor, script=script)

    def view(self) -> Screen:
        """As of the last `refresh`: the very same object for as long as nothing has happened."""
        assert self._screen, "a flow is refreshed before it is looked at"
        return self._screen

    def screen_of(self, page: Page) -> Screen:
        """As the page looks when it appears."""
        steering = page.steering.buzzer if page.steering else None
        may_repeat = self._may_repeat(page)
        again = (Hint((Control.RED,), _("Say it again"), held=True),) if may_repeat else ()
        return Screen(
            page.name,
            page.title,
            page.body,
            tuple(action.choice for action in page.choices),
            page.first,
            (*hints_for(page, self.menu()), *again),
            page.lamps | {steering} if steering else page.lamps,
            page.motions,
            page.urgent,
            page.music or self.music,
            may_repeat=may_repeat,
        )

    def _appear(self) -> None:
        if not self._repeating:
            self._first_said_at = None
        elif self._first_said_at is None and not self._unsaid:
            self._first_said_at = self._said_at
        self.appearance, self._repeating = Appearance(self._repeating), False
        self._unsaid, self._said_at = frozenset(), {}

    def _outlasts(self, page: Page, gesture: Tap | Hold | Pick) -> bool:
        """A game's pages turn by themselves, which must not swallow a wish to pause or to hear it again."""
        if not (self.slot and isinstance(gesture, Hold)):
            return False
        repeats = gesture.control is Control.RED and self._may_repeat(page) and not page.held_red
        return repeats or gesture.control is Control.WHITE

    def _may_repeat(self, page: Page) -> bool:
        return self.hosted and not (page.hushed or page.urgent or page.held_red)

    def _turn_page(self, now: float) -> Page:
        self.update(now)
        page = self.page(now)
        if (page.name, page.turn) != self._identity:
            self._identity = (page.name, page.turn)
            self._appeared_at = inf
            self._cursor = page.first
        self._cursor = max(min(0, page.first), min(self._cursor, len(page.choices) - 1))
        self._choices = page.choices
        waits = (
            page.timer and page.timer.after_speech and self.hosted and (self.awaits_showing or self._unsaid)
        )
        self.deadline = page.timer.at if page.timer and not waits else inf
        self.refresh_at = page.refresh_at
        self.hears_unassigned = page.unassigned is not None
        self.takes_text = page.typed is not None
        return page

    def _key(self, page: Page, gesture: Typed | RowStep) -> None:
        if isinstance(gesture, Typed) and page.typed:
            page.typed(gesture.text)
        elif isinstance(gesture, RowStep) and self._cursor == NO_CHOICE:
            self._cursor = 0
            self.ask(Play(Sound.STEP))
        elif isinstance(gesture, RowStep) and isinstance(page.body, ChoiceGrid):
            row, column = divmod(self._cursor, page.body.columns)
            rows = -(-len(page.choices) // page.body.columns)
            self._cursor = min(
                (row + gesture.rows) % rows * page.body.columns + column, len(page.choices) - 1
            )
            self.ask(Play(Sound.STEP))

    def _command(self, page: Page, gesture: Tap | Hold | Pick) -> None:
        steering = page.steering.buzzer if page.steering else None
        match gesture:
            case Pick(index=index) if index < len(page.choices):
                if not (gesture.choose and page.choices[index].guarded and self._is_hasty(gesture)):
                    self._cursor = index
                    self._run(page.choices[index] if gesture.choose else None, gesture)
            case Hold(control=Control.WHITE):
                self._run(self.menu(), gesture)
            case Hold(control=Control.RED) if page.held_red:
                self._run(page.held_red, gesture)
            case Hold(control=Control.RED) if self._may_repeat(page):
                self.say_again()
            case Tap(control=control) if page.choices and control in (Control.WHITE, Control.RED, steering):
                to = max(0, self._cursor) - 1 if control is Control.RED else self._cursor + 1
                self._cursor = to % len(page.choices)
                self.ask(Play(Sound.STEP))
            case Tap() | Hold() if self._cursor == NO_CHOICE:
                pass
            case Tap(control=Control.GREEN) if page.choices:
                self._run(page.choices[self._cursor], gesture)
            case Hold(control=control) if page.choices and control is steering:
                # A hold is no double tap, however soon it follows the tap that moved the cursor.
                self._run(replace(page.choices[self._cursor], guarded=False), gesture)
            case Tap(control=control) | Hold(control=control) if control not in BUZZERS:
                # Without a host, a slow press of red is still "wrong".
                buttons = {Control.GREEN: page.green, Control.RED: page.red, Control.WHITE: page.white}
                self._run(buttons[control], gesture)
            case Tap() | Hold() if page.listen and not (page.guards_buzzers and self._is_hasty(gesture)):
                page.listen(gesture)

    def _is_hasty(self, gesture: Tap | Hold | Pick) -> bool:
        return min(gesture.quiet, gesture.at - self._appeared_at) < QUIET_SECONDS

    def _run(self, action: Action | None, gesture: Tap | Hold | Pick) -> None:
        if action is None or (action.guarded and self._is_hasty(gesture)):
            return
        action.run()
        if not any(isinstance(request, Play | PlayRecording) for request in self._requests):
            self.ask(Play(Sound.CHOOSE))


def hints_for(page: Page, menu: Action | None) -> tuple[Hint, ...]:
    """In the order of their need, as the bar shows only the first few."""
    hints = list(page.hints)
    if len(page.choices) > 1 and page.steering and page.steering.buzzer:
        hints.append(
            Hint((page.steering.buzzer,), _("Tap: next · Hold: choose"), colour=page.steering.colour)
        )
    elif len(page.choices) > 1:
        hints.append(Hint((Control.RED, Control.WHITE), pgettext("cursor", "Move")))
    if page.choices:
        hints.append(Hint((Control.GREEN,), _("Choose")))
    for control, action in (
        (Control.GREEN, page.green),
        (Control.RED, page.red),
        (Control.WHITE, page.white),
    ):
        if action and not (control is Control.WHITE and action is page.green):
            hints.append(Hint((control,), action.label, primary=control is not Control.WHITE))
    # Nobody looks for the menu in the middle of a race.
    for control, action in ((Control.RED, page.held_red), (Control.WHITE, None if page.urgent else menu)):
        if action:
            hints.append(Hint((control,), action.label, held=True))
    return tuple(hints)
