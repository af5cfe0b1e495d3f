"""The race against a rival, and the pace that it follows."""

from dataclasses import replace
from random import Random
from statistics import median

import pytest

from benchmarks.rivals import SOLVERS, chances
from pi_app.puzzles.kinds import Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.duel import plan_for
from pi_app.rules.braintopia.game import apply
from pi_app.rules.braintopia.ladder import LADDER, Climb, Rival
from pi_app.rules.braintopia.pace import SolvingPace
from pi_app.rules.braintopia.setup import Entrant, Setup, Trial
from pi_app.rules.braintopia.state import State
from pi_app.rules.illegal_move import IllegalMove
from pi_app.storage.codec import decode, encode
from tests.rules.braintopia.duels import duel, duel_in_which, plan, settled
from tests.rules.braintopia.play import (
    COLOUR,
    DUPLICATES,
    FREQUENCY,
    MAZE,
    MEMORY,
    REASONING,
    random_move,
    unchosen_moves,
)
from tests.rules.braintopia.test_random_games import (
    RIVAL_PHASES,
    accepted_moves,
    check_nothing_is_lost_or_made,
)

JOIN = moves.Regroup((0, 1), (Entrant(),))


def usual_seconds(table, kind):
    states = (replace(table.state, shuffles=shuffles) for shuffles in range(101))
    return median(plan_for(state, kind).seconds for state in states)


def test_a_rival_needs_one_player_and_the_table_as_judge():
    for players, judges in ((2, True), (1, False)):
        with pytest.raises(ValueError, match="A rival races one"):
            Setup(players, 1, entrants=(Entrant(),) * players, table_judges=judges, rival=Rival.SNAIL)


def test_its_time_follows_the_players_pace_and_its_own_ways():
    slow, quick = (duel(rival=Rival.WIZARD, pace=settled(seconds)) for seconds in (15.0, 3.0))
    assert usual_seconds(slow, MAZE) == pytest.approx(16, rel=0.12)
    assert usual_seconds(quick, MAZE) == pytest.approx(3.2, rel=0.12)
    assert usual_seconds(slow, REASONING) < usual_seconds(slow, MAZE) < usual_seconds(slow, DUPLICATES)
    slow.arrange(setup=replace(slow.setup, trials=(Trial(MAZE), Trial(DUPLICATES))))
    assert usual_seconds(slow, DUPLICATES) == usual_seconds(slow, MAZE)


def test_a_newcomer_gets_half_a_minute_at_first():
    assert usual_seconds(duel(pace=SolvingPace()), COLOUR) > 30


@pytest.mark.parametrize("seconds", [2.0, 30.0])
def test_the_pace_is_found_though_only_the_winner_of_a_race_is_timed(seconds):
    random, pace, seen = Random(1), SolvingPace().at(MAZE, Level.STANDARD), []
    for _ in range(200):
        own, rivals = seconds * random.lognormvariate(0, 0.35), pace.seconds * random.lognormvariate(0, 0.25)
        pace = pace.after_answer(own) if own < rivals else pace.after_being_beaten(rivals)
        seen.append(pace.seconds)
    assert median(seen[5:]) == pytest.approx(seconds, rel=0.12)


def test_a_lucky_guess_teaches_nothing():
    assert set(duel(MAZE).pick_right(0, 0.2).duel.climb.pace.kinds) == set(settled(5.0).kinds)
    assert duel(MAZE).pick_right(0, 2.0).duel.climb.pace.at(MAZE, Level.STANDARD).seconds < 5


def test_dawdling_slows_the_bottom_rival_but_not_the_top_one():
    dawdled = settled(5.0).at(COLOUR, Level.STANDARD)
    for _ in range(20):
        dawdled = dawdled.after_being_beaten(dawdled.seconds)
    for rival, slower in ((Rival.SNAIL, 3), (Rival.WIZARD, 1)):
        before, after = (
            duel(rival=rival, pace=pace) for pace in (settled(5.0), settled(5.0).knowing(dawdled))
        )
        assert usual_seconds(after, COLOUR) / usual_seconds(before, COLOUR) == pytest.approx(slower, rel=0.05)


def test_it_collects_pairs_and_gives_up_its_oldest_card():
    table = duel_in_which(True, MAZE, held=(MEMORY, COLOUR, DUPLICATES, FREQUENCY))
    assert table.turn().do(moves.RivalBuzz(), moves.Next()).duel.held == (COLOUR, DUPLICATES, FREQUENCY, MAZE)
    table = duel_in_which(True, MAZE, held=(MAZE,), pieces=3).turn().do(moves.RivalBuzz(), moves.Next())
    assert (table.phase, table.duel.climb.beaten) == (phases.RivalWon(), None)


def test_after_its_wrong_answer_it_sits_out_one_card():
    table = duel_in_which(False, MAZE, COLOUR).turn().do(moves.RivalBuzz(), moves.Next()).turn()
    with pytest.raises(IllegalMove):
        table.do(moves.RivalBuzz())
    assert table.do(moves.NobodyKnows(), moves.Next()).duel.held == ()
    assert plan(table)


def test_a_wrong_answer_gives_it_the_next_card_and_a_pass_this_one():
    assert duel(MAZE, COLOUR).pick_nothing(0).do(moves.Next()).duel.held == (COLOUR,)
    assert duel_in_which(True, MAZE).turn().do(moves.NobodyKnows(), moves.Next()).duel.held == (MAZE,)


def test_a_break_brings_a_new_face_and_keeps_the_rivals_lead():
    table = duel(MAZE).turn()
    seen, seconds = table.phase.puzzle, plan(table).seconds
    assert table.do(moves.BreakOff(1.0)).phase.puzzle != seen
    assert plan(table).seconds == pytest.approx(seconds - 1, abs=0.01)
    assert plan(table.turn().do(moves.BreakOff(None))).seconds == pytest.approx((seconds - 1) / 2, abs=0.01)
    assert isinstance(table.turn().do(moves.BreakOff(seconds)).phase, phases.RivalAnswered)


def test_a_win_climbs_and_no_replay_loses_a_rung():
    table = duel(MAZE, rival=Rival.SLOTH).give(0, MAZE, pieces=3).pick_right(0, 2.0)
    assert table.duel.climb.open_rivals[-1] is Rival.HEDGEHOG
    table = duel(MAZE, climb=Climb(Rival.SHARK)).give(0, MAZE, pieces=3).pick_right(0, 2.0)
    assert table.duel.climb.beaten is Rival.SHARK


def test_it_makes_room_for_a_newcomer_and_undoing_that_is_no_way_out_of_a_buzz():
    table = duel(MAZE, COLOUR, held=(MEMORY,)).buzz(0, 1.0).do(JOIN)
    assert (table.duel, table.discards[-1]) == (None, MEMORY)
    table.do(moves.NoIdea(), moves.Next()).undo().do(moves.Next())
    assert table.phase == phases.RivalUnopposed(COLOUR)


def test_random_races_keep_their_cards_refuse_other_moves_and_load_from_their_saves():
    random, seen = Random(1), {}
    for seed in range(12):
        table = duel(rival=random.choice(LADDER), seed=seed)
        while not table.is_over:
            racing = isinstance(table.phase, phases.Racing)
            unchosen = [moves.BreakOff(None), *[moves.RivalBuzz()] * bool(plan(table))] if racing else []
            if seed == 0:
                assert set(accepted_moves(table.state)) == {
                    *table.moves,
                    *unchosen,
                    *unchosen_moves(table.phase),
                }
            if random.random() < 0.1:
                check_nothing_is_lost_or_made(apply(table.state, JOIN)[0])
            table.do(
                random.choice(unchosen) if racing and random.random() < 0.5 else random_move(table, random)
            )
            check_nothing_is_lost_or_made(table.state)
            assert len(set(table.duel.held)) == len(table.duel.held) <= 4
            seen[type(table.phase)] = table.state
        assert (table.pieces[0] == 4) != (table.duel.pieces == 4)
    assert seen.keys() >= {*RIVAL_PHASES, phases.Won}
    for state in seen.values():
        assert repr(decode(encode(state, State), State)) == repr(state)


def test_blind_buzzing_loses_and_honest_play_wins_at_the_bottom():
    assert sum(chances(SOLVERS["blind guesser"], 2)) == 0
    assert chances(SOLVERS["slow (15 s)"], 2)[0] == 1
