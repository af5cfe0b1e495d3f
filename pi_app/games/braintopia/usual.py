"""How Braintopia was last set up, which is offered again."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from pi_app.family.people import Age, Person
from pi_app.family.remembered import Remembered
from pi_app.puzzles.kinds import RULEBOOK_KINDS
from pi_app.rules.braintopia.setup import HowOften, Trial, Variant
from pi_app.storage.documents import Documents


@dataclass(frozen=True, slots=True)
class UsualBraintopia:
    """The last set-up of Braintopia. The choice of `even` holds only for the group that made it."""

    trials: tuple[Trial, ...] = tuple(Trial(kind) for kind in RULEBOOK_KINDS)
    catch_up: bool = False
    even: bool = False
    chosen_by: tuple[str, ...] = ()
    variant: Variant = Variant.SCREEN
    table_judges_one: bool = True
    table_judges_groups: bool = False
    how_often: HowOften = HowOften.RULEBOOK

    def variant_for(self, players: int) -> Variant:
        return self.variant if self.variant in variants_for(players) else Variant.SCREEN

    def table_judges(self, players: int) -> bool:
        return self.table_judges_one if players == 1 else self.table_judges_groups

    def is_even_for(self, people: Collection[Person]) -> bool:
        """Until a group chooses, its race is even if its ages differ. No age counts as a grown-up's."""
        if len(people) > 1 and self.chosen_by == _group(people):
            return self.even
        return len({person.age or Age.ADULT for person in people}) > 1

    def choosing(self, even: bool, people: Collection[Person]) -> "UsualBraintopia":
        return replace(self, even=even, chosen_by=_group(people))


def variants_for(players: int) -> tuple[Variant, ...]:
    """With the box's cards, one player would leave the table nothing to do."""
    return tuple(variant for variant in Variant if players > 1 or variant is not Variant.BOX)


def _group(people: Collection[Person]) -> tuple[str, ...]:
    return tuple(sorted(person.id for person in people))


def usual_braintopia(documents: Documents) -> Remembered[UsualBraintopia]:
    return Remembered(documents, "usual:braintopia", UsualBraintopia())
