"""What can be done in the buzzer quiz."""

from dataclasses import dataclass

from pi_app.rules.question import Question, QuestionLevel
from pi_app.rules.ways import Way


@dataclass(frozen=True, slots=True)
class Next:
    """Goes on from a round's title, a dealt question, an answer that has been given, or a settled one."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The question, and a way that suits it. That need not be the wanted one, if the bank has none such."""

    question: Question
    way: Way


@dataclass(frozen=True, slots=True)
class Buzz:
    """A player takes the floor, at that stage of a picture or a tune."""

    player: int
    stage: int = 0


@dataclass(frozen=True, slots=True)
class Stop:
    """A player stops the wheel on that answer, or their marker on that stop."""

    player: int
    at: int


@dataclass(frozen=True, slots=True)
class Reveal:
    """Nobody else tries, or the time is up."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The family's word on the claim that is being judged."""

    right: bool


@dataclass(frozen=True, slots=True)
class Discard:
    """The question is not counted. Another takes its place, or in a family's quiz the next one comes."""


@dataclass(frozen=True, slots=True)
class Regroup:
    """These players play from now on. `levels` has one for everybody who has played, newcomers last."""

    present: tuple[int, ...]
    levels: tuple[QuestionLevel, ...]


Move = Next | Deal | Buzz | Stop | Reveal | Verdict | Discard | Regroup
