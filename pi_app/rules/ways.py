"""The ways in which a question can be asked on the buzzers. The page for phones tells them to its writer."""

from enum import StrEnum, auto

from pi_app.rules.question import Question


class Way(StrEnum):
    """How a question is asked. The usual game has a round of each, in this order."""

    FASTEST = auto()
    PICTURE = auto()
    WHEEL = auto()
    CLOSEST = auto()


def way_for(question: Question) -> Way:
    """The way that suits a family's question."""
    if question.scale:
        return Way.CLOSEST
    if suits(question, Way.WHEEL):
        return Way.WHEEL
    return Way.PICTURE if suits(question, Way.PICTURE) else Way.FASTEST


def suits(question: Question, way: Way) -> bool:
    match way:
        case Way.CLOSEST:
            return question.scale is not None
        case Way.WHEEL:
            offered = question.options if question.answer in question.options else question.wrong_answers
            return any(each != question.answer for each in offered)
        case Way.PICTURE:
            return bool(question.picture or question.sound)
        case Way.FASTEST:
            return True
