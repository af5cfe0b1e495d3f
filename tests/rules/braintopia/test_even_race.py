from dataclasses import replace

import pytest

from benchmarks.even_race import Family, play_evenings
from pi_app.puzzles.kinds import Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.even_race import plan_lanes
from pi_app.rules.braintopia.game import apply
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.head_start import delays
from pi_app.rules.illegal_move import IllegalMove
from tests.rules.braintopia.play import COLOUR, MAZE, MEMORY, REASONING, even_game, game, puzzle

JUNIOR, STANDARD, EXPERT = Level


def levels(table):
    return {player: lane.puzzle.level for lane in table.lanes for player in lane.players}


def numbers(table):
    return [player.handicap.number for player in table.players]


def test_each_races_at_their_own_level_and_the_lanes_go_by_seat_and_not_by_level():
    table = even_game(1.4, -0.9, -0.04, -0.9)
    assert [(lane.puzzle.level, lane.players) for lane in table.lanes] == [
        (EXPERT, (0,)),
        (JUNIOR, (1, 3)),
        (STANDARD, (2,)),
    ]


def test_only_the_buzzers_own_card_is_judged_and_timed_at_its_level():
    table = even_game(1.4, -0.9).buzz(1, 2.0)
    assert table.phase.puzzle.level is JUNIOR
    table.do(moves.Uncover(), moves.Verdict(True))
    assert [(tally.level, tally.fastest) for tally in table.players[1].tallies] == [(JUNIOR, 2.0)]


def test_a_small_screen_gets_two_lanes_at_most():
    for seed in range(20):
        plans = plan_lanes(even_game(1.4, -0.9, -0.04, 0.1, seed=seed).state, MAZE, most=2)
        assert [plan.level for plan in plans] == [EXPERT, JUNIOR]
        assert sorted(player for plan in plans for player in plan.players) == [0, 1, 2, 3]


def test_the_winners_number_rises_by_as_much_as_the_others_fall_together():
    assert numbers(even_game(0, 0, 0, 0).right(2)) == [-0.125, -0.125, 0.375, -0.125]


def test_a_wrong_answer_and_a_pass_teach_nothing_and_whoever_sits_out_is_left_out():
    table = even_game(0, 0, 0, top=[MAZE] * 3).nobody_knows().wrong(0)
    assert numbers(table) == [0, 0, 0]
    assert numbers(table.right(1)) == [0, 0.25, -0.25]


def test_the_step_shrinks_with_the_cards_seen_and_the_number_keeps_its_bounds():
    assert Handicap(0, 1000).after_race(True, 2) == Handicap(0.04, 1001)
    assert [Handicap(1.3).after_race(True, 2).number, Handicap(-0.8).after_race(False, 2).number] == [
        1.4,
        -0.9,
    ]


def test_only_a_high_number_brings_a_wait_and_never_for_over_four_seconds():
    waits = [delays(even_game(1.4, -0.04, -0.9, seed=seed).state) for seed in range(40)]
    assert {(wait[1], wait[2]) for wait in waits} == {(0, 0)}
    assert max(wait[0] for wait in waits) == 4
    assert {max(delays(even_game(0.25, -0.9, seed=seed).state).values()) for seed in range(40)} == {0}


def test_the_fastest_player_still_waits_when_the_next_fastest_shares_their_face():
    waits = [delays(even_game(1.4, 0.7, -0.9, seed=seed).state) for seed in range(40)]
    assert all(wait[0] == wait[1] > 2 for wait in waits)


def test_the_others_cards_are_eased_before_a_wait_grows_long():
    assert numbers(even_game(0.9, 0).right(0)) == [0.9, -0.5]
    assert numbers(even_game(0.9, -0.9).right(0)) == [1.15, -0.9]


def test_head_starts_play_no_part_in_an_even_race():
    assert set(delays(even_game(-0.9, -0.9, head_starts=(5.0, 0.0), catch_up=True).state).values()) == {0}


@pytest.mark.parametrize("kind", [COLOUR, MAZE, REASONING])
def test_whoever_cannot_read_never_gets_a_card_with_letters(kind):
    table = even_game(1.4, 1.4, top=[kind, MEMORY], reads=False)
    assert set(levels(table).values()) == {JUNIOR}
    assert set(levels(table.nobody_knows()).values()) == {EXPERT}


def test_undo_takes_the_learning_back_and_cannot_draw_the_levels_again():
    table = even_game(-0.4, 0.3, -0.4, 0.3)
    before = levels(table), numbers(table)
    table.right(0).undo().undo()
    assert (levels(table), numbers(table)) == before


def test_faces_of_other_levels_are_refused():
    state = replace(even_game(1.4, -0.9).state, phase=phases.Dealing(MAZE))
    with pytest.raises(IllegalMove):
        apply(state, moves.Deal(puzzle(MAZE, JUNIOR), (puzzle(MAZE, EXPERT),)))


def test_the_rulebooks_race_has_one_face_and_learns_nothing():
    table = game(MAZE, MAZE).right(0)
    assert (table.lanes, {player.handicap for player in table.players}) == ((), {Handicap()})


@pytest.mark.parametrize("faces", [2, 3])
def test_a_player_three_times_slower_wins_a_share_where_the_rulebook_gives_none(faces):
    family = Family((12, 7, 4), faces=faces)
    assert all(0.7 < 3 * share < 1.3 for share in play_evenings(family, 40).shares(3))
    assert play_evenings(replace(family, even=False), 5).shares(3)[0] == 0
