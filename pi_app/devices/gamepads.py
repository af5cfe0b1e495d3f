"""Which gamepads are there, and what their buttons mean. The window feeds it and the rig reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pi_app.config.sources import DIRECTIONS, PadButton, PadIdentity
from pi_app.config.table import TableConfig
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.listener import Listener
from pi_app.devices.pad_numbers import PadNumbers
from pi_app.devices.resting import RestingPosition
from pi_app.input.controls import BUZZERS, Control

Layout = dict[int | str, Control]

# An arcade encoder's first nine sockets are the nine controls, and its stick steps through menus.
_ENCODER: Layout = dict(enumerate(Control, 1))
_STICK: Layout = {"left": Control.RED, "up": Control.RED, "right": Control.WHITE, "down": Control.WHITE}
# Wired and wireless. A set is one gamepad with four handsets.
_BUZZ_MODELS = ("054c:0002", "054c:1000")
_HANDSETS = 4
# After each handset's big button come yellow, green, orange and blue.
_BUZZ_COLOURS = (Control.WHITE, Control.GREEN, Control.RED, Control.WHITE)


@dataclass(slots=True)
class _Pad:
    identity: PadIdentity
    buttons: dict[int | str, RestingPosition]


class Gamepads:
    """The gamepads that are plugged in, each by the key that SDL gave it."""

    def __init__(self, config: TableConfig, listener: Listener) -> None:
        self._listener = listener
        self._pads: dict[int, _Pad] = {}
        self._numbers = PadNumbers()
        self._used: set[int] = set()
        self._searched = False
        self.use(config)

    def use(self, config: TableConfig) -> None:
        self._config = config
        self._assigned = {button: control for control, button in config.gamepad.items()}
        self._take_stock()

    def searched(self) -> None:
        """The gamepads that were plugged in at the start are known, so any other is missing."""
        self._searched = True
        self._take_stock()

    def connect(self, key: int, identity: PadIdentity, closed: Sequence[bool]) -> None:
        """`closed` says how each button's contact was found."""
        self._pads[key] = _Pad(identity, dict(enumerate(map(RestingPosition, closed), 1)))
        self._take_stock()

    def disconnect(self, key: int) -> None:
        del self._pads[key]
        self._take_stock()

    def switched(self, now: float, key: int, name: int | str, closed: bool) -> Control | None:
        """Takes a change of a button's contact. Returns the control that it now holds down, if any."""
        pad, number = self._pads[key], self._numbers.of[key]
        normally_closed = PadButton(number, name) in self._config.normally_closed
        if (resting := pad.buttons.get(name)) and resting.down != closed:
            resting.move(now, closed)
            # While buttons can be assigned, one that rests the wrong way round is offered as it is let go.
            if self._listener.listening and resting.rests_down != normally_closed:
                if closed == resting.rests_down:
                    self._listener.hear(PadButton(number, name, resting.rests_down, pad.identity), None)
                return None
        if closed == normally_closed:
            return None
        self._used.add(number)
        button = PadButton(number, name, normally_closed, pad.identity)
        self._listener.hear(button, control := self._control(button))
        return control

    def _control(self, button: PadButton) -> Control | None:
        """A control with a button of its own gives up its default one."""
        default = self._layout(button.pad).get(button.button)
        given_up = default in self._config.gamepad and button.button not in DIRECTIONS
        return self._assigned.get(button) or (None if given_up else default)

    def _layout(self, number: int) -> Layout:
        sets = [each for each, pad in sorted(self._numbers.seen.items()) if pad.model in _BUZZ_MODELS]
        if number not in sets:
            return _ENCODER | _STICK
        buzzers = BUZZERS[_HANDSETS * sets.index(number) :][:_HANDSETS]
        return dict(enumerate((control for buzzer in buzzers for control in (buzzer, *_BUZZ_COLOURS)), 1))

    def _take_stock(self) -> None:
        self._numbers.share_out({key: pad.identity for key, pad in self._pads.items()}, self._config.pads)
        present = {self._numbers.of[key]: pad for key, pad in self._pads.items()}
        buttons = [PadButton(n, b) for n, pad in present.items() for b in pad.buttons]
        buttons += [b for b in self._assigned if b.pad in present and b.button in DIRECTIONS]
        self.wired = frozenset(filter(None, map(self._control, buttons)))
        expected = self._used | ({button.pad for button in self._assigned} if self._searched else set())
        seen = self._numbers.seen
        self.faults = tuple(
            Fault(Part.GAMEPAD, Cause.UNPLUGGED if number in seen else Cause.PORT_MISSING, str(number))
            for number in sorted(expected - present.keys())
        )
