from collections import Counter

import pytest

from pi_app.rules.braintopia import events, moves, phases
from pi_app.rules.braintopia.state import CHALLENGE
from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.texture import Texture
from tests.rules.braintopia.play import COLOUR, DUPLICATES, FREQUENCY, MAZE, MEMORY, game

MOSS, ROPE = Texture.MOSS, Texture.ROPE


def challenge(pieces=0):
    """Player 1 is about to be handed a touch card."""
    return game(MAZE, CHALLENGE, COLOUR).give(1, pieces=pieces).right(1)


def check_shuffled_back(table, stack):
    assert isinstance(table.phase, phases.FaceDown)
    assert Counter((table.phase.puzzle.kind, *table.stack)) == Counter(stack)
    assert table.stack != stack[-len(table.stack) :]


def test_the_challenger_picks_from_the_rulebooks_ten_textures():
    names = {
        "teddy",
        "leather",
        "rope",
        "wood",
        "peach",
        "basketball",
        "bread",
        "zebra",
        "strawberry",
        "moss",
    }
    assert {move.texture for move in challenge().do(moves.HandOver(), moves.Know()).moves} == names


def test_the_challenge_goes_to_whoever_won_the_card_before():
    assert game(MAZE, COLOUR, CHALLENGE).right(0).right(2).phase == phases.ChoosingTexture(2)


def test_a_card_that_made_a_pair_earns_the_challenge():
    assert game(MAZE, CHALLENGE).give(2, MAZE).right(2).phase == phases.ChoosingTexture(2)


def test_a_card_that_was_won_and_given_up_earns_the_challenge():
    table = game(MAZE, CHALLENGE).give(2, MEMORY, COLOUR, DUPLICATES, FREQUENCY).right(2)
    assert table.do(moves.GiveUp(MAZE)).phase == phases.ChoosingTexture(2)


def test_the_last_card_of_the_stack_earns_a_challenge_that_tops_the_new_one():
    table = game(MAZE).arrange(stack=(), discards=(CHALLENGE,))
    assert table.right(2).phase == phases.ChoosingTexture(2)


def test_a_challenge_that_comes_first_is_shuffled_back():
    table = game(CHALLENGE)
    check_shuffled_back(table, table.steps[0].stack)


def test_a_challenge_after_a_wrong_answer_is_shuffled_back():
    table = game(MAZE, COLOUR, CHALLENGE).right(0)
    stack = table.stack
    check_shuffled_back(table.wrong(1), stack)


def test_a_challenge_after_a_pass_is_shuffled_back():
    table = game(MAZE, COLOUR, CHALLENGE).right(0)
    stack = table.stack
    check_shuffled_back(table.nobody_knows(), stack)


@pytest.mark.parametrize("guess", [MOSS, ROPE])
def test_the_second_of_two_challenges_in_a_row_is_shuffled_back(guess):
    table = game(MAZE, CHALLENGE, CHALLENGE).right(1).feel(MOSS, guess)
    stack = table.stack
    check_shuffled_back(table.do(moves.Next()), stack)


def test_a_challenge_that_is_shuffled_back_does_not_use_up_sitting_out():
    assert game(MAZE, CHALLENGE).wrong(1).turn().buzzers == [0, 2]


def test_if_only_challenges_remain_the_discards_are_shuffled_in_first():
    table = game(MAZE).arrange(stack=(CHALLENGE, CHALLENGE), discards=(COLOUR,)).wrong(0)
    assert Counter((table.phase.puzzle.kind, *table.stack)) == {MAZE: 1, COLOUR: 1, CHALLENGE: 2}
    assert table.discards == ()


def test_the_discards_stay_out_while_the_stack_has_a_test():
    table = game(MAZE).arrange(stack=(CHALLENGE, CHALLENGE, MEMORY), discards=(COLOUR,)).wrong(0)
    assert (table.phase.puzzle.kind, table.discards) == (MEMORY, (COLOUR, MAZE))


def test_the_right_texture_wins_a_piece_and_the_tag_is_the_judge():
    table = challenge().feel(MOSS, MOSS)
    assert (table.phase, table.pieces) == (phases.TouchOver(1, MOSS, MOSS, True), [0, 1, 0])
    assert (table.events, table.players[1].held) == ((events.PieceWon(1),), (MAZE,))


def test_the_wrong_texture_wins_nothing_and_there_is_only_one_answer():
    table = challenge(pieces=2).feel(MOSS, ROPE)
    assert (table.phase, table.pieces) == (phases.TouchOver(1, MOSS, ROPE, False), [0, 2, 0])
    assert (table.events, table.moves) == ((events.Missed(1),), (moves.Next(),))


def test_after_a_failed_touch_play_carries_on_and_nobody_sits_out():
    table = challenge().feel(MOSS, ROPE).do(moves.Next()).turn()
    assert (table.phase.puzzle.kind, table.buzzers) == (COLOUR, [0, 1, 2])


@pytest.mark.parametrize("guess", [MOSS, ROPE])
def test_the_challenge_card_is_discarded_either_way(guess):
    assert challenge().feel(MOSS, guess).discards == (CHALLENGE,)


def test_the_texture_rejoins_its_pack():
    table = game(MAZE, CHALLENGE, COLOUR, CHALLENGE).right(1).feel(MOSS, MOSS).do(moves.Next())
    assert table.right(2).feel(MOSS, MOSS).pieces == [0, 1, 1]


def test_no_press_within_the_ten_seconds_is_a_miss():
    table = challenge().do(moves.ScanCard(MOSS), moves.HandOver(), moves.TimeUp())
    assert (table.phase, table.pieces) == (phases.TouchOver(1, MOSS, None, False), [0, 0, 0])


def test_no_pick_in_time_is_a_miss():
    table = challenge().do(moves.ScanCard(MOSS), moves.HandOver(), moves.Know(), moves.TimeUp())
    assert (table.phase, table.pieces) == (phases.TouchOver(1, MOSS, None, False), [0, 0, 0])


def test_no_clock_runs_until_the_card_is_handed_over():
    with pytest.raises(IllegalMove):
        challenge().do(moves.ScanCard(MOSS), moves.TimeUp())


def test_the_challenger_must_buzz_before_picking():
    with pytest.raises(IllegalMove):
        challenge().do(moves.HandOver(), moves.Guess(MOSS))


def test_the_last_scan_before_handing_over_counts():
    assert challenge().do(moves.ScanCard(ROPE)).feel(MOSS, MOSS).phase.right


def test_the_card_cannot_be_swapped_once_it_is_handed_over():
    with pytest.raises(IllegalMove):
        challenge().do(moves.ScanCard(ROPE), moves.HandOver(), moves.ScanCard(MOSS))


@pytest.mark.parametrize(("right", "texture", "pieces"), [(True, MOSS, 1), (False, None, 0)])
def test_with_no_reader_the_table_judges(right, texture, pieces):
    table = challenge().do(moves.HandOver(), moves.Know(), moves.Guess(MOSS))
    assert table.phase == phases.JudgingTouch(1, MOSS)
    table.do(moves.Verdict(right))
    assert (table.phase, table.pieces) == (phases.TouchOver(1, texture, MOSS, right), [0, pieces, 0])


def test_with_an_unknown_tag_the_table_judges_whatever_was_scanned_before():
    assert challenge().do(moves.ScanCard(ROPE)).feel(None, MOSS).phase == phases.JudgingTouch(1, MOSS)


def test_touch_can_give_the_fourth_piece():
    table = challenge(pieces=3).feel(MOSS, MOSS).do(moves.Next())
    assert (table.phase, table.events) == (phases.Won(1), (events.GameWon(1),))


def test_a_winning_pair_ends_the_game_before_the_challenge():
    assert game(MAZE, CHALLENGE).give(1, MAZE, pieces=3).right(1).phase == phases.Won(1)
