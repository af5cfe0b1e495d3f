from dataclasses import replace
from random import Random

import pygame
import pytest

from pi_app.decks.cards import LONGEST_NAME, LONGEST_STORY
from pi_app.decks.load import load_deck
from pi_app.games.quiztopia.campaign.chapters import StoryBeat
from pi_app.games.quiztopia.campaign.layouts.art import BY_LANTERN, IN_THE_DARK, LIT, draw_city, drawn_cities
from pi_app.games.quiztopia.campaign.layouts.land import draw_land
from pi_app.games.quiztopia.campaign.layouts.roads import RoadNetwork
from pi_app.games.quiztopia.campaign.sights import town_of
from pi_app.games.quiztopia.campaign.telling import page_of
from pi_app.games.quiztopia.campaign.views import CityScene, Occasion, Twist
from pi_app.language import in_language
from pi_app.rules.quiztopia.campaign import Campaign, Team
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.views.screen import Overlay, Screen
from tests.languages import speak
from tests.screen.flaws import flaws, prose

DECK = load_deck()
CAMPAIGN = Campaign(Team("id", "Team", Difficulty.NORMAL), (), DECK.cities)
SPOTS = tuple(
    (128 + 1024 * x, 206 + 386 * y) for x, y in (card.position for card in DECK.city_cards.values())
)


def pixels(slug, light, emoji="🧶"):
    return pygame.image.tobytes(draw_city((60, 48), slug, emoji, light), "RGBA")


def test_every_shipped_city_has_a_drawing_of_its_own_which_is_far_brighter_when_lit():
    assert drawn_cities() == set(DECK.city_cards)
    assert len({pixels(slug, LIT) for slug in (*DECK.city_cards, "ours")}) == 13
    for slug in (*DECK.city_cards, "ours"):
        dark, lantern, lit = (sum(pixels(slug, light)[1::4]) for light in (IN_THE_DARK, BY_LANTERN, LIT))
        assert dark < lantern < lit > 1.4 * dark, slug


def test_a_family_s_city_shows_its_emoji():
    assert pixels("ours", LIT, "🧶") != pixels("ours", LIT, "🍰")


def test_the_night_gives_way_round_a_won_city_and_everywhere_once_the_capital_is_won():
    def green(*won):
        land = draw_land((320, 180), (0, 0, 320, 180), SPOTS, frozenset(won))
        return [pygame.transform.average_color(land, (x / 4 - 20, y / 4 - 20, 40, 16))[1] for x, y in SPOTS]

    night, one, day = green(), green(0), green(11)
    assert one[0] > 1.5 * night[0] and one[3] == night[3]
    assert all(lit > 1.5 * dark for lit, dark in zip(day, night, strict=True))


@pytest.mark.parametrize("seed", range(20))
def test_wherever_a_family_puts_its_towns_their_light_reaches_the_capital_and_all_roads(seed):
    random = Random(seed)
    # On a coarse grid, so that some lie in a line, or on the same spot.
    spots = tuple((random.randrange(6) * 200.0, random.randrange(4) * 120.0) for _ in range(14))
    network = RoadNetwork(spots)
    for town in range(13):
        way = network.way_to_capital(town)
        assert (way[0], way[-1]) == (pytest.approx(spots[town]), pytest.approx(spots[-1]))
    assert network.lit_by(range(14)) == {lamp for road in network.roads.values() for lamp in road}


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_story_fits_and_so_does_a_family_s_longest(language):
    speak(language)
    screens = []
    for slug, card in DECK.city_cards.items():
        twists = (Twist("🎭", "Twist", ""),) * max(1, len(card.city.challenges))
        town = town_of(card.city, CAMPAIGN, DECK)
        arrival = CityScene(town, Occasion.ARRIVAL, in_language(card.story.arrival), "Ooh", twists)
        pages = [page_of(beat, slug, CAMPAIGN, DECK) for beat in (StoryBeat.WIN, StoryBeat.LOSS)]
        screens += [Screen(slug, town.name, body) for body in (arrival, *(page.body for page in pages))]
    crowded = replace(arrival, text=prose(LONGEST_STORY), twists=(Twist("🎭", prose(LONGEST_NAME), ""),) * 6)
    screens += [Screen("ours", prose(LONGEST_NAME), replace(crowded, explained=each)) for each in (None, 5)]
    overlays = (Overlay(), Overlay(large_print=True))
    assert not [flaw for screen in screens for each in overlays for flaw in flaws(screen, each, (800, 480))]
