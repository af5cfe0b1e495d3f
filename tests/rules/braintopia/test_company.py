import pytest

from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.setup import Entrant
from pi_app.rules.braintopia.state import CHALLENGE
from pi_app.rules.illegal_move import IllegalMove
from tests.rules.braintopia.play import COLOUR, MAZE, MEMORY, game


def joined(*present):
    return moves.Regroup(present, (Entrant(),))


def test_a_newcomer_starts_level_with_whoever_is_last_and_races_at_once_on_a_fresh_face():
    table = game(MAZE, players=2).give(0, COLOUR, pieces=3).give(1, MEMORY, pieces=1).turn()
    seen = table.phase.puzzle
    table.do(joined(0, 1, 2))
    assert (table.pieces, table.players[2].held) == ([3, 1, 1], ())
    assert table.phase.puzzle != seen
    assert table.turn().buzzers == [0, 1, 2]


def test_a_leaver_gives_their_cards_back_and_finds_their_pieces_again():
    table = game(MAZE).give(1, COLOUR, pieces=2).do(moves.Regroup((0, 2)))
    assert (table.discards, table.turn().buzzers) == ((COLOUR,), [0, 2])
    assert table.do(moves.Regroup((0, 1, 2))).pieces == [0, 2, 0]


def test_a_round_ends_at_no_cost_when_its_player_leaves_and_goes_on_when_another_does():
    assert game(MAZE).buzz(0).do(moves.Regroup((0, 1))).phase.player == 0
    table = game(MAZE, COLOUR).buzz(0).do(moves.Regroup((1, 2)))
    assert (table.phase.puzzle.kind, table.racers) == (COLOUR, (1, 2))


def test_the_last_one_left_practises_with_no_sitting_out_and_no_touch_challenge():
    table = game(MAZE, COLOUR, CHALLENGE).wrong(0).do(moves.Regroup((0,)))
    assert (table.practice, table.racers) == (True, (0,))
    assert isinstance(table.right(0).phase, phases.FaceDown)


def test_leaving_and_coming_back_does_not_escape_sitting_out():
    table = game(MAZE, COLOUR).wrong(0).do(moves.Regroup((1, 2)), moves.Regroup((0, 1, 2)))
    assert table.racers == (1, 2)


def test_a_skip_lasts_one_card_and_the_last_racer_cannot_skip():
    table = game(MAZE, COLOUR, players=2).do(moves.SkipCard(0))
    with pytest.raises(IllegalMove):
        table.do(moves.SkipCard(1))
    assert table.racers == (1,)
    assert table.right(1).racers == (0, 1)


def test_a_skipped_touch_challenge_goes_back_into_the_stack():
    table = game(MAZE, CHALLENGE).right(0)
    challenges = table.stack.count(CHALLENGE)
    assert table.do(moves.SkipCard(0)).stack.count(CHALLENGE) == challenges + 1
    assert isinstance(table.phase, phases.FaceDown)


@pytest.mark.parametrize("move", [moves.Regroup(()), moves.Regroup((0, 6)), joined(0), joined(*range(7))])
def test_nobody_a_stranger_and_a_seventh_are_refused(move):
    with pytest.raises(IllegalMove):
        game(MAZE, players=6).do(move)
