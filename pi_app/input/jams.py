"""Which buttons are jammed, and what stands in for them."""

from dataclasses import dataclass

from pi_app.input.controls import BUZZERS, Control

# Longer than anyone holds a button on purpose, even to read a secret answer.
JAMMED_AFTER = 10.0
_SQUARE_BUTTONS = (Control.GREEN, Control.RED, Control.WHITE)


@dataclass(frozen=True, slots=True)
class StandIn:
    """Two square buttons that, pressed together, act as a jammed button. Even the least build has them."""

    jammed: Control
    pair: tuple[Control, Control]


def stand_in_for(jammed: frozenset[Control]) -> StandIn | None:
    """For one of them, a square button before a buzzer."""
    working = [button for button in _SQUARE_BUTTONS if button not in jammed]
    first = next((control for control in (*_SQUARE_BUTTONS, *BUZZERS) if control in jammed), None)
    return StandIn(first, (working[-2], working[-1])) if first and len(working) >= 2 else None
