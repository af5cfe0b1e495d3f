from random import Random

import pytest

from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.question import Category
from pi_app.rules.quiztopia import moves, phases
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.rules.quiztopia.cards import Difficulty, TipStyle
from pi_app.rules.quiztopia.challenges import Challenge
from pi_app.rules.quiztopia.game import start
from pi_app.rules.quiztopia.outlook import answers_needed, at_stake, can_still_win
from pi_app.rules.quiztopia.phases import Ending
from pi_app.rules.quiztopia.refusal import SetupError, SetupRefusal
from pi_app.rules.quiztopia.setup import addable_challenges, draw_challenges, make_setup
from pi_app.rules.quiztopia.tips import Cost, cost, in_plenary
from tests.rules.quiztopia.play import CHALLENGES, DECK, DOWNTOWN, ELSEWHERE, game, group, setup

SPORT, HISTORY = DOWNTOWN[:2]


@pytest.mark.parametrize(
    "pair", [("downtown", "outskirts"), ("film-studios", "hanseatic-city"), ("fog", "one-way-streets")]
)
def test_only_one_challenge_per_symbol(pair):
    with pytest.raises(SetupError) as refused:
        setup(*pair)
    assert (refused.value.refusal, refused.value.cards) == (SetupRefusal.CLASH, pair)


def test_challenges_that_leave_no_kind_of_tip_clash():
    whispers = Challenge("whispers", tips=TipStyle.ONE_WORD)
    assert not addable_challenges([whispers], [CHALLENGES["film-studios"]], 3, Difficulty.NORMAL)


def test_several_challenges_hold_at_once():
    table = game("high-rises", "power-cut", "rush-hour")
    assert (len(table.buildings.dark), table.cards_left, table.setup.seconds) == (8, 20, 30)
    assert table.setup.challenges == ("high-rises", "power-cut", "rush-hour")


@pytest.mark.parametrize("order", [1, -1])
def test_where_challenges_meet_buildings_and_cards_add_up_and_the_harder_setting_holds(order):
    mild = Challenge("mild", extra_dark=1, extra_cards=3, seconds=60, buy_back=1)
    harsh = Challenge("harsh", extra_dark=2, extra_cards=-1, seconds=20, buy_back=3)
    strict = Challenge("strict", plenary=False, no_repeat=True, random_building=True, consolation=False)
    met = make_setup(group(3), Difficulty.NORMAL, 1, challenges=[mild, harsh, strict][::order])
    assert (met.dark_buildings, met.question_cards, met.seconds, met.buy_back) == (8, 26, 20, 3)
    assert (met.plenary, met.no_repeat, met.random_building, met.consolation) == (False, True, True, False)


@pytest.mark.parametrize(("extra", "dark"), [(12, 12), (-12, 0)])
def test_between_none_and_all_of_the_buildings_start_dark(extra, dark):
    night = Challenge("night", extra_dark=extra)
    assert make_setup(group(3), Difficulty.NORMAL, 1, challenges=[night]).dark_buildings == dark


def test_a_set_up_is_refused_if_the_district_could_start_too_dark_to_be_won():
    short = Challenge("short", extra_cards=-13)
    assert make_setup(group(3), Difficulty.NORMAL, 1, challenges=[short]).question_cards == 11
    with pytest.raises(SetupError) as refused:
        make_setup(group(3), Difficulty.NORMAL, 1, challenges=[short, CHALLENGES["outskirts"]])
    assert refused.value.numbers == (12, 11)


def test_a_set_up_that_cannot_be_won_is_refused_with_its_numbers():
    with pytest.raises(SetupError) as refused:
        setup("high-rises", "power-cut", players=6, difficulty="hell")
    assert (refused.value.refusal, refused.value.numbers) == (SetupRefusal.UNWINNABLE, (21, 20))
    assert answers_needed(start(setup("high-rises", "power-cut", players=5, difficulty="hell"))) == 20


def test_only_challenges_that_fit_may_be_added():
    chosen = [CHALLENGES["high-rises"], CHALLENGES["fog"]]
    addable = {card.slug for card in addable_challenges(DECK.challenges, chosen, 6, Difficulty.HELL)}
    assert set(CHALLENGES) - addable == {"high-rises", "power-cut", "fog", "one-way-streets"}


def test_challenges_can_be_drawn_and_always_go_together():
    draws = [draw_challenges(Random(seed), 3, DECK.challenges, 6, Difficulty.HELL) for seed in range(40)]
    assert {card.slug for drawn in draws for card in drawn} == set(CHALLENGES)
    for drawn in draws:
        assert len(make_setup(group(6), Difficulty.HELL, 1, challenges=drawn).challenges) == 3


def test_drawing_more_than_go_together_is_refused():
    with pytest.raises(SetupError) as refused:
        draw_challenges(Random(1), 8, DECK.challenges, 3, Difficulty.NORMAL)
    assert (refused.value.refusal, refused.value.numbers) == (SetupRefusal.TOO_MANY_CHALLENGES, (8, 7))


@pytest.mark.parametrize("district", ["scene-district", "downtown", "outskirts"])
def test_with_the_count_reached_play_goes_on_until_the_district_is_won(district):
    last = CHALLENGES[district].required[0]
    others = [building for building in Category if building != last]
    table = game(district).lay_out(won=others).right(last)
    assert not table.won
    assert table.right(last).won


def test_two_cards_buy_a_district_building_back_dark_once_a_game():
    table = game("downtown").lay_out(lost=ELSEWHERE[:1]).wrong(SPORT)
    assert table.offers(moves.BuyBack) == [moves.BuyBack(SPORT)]
    assert cost(table.state, moves.BuyBack(SPORT)) == Cost(cards=2)
    table.do(moves.BuyBack(SPORT))
    assert (table.buildings.standing(SPORT), table.cards_left) == (Standing.DARK, 21)
    assert table.wrong(SPORT).ending is Ending.DISTRICT_LOST


def test_a_district_building_that_there_are_no_cards_to_buy_back_loses_the_game():
    assert game("downtown").lay_out().arrange(cards_left=3).wrong(SPORT).ending is Ending.DISTRICT_LOST


def test_cast_and_the_buy_back_can_recover_one_building_each():
    table = game("downtown", help=["cast"]).lay_out().wrong(SPORT).wrong(HISTORY)
    assert table.ending is None
    assert table.wrong(DOWNTOWN[2]).ending is Ending.DISTRICT_LOST


def test_cast_cannot_be_spent_elsewhere_while_the_district_depends_on_it():
    table = game("downtown", help=["cast"]).lay_out(lost=ELSEWHERE[:1]).arrange(bought_back=True).wrong(SPORT)
    assert table.offers(moves.PlayCast) == [moves.PlayCast(SPORT)]


def test_the_buy_back_is_also_a_last_chance():
    table = game("downtown", difficulty="hell").lay_out(lost=ELSEWHERE[:1]).wrong(SPORT)
    assert table.moves == (moves.BuyBack(SPORT), moves.Concede())


def test_with_the_middle_empty_the_district_building_must_come_back_now():
    table = game("downtown").lay_out(won=ELSEWHERE + DOWNTOWN[1:]).wrong(SPORT)
    assert table.phase == phases.LastChance(Ending.DISTRICT_LOST)


@pytest.mark.parametrize(("deck", "winnable"), [([], False), (["cast"], True)])
def test_the_price_of_buying_back_counts_against_the_cards_unless_cast_may_turn_up(deck, winnable):
    table = game("downtown", deck=deck).lay_out(won=ELSEWHERE[:4] + DOWNTOWN[1:], lost=[SPORT])
    assert can_still_win(table.arrange(cards_left=3).state) is winnable


def test_under_austerity_a_face_down_cast_is_no_hope():
    table = game("downtown", "austerity", deck=["cast"]).lay_out(
        won=ELSEWHERE[:4] + DOWNTOWN[1:], lost=[SPORT]
    )
    assert not can_still_win(table.arrange(cards_left=3).state)


def test_the_stake_says_that_a_dark_district_building_cannot_be_spared():
    state = game("downtown").lay_out().state
    assert (at_stake(state, SPORT).fatal, at_stake(state, ELSEWHERE[0]).fatal) == (True, False)


def test_film_studios_bring_expert_rules_with_mime_tips_only():
    table = game("film-studios").ask()
    assert table.offers(moves.GiveTip) == [moves.GiveTip(TipStyle.MIME)]
    assert table.do(moves.Slip()).turn.tip_style is TipStyle.MIME
    assert table.offers(moves.HoldPlenary)


def test_hanseatic_city_brings_expert_rules_with_one_word_tips_and_no_plenary():
    table = game("hanseatic-city").ask()
    assert table.offers(moves.GiveTip) == [moves.GiveTip(TipStyle.ONE_WORD)]
    assert not table.do(moves.GiveTip(TipStyle.ONE_WORD)).offers(moves.HoldPlenary)
    assert not in_plenary(table.do(moves.Slip()).state)


def test_with_no_plenary_no_second_tip_is_for_sale():
    table = game("hanseatic-city").arrange(tips_active=1).ask().do(moves.GiveTip(TipStyle.ONE_WORD))
    assert not table.offers(moves.BuyTip)


def test_rush_hours_clock_starts_once_the_question_is_read_out():
    table = game("rush-hour").ask()
    assert table.moves == (moves.StartClock(),)
    with pytest.raises(IllegalMove):
        table.do(moves.TimeOut())
    assert table.do(moves.StartClock()).moves == (moves.ShowAnswer(),)


def test_of_the_help_cards_only_cast_can_be_played_before_the_clock_starts():
    table = game("rush-hour", help=["cast", "strike"]).lay_out(lost=[SPORT]).ask()
    assert table.moves == (moves.StartClock(), moves.PlayCast(SPORT))


def test_out_of_time_is_wrong():
    table = game("rush-hour").ask().do(moves.StartClock(), moves.TimeOut())
    assert table.moves == (moves.Judge(False), moves.RetireQuestion())


def test_without_rush_hour_there_is_no_time_out():
    with pytest.raises(IllegalMove):
        game().ask().do(moves.TimeOut())


def test_one_way_streets_close_the_building_just_played_for_one_turn():
    table = game("one-way-streets").lay_out().right(SPORT)
    assert moves.ChooseBuilding(SPORT) not in table.moves
    assert moves.ChooseBuilding(SPORT) in table.right(HISTORY).moves


def test_one_way_streets_leave_the_only_building_open():
    table = game("one-way-streets").lay_out(won=ELSEWHERE[:7], lost=(ELSEWHERE[7], *DOWNTOWN[1:]))
    assert table.right(SPORT).moves == (moves.ChooseBuilding(SPORT),)


def test_in_fog_the_game_picks_any_building_in_the_middle():
    assert game("fog").moves == (moves.DrawBuilding(),)
    tables = [game("fog", seed=seed).lay_out(won=ELSEWHERE[:4], lost=ELSEWHERE[4:]) for seed in range(40)]
    assert {table.do(moves.DrawBuilding()).turn.building for table in tables} == set(DOWNTOWN)


def test_under_austerity_a_lost_building_reveals_no_help_card():
    assert game("austerity", deck=["cast"]).lose_one().help.open == ()
