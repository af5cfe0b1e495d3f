from dataclasses import replace

import pytest

from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.question import QuestionLevel
from pi_app.rules.quiztopia import moves, phases
from pi_app.rules.quiztopia.cards import Help, TipStyle
from pi_app.rules.quiztopia.setup import Entrant
from tests.rules.quiztopia.play import game

ADULT, CHILD = Entrant(QuestionLevel.FAMILY), Entrant(QuestionLevel.CHILD, reads=False)


def without(*away):
    return moves.Regroup((ADULT,) * 3, away)


def turns(table, count):
    return [(table.active, table.right())[0] for _ in range(count)]


def test_a_newcomer_gets_turns_at_their_level_and_the_city_stays_as_it_is():
    table = game(players=2)
    before = table.buildings, table.cards_left
    table.do(moves.Regroup((ADULT, ADULT, CHILD)))
    assert (table.buildings, table.cards_left) == before
    assert turns(table, 2) == [0, 1]
    assert table.ask().turn.question.level is QuestionLevel.CHILD


def test_a_leaver_is_passed_over_until_they_come_back():
    table = game().do(without(1))
    assert turns(table, 3) == [0, 2, 0]
    assert turns(table.do(without()), 3) == [2, 0, 1]


def test_a_leavers_open_question_is_swapped_for_the_next_players_and_all_paid_for_it_comes_back():
    table = game(expert=True, help=["data-leak"]).ask()
    before = table.state
    table.do(
        moves.GiveTip(TipStyle.MIME),
        moves.PlayHelp(Help.DATA_LEAK),
        moves.Regroup((ADULT, CHILD, ADULT), (0,)),
    )
    assert (table.active, table.turn.building, table.turn.question.level) == (
        1,
        before.turn.building,
        "child",
    )
    assert (table.cards_left, table.tips_active, table.help) == (
        before.cards_left,
        before.tips_active,
        before.help,
    )


def test_an_answer_that_was_given_is_judged_though_its_player_has_left():
    table = game().ask().do(moves.ShowAnswer(), without(0))
    assert isinstance(table.phase, phases.Judging)
    assert (table.do(moves.Judge(True)).answers[0].player, table.active) == (0, 1)


def test_the_last_one_left_plays_by_the_solo_rules():
    table = game(expert=True, help=["insider-tip", "strike"], deck=["benefit-show", "cast"]).do(without(1, 2))
    assert table.ask().moves == (moves.ShowAnswer(), moves.PlayHelp(Help.STRIKE))
    assert table.judge(False).lose_one().help.deck == (Help.BENEFIT_SHOW,)


def test_a_campaigns_solo_player_who_gets_company_plays_by_the_expert_rules():
    table = game(players=1)
    table.arrange(setup=replace(table.setup, city="fragfurt")).ask().do(moves.Regroup((ADULT, ADULT)))
    assert (table.expert, table.tips_active) == (True, 2)


def test_a_skip_is_free_but_not_after_the_question_is_seen_or_twice_running():
    table = game(players=2).do(moves.SkipTurn())
    assert (table.active, table.cards_left) == (1, 24)
    for refused in (game().ask(), table.right()):
        with pytest.raises(IllegalMove):
            refused.do(moves.SkipTurn())
    assert table.right().right().do(moves.SkipTurn()).active == 1


def test_whoever_cannot_read_neither_reads_out_nor_is_sent_to_look_at_the_answer():
    table = game(help=["insider-tip"]).do(moves.Regroup((ADULT, ADULT, CHILD))).ask()
    assert table.reader == 1
    assert table.do(moves.PlayHelp(Help.INSIDER_TIP)).moves == (moves.NameLooker(1),)
    table.do(moves.Regroup((ADULT, ADULT, CHILD), (1,)))
    assert (table.reader, table.moves) == (None, (moves.ShowAnswer(),))


@pytest.mark.parametrize(("helper", "tips"), [(1, 0), (None, 1)])
def test_a_helped_answer_costs_nothing_and_brings_no_tip_card_back(helper, tips):
    table = (
        game(expert=True)
        .do(moves.Regroup((replace(CHILD, helper=helper), ADULT, ADULT)))
        .arrange(tips_active=0)
    )
    assert (table.helper, table.right().tips_active) == (helper, tips)
