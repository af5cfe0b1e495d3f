"""The six animals, and what the table remembers of whoever plays each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pi_app.input.controls import BUZZERS, Control
from pi_app.rules.question import QuestionLevel
from pi_app.storage.documents import Documents


class Animal(StrEnum):
    """One of the six players that the table knows."""

    FOX = auto()
    WHALE = auto()
    LION = auto()
    FROG = auto()
    OCTOPUS = auto()
    PIG = auto()


@dataclass(frozen=True, slots=True)
class Seat:
    """A player in a game. The quiz can seat more players than the table has buzzers."""

    animal: Animal
    buzzer: Control | None


@dataclass(frozen=True, slots=True)
class Profile:
    """What is remembered of one player between games."""

    animal: Animal
    buzzer: Control | None
    level: QuestionLevel = QuestionLevel.FAMILY
    head_start: float = 0.0


class Roster:
    """The players' profiles and names."""

    def __init__(self, documents: Documents, names: Mapping[str, str]) -> None:
        self._documents = documents
        self.typed_names = names

    def profile(self, animal: Animal) -> Profile:
        kept = self._documents.get(f"player:{animal}", Profile)
        return kept or Profile(animal, BUZZERS[list(Animal).index(animal)])

    def remember(self, profile: Profile) -> None:
        self._documents.put(f"player:{profile.animal}", profile)

    def remember_seats(self, seats: tuple[Seat, ...]) -> None:
        """Next time, each of these buzzers offers the same animal first."""
        buzzers = {seat.animal: seat.buzzer for seat in seats if seat.buzzer}
        for profile in map(self.profile, Animal):
            kept = None if profile.buzzer in buzzers.values() else profile.buzzer
            if (buzzer := buzzers.get(profile.animal, kept)) is not profile.buzzer:
                self.remember(replace(profile, buzzer=buzzer))
