"""The names of buttons, and small words for settings."""

from pi_app.input.controls import BUZZERS, Control
from pi_app.language import N_, _, decimal

_SQUARE_BUTTONS = {
    Control.GREEN: N_("Green button"),
    Control.RED: N_("Red button"),
    Control.WHITE: N_("White button"),
}


def control_name(control: Control) -> str:
    if control in BUZZERS:
        return _("Buzzer {number}").format(number=BUZZERS.index(control) + 1)
    return _(_SQUARE_BUTTONS[control])


def seconds_words(seconds: float, places: int = 2) -> str:
    return _("{seconds} s").format(seconds=decimal(seconds, places))


def on_or_off(on: bool) -> str:
    return _("On") if on else _("Off")
