"""Choosing a building."""

import pygame
import pytest

from pi_app.games.quiztopia.flows.steering import STROLL_SECONDS
from pi_app.input.gestures import HOLD_SECONDS
from pi_app.rules.question import Category
from pi_app.screen.scene import ChoiceTarget
from tests.rules.quiztopia.play import game
from tests.table import GREEN, ONE, RED, WHITE

BUILDINGS = list(Category)


def chosen(table):
    return table.keys[table.screen.cursor]


def post(table, down, up, **fields):
    table.wait(0.5)
    for kind in (down, up):
        pygame.event.post(pygame.event.Event(kind, **fields))
        table.wait(0.06)


@pytest.fixture(params=["plain", "with a button for giving up"])
def city(request, table):
    return table.resume(game().arrange(cards_left=24 if request.param == "plain" else 3))


def test_every_building_is_four_presses_of_the_control_buttons_away(city):
    presses, press = [], city.press
    city.press = lambda control, *seconds: (presses.append(control), press(control, *seconds))
    for building in BUILDINGS:
        presses.clear()
        city.choose(building)
        assert city.saved.turn.building is building
        assert len(presses) <= 4
        assert set(presses) <= {RED, GREEN, WHITE}
        city.menu("undo")


def test_every_building_is_four_presses_of_the_choosers_buzzer_away(city):
    for index, building in enumerate(BUILDINGS):
        for _ in range((index // 4 - 1) % 3):
            city.press(ONE)
        city.drive(ONE, True)
        city.wait(HOLD_SECONDS + 0.1)
        for _ in range(3):
            if chosen(city) != building:
                city.wait(STROLL_SECONDS)
        city.drive(ONE, False)
        city.wait(2 * STROLL_SECONDS)
        city.hold(ONE)
        assert city.saved.turn.building is building
        city.menu("undo")


def test_each_sign_has_its_own_button_and_a_district_has_a_way_back(table):
    table.resume(game())
    for number, button in enumerate((RED, GREEN, WHITE)):
        table.answer(button)
        assert table.screen.body.opened == number
        assert table.go("districts").screen.body.opened is None
    assert table.saved.turn is None


def test_the_last_four_buildings_need_no_district(table):
    table.resume(game(difficulty="hell").lay_out(won=BUILDINGS[2:10])).answer(RED)
    table.answer(GREEN)
    assert table.saved.turn.building is Category.TECHNOLOGY


@pytest.mark.parametrize("in_a_district", [False, True])
def test_a_click_picks_any_building_directly(table, in_a_district):
    table.resume(game())
    if in_a_district:
        table.answer(RED)
    places = {target: rect for rect, target in table.display.scene.targets}
    place = pygame.Rect(places[ChoiceTarget(table.keys.index("nature"))]).center
    post(table, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pos=place, button=pygame.BUTTON_LEFT)
    assert table.saved.turn.building is Category.NATURE


def test_up_and_down_go_up_and_down(table):
    table.resume(game())
    visited = []
    for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_UP, pygame.K_DOWN, pygame.K_DOWN):
        post(table, pygame.KEYDOWN, pygame.KEYUP, key=key)
        visited.append(chosen(table))
    assert visited == ["music", "literature", "film", "literature", "film", "districts"]
