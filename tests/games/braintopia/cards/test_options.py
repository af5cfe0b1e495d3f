from itertools import combinations
from random import Random

import pygame
import pytest

from pi_app.games.braintopia.cards.options import draw_option
from pi_app.games.braintopia.layouts.options import option_places
from pi_app.puzzles.card import generate
from pi_app.puzzles.choices import can_judge, choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import NumberOption
from pi_app.screen.area import Area

every_kind = pytest.mark.parametrize("kind", list(filter(can_judge, Kind)))


def options_of(kind, level):
    return choices_for(generate(kind, Random(1), level)).options


@every_kind
def test_any_two_options_differ_without_colour_on_the_smallest_screen(kind):
    for level in Level:
        greys = [
            pygame.transform.grayscale(draw_option((90, 90), option)) for option in options_of(kind, level)
        ]
        for one, other in combinations(greys, 2):
            alike = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40, 255), other)
            assert 90 * 90 - alike.count() > 100


@pytest.mark.parametrize("number", [3, 5, 6, 10])
def test_a_juniors_number_has_as_many_dots(number):
    dots = pygame.mask.from_threshold(
        draw_option((90, 90), NumberOption(number, True)), (40, 112, 214), (9, 9, 9, 255)
    )
    assert len(dots.connected_components(20)) == number


@every_kind
@pytest.mark.parametrize("area", [Area(280, 76, 717, 500), Area(40, 200, 1200, 330)])
def test_the_tiles_are_large_and_lie_apart_in_reading_order(kind, area):
    for level in Level:
        options = options_of(kind, level)
        places = option_places(area, options)
        assert len(places) == len(options)
        assert places == sorted(places, key=lambda place: (place.y, place.x))
        assert all(place.w > 130 and pygame.Rect(area).inflate(2, 2).contains(place) for place in places)
        assert not any(pygame.Rect(one).colliderect(other) for one, other in combinations(places, 2))
