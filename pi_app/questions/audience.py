"""Whom a question is dealt for: their language, and what they can see and hear."""

from dataclasses import dataclass

from pi_app.language import current_language
from pi_app.questions.shipped import QUESTION_LANGUAGES, SHIPPED_PACK
from pi_app.rules.question import Question, QuestionLevel


@dataclass(frozen=True, slots=True)
class Audience:
    """What a question has to suit. The languages bear only on shipped questions."""

    language: str = "en"
    # Questions that also exist in this language come first.
    second_language: str = ""
    pictures: bool = True
    sounds: bool = True

    def can_take(self, question: Question) -> bool:
        return (self.sounds or not question.sound) and (self.pictures or not needs_its_picture(question))


def needs_its_picture(question: Question) -> bool:
    """The shipped ones for little children can be answered by ear, so their pictures are only a help."""
    by_ear = question.pack == SHIPPED_PACK and question.level is QuestionLevel.LITTLE
    return bool(question.picture) and not by_ear


def language_choices() -> list[str]:
    """Following the table comes first, and its language last, so that one press makes a difference."""
    return ["", *sorted(QUESTION_LANGUAGES, key=lambda each: each == question_language())]


def question_language(chosen: str = "") -> str:
    """A person's choice, or else the table's language, as far as there are questions in it."""
    return next(each for each in (chosen, current_language(), "en") if each in QUESTION_LANGUAGES)
