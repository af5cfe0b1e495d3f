"""What can be done with the box's cards alone. Verdicts, fifth cards and touch are as on screen."""

from dataclasses import dataclass

from pi_app.puzzles.kinds import Kind


@dataclass(frozen=True, slots=True)
class Claim:
    """The move of the first player to buzz for a real card."""

    player: int


@dataclass(frozen=True, slots=True)
class FalseStart:
    """The move that says that the card was still face down at the buzz."""


@dataclass(frozen=True, slots=True)
class PassCard:
    """The move that gives up a real card that nobody can solve."""


@dataclass(frozen=True, slots=True)
class DrawChallenge:
    """The move that says that a touch challenge is on top of the real stack."""


@dataclass(frozen=True, slots=True)
class NameKind:
    """The move that tells the kind of a card that has been won."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class JudgeAgain:
    """The move that takes back "right" before the card's kind is told."""


BoxMove = Claim | FalseStart | PassCard | DrawChallenge | NameKind | JudgeAgain
