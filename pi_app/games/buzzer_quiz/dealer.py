"""Which question comes next in the usual game: what each way of asking takes from the bank."""

from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random

from pi_app.questions.audience import Audience, needs_its_picture
from pi_app.questions.bank import Bank, Stock
from pi_app.questions.number_questions import number_questions
from pi_app.questions.quizzes import with_scale
from pi_app.questions.shipped import SHIPPED_PACK, shipped_questions
from pi_app.questions.side_by_side import translation_beside
from pi_app.questions.things import thing_questions
from pi_app.questions.wrong_answers import with_wrong_answers
from pi_app.rules.buzzer_quiz.moves import Deal
from pi_app.rules.question import Category, Question, QuestionLevel
from pi_app.rules.ways import Way, suits

Source = Callable[[str], Sequence[Question]]
# The maps that are only a shape.
OUTLINES = frozenset(
    {"africa", "australia", "austria", "crete", "croatia", "germany", "iceland", "namibia", "new-zealand"}
    | {"norway", "sulawesi", "vietnam"}
)


def _by_category(source: Source) -> Callable[[Category, str], Iterable[Question]]:
    return lambda category, language: (each for each in source(language) if each.category is category)


def _is_the_puzzle(question: Question) -> bool:
    return bool(question.sound) or needs_its_picture(question)


def _suits_a_blur(question: Question) -> bool:
    """Of the shipped pictures, a diagram or a map with a mark says nothing until it is sharp."""
    folder, _slash, name = question.picture.partition("/")
    return folder != "diagrams" and (folder != "maps" or name.removesuffix(".svg") in OUTLINES)


def _picture_puzzles(category: Category, language: str) -> Iterable[Question]:
    things = _by_category(thing_questions)(category, language)
    puzzles = filter(_is_the_puzzle, shipped_questions(category, language))
    return (*filter(_suits_a_blur, puzzles), *things)


_STOCKS = {
    Way.FASTEST: Stock(suits=lambda each: not (each.options or _is_the_puzzle(each))),
    Way.PICTURE: Stock(_picture_puzzles, lambda each: suits(each, Way.PICTURE) and not each.options),
    Way.WHEEL: Stock(_by_category(with_wrong_answers), lambda each: suits(each, Way.WHEEL)),
    Way.CLOSEST: Stock(_by_category(number_questions), lambda each: suits(_scaled(each), Way.CLOSEST)),
}


def next_deal(
    bank: Bank,
    way: Way,
    level: QuestionLevel,
    audience: Audience,
    random: Random,
    categories_so_far: Sequence[Category],
    avoid: Collection[str],
) -> Deal:
    """With nothing to ask in that way, as for somebody who takes no pictures or sounds, it is in words."""
    last_asked = {category: place for place, category in enumerate(categories_so_far)}
    categories = sorted(
        random.sample(list(Category), len(Category)), key=lambda each: last_asked.get(each, -1)
    )
    stock = _STOCKS[way]
    if way is Way.PICTURE and not audience.pictures:
        # A little child has no tunes at its level, and an older child's would be no help.
        stock = Stock(suits=lambda each: bool(each.sound) and each.level is level and not each.options)
    in_words = _STOCKS[Way.FASTEST]
    for how, among, barred in (
        (way, stock, avoid),
        (Way.FASTEST, in_words, avoid),
        (Way.FASTEST, in_words, ()),
    ):
        if question := bank.draw_among(categories, level, random, among, avoid=barred, audience=audience):
            return Deal(_scaled(question) if how is Way.CLOSEST else question, how)
    raise LookupError("every question has been retired")


def translated(question: Question, language: str) -> Question | None:
    """To stand beneath the question. None if there is none, or if it would give the answer away."""
    if question.pack != SHIPPED_PACK:
        return None
    source = number_questions if question.scale else thing_questions
    same = (each for each in source(language) if (each.id, each.picture) == (question.id, question.picture))
    return next(same, None) or translation_beside(question, language)


def _scaled(question: Question) -> Question:
    return question if question.scale else with_scale(question)
