"""The rules of a game with the box's cards."""

from random import Random
from typing import get_args

import pytest

from pi_app.puzzles.kinds import OWN_KINDS, Kind
from pi_app.rules.braintopia import box_moves, events, moves, phases
from pi_app.rules.braintopia.box import box_delays
from pi_app.rules.braintopia.box_phases import AwaitingCard, BoxPhase, Chore, Claiming, NamingKind
from pi_app.rules.braintopia.state import State
from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.texture import Texture
from pi_app.storage.codec import decode, encode
from tests.rules.braintopia.play import (
    COLOUR,
    DUPLICATES,
    FREQUENCY,
    MAZE,
    MEMORY,
    random_move,
    unchosen_moves,
)
from tests.rules.braintopia.real_cards import BoxGame
from tests.rules.braintopia.test_random_games import EVERY_MOVE, accepted_moves, random_table_move

SHUFFLED_BACK = AwaitingCard(Chore.SHUFFLE_CHALLENGE_BACK)


def test_a_card_is_kept_and_a_pair_is_traded_at_once():
    game = BoxGame()
    assert game.phase == AwaitingCard(Chore.MAKE_STACK)
    assert (game.win(1, MAZE).phase, game.players[1].held) == (AwaitingCard(Chore.KEEP_CARD, 1), (MAZE,))
    assert (game.win(1, MAZE).phase, game.players[1].held) == (AwaitingCard(Chore.TRADE_PAIR, 1), ())
    assert (game.pieces, game.events) == ([0, 1, 0], (events.CardWon(1, MAZE), events.PieceWon(1)))


def test_a_fifth_card_is_given_up_and_its_winner_may_still_be_challenged():
    game = BoxGame().give(0, MEMORY, COLOUR, DUPLICATES, FREQUENCY).win(0, MAZE)
    assert game.phase == phases.GivingUp(0)
    assert game.do(moves.GiveUp(COLOUR)).phase == AwaitingCard(Chore.DISCARD_FIFTH, 0)
    assert game.challenge().phase == phases.ChoosingTexture(0)


def test_the_box_has_none_of_our_own_kinds():
    with pytest.raises(IllegalMove):
        BoxGame().win(0, next(iter(OWN_KINDS)))


def test_a_wrong_answer_sits_out_one_test_which_no_challenge_or_false_start_uses_up():
    game = BoxGame().win(0, MAZE).lose(0)
    assert (game.racers, game.players[0].held, game.players[0].streak) == ((1, 2), (MAZE,), 0)
    assert (game.challenge().phase, game.racers) == (SHUFFLED_BACK, (1, 2))
    assert game.false_start(1).racers == (1, 2)
    assert game.pass_card().racers == (0, 1, 2)


def test_a_challenge_is_only_for_the_winner_of_the_card_before():
    assert BoxGame().challenge().phase == SHUFFLED_BACK
    assert BoxGame().win(2, MAZE).pass_card().challenge().phase == SHUFFLED_BACK
    assert BoxGame().win(2, MAZE).do(moves.Regroup((0, 1))).challenge().phase == SHUFFLED_BACK
    assert BoxGame().win(2, MAZE).do(moves.Regroup((2,))).challenge().phase == SHUFFLED_BACK
    game = BoxGame().win(2, MAZE).false_start(0).challenge().feel(Texture.MOSS, Texture.MOSS).do(moves.Next())
    assert (game.phase, game.pieces) == (AwaitingCard(Chore.TRADE_CHALLENGE, 2), [0, 0, 1])
    assert game.challenge().phase == SHUFFLED_BACK
    assert BoxGame().win(2, MAZE).challenge().do(moves.SkipCard(2)).phase == SHUFFLED_BACK
    assert box_moves.DrawChallenge() not in BoxGame(touch=False).win(2, MAZE).moves


def test_a_false_start_costs_a_second_on_that_card_alone():
    game = BoxGame(head_starts=(0.5, 0, 0)).false_start(0)
    assert box_delays(game.state) == {0: 0.5, 1: 0, 2: 0}
    assert box_delays(game.pass_card().state) == {0: 0, 1: 0.5, 2: 0.5}
    assert box_delays(BoxGame(2).lose(0).false_start(1).state) == {1: 0}


def test_undo_takes_back_one_step_at_a_time():
    game = BoxGame().win(1, MAZE).challenge()
    assert (game.undo().phase, game.last_winner) == (AwaitingCard(Chore.KEEP_CARD, 1), 1)
    assert (game.undo().phase, game.players[1].held) == (NamingKind(1), ())
    assert [game.undo().phase, game.undo().phase] == [Claiming(1), AwaitingCard(Chore.MAKE_STACK)]


def test_random_games_end_with_no_card_dealt_whoever_comes_and_goes():
    seen = {}
    for seed in range(10):
        game, random = BoxGame(2 + seed % 5, touch=seed > 0), Random(seed)
        for _ in range(5000):
            lot = random.random()
            if lot < 0.03:
                game.do(random_table_move(game, random))
            elif lot < 0.06 and game.steps:
                game.undo()
            else:
                game.do(random_move(game, random))
            seen[type(game.phase), getattr(game.phase, "chore", None)] = game.state
            check(game)
            if isinstance(game.phase, phases.Won):
                break
        assert game.pieces[game.phase.player] == 4
    assert {phase for phase, _ in seen} >= set(get_args(BoxPhase))
    assert {chore for _, chore in seen} >= set(Chore)
    assert set(map(type, EVERY_MOVE)) >= set(get_args(box_moves.BoxMove))
    for state in seen.values():
        game.state = state
        assert set(accepted_moves(state)) == {*game.moves, *unchosen_moves(state.phase)}
        loaded = decode(encode(state, State), State)
        # Chores are compared by identity, which `==` would not notice.
        assert (loaded, repr(loaded.phase).count("<Chore")) == (state, isinstance(state.phase, AwaitingCard))


def check(game):
    assert (game.deals, game.stack, game.discards, game.lanes) == (0, (), (), ())
    for index, player in enumerate(game.players):
        assert len(set(player.held)) == len(player.held) <= 4 + (game.phase == phases.GivingUp(index))
        assert set(player.held) <= set(Kind) - set(OWN_KINDS)
        assert all(tally.fastest is None for tally in player.tallies)
    if isinstance(game.phase, AwaitingCard):
        assert (tuple(box_delays(game.state)), min(box_delays(game.state).values())) == (game.racers, 0)
    elif isinstance(game.phase, Claiming | NamingKind):
        assert game.phase.player in game.present
