"""What the table may see of the ladder of rivals."""

from dataclasses import dataclass

from pi_app.views.parts import Badge

# When a climber who has just won reaches the next rung.
ARRIVES_AFTER = 1.1


@dataclass(frozen=True, slots=True)
class RungView:
    """A rival on the ladder, with the pictures of the kinds of test that it is good and bad at."""

    badge: Badge
    about: str
    good_at: str
    bad_at: str


@dataclass(frozen=True, slots=True)
class LadderView:
    """The ladder from its bottom. The screen's choices are the rungs that are open, and then the way back."""

    climber: Badge
    rungs: tuple[RungView, ...]
    beaten: int


@dataclass(frozen=True, slots=True)
class FaceOff:
    """The player and their rival, before their race or, with the `pieces` of each, after it."""

    climber: Badge
    rival: Badge
    text: str
    pieces: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Summit:
    """The top of the ladder: the champion, among all the rivals."""

    climber: Badge
    rivals: tuple[Badge, ...]
    text: str
