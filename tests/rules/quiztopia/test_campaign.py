from dataclasses import replace
from random import Random

import pytest

from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.quiztopia import moves
from pi_app.rules.quiztopia.campaign import SUPPORTS, Campaign, CityResult, Extra, Team, result_of
from pi_app.rules.quiztopia.cards import SOLO_HELP, Difficulty, Help
from pi_app.rules.quiztopia.game import apply, start
from pi_app.rules.quiztopia.phases import Ending
from pi_app.rules.quiztopia.refusal import SetupError, SetupRefusal
from pi_app.simulation.quiz_strategy import choose
from pi_app.storage.codec import decode, encode
from tests.rules.quiztopia.play import DECK, DOWNTOWN, ELSEWHERE, Game, game, group

CITIES = {city.slug: city for city in DECK.cities}
TOWNS = [slug for slug in CITIES if slug != "quizcity"]


def campaign(*supports, wins=None, losses=0, difficulty="normal"):
    """Cities are won from the end of the list, so the first ones stay open."""
    won = TOWNS[::-1][: len(supports) if wins is None else wins]
    results = [CityResult(slug, won=True) for slug in won] + [CityResult(TOWNS[0], won=False)] * losses
    return Campaign(Team("t1", "Owls", Difficulty(difficulty), supports), tuple(results), DECK.cities)


def begin(progress, city=TOWNS[0], players=3, **options):
    return start(progress.setup_for(CITIES[city], group(players), 1, **options))


def test_any_of_the_eleven_cities_may_come_first():
    assert [city.slug for city in campaign().open_cities] == TOWNS
    assert len(TOWNS) == 11


def test_a_won_city_cannot_be_chosen_again():
    with pytest.raises(SetupError) as refused:
        begin(campaign(wins=1), TOWNS[-1])
    assert refused.value.refusal is SetupRefusal.CITY_CLOSED


def test_a_lost_city_may_be_repeated():
    assert CITIES[TOWNS[0]] in campaign(losses=3).open_cities


def test_quizcity_opens_only_when_all_other_cities_are_won():
    assert CITIES["quizcity"] not in campaign(wins=10).open_cities
    assert campaign(wins=11).open_cities == (CITIES["quizcity"],)


def test_a_city_brings_all_its_challenges():
    assert begin(campaign(), "fragfurt").setup.challenges == ("high-rises",)
    state = begin(campaign(), "towerham")
    assert (state.setup.required, len(state.buildings.dark)) == (DOWNTOWN, 8)


@pytest.mark.parametrize(("difficulty", "to_win"), list(zip(Difficulty, [6, 8, 9, 10, 11], strict=True)))
def test_a_campaign_starts_with_two_tip_cards_and_no_help_at_every_difficulty(difficulty, to_win):
    state = begin(campaign(difficulty=difficulty), "mimehaven")
    assert (state.tips_active, state.help.open, state.help.deck, state.to_win) == (2, (), (), to_win)


def test_each_win_earns_one_support():
    progress = campaign(wins=1)
    assert progress.supports_owed == 1
    progress = replace(progress, team=progress.choose_support(Help.CAST))
    assert (progress.supports, progress.supports_owed) == ((Help.CAST,), 0)
    with pytest.raises(IllegalMove):
        progress.choose_support(Help.STRIKE)


def test_the_supports_are_two_tip_cards_six_help_cards_and_three_question_cards():
    progress = campaign(wins=11)
    while progress.supports_on_offer:
        progress = replace(progress, team=progress.choose_support(progress.supports_on_offer[0]))
    assert progress.supports == (*["tip-card"] * 2, *Help, *["question-card"] * 3)


def test_a_win_after_the_eleventh_earns_no_support():
    before = campaign(*SUPPORTS)
    assert replace(before, results=(*before.results, CityResult("grannyville", won=True))).supports_owed == 0


def test_a_support_cannot_be_taken_twice():
    with pytest.raises(IllegalMove):
        campaign(Help.CAST, wins=2).choose_support(Help.CAST)


def test_a_choice_whose_win_was_undone_is_ignored():
    progress = campaign(Extra.TIP_CARD, Help.CAST, wins=1)
    assert (progress.supports, progress.supports_owed) == ((Extra.TIP_CARD,), 0)
    assert begin(progress).help.open == ()


def test_a_city_won_twice_counts_once():
    assert replace(campaign(), results=(CityResult("fragfurt", won=True),) * 2).supports_owed == 1


def test_tip_and_question_card_supports_count_in_every_later_city():
    state = begin(campaign(Extra.TIP_CARD, Extra.QUESTION_CARD, Extra.TIP_CARD))
    assert (state.tips_active, state.cards_left) == (4, 25)


def test_one_earned_help_card_is_chosen_to_be_open_and_the_rest_form_the_deck():
    progress = campaign(Help.CAST, Help.STRIKE, Help.DATA_LEAK)
    assert progress.open_help_choices(CITIES[TOWNS[0]], 3) == (Help.CAST, Help.DATA_LEAK, Help.STRIKE)
    cards = begin(progress, open_help=Help.STRIKE).help
    assert (cards.open, set(cards.deck)) == ((Help.STRIKE,), {Help.CAST, Help.DATA_LEAK})
    with pytest.raises(SetupError):
        begin(progress, open_help=Help.INSIDER_TIP)


@pytest.mark.parametrize(("losses", "cards"), [(0, 24), (1, 25), (12, 36), (13, 36)])
def test_each_loss_earns_a_coin_worth_a_question_card_up_to_twelve(losses, cards):
    assert begin(campaign(losses=losses)).cards_left == cards


def test_an_unfinished_game_has_no_result_unless_it_is_conceded():
    table = Game(begin(campaign()).setup).do(moves.ChooseStarter(0)).arrange(cards_left=3)
    assert result_of(table.state) is None
    assert result_of(table.do(moves.Concede()).state) == CityResult(TOWNS[0], won=False)


def test_a_win_is_a_result_before_the_whole_bakery_is_tried():
    table = (
        Game(begin(campaign()).setup).do(moves.ChooseStarter(0)).lay_out(DOWNTOWN, won=ELSEWHERE[:7]).right()
    )
    assert (table.ending, result_of(table.state)) == (None, CityResult(TOWNS[0], won=True))


def test_a_single_game_is_no_campaign_result():
    assert result_of(game().arrange(cards_left=1).right().state) is None


@pytest.mark.parametrize("difficulty", Difficulty)
def test_quizcity_needs_all_twelve_and_opens_every_earned_help_card(difficulty):
    progress = campaign(*SUPPORTS, difficulty=difficulty)
    state = begin(progress, "quizcity")
    assert (state.to_win, state.may_lose, state.help.open, state.help.deck) == (12, 0, tuple(Help), ())
    assert progress.open_help_choices(CITIES["quizcity"], 3) == ()


def test_supports_and_coins_count_in_quizcity():
    state = begin(campaign(*SUPPORTS, losses=2), "quizcity")
    assert (state.tips_active, state.cards_left) == (4, 24 + 3 + 2)


def test_the_group_may_change_between_games():
    progress = campaign(Help.CAST, losses=1)
    for players in (1, 2, 6):
        state = begin(progress, players=players)
        assert (len(state.buildings.dark), state.help.open, state.cards_left) == (
            players + 2,
            (Help.CAST,),
            25,
        )


def test_in_quizcity_twelve_buildings_are_the_win_itself_and_not_the_whole_bakery():
    table = Game(begin(campaign(*SUPPORTS), "quizcity").setup).do(moves.ChooseStarter(0))
    assert table.lay_out(DOWNTOWN[:1], won=ELSEWHERE + DOWNTOWN[1:]).right().ending is Ending.WON


def test_winning_quizcity_completes_the_campaign():
    before = campaign(*SUPPORTS)
    after = replace(before, results=(*before.results, CityResult("quizcity", won=True)))
    assert (before.complete, after.complete, after.open_cities, after.supports_owed) == (False, True, (), 0)


def test_a_solo_player_gets_stand_ins_for_the_talk_challenges():
    assert begin(campaign(), "mimehaven", players=1).setup.challenges == ("rush-hour",)
    assert begin(campaign(), "gloomsea", players=1).setup.challenges == ("high-rises", "power-cut")


def test_a_stand_in_that_the_city_already_has_is_not_played_twice():
    mimehaven = CITIES["mimehaven"]
    hurried = replace(mimehaven, challenges=mimehaven.challenges + mimehaven.stand_ins)
    assert [challenge.slug for challenge in hurried.challenges_for(1)] == ["rush-hour"]


def test_a_solo_player_gets_question_cards_for_the_supports_that_solo_removes():
    state = begin(campaign(*SUPPORTS), "quizcity", players=1)
    assert (state.cards_left, state.tips_active, state.help.open) == (24 + 3 + 2 + 3, 0, SOLO_HELP)


def test_a_team_survives_saving():
    progress = campaign(wins=1)
    team = progress.choose_support(Help.DATA_LEAK)
    assert replace(progress, team=decode(encode(team, Team), Team)).supports[0] is Help.DATA_LEAK


@pytest.mark.parametrize("city", CITIES)
def test_every_city_can_be_won_at_every_difficulty_by_one_to_six_players_with_no_supports(city):
    for difficulty in Difficulty:
        progress = campaign(wins=11 if city == "quizcity" else 0, difficulty=difficulty)
        for players in range(1, 7):
            state = begin(progress, city, players)
            while not (state.won or state.ending):
                state, _ = apply(state, choose(state, Random(0), accuracy=1))
            assert state.won, (difficulty, players)
