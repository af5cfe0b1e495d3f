"""The game of touch alone at the table, and the menu for how often touch challenges come."""

from random import Random

import pytest

from pi_app.games.braintopia.demo import UIDS, BraintopiaDemo
from pi_app.games.braintopia.flows.examples import rules
from pi_app.games.braintopia.lines import touch_only
from pi_app.games.braintopia.scorebook import BraintopiaResult, braintopia_result
from pi_app.games.braintopia.views import Stars
from pi_app.rules.braintopia.setup import HowOften, Variant
from pi_app.rules.texture import Texture
from pi_app.simulation.voice import SimulatedVoice
from pi_app.views.sounds import Sound
from tests.games.braintopia.test_host import wordings
from tests.rules.braintopia.play import game
from tests.screen.tour_often import last_turn
from tests.table import GREEN, ONE, RED, SEATS, FamilyTable

WOOD, MOSS = Texture.WOOD, Texture.MOSS


@pytest.fixture
def table():
    with FamilyTable() as table:
        yield table


def scores(table):
    return [panel.stars for panel in table.screen.body.panels]


def test_how_often_is_chosen_in_the_set_up_and_hidden_while_touch_is_off(table):
    table.go("braintopia").join(2).go("touch-setup", "touch")
    assert "how-often" not in table.keys
    table.go("touch", "how-often", "how-often", "back")
    assert table.value_of("touch-setup") == "At least one each"
    assert table.go("start").saved_in("braintopia").setup.how_often is HowOften.ONE_EACH


def test_one_child_plays_it_from_the_title_even_with_challenges_off(table):
    table.settings.change(touch_challenges=False)
    table.go("braintopia").join(1).go("variant", "start")
    assert "We have no touch cards" not in table.words
    table.answer(GREEN)
    assert "Grown-up" in table.watch().words
    moves = BraintopiaDemo(table, Random(1)).moves()
    while table.name != "braintopia-end":
        moves[table.name]()
    (child,) = table.saved_in("braintopia").players
    assert (table.screen.title, child.challenges) == ("Well felt, Fox!", 8)
    assert f"{child.pieces_felt} stars" in table.words


def test_a_slow_child_hears_a_chime_has_no_clock_to_pick_and_wins_a_star(table):
    table.resume(game(players=2, variant=Variant.TOUCH)).scan(UIDS[WOOD])
    table.answer(GREEN)
    table.wait(10.5)
    assert (table.name, table.sounds[-1]) == ("touch-name", Sound.CHIME)
    table.wait(25)
    table.menu("resume", WOOD).wait(0.1)
    assert (scores(table), table.sounds[-1]) == ([Stars(1, 4, 5), Stars(0, 5, 5)], Sound.STAR)
    table.menu("undo")
    assert (table.name, scores(table)[0]) == ("touch-choose", Stars(0, 5, 5))


def test_a_turn_is_played_by_ear_and_a_miss_is_gentle():
    with FamilyTable(voice=SimulatedVoice) as table:
        table.resume(game(players=2, variant=Variant.TOUCH)).scan(UIDS[WOOD])
        said = table.listen()
        table.answer(GREEN)
        table.answer(ONE)
        said += table.listen()
        assert "Which one was it?" in said
        assert "Wood" not in " ".join(said)
        comfort, card, *_more = table.go(MOSS).listen()
        assert (comfort in wordings(touch_only.result(False, [])[0]), card) == (True, "It was: Wood")
        assert Sound.WRONG not in table.sounds
        table.answer(GREEN)
        assert table.listen()[0] in wordings(touch_only.your_turn("Whale", last=False)[0])


@pytest.mark.parametrize(
    ("stars", "title", "ranks"),
    [
        ((2, 2, 0), "Fox wins!", [0, 1, 2]),
        ((1, 2, 0), "A shared win!", [0, 0, 2]),
        ((1, 2), "You all win!", [0, 0]),
    ],
)
def test_a_tie_shares_the_podium_and_nothing_goes_into_the_records(table, stars, title, ranks):
    table.resume(last_turn(*stars).feel(WOOD, WOOD)).answer(GREEN)
    assert (table.screen.title, [place.rank for place in table.screen.body.places]) == (title, ranks)
    assert braintopia_result(SEATS[: len(stars)], table.saved) == BraintopiaResult(None, ())


def test_a_rematch_is_touch_alone_whatever_the_set_up_now_says(table):
    table.resume(last_turn(1, 2).feel(WOOD, WOOD)).answer(GREEN)
    assert table.go("rematch").saved.setup.variant is Variant.TOUCH


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("on_the_podium", [False, True])
def test_the_game_belongs_to_those_who_played_its_last_turn(table, players, on_the_podium):
    table.resume(last_turn(1, 4).feel(WOOD, WOOD))
    if on_the_podium:
        table.answer(GREEN)
    table.menu("players").join(players)
    assert (table.screen.title, table.saved.present) == ("Whale wins!", (0, 1))
    assert len(table.go("rematch").saved.present) == players


def test_the_host_says_which_way_to_play_green_would_start():
    with FamilyTable(voice=SimulatedVoice) as table:
        table.go("braintopia").join(2)
        heard = []
        for _ in Variant:
            heard.append([line for line in table.listen() if line.startswith("Green starts")][-1])
            table.go("variant")
            table.answer(RED)
        assert heard == [
            "Green starts the game.",
            "Green starts the game with the box's cards.",
            "Green starts the game of feeling.",
        ]


@pytest.mark.parametrize(
    ("how_often", "who"), [(HowOften.MORE, "Whoever won"), (HowOften.ONE_EACH, "Everybody")]
)
def test_the_rules_say_who_gets_a_challenge_in_this_game(table, how_often, who):
    example = rules(game(how_often=how_often).state, table.settings.value)[-1]
    assert example.body.steps[0].text.startswith(who)
