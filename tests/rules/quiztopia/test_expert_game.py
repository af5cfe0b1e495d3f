import pytest

from pi_app.rules.question import Category
from pi_app.rules.quiztopia import events, moves
from pi_app.rules.quiztopia.cards import Difficulty, Help, TipStyle
from pi_app.rules.quiztopia.phases import Ending
from pi_app.rules.quiztopia.tips import Cost, cost, in_plenary, sitting_out, warns
from tests.rules.quiztopia.play import game

WORD, MIME = moves.GiveTip(TipStyle.ONE_WORD), moves.GiveTip(TipStyle.MIME)


def asked(tips=4, cards=24, **options):
    return game(expert=True, **options).arrange(tips_active=tips, cards_left=cards).ask()


@pytest.mark.parametrize(("difficulty", "tips"), list(zip(Difficulty, [4, 4, 3, 2, 2], strict=True)))
def test_the_difficulty_sets_the_tip_cards_and_all_start_active(difficulty, tips):
    assert game(expert=True, difficulty=difficulty).tips_active == tips


def test_the_standard_game_has_no_tips_and_no_penalties():
    assert game().ask().moves == (moves.ShowAnswer(),)


def test_a_tip_flips_one_card_and_is_either_one_word_or_mime():
    table = asked()
    assert table.offers(moves.GiveTip) == [WORD, MIME]
    assert cost(table.state, MIME) == Cost(tips=1)
    table.do(MIME)
    assert (table.tips_active, table.turn.tip_style, table.offers(moves.GiveTip)) == (3, TipStyle.MIME, [])


def test_a_tip_needs_an_active_tip_card():
    assert not asked(tips=0).offers(moves.GiveTip)


def test_a_plenary_is_the_second_flip_on_one_question():
    table = asked()
    assert not table.offers(moves.HoldPlenary)
    assert not in_plenary(table.do(WORD).state)
    assert in_plenary(table.do(moves.HoldPlenary()).state)
    assert table.tips_active == 2
    assert table.moves == (moves.ShowAnswer(),)


def test_a_plenary_needs_a_second_active_tip_card():
    assert not asked(tips=1).do(WORD).offers(moves.HoldPlenary)


def test_a_flip_does_not_carry_over_to_the_next_question():
    assert not asked().do(WORD).judge(True).ask().offers(moves.HoldPlenary)


def test_only_who_saw_the_answer_sits_out_the_plenary():
    table = asked(help=["benefit-show"], players=4).look(Help.BENEFIT_SHOW, 2).do(WORD, moves.HoldPlenary())
    assert sitting_out(table.state) == (2,)
    assert table.offers(moves.Blurt)
    assert sitting_out(table.judge(True).ask().state) == ()


def test_a_question_card_buys_a_tip_back_only_when_none_is_active():
    assert not asked(tips=1).offers(moves.BuyTip)
    table = asked(tips=0).do(moves.BuyTip())
    assert (table.tips_active, table.cards_left) == (1, 22)


def test_tips_can_be_bought_back_more_than_once():
    table = asked(tips=0).do(moves.BuyTip(), WORD, moves.BuyTip(), moves.HoldPlenary())
    assert (in_plenary(table.state), table.cards_left, table.offers(moves.BuyTip)) == (True, 21, [])


def test_buying_with_the_last_card_is_warned_of_and_loses_after_this_question():
    assert not warns(asked(tips=0, cards=3).state, moves.BuyTip())
    table = asked(tips=0, cards=2)
    assert warns(table.state, moves.BuyTip())
    assert not table.do(moves.BuyTip(), WORD).offers(moves.BuyTip)
    assert table.judge(True).ending is Ending.OUT_OF_CARDS


def test_there_is_no_warning_once_the_holder_is_empty():
    assert not warns(asked(cards=1).state, WORD)


def test_a_right_answer_alone_reactivates_one_tip_card():
    table = asked(tips=1).judge(True)
    assert (table.tips_active, events.TipReactivated() in table.events) == (2, True)


def test_there_is_no_reward_when_all_tip_cards_are_active():
    assert asked().judge(True).tips_active == 4


def test_a_wrong_answer_alone_earns_nothing():
    assert asked(tips=1).judge(False).tips_active == 1


@pytest.mark.parametrize("talk", [[WORD], [MIME, moves.HoldPlenary()], [moves.Slip()], [moves.Blurt()]])
def test_an_answer_after_a_tip_plenary_or_slip_is_not_alone(talk):
    assert events.TipReactivated() not in asked().do(*talk).judge(True).events


@pytest.mark.parametrize("card", [Help.INSIDER_TIP, Help.BENEFIT_SHOW])
def test_help_through_a_team_mate_is_not_alone(card):
    assert asked(tips=1, help=[card]).look(card, 1).judge(True).tips_active == 1


@pytest.mark.parametrize("card", [Help.DATA_LEAK, Help.ALTERNATIVE_FACTS, Help.STRIKE])
def test_other_help_still_counts_as_alone(card):
    assert asked(tips=1, help=[card]).do(moves.PlayHelp(card)).judge(True).tips_active == 2


def test_a_slip_during_mime_opens_no_plenary_and_leaves_the_kind_of_tip():
    table = asked().do(MIME, moves.Slip())
    assert (table.turn.tip_style, in_plenary(table.state)) == (TipStyle.MIME, False)
    assert in_plenary(table.do(moves.HoldPlenary()).state)


def test_after_a_slip_the_others_may_give_a_one_word_tip():
    table = asked().do(moves.Slip())
    assert (table.turn.tip_style, table.offers(moves.HoldPlenary)) == (
        TipStyle.ONE_WORD,
        [moves.HoldPlenary()],
    )


@pytest.mark.parametrize(
    ("move", "tips", "price"),
    [
        (moves.Slip(), 2, Cost(tips=1)),
        (moves.Slip(), 0, Cost(cards=1)),
        (moves.Blurt(), 3, Cost(tips=2)),
        (moves.Blurt(), 1, Cost(tips=1, cards=1)),
        (moves.Blurt(), 0, Cost(cards=2)),
    ],
)
def test_a_slip_flips_one_tip_and_a_blurt_two_with_a_card_for_each_one_missing(move, tips, price):
    table = asked(tips=tips)
    assert cost(table.state, move) == price
    table.do(move)
    assert (table.tips_active, table.cards_left) == (tips - price.tips, 23 - price.cards)


def test_after_a_blurt_there_is_nothing_left_to_tip_or_to_pay_for():
    assert asked(help=["insider-tip"]).look(Help.INSIDER_TIP, 1).do(moves.Blurt()).moves == (
        moves.ShowAnswer(),
    )


def test_a_penalty_takes_what_there_is_and_the_question_can_still_win_the_game():
    buildings = tuple(Category)
    table = game(expert=True).lay_out(buildings[:1], won=buildings[1:8]).arrange(tips_active=0, cards_left=2)
    table.ask().do(moves.Blurt())
    assert (table.cards_left, table.ending) == (0, None)
    assert table.judge(True).ending is Ending.WON
