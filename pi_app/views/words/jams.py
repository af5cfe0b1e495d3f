"""What the table says about a jammed button."""

from pi_app.input.controls import Control
from pi_app.input.jams import stand_in_for
from pi_app.language import N_, _
from pi_app.views.words.players import control_name

_INSTEAD = {
    (Control.RED, Control.WHITE): N_("{button} is jammed. Until it is freed, press red and white together."),
    (Control.GREEN, Control.WHITE): N_(
        "{button} is jammed. Until it is freed, press green and white together."
    ),
    (Control.GREEN, Control.RED): N_("{button} is jammed. Until it is freed, press green and red together."),
}


def describe_jams(jammed: frozenset[Control]) -> list[str]:
    """The one that has a stand-in comes first."""
    stand_in = stand_in_for(jammed)
    said = [_(_INSTEAD[stand_in.pair]).format(button=control_name(stand_in.jammed))] if stand_in else []
    plain = _("{button} is jammed. Free it, or assign it again under Test the table.")
    others = [
        control for control in Control if control in jammed and not (stand_in and stand_in.jammed is control)
    ]
    return said + [plain.format(button=control_name(control)) for control in others]
