"""What goes into the arbiter, and what comes out. `at` is in seconds on the table's monotonic clock."""

from dataclasses import dataclass

from pi_app.input.controls import Control


@dataclass(frozen=True, slots=True)
class Edge:
    """A contact closing or opening. Keys and gamepads are `debounced` already."""

    at: float
    control: Control
    down: bool
    debounced: bool = False


@dataclass(frozen=True, slots=True)
class TagReport:
    """A reader seeing a tag, perhaps for the hundredth time. The UID is upper-case hex."""

    at: float
    uid: str


@dataclass(frozen=True, slots=True)
class Down:
    """A press that counts, stamped at its first edge."""

    at: float
    control: Control


@dataclass(frozen=True, slots=True)
class Up:
    """The release of a press."""

    at: float
    control: Control


@dataclass(frozen=True, slots=True)
class Scan:
    """A tag newly laid on the reader."""

    at: float
    uid: str


Raw = Edge | TagReport
Accepted = Down | Up | Scan
