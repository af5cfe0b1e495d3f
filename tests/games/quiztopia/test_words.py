import pytest

from pi_app.games.quiztopia import words
from pi_app.rules.quiztopia.campaign import SUPPORTS, Grade
from pi_app.rules.quiztopia.cards import Difficulty, TipStyle
from pi_app.rules.quiztopia.phases import Ending
from pi_app.rules.quiztopia.refusal import SetupError, SetupRefusal
from pi_app.rules.quiztopia.tips import Cost
from tests.rules.quiztopia.play import DECK


@pytest.mark.parametrize(
    ("word", "slugs"),
    [
        (words.difficulty_name, Difficulty),
        (words.grade_name, Grade),
        (words.tip_name, TipStyle),
        (words.tip_rule, TipStyle),
        (words.ending_text, Ending),
        (lambda support: words.support_name(support, DECK), set(SUPPORTS)),
    ],
)
def test_every_slug_has_words_of_its_own(word, slugs):
    assert len(set(map(word, slugs))) == len(slugs)


def test_a_cost_names_tips_and_cards():
    costs = [Cost(), Cost(tips=2), Cost(cards=1), Cost(1, 1)]
    assert list(map(words.cost_text, costs)) == [
        "Free",
        "2 tip cards",
        "1 question card",
        "1 tip card and 1 question card",
    ]


@pytest.mark.parametrize(
    ("error", "start"),
    [
        (SetupError(SetupRefusal.CITY_CLOSED, ("quizcity",)), "QuizCity is not open"),
        (SetupError(SetupRefusal.HELP_NOT_EARNED, ("data-leak",)), "Data Leak is not"),
        (SetupError(SetupRefusal.TOO_MANY_CHALLENGES, numbers=(9, 7)), "9 challenges"),
        (SetupError(SetupRefusal.PLAYER_COUNT, numbers=(7, 6)), "Quiztopia is for 1 to 6 players, not 7"),
    ],
)
def test_a_refusal_names_its_cards_and_numbers(error, start):
    assert words.refusal_text(error, DECK).startswith(start)
