from itertools import count
from math import inf

import pygame
import pytest

from pi_app.games.quiztopia.campaign.layouts.art import draw_city
from pi_app.games.quiztopia.campaign.layouts.land import draw_lamp
from pi_app.rules.quiztopia.campaign import MOST_COINS, CityResult
from pi_app.screen.scene import ChoiceTarget, HintTarget, Sprite
from pi_app.simulation.bot import Bot
from pi_app.views.sounds import Music, Sound
from tests.table import GREEN, ONE, RED, TWO, WHITE, FamilyTable

GAME_IDS = map(str, count())


def score(table):
    shown = table.screen.body.score
    return shown.won, len(shown.supports), shown.coins


def set_out(table):
    """From the button that founds a team, through the opening, to its map."""
    table.go("found").answer(GREEN)
    table.answer(GREEN)


def visit(table, city, players=2):
    table.go(city).answer(GREEN)
    table.join(players)


def lose(table):
    while table.name != "quiztopia-end":
        table.answer(RED if table.name == "answer" else GREEN)


def come_back(table, *cities, won=True, game_id=None):
    """From the map, and back to it after games that ended so."""
    team = table.go("back").keys[0]
    for city in cities:
        result = CityResult(city, won)
        table.store.games.save(
            f"campaign:{team}", game_id or next(GAME_IDS), 0, "", result=result, finished=True
        )
    return table.go(team)


def pages_before_the_map(table):
    names = []
    while table.name not in ("map", "campaign-won"):
        names.append(table.name)
        table.go("yes") if table.name == "take-support" else table.answer(GREEN)
    return names


def sprites(table, draw, now=inf):
    nodes = table.display.scene.nodes(now)
    return [node for node in nodes if isinstance(node, Sprite) and node.art.draw is draw]


@pytest.fixture
def on_the_map():
    with FamilyTable(size=(320, 240)) as table:
        set_out(table.go("campaign", "new-team"))
        yield table


def test_a_win_earns_a_support_and_a_loss_a_coin_as_the_group_changes(on_the_map):
    table = on_the_map
    assert "quizcity" not in table.keys
    visit(table, "fragfurt")
    Bot(table, seed=1, players=2).play("campaign", until="support")
    table.go("cast", "back", "strike", "yes").wait_for("map")
    assert score(table) == (1, 1, 0)
    assert "fragfurt" not in table.keys
    visit(table, "pennywick", players=3)
    assert table.value_of("open-help") == "Strike"
    lose(table)
    assert pages_before_the_map(table.go("map")) == ["city-lost", "coin"]
    assert score(table) == (1, 1, 1)


def test_teams_keep_their_own_games_and_an_abandoned_one_earns_nothing(table):
    set_out(table.go("campaign", "new-team", "spell", "GHIJKL", "J", "MNOPQR", "O", "done"))
    visit(table, "fragfurt")
    table.go("start").leave()
    assert table.screen.choices[0].detail == "Jo"
    set_out(table.go("campaign", "new-team"))
    assert [choice.label for choice in table.go("back").screen.choices[:2]] == ["Jo", "The Bright Sparks"]
    table.choose(table.keys[0])
    assert score(table.go("new")) == (0, 0, 0)
    assert table.go("back", "continue", "same-seats").name == "who-begins"


def test_a_team_is_deleted_only_after_asking_and_takes_its_game_along(on_the_map):
    table = on_the_map
    visit(table, "fragfurt")
    table.go("start").leave().go("campaign")
    team = table.keys[0]
    table.go("disband", team, "back", team, "yes")
    assert team not in table.keys
    assert not [key for key in table.store.documents.keys("") if team in key]
    assert "continue" not in table.go("back").keys


def test_arriving_tells_the_story_and_white_explains_each_twist(on_the_map):
    table = on_the_map.go("hurryton")
    assert Sound.ARRIVAL in table.sounds
    assert all(words in table.words for words in ("town clock", "Rush Hour", "Fog", "Intense"))
    for words in ("30 seconds", "at random", "town clock"):
        table.press(WHITE)
        assert words in table.words
    table.press(RED)
    assert table.keys[table.screen.cursor] == "hurryton"


def test_story_waits_for_a_press_and_the_light_then_spreads_by_itself(on_the_map):
    visit(on_the_map, "fragfurt")
    on_the_map.go("back", "back").press(RED)
    table = come_back(on_the_map, "pennywick")
    table.wait(60)
    assert (table.name, table.screen.music, table.lit) == ("city-won", Music.JOURNEY, frozenset())
    assert table.display.scene.moves_until < table.clock()
    table.answer(GREEN)
    now, lit = table.clock(), set()
    lamps = [len(sprites(table, draw_lamp, now + seconds)) for seconds in (0, 1, 2, 3.3)]
    assert 0 == lamps[0] < lamps[1] < lamps[2] < lamps[3] == len(sprites(table, draw_lamp))
    while table.name == "road-light":
        lit |= table.lit
        table.wait(0.1)
    assert (table.name, lit) == ("support", {ONE, TWO})
    assert table.sounds.count(Sound.ROAD_LIGHT) == 1


def test_less_motion_shows_at_once_what_the_motion_ends_with(on_the_map):
    on_the_map.settings.change(animation=False)
    table = come_back(on_the_map, "pennywick")
    table.answer(GREEN)
    now = table.clock()
    assert table.display.scene.moves_until < now
    assert sprites(table, draw_lamp, now)
    assert [city.art.values[0] for city in sprites(table, draw_city, now) if city.art.values[2] == 1] == [
        "pennywick"
    ]


def test_a_restart_goes_on_where_the_story_was_and_nothing_is_told_or_earned_twice(on_the_map):
    table = come_back(on_the_map, "pennywick")
    table.answer(GREEN)
    table.wiring.close()
    for untold in (["road-light", "support", "take-support", "support-earned"], []):
        with FamilyTable(table.store, size=(320, 240)) as again:
            again.go("campaign").answer(GREEN)
            assert pages_before_the_map(again) == untold
            assert score(again) == (1, 1, 0)


def test_a_game_that_is_undone_and_ends_otherwise_is_told_anew(on_the_map):
    assert pages_before_the_map(come_back(on_the_map, "fragfurt", won=False, game_id="same"))
    assert pages_before_the_map(come_back(on_the_map, "fragfurt", game_id="same"))[0] == "city-won"
    assert score(on_the_map) == (1, 1, 0)


def test_the_last_coin_is_shown_and_none_after_it(on_the_map):
    table = come_back(on_the_map, *["fragfurt"] * MOST_COINS, won=False)
    table.answer(GREEN)
    table.wait_for("map")
    assert Sound.COIN in table.sounds
    assert pages_before_the_map(come_back(table, "fragfurt", won=False)) == ["city-lost"]


def test_the_capital_opens_after_the_last_support_and_its_win_is_the_finale(on_the_map):
    table = on_the_map
    assert table.screen.body.towns[-1].locked
    assert pages_before_the_map(come_back(table, *table.keys[:-1]))[-2:] == ["support-earned", "map-story"]
    assert table.keys == ["quizcity", "back"]
    assert not table.screen.body.towns[-1].locked
    come_back(table, "quizcity").answer(GREEN)
    assert table.wait_for("finale").screen.music is Music.VICTORY
    assert {Sound.SUPPORT, Sound.FINALE} <= set(table.sounds)
    assert len(sprites(table, draw_city)) == 12
    assert pages_before_the_map(table) == ["finale"]
    assert (table.name, score(table)) == ("campaign-won", (12, 11, 0))


def test_a_win_in_a_city_that_has_left_the_map_is_not_told_but_keeps_its_support(on_the_map):
    assert pages_before_the_map(come_back(on_the_map, "atlantis"))[0] == "support"


@pytest.mark.parametrize("large_print", [False, True])
def test_every_city_and_card_can_be_clicked_and_so_can_the_story(on_the_map, large_print):
    def all_can_be_clicked():
        middles = (pygame.Rect(rect).center for rect, _target in table.display.scene.targets)
        return {ChoiceTarget(index) for index in range(len(table.keys))} <= set(
            map(table.display.target_at, middles)
        )

    table = on_the_map
    table.settings.change(large_print=large_print)
    table.wait(0.3)
    assert all_can_be_clicked()
    assert come_back(table, "fragfurt").display.target_at((160, 120)) == HintTarget(GREEN, False)
    table.answer(GREEN)
    assert table.wait_for("support") and all_can_be_clicked()
