from collections import Counter

import pytest

from pi_app.rules.buzzer_quiz import moves as m
from pi_app.rules.buzzer_quiz import phases as p
from pi_app.rules.buzzer_quiz.asking import wheel_of
from pi_app.rules.buzzer_quiz.setup import FINALE, Round, own_setup, usual_setup
from pi_app.rules.buzzer_quiz.undo import rewind
from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.ways import Way
from tests.rules.buzzer_quiz.play import CHILD, EXPERT, FAMILY, LITTLE, Quiz, game, question

MIXED = (CHILD, LITTLE, FAMILY, CHILD)


@pytest.mark.parametrize("players", range(2, 7))
def test_there_are_five_rounds_and_everybody_has_as_many_questions_before_the_finale(players):
    quiz = Quiz(usual_setup([FAMILY] * players, 1))
    while not quiz.state.in_finale:
        quiz.ask().judge().play(m.Next())
    assert [each.way for each in quiz.state.setup.rounds] == [*Way, None]
    pitched = Counter(outcome.pitched for outcome in quiz.state.outcomes)
    assert len(pitched) == players and len(set(pitched.values())) == 1


@pytest.mark.parametrize("players", [1, 7])
def test_it_takes_two_to_six(players):
    with pytest.raises(ValueError, match="players"):
        usual_setup([FAMILY] * players, 1)


def test_only_those_of_a_higher_level_wait_and_only_until_its_owner_has_tried():
    quiz = game(Way.FASTEST, levels=MIXED).ask()
    assert quiz.state.held_back == (2,)
    assert quiz.claim(1).state.held_back == (2,)
    assert quiz.claim(0).state.held_back == ()
    assert game(Way.CLOSEST, levels=MIXED).ask().state.held_back == ()


@pytest.mark.parametrize(("player", "points"), [(0, 20), (1, 10), (2, 5), (3, 10)])
def test_ones_own_question_counts_double_and_an_easier_one_half(player, points):
    assert game(Way.FASTEST, levels=MIXED).ask().claim(player).judge(True).scores[player] == points


def test_the_answer_is_shown_only_when_nobody_can_try_any_more():
    quiz = game(Way.FASTEST).ask().claim(1, 2)
    assert isinstance(quiz.state.phase, p.Racing) and quiz.state.racers == (0,)
    with pytest.raises(IllegalMove):
        quiz.play(m.Buzz(1))
    assert isinstance(quiz.claim(0).state.phase, p.Judging)


def test_claims_are_judged_in_order_until_one_is_right():
    quiz = game(Way.FASTEST).give(points=(8, 8, 8)).ask().claim(1, 2, 0).judge(False, True)
    assert isinstance(quiz.state.phase, p.Settled) and quiz.scores == [8, 3, 18]


def test_a_wrong_buzz_never_takes_a_score_below_zero():
    assert game(Way.FASTEST).give(points=(0, 3, 5)).ask().claim(0, 1, 2).judge(*[False] * 3).scores == [0] * 3


def test_a_pictures_points_fall_and_never_rise_again():
    quiz = game(Way.PICTURE).ask().claim(1, stage=2)
    with pytest.raises(IllegalMove):
        quiz.claim(2, stage=1)
    assert quiz.claim(2, stage=3).judge(False, True).scores == [0, 0, 5]
    assert game(Way.PICTURE).ask().claim(1).judge(True).scores == [0, 20, 0]


def test_a_wrong_stop_strikes_that_answer_and_the_wheel_goes_on():
    quiz = game(Way.WHEEL).give(points=(7, 7, 7)).ask().stop(0, "Rome")
    with pytest.raises(IllegalMove):
        quiz.stop(1, "Rome")
    assert quiz.stop(1, "Paris").scores == [2, 17, 7]


def test_the_last_answer_on_the_wheel_is_nobodys_for_free():
    quiz = game(Way.WHEEL, levels=(FAMILY,) * 4).ask().stop(0, "Rome").stop(1, "Oslo").stop(2, "Bern")
    assert isinstance(quiz.state.phase, p.Settled) and quiz.scores == [0] * 4


def test_the_right_answer_has_no_favourite_place_and_needed_options_keep_theirs():
    places = Counter(wheel_of(question(Way.WHEEL, id=str(n)), 1).index("Paris") for n in range(2000))
    assert all(430 < places[place] < 570 for place in range(4))
    options = ("Rome", "Paris", "Both")
    assert wheel_of(question(options=options), 1) == options


def test_all_who_are_closest_score_and_nobody_pays():
    quiz = game(Way.CLOSEST, levels=(FAMILY,) * 4).give(points=(1,) * 4).ask()
    assert quiz.play(m.Stop(1, 2), m.Stop(2, 4), m.Stop(3, 5), m.Reveal()).scores == [1, 11, 11, 1]
    assert quiz.ask().play(m.Reveal()).scores == [1, 11, 11, 1]


def test_points_become_head_starts_and_the_last_is_asked_first():
    quiz = game(Way.FASTEST, FINALE, length=1).give(points=(100, 0, 60)).ask().judge().deal()
    assert quiz.scores == [4, 0, 2] and quiz.state.queue == (1, 2, 0)


def test_the_first_to_the_end_of_the_track_wins_whatever_the_points():
    quiz = game(FINALE).give(points=(90, 0, 0), steps=(9, 9, 0)).ask().claim(0, 1).judge(False, True)
    assert quiz.scores == [8, 10, 0]
    assert quiz.play(m.Next()).state.phase == p.Won((1,))


@pytest.mark.parametrize("players", [2, 3])
def test_everybody_gets_both_ways_of_asking_in_the_finale(players):
    quiz = game(FINALE, levels=(FAMILY,) * players)
    for _ in range(2 * players):
        quiz.ask().judge()
    assert len({(each.pitched, each.way) for each in quiz.state.outcomes}) == 2 * players


def test_a_familys_quiz_has_its_own_rounds_and_a_tie_is_shared():
    written = [
        question(Way.PICTURE, round_name="Babies"),
        question(Way.PICTURE, round_name="Babies"),
        question(Way.CLOSEST, round_name="Oma", picture="🎂"),
        question(options=("Paris", "Rome"), round_name="Oma"),
    ]
    quiz = Quiz(own_setup((CHILD, EXPERT), written, 1))
    assert quiz.state.setup.rounds == (Round(Way.PICTURE, 2, "Babies"), Round(None, 2, "Oma"))
    quiz.ask(written[0]).claim(1).judge(True).ask(written[1]).claim(0).judge(True)
    quiz.ask(written[2]).judge().ask(written[3])
    assert quiz.state.number == 3
    assert quiz.judge().play(m.Next()).state.phase == p.Won((0, 1))
    assert [each.way for each in quiz.state.outcomes[2:]] == [Way.CLOSEST, Way.WHEEL]


def test_a_discarded_question_counts_for_nobody():
    quiz = game(Way.FASTEST).give(points=(2, 0, 0)).ask().claim(0, 1).judge(False, True).play(m.Discard())
    assert (quiz.scores, quiz.state.number, quiz.state.pitched) == ([2, 0, 0], 0, 0)
    own = Quiz(own_setup((CHILD, FAMILY), [question(), question()], 1)).ask(question()).play(m.Discard())
    assert own.state.number == 1


def test_a_newcomer_starts_level_with_the_last_and_a_leavers_question_is_dealt_anew():
    quiz = game(Way.FASTEST).give(points=(30, 10, 20)).deal().play(m.Regroup((1, 2, 3), (FAMILY,) * 4))
    assert quiz.scores == [30, 10, 20, 10]
    assert (quiz.state.phase, quiz.state.queue) == (p.Dealing(), (1, 2, 3))
    with pytest.raises(IllegalMove):
        quiz.play(m.Regroup((1,), (FAMILY,) * 4))


def test_undo_asks_for_a_verdict_again_but_never_races_a_seen_question():
    quiz = game(Way.FASTEST).deal()
    ready, judging = quiz.state, quiz.play(m.Next()).claim(1).judge().state
    assert rewind(judging, quiz.judge(True).state) == judging
    assert rewind(ready, judging).phase == p.Dealing()
    assert rewind(ready, ready) == ready
