"""The cards of 1,000 seeds, made once for all the tests."""

from functools import cache
from random import Random

from pi_app.puzzles.card import generate
from pi_app.puzzles.kinds import Kind, Level

SEEDS = 1000
EVERY_DECK = [(kind, level, False) for kind in Kind for level in Level] + [
    (kind, level, True) for kind in (Kind.COLOUR, Kind.COORDINATION) for level in Level
]


def deck(kind, level, colour_blind=False):
    return _deck(kind, level, colour_blind)


@cache
def _deck(kind, level, colour_blind):
    return [generate(kind, Random(seed), level, colour_blind) for seed in range(SEEDS)]


def faces(kind, level, colour_blind=False):
    return [puzzle.face for puzzle in deck(kind, level, colour_blind)]
