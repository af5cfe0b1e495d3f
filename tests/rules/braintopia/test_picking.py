"""The rules where the table judges."""

from random import Random

import pytest

from pi_app.puzzles.choices import can_judge, choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.picking import earns_the_crown
from pi_app.rules.braintopia.setup import Entrant, Trial
from pi_app.rules.braintopia.state import State
from pi_app.storage.codec import decode, encode
from tests.rules.braintopia.play import COLOUR, COORDINATION, MAZE, MEMORY, even_game, game, puzzle

GIVING_UP = (moves.NoIdea(), moves.NobodyKnows())


def judged(*top, **options):
    return game(*top, table_judges=True, touch=False, **options)


def right_and_wrong(table):
    choices = choices_for(table.phase.puzzle)
    return sorted(choices.right), [at for at in range(len(choices.options)) if at not in choices.right]


def kinds_that_come_up(table, cards=90):
    kinds = set()
    for _card in range(cards):
        kinds.add(table.phase.puzzle.kind)
        table.nobody_knows()
    return kinds


def test_a_right_pick_wins_the_card_and_sets_a_time():
    player = judged(MAZE).pick_right(1, 2.5).players[1]
    assert (player.held, player.tallies[0].fastest) == ((MAZE,), 2.5)


@pytest.mark.parametrize("failing", [None, moves.NoIdea(), moves.TimeUp()])
def test_a_wrong_pick_or_none_costs_the_next_card(failing):
    table = judged(MAZE).buzz(1)
    table.do(failing or moves.PickOption(right_and_wrong(table)[1][0]), moves.Next())
    assert (table.players[1].held, table.sitting_out, table.discards) == ((), 1, (MAZE,))


def test_memorys_picks_can_be_taken_back_until_the_last():
    table = judged(MEMORY).buzz(0)
    right, wrong = right_and_wrong(table)
    table.pick(wrong[0], *right[:-2]).do(moves.TakeBack(wrong[0])).pick(right[-1])
    assert isinstance(table.phase, phases.Picking)
    assert table.pick(right[-2]).phase.right
    assert table.moves == (moves.Next(),)


def test_memory_needs_every_picture():
    short, mistaken = judged(MEMORY).buzz(0), judged(MEMORY).buzz(0)
    right, wrong = right_and_wrong(short)
    assert not short.pick(*right[1:]).do(moves.TimeUp()).phase.right
    assert not mistaken.pick(*right[1:], wrong[0]).phase.right


def test_a_sequences_second_picture_takes_the_place_of_the_first():
    table = judged(Kind.SEQUENCE, trials=(Trial(Kind.SEQUENCE),)).buzz(0)
    (picture, number), wrong = right_and_wrong(table)
    assert table.pick(wrong[0], picture).phase.picks == (picture,)
    assert table.pick(number).phase.right


def test_in_an_even_race_each_picks_for_their_own_card():
    for player, level in enumerate((Level.JUNIOR, Level.EXPERT)):
        table = even_game(-0.9, 1.4, top=(MEMORY,), table_judges=True)
        assert table.pick_right(player).players[player].tallies[0].level is level


def test_a_group_judges_coordination_itself_and_its_times_count():
    assert judged(COORDINATION).right(0, 3.0).players[0].tallies[0].fastest == 3.0


def test_alone_a_spoken_answer_sets_no_time():
    assert game(MAZE, players=1).right(0, 3.0).players[0].tallies[0].fastest is None


def test_coordination_is_left_out_for_as_long_as_the_table_judges_one_player():
    table = judged(COORDINATION, players=2).turn().do(moves.Regroup((0,)))
    assert COORDINATION not in kinds_that_come_up(table)
    assert COORDINATION in kinds_that_come_up(table.do(moves.Regroup((0, 1, 2), (Entrant(),))))
    assert COORDINATION in kinds_that_come_up(game(players=1))


def test_coordination_alone_is_played_on_trust():
    table = judged(players=1, trials=(Trial(COORDINATION),))
    while not isinstance(table.phase, phases.Won):
        table.right(0, 1.0)
    assert (table.players[0].tallies[0].fastest, earns_the_crown(table.state, 0)) == (None, False)


@pytest.mark.parametrize(("wrong", "crowned"), [(0, True), (2, True), (3, False)])
def test_the_crown_of_practice_takes_three_right_answers_in_four(wrong, crowned):
    table = judged(players=1, trials=(Trial(MAZE),))
    for _card in range(wrong):
        table.pick_nothing(0)
    for _card in range(8):
        table.pick_right(0)
    assert (table.phase, earns_the_crown(table.state, 0)) == (phases.Won(0), crowned)


def test_a_card_won_alone_on_trust_forfeits_the_crown_whoever_judges_later():
    table = game(MAZE, MAZE, MAZE, players=1).right(0).do(moves.Regroup((0,), table_judges=True))
    assert not earns_the_crown(table.give(0, MAZE, pieces=3).pick_right(0).state, 0)


def test_no_card_is_easier_to_guess_than_the_crown_allows_for():
    for kind in filter(can_judge, Kind):
        assert min(len(choices_for(puzzle(kind, level)).options) for level in Level) >= 4


def test_blind_picks_complete_a_brain_but_win_no_crown():
    for seed in range(10):
        table, random = judged(players=1, seed=seed, trials=(Trial(MAZE), Trial(COLOUR))), Random(seed)
        while table.moves:
            table.do(random.choice([move for move in table.moves if move not in GIVING_UP]))
        assert not earns_the_crown(table.state, 0)


@pytest.mark.parametrize("steps", range(3))
def test_undo_replays_a_picked_card_with_a_new_face(steps):
    table = judged(MAZE, COLOUR).buzz(0)
    seen = table.phase.puzzle
    table.do(*[moves.NoIdea(), moves.Next()][:steps]).undo()
    assert (type(table.phase), table.phase.puzzle.kind, table.sitting_out) == (phases.FaceDown, MAZE, None)
    assert table.phase.puzzle != seen


@pytest.mark.parametrize(
    ("since", "then"),
    [
        ((), phases.Picking),
        ((moves.NoIdea(),), phases.Picked),
        ((moves.NoIdea(), moves.Next()), phases.FaceDown),
    ],
)
def test_undoing_a_leaving_gives_no_second_go(since, then):
    table = judged(MAZE, COLOUR).buzz(0)
    seen = table.phase.puzzle
    table.do(moves.Regroup((0, 1)), *since).undo()
    assert (type(table.phase), table.present, table.phase.puzzle.kind) == (then, (0, 1, 2), MAZE)
    assert (table.phase.puzzle == seen) == (then is not phases.FaceDown)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(
    ("level", "seconds", "time"),
    [
        (Level.JUNIOR, 0.3, None),
        (Level.JUNIOR, 0.8, 0.8),
        (Level.STANDARD, 0.8, None),
        (Level.EXPERT, 1.2, None),
        (Level.EXPERT, 1.6, 1.6),
    ],
)
def test_a_guess_made_before_the_card_could_be_solved_wins_it_but_sets_no_time(players, level, seconds, time):
    player = judged(MAZE, players=players, trials=(Trial(MAZE, level),)).pick_right(0, seconds).players[0]
    assert (player.held, player.tallies[0].fastest) == ((MAZE,), time)


@pytest.mark.parametrize("steps", range(3))
def test_alone_a_miss_outlasts_undo_and_so_does_a_buzz_with_no_pick(steps):
    table = judged(COLOUR, MAZE, players=1).pick_right(0, 2.0).buzz(0)
    table.do(*[moves.NoIdea(), moves.Next()][:steps]).undo()
    assert (table.players[0].right, table.players[0].wrong, table.players[0].streak) == (1, 1, 0)
    table.undo()
    assert (table.players[0].right, table.players[0].wrong, table.players[0].held) == (0, 1, ())


def test_alone_undo_makes_no_miss_of_a_right_pick_or_an_unclaimed_card():
    table = judged(MAZE, players=1).turn().undo().buzz(0)
    assert table.pick(*right_and_wrong(table)[0]).undo().players[0].tallies == ()


@pytest.mark.parametrize("steps", range(3))
def test_alone_a_joining_and_its_undo_are_no_way_out_of_a_miss(steps):
    table = judged(MAZE, COLOUR, players=1).buzz(0).do(moves.Regroup((0, 1), (Entrant(),)))
    table.do(*[moves.NoIdea(), moves.Next()][:steps]).undo()
    while not isinstance(table.phase, phases.FaceDown):
        table.do(table.moves[-1])
    assert table.players[0].wrong == 1


def test_a_group_may_undo_a_miss():
    assert judged(MAZE).pick_nothing(0).undo().players[0].wrong == 0


@pytest.mark.parametrize(
    ("kind", "level"),
    [
        (MAZE, Level.JUNIOR),
        (COLOUR, Level.JUNIOR),
        (COLOUR, Level.STANDARD),
        (Kind.FREQUENCY, Level.JUNIOR),
        (Kind.SEQUENCE, Level.EXPERT),
    ],
)
def test_a_saved_pick_keeps_its_options_when_a_later_release_would_offer_others(kind, level, monkeypatch):
    table = judged(kind, trials=(Trial(kind, level),)).buzz(0)
    right, before = right_and_wrong(table)[0], table.state
    monkeypatch.setattr("pi_app.rules.braintopia.picking.choices_for", None)
    table.state = decode(encode(before, State), State)
    assert (table.state, table.pick(*right).phase.right) == (before, True)
