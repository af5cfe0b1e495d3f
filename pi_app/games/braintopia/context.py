"""What Braintopia's flows are given to work with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from pi_app.family.people import Person, Seat
from pi_app.family.remembered import Remembered
from pi_app.flows.household import Household
from pi_app.games.braintopia.scorebook import Scorebook
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.games.braintopia.touch_cards import TouchCards
from pi_app.games.braintopia.usual import UsualBraintopia
from pi_app.rules.braintopia.setup import Entrant, Setup, Variant


@dataclass(frozen=True, slots=True)
class BraintopiaContext:
    """What Braintopia is played with."""

    household: Household
    begin: Callable[[tuple[Seat, ...], Setup], BraintopiaSession]
    records: Callable[[], Scorebook]
    entrants: Callable[[Sequence[Person]], tuple[Entrant, ...]]
    cards: TouchCards
    has_reader: Callable[[], bool]
    random: Random
    usual: Remembered[UsualBraintopia]

    def setup_for(self, seats: tuple[Seat, ...], variant: Variant | None = None) -> Setup:
        """The usual game, for these players. A rematch names its `variant`."""
        usual, people = self.usual.value, self.household.roster.people_in(seats)
        variant = replace(usual, variant=variant or usual.variant).variant_for(len(seats))
        on_screen = variant is Variant.SCREEN
        return Setup(
            len(seats),
            self.random.getrandbits(32),
            usual.trials,
            self.household.settings.value.touch_challenges,
            tuple(person.head_start for person in people),
            usual.catch_up,
            on_screen and usual.is_even_for(people),
            self.entrants(people),
            variant=variant,
            how_often=usual.how_often,
            table_judges=on_screen and usual.table_judges(len(seats)),
            touch_cards=self.cards.chosen_keys,
        )
