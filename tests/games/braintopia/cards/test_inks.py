"""Differences are CIEDE2000. Colour blindness is Machado, Oliveira and Fernandes (2009), at full severity."""

from itertools import combinations

import pytest
from coloraide import Color

from pi_app.games.braintopia.cards.inks import INKS, SLATE
from pi_app.puzzles.card import Ink
from pi_app.puzzles.colour import COLOUR_BLIND_INKS
from pi_app.screen.svg import css

APART = 20
VIEWERS = [(None, tuple(Ink)), *((sight, COLOUR_BLIND_INKS) for sight in ("protan", "deutan", "tritan"))]


def seen(colour, sight=None):
    colour = Color(css(colour))
    return colour.filter(sight, 1, method="machado").clip() if sight else colour


def confused(inks, sight):
    return [
        (one, other)
        for one, other in combinations(inks, 2)
        if seen(INKS[one], sight).delta_e(seen(INKS[other], sight), method="2000") < APART
    ]


@pytest.mark.parametrize(("sight", "inks"), VIEWERS)
def test_inks_stay_apart(sight, inks):
    assert confused(inks, sight) == []


def test_the_ordinary_inks_would_fail_a_colour_blind_player():
    assert (Ink.RED, Ink.GREEN) in confused(Ink, "deutan")


@pytest.mark.parametrize(("sight", "inks"), VIEWERS)
def test_inks_have_the_contrast_that_wcag_asks_of_large_type(sight, inks):
    assert min(seen(INKS[ink], sight).contrast(seen(SLATE, sight)) for ink in inks) >= 3


@pytest.mark.parametrize("ink", Ink)
def test_each_ink_is_nearest_to_the_css_colour_of_its_name(ink):
    named = {name: Color({Ink.GREEN: "limegreen", Ink.PURPLE: "darkorchid"}.get(name, name)) for name in Ink}
    assert min(named, key=lambda name: seen(INKS[ink]).distance(named[name], space="oklab")) is ink
