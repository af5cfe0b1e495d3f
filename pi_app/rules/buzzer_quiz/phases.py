"""Where a game stands between two moves. Class and field names are stored."""

from dataclasses import dataclass

from pi_app.rules.question import Question
from pi_app.rules.ways import Way


@dataclass(frozen=True, slots=True)
class Claim:
    """An answer that a player has given aloud, at that `stage` of a picture."""

    player: int
    stage: int = 0


@dataclass(frozen=True, slots=True)
class Mark:
    """Where a player stopped the wheel or their marker: an index into the wheel, or a stop of the scale."""

    player: int
    at: int


@dataclass(frozen=True, slots=True)
class Asked:
    """A question in play, pitched at one player, with what has been tried on it so far."""

    question: Question
    way: Way
    pitched: int
    # The possible answers, in the order in which they light up.
    wheel: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()
    marks: tuple[Mark, ...] = ()

    @property
    def tried(self) -> tuple[int, ...]:
        return (*(claim.player for claim in self.claims), *(mark.player for mark in self.marks))

    @property
    def turning(self) -> tuple[int, ...]:
        """The indexes of the wheel's answers that have not been struck."""
        struck = {mark.at for mark in self.marks}
        return tuple(index for index in range(len(self.wheel)) if index not in struck)

    @property
    def stage(self) -> int:
        """How far the picture had come at the last buzz."""
        return self.claims[-1].stage if self.claims else 0


@dataclass(frozen=True, slots=True)
class Introducing:
    """A round is about to begin."""


@dataclass(frozen=True, slots=True)
class Dealing:
    """A question is needed: see `State.wanted` and `State.pitched`."""


@dataclass(frozen=True, slots=True)
class Ready:
    """The question is dealt, and nobody has seen it."""

    asked: Asked


@dataclass(frozen=True, slots=True)
class Racing:
    """Those who have not tried may buzz."""

    asked: Asked


@dataclass(frozen=True, slots=True)
class Answering:
    """The player of the last claim says their answer."""

    asked: Asked


@dataclass(frozen=True, slots=True)
class Judging:
    """The answer is shown, and the family judges the claim after the `wrong` first ones."""

    asked: Asked
    wrong: int = 0

    @property
    def player(self) -> int:
        return self.asked.claims[self.wrong].player


@dataclass(frozen=True, slots=True)
class Settled:
    """The answer is shown, and the question is scored: see `State.outcomes[-1]`."""

    asked: Asked


@dataclass(frozen=True, slots=True)
class Won:
    """The end. Only a game without a finale can have several winners."""

    players: tuple[int, ...]


Phase = Introducing | Dealing | Ready | Racing | Answering | Judging | Settled | Won
InPlay = Ready | Racing | Answering | Judging | Settled
