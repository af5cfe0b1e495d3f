"""The game of touch alone."""

from random import Random

import pytest

from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.setup import Entrant, Variant
from pi_app.rules.braintopia.state import State
from pi_app.rules.braintopia.touch_only import stars, turns_left, winners
from pi_app.rules.texture import Texture
from pi_app.storage.codec import decode, encode
from tests.rules.braintopia.play import game, random_move
from tests.rules.braintopia.test_random_games import random_table_move

WOOD, MOSS = Texture.WOOD, Texture.MOSS


def touch_only(players=2, **options):
    return game(players=players, variant=Variant.TOUCH, **options)


def take_turns(table, good=(), count=99):
    """The `good` players feel right. Says whose turns they were."""
    order = []
    while len(order) < count and isinstance(table.phase, phases.ChoosingTexture):
        order.append(table.phase.player)
        table.feel(WOOD, WOOD if order[-1] in good else MOSS).do(moves.Next())
    return order


@pytest.mark.parametrize(("players", "turns"), [(1, 8), (2, 5), (3, 3), (4, 2), (5, 2), (6, 2)])
def test_all_take_the_same_turns_however_many_stars_one_has(players, turns):
    table = touch_only(players, touch=False)
    assert take_turns(table, good=[0]) == [*range(players)] * turns
    assert (table.phase, stars(table, 0), table.pieces) == (phases.Won(0), turns, [0] * players)


@pytest.mark.parametrize(("good", "best"), [((1, 2), (1, 2)), ((), (0, 1, 2))])
def test_a_tie_shares_the_win(good, best):
    table = touch_only(3)
    take_turns(table, good)
    assert winners(table) == best


def test_whoever_forgets_to_buzz_still_gets_to_guess():
    table = touch_only().do(moves.ScanCard(WOOD), moves.HandOver(), moves.TimeUp(), moves.Guess(WOOD))
    assert stars(table, 0) == 1


def test_without_a_tag_the_family_judges_and_can_take_it_back():
    table = touch_only().feel(None, WOOD).do(moves.Verdict(True))
    assert (stars(table, 0), turns_left(table, 0)) == (1, 4)
    assert (stars(table.undo(), 0), turns_left(table, 0)) == (0, 5)


def test_a_skip_uses_up_the_turn():
    assert take_turns(touch_only().do(moves.SkipCard(0))) == [1, *[0, 1] * 4]


def test_a_newcomer_catches_up_and_a_turn_under_way_is_kept():
    table = touch_only()
    take_turns(table, count=6)
    assert take_turns(table.do(moves.Regroup((0, 1, 2), (Entrant(),)))) == [0, 2, 2, 2, 1, 2]


def test_the_last_one_left_plays_on():
    table = touch_only().do(moves.HandOver(), moves.Regroup((0,)))
    assert table.phase == phases.Feeling(0, None)


def test_random_games_end_with_equal_turns_whoever_comes_and_goes():
    for seed in range(12):
        table, random = touch_only(seed % 6 + 1), Random(seed)
        while not isinstance(table.phase, phases.Won):
            lot = random.random()
            if lot < 0.05 and table.steps:
                table.undo()
            else:
                table.do(random_table_move(table, random) if lot < 0.08 else random_move(table, random))
            assert min(turns_left(table, each) for each in table.present) >= 0
        assert len({table.players[each].challenges for each in table.present}) == 1
        assert table.phase.player in winners(table)
        assert decode(encode(table.state, State), State) == table.state
