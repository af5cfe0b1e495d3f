"""What Braintopia's flows are given to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from pi_app.family.players import Seat
from pi_app.family.remembered import Remembered
from pi_app.flows.household import Household
from pi_app.games.braintopia.scorebook import Scorebook
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.games.braintopia.tags import Tags
from pi_app.rules.braintopia.setup import Setup


@dataclass(frozen=True, slots=True)
class BraintopiaContext:
    """What Braintopia is played with."""

    household: Household
    begin: Callable[[tuple[Seat, ...], Setup], BraintopiaSession]
    records: Callable[[], Scorebook]
    tags: Remembered[Tags]
    has_reader: Callable[[], bool]
    random: Random
