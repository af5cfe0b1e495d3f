"""What keys mean on the current screen, besides the buttons that they stand for."""

from dataclasses import dataclass, field

from pi_app.input.controls import Control
from pi_app.input.gestures import RowStep, Typed

_ROWS = {("up", Control.RED): -1, ("down", Control.WHITE): 1}


@dataclass(slots=True)
class KeyMode:
    """Whether the screen takes text or has rows, and the gestures that have come of that."""

    typing: bool = False
    in_grid: bool = False
    gestures: list[Typed | RowStep] = field(default_factory=list)

    def steps_a_row(self, now: float, direction: str, control: Control) -> bool:
        """Whether the press is taken for that. A key that the family has given another job keeps it."""
        rows = _ROWS.get((direction.lower(), control)) if self.in_grid else None
        if rows:
            self.gestures.append(RowStep(now, rows))
        return bool(rows)

    def take_gestures(self) -> list[Typed | RowStep]:
        taken, self.gestures = self.gestures, []
        return taken
