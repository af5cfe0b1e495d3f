from dataclasses import replace

import pytest

from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.state import CHALLENGE
from pi_app.rules.texture import Texture
from tests.rules.braintopia.play import COLOUR, DUPLICATES, FREQUENCY, MAZE, MEMORY, game

MOSS, ROPE = Texture.MOSS, Texture.ROPE


def test_undoing_the_start_goes_back_to_the_textures():
    assert game().undo().phase == phases.Studying()


@pytest.mark.parametrize("right", [True, False])
def test_undoing_a_verdict_asks_for_the_verdict_again(right):
    table = game(MAZE, COLOUR).give(1, MAZE).buzz(1, 2.0).do(moves.Uncover())
    judging = table.state
    assert table.do(moves.Verdict(right)).undo().state == judging


def test_undoing_the_winning_verdict_takes_the_win_back():
    table = game(MAZE).give(1, MAZE, pieces=3).right(1).undo()
    assert (type(table.phase), table.pieces) == (phases.Judging, [0, 3, 0])


@pytest.mark.parametrize(
    "played",
    [
        (),
        (moves.Buzz(0),),
        (moves.Buzz(0), moves.Uncover()),
        (moves.NobodyKnows(),),
        (moves.NobodyKnows(), moves.Next()),
    ],
    ids=lambda played: type(played[-1]).__name__ if played else "Turn",
)
def test_going_back_past_a_seen_face_replays_the_round_with_a_fresh_one(played):
    table = game(COLOUR, MAZE, MEMORY).wrong(2)
    before = table.state
    table.turn().do(*played).undo()
    assert (type(table.phase), table.phase.puzzle.kind) == (phases.FaceDown, MAZE)
    assert table.phase.puzzle != before.phase.puzzle
    assert replace(table.state, phase=before.phase) == before


def test_undoing_a_card_given_up_offers_all_five_again():
    table = game(MAZE, COLOUR).give(0, MEMORY, COLOUR, DUPLICATES, FREQUENCY).right(0)
    choosing = table.state
    assert table.do(moves.GiveUp(MEMORY)).undo().state == choosing


def test_undoing_a_touch_challenge_takes_the_piece_back_and_forgets_the_texture():
    table = game(MAZE, CHALLENGE).right(1).feel(MOSS, MOSS).undo()
    assert (table.phase, table.pieces, table.discards) == (phases.ChoosingTexture(1, None), [0, 0, 0], ())


def test_undoing_the_tables_verdict_on_a_touch_asks_for_it_again():
    table = game(MAZE, CHALLENGE).right(1).feel(None, ROPE).do(moves.Verdict(True)).undo()
    assert (table.phase, table.pieces) == (phases.JudgingTouch(1, ROPE), [0, 0, 0])


def test_undo_does_not_shuffle_the_stack_another_way():
    table = game(MAZE, CHALLENGE).wrong(0)
    stack = table.stack
    assert table.undo().do(moves.Verdict(False)).stack == stack


def test_undoing_no_answer_asks_for_a_verdict():
    table = game().buzz(1, 2.5)
    seen = table.phase.puzzle
    table.do(moves.NoAnswer()).undo()
    assert (table.phase, table.sitting_out) == (phases.Judging(seen, 1, 2.5), None)
