"""What a player picks from after the buzz, when the table judges.

The card is covered by then. So the options show nothing that it could be solved from, and to somebody who
sees only them, each is as likely to be right as the next.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from pi_app.puzzles.card import OfAKind, Puzzle, spec_of
from pi_app.puzzles.kinds import Kind


class Option(OfAKind, ABC):
    """The base of all that can be picked. It doesn't know whether it is right, so a view may hold it."""

    @abstractmethod
    def words(self) -> str:
        """What the host calls it."""


@dataclass(frozen=True)
class Choices:
    """The options in the order in which they are shown, and the places of the right ones."""

    options: tuple[Option, ...]
    right: frozenset[int]

    @property
    def count(self) -> int:
        """How many are to be picked."""
        return len(self.right)

    def is_right(self, picked: Collection[int]) -> bool:
        return self.right == frozenset(picked)

    def open_after(self, picked: Collection[int]) -> tuple[int, ...]:
        """The places that may be picked next; none once the answer is whole.

        Where a picture and a number are asked for, picking a picture leaves only the numbers.
        """
        wanted = Counter(type(self.options[at]) for at in self.right)
        wanted.subtract(type(self.options[at]) for at in picked)
        return tuple(
            at for at, each in enumerate(self.options) if at not in picked and wanted[type(each)] > 0
        )


def can_judge(kind: Kind) -> bool:
    return spec_of(kind).choices is not None


def choices_for(puzzle: Puzzle) -> Choices | None:
    """The same each time for one card, so the host can prepare. None if the table can't judge its kind."""
    make = spec_of(puzzle.kind).choices
    return make(puzzle, Random(repr(puzzle.face))) if make else None
