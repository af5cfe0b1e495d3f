"""How Quiztopia was last set up, which is offered again."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pi_app.family.remembered import Remembered
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.storage.documents import Documents


class QuestionSource(StrEnum):
    """Where a game's questions come from."""

    ALL = auto()
    OWN_PACKS = auto()
    OWN_CARDS = auto()


@dataclass(frozen=True, slots=True)
class UsualQuiztopia:
    """The last set-up of Quiztopia.

    `drawn_challenges` is how many are drawn afresh for each game, in place of the chosen ones.
    """

    difficulty: Difficulty = Difficulty.NORMAL
    expert: bool = False
    challenges: tuple[str, ...] = ()
    drawn_challenges: int = 0
    source: QuestionSource = QuestionSource.ALL


def usual_quiztopia(documents: Documents) -> Remembered[UsualQuiztopia]:
    return Remembered(documents, "usual:quiztopia", UsualQuiztopia())
