"""More touch challenges, and at least one each."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.game import start
from pi_app.rules.braintopia.one_each import owed_now
from pi_app.rules.braintopia.setup import Entrant, HowOften, Setup, Trial, Variant
from pi_app.rules.braintopia.stack import full_deck
from pi_app.rules.braintopia.state import CHALLENGE
from pi_app.rules.texture import Texture
from tests.rules.braintopia.play import COLOUR, MAZE, MEMORY, Game, game, random_move
from tests.rules.braintopia.test_random_games import check_nothing_is_lost_or_made, random_table_move

WOOD, MOSS = Texture.WOOD, Texture.MOSS


def one_each(*top, **options):
    return game(*top, how_often=HowOften.ONE_EACH, **options)


def all_feel(table, guess=WOOD):
    """Plays the challenges that come in a row, and says whose they were."""
    order = []
    while isinstance(table.phase, phases.ChoosingTexture):
        order.append(table.phase.player)
        table.feel(WOOD, guess).do(moves.Next())
    return order


def test_more_often_is_three_times_the_cards():
    counts = [full_deck(Setup(2, 1, how_often=each)).count(CHALLENGE) for each in HowOften]
    assert counts == [6, 18, 6]


@pytest.mark.parametrize("how_often", HowOften)
@pytest.mark.parametrize("options", [{"touch": False}, {"variant": Variant.BOX}])
def test_it_changes_nothing_without_touch_or_with_the_box(how_often, options):
    usual, changed = (
        start(Setup(2, 1, how_often=each, **options)) for each in (HowOften.RULEBOOK, how_often)
    )
    assert changed.stack == usual.stack
    assert owed_now(changed.with_player(0, replace(changed.players[0], pieces=3))) is None


def test_one_comes_after_every_third_answer_even_a_wrong_one_and_the_stack_stays():
    table = one_each(*[MAZE, MEMORY, COLOUR] * 3).right(0).right(0).wrong(0)
    stack = table.stack
    first = all_feel(table, MOSS)
    assert (len(first), table.stack, table.buzzers, table.racers) == (1, stack[1:], [], (1, 2))
    second = all_feel(table.wrong(1).wrong(2).wrong(1), MOSS)
    assert len(second) == 1
    assert second != first


def test_whoever_reaches_two_pieces_has_theirs_before_it_could_win_the_game():
    table = one_each(MAZE, MEMORY).give(1, MAZE, pieces=1).right(1)
    assert all_feel(table, MOSS) == [1]


def test_all_have_theirs_before_a_challenge_for_the_game_which_is_kept():
    table = one_each(MAZE, CHALLENGE, MEMORY).give(0, MAZE, pieces=2)
    table.state = table.challenged(0)
    *others, last = all_feel(table.right(0))
    assert (sorted(others), last, table.phase) == ([1, 2], 0, phases.Won(0))


def test_a_challenge_from_the_stack_counts_as_ones_own():
    table = one_each(MAZE, CHALLENGE, MEMORY).give(0, MAZE, pieces=1).right(0)
    assert (all_feel(table, MOSS), table.discards.count(CHALLENGE)) == ([0], 1)


def test_the_order_is_drawn_by_lot():
    firsts = Counter(
        one_each(MAZE, MEMORY, COLOUR, MAZE, seed=seed).right(0).right(0).right(0).phase.player
        for seed in range(150)
    )
    assert sorted(firsts) == [0, 1, 2]
    assert min(firsts.values()) > 35


def test_a_skip_declines_it_and_undo_offers_it_again():
    table = one_each(MAZE, MEMORY).give(1, MAZE, pieces=1).right(1).do(moves.SkipCard(1))
    assert (table.phase.puzzle.kind, table.stack.count(CHALLENGE)) == (MEMORY, 6)
    assert all_feel(table.undo(), MOSS) == [1]


def test_whoever_leaves_during_theirs_gets_it_on_their_return():
    table = one_each(MAZE, MEMORY, COLOUR).give(1, MAZE, pieces=1).right(1).do(moves.HandOver())
    table.do(moves.Regroup((0, 2)), moves.Regroup((0, 1, 2))).nobody_knows()
    assert all_feel(table, MOSS) == [1]


@pytest.mark.parametrize(("last_pieces", "challenged"), [(1, [2]), (3, [])])
def test_a_newcomer_gets_one_before_the_deciding_card_unless_it_would_win(last_pieces, challenged):
    table = one_each(MAZE, players=2).give(0, MAZE, pieces=3).give(1, pieces=last_pieces)
    table.state = table.challenged(0).challenged(1)
    assert all_feel(table.do(moves.Regroup((0, 1, 2), (Entrant(),)))) == challenged
    assert table.right(0).phase == phases.Won(0)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_nobody_who_stays_ends_a_random_game_without_one(players):
    for seed in range(12):
        # With one kind every second card is a piece, so the game is as short as can be.
        table = Game(Setup(players, seed, (Trial(MAZE),), how_often=HowOften.ONE_EACH))
        random, offered = Random(seed), set()
        # A copy of what has been offered at each undo step.
        earlier = []
        while not isinstance(table.phase, phases.Won):
            lot, was_extra = random.random(), table.extra_challenge
            if lot < 0.04 and table.steps:
                table.undo()
                offered = earlier.pop()
            else:
                move = random_table_move(table, random) if lot < 0.1 else random_move(table, random)
                if set(getattr(move, "present", range(players))) >= set(range(players)):
                    table.do(move)
                    earlier += [offered] * (len(table.steps) - len(earlier))
                    assert not (was_extra and 4 in table.pieces)
            if isinstance(table.phase, phases.ChoosingTexture):
                offered = offered | {table.phase.player}
            check_nothing_is_lost_or_made(table.state)
        assert offered >= set(range(players))
