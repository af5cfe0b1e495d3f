"""How Braintopia was last set up, which is offered again."""

from dataclasses import dataclass

from pi_app.family.remembered import Remembered
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.setup import Trial
from pi_app.storage.documents import Documents


@dataclass(frozen=True, slots=True)
class UsualBraintopia:
    """The last set-up of Braintopia."""

    trials: tuple[Trial, ...] = tuple(Trial(kind) for kind in Kind)
    catch_up: bool = False


def usual_braintopia(documents: Documents) -> Remembered[UsualBraintopia]:
    return Remembered(documents, "usual:braintopia", UsualBraintopia())
