"""Games of random moves and undos, under every kind of set-up."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import box_moves, events, moves, phases
from pi_app.rules.braintopia.box_phases import BoxPhase
from pi_app.rules.braintopia.company import may_skip
from pi_app.rules.braintopia.game import apply, legal_moves
from pi_app.rules.braintopia.head_start import delays
from pi_app.rules.braintopia.setup import Entrant, Setup, Trial
from pi_app.rules.braintopia.stack import full_deck
from pi_app.rules.braintopia.state import CHALLENGE, State, Tally
from pi_app.rules.braintopia.undo import rewind
from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.texture import BOX_KEYS, Texture
from pi_app.storage.codec import decode, encode
from tests.rules.braintopia.play import MAZE, OWN_SET, SCANS, Game, puzzle, random_move, unchosen_moves

MOST_MOVES = 5000
RIVAL_PHASES = {phases.RivalAnswered, phases.RivalUnopposed, phases.RivalWon}
EVERY_MOVE = [
    moves.RivalBuzz(),
    moves.BreakOff(None),
    *(move() for move in (moves.Begin, moves.TurnCard, moves.NobodyKnows, moves.Uncover, moves.NoAnswer)),
    *(move() for move in (moves.HandOver, moves.Know, moves.TimeUp, moves.Next, moves.NoIdea)),
    *(move(option) for move in (moves.PickOption, moves.TakeBack) for option in range(-1, 14)),
    *map(moves.Buzz, range(-1, 7)),
    *map(moves.Verdict, (True, False)),
    *map(moves.GiveUp, Kind),
    *map(moves.Guess, (*Texture, *OWN_SET)),
    *SCANS,
    *(move() for move in (box_moves.FalseStart, box_moves.PassCard)),
    *(move() for move in (box_moves.DrawChallenge, box_moves.JudgeAgain)),
    *map(box_moves.Claim, range(-1, 30)),
    *map(box_moves.NameKind, Kind),
    moves.Deal(puzzle(MAZE)),
]


@st.composite
def setups(draw, fewest_left_out=0):
    players = draw(st.integers(1, 6))
    left_out = draw(st.sets(st.sampled_from(Kind), min_size=fewest_left_out, max_size=len(Kind) - 1))
    trials = tuple(Trial(kind, draw(st.sampled_from(Level))) for kind in Kind if kind not in left_out)
    head_starts = draw(st.just(()) | st.tuples(*[st.floats(0, 5)] * players))
    touch, catch_up, even, judges = draw(st.tuples(*[st.booleans()] * 4))
    return Setup(
        players,
        draw(st.integers(0, 2**32)),
        trials,
        touch,
        head_starts,
        catch_up,
        even,
        table_judges=judges,
        touch_cards=draw(st.sampled_from([BOX_KEYS, OWN_SET])),
    )


def cards_in_play(phase):
    match phase:
        case phases.Dealing(kind) | phases.RivalUnopposed(kind):
            return [kind]
        case (
            phases.FaceDown()
            | phases.Racing()
            | phases.Answering()
            | phases.Judging()
            | phases.Picking()
            | phases.Picked()
            | phases.RivalAnswered()
        ):
            return [phase.puzzle.kind]
        case phases.ChoosingTexture() | phases.Feeling() | phases.Naming() | phases.JudgingTouch():
            return [CHALLENGE]
    return []


def check_nothing_is_lost_or_made(state):
    held = [kind for player in state.players for kind in player.held]
    cards = [
        *state.stack,
        *state.discards,
        *held,
        *(state.duel.held if state.duel else ()),
        *([] if state.extra_challenge else cards_in_play(state.phase)),
    ]
    assert Counter(cards) == Counter(full_deck(state.setup))
    for index, player in enumerate(state.players):
        assert len(set(player.held)) == len(player.held), "a pair was not traded"
        assert len(player.held) <= 4 + (state.phase == phases.GivingUp(index))
        assert player.pieces < 4 or isinstance(state.phase, phases.Won | phases.TouchOver)


def check_against_events(before, table):
    for index, (was, now) in enumerate(zip(before.players, table.players, strict=True)):
        assert now.pieces - was.pieces == table.events.count(events.PieceWon(index))
        assert (table.phase == phases.Won(index)) == (events.GameWon(index) in table.events)


def check_against_history(table, history):
    """Who races and who is challenged, worked out from nothing but how the last card ended."""
    ended, player = history[-1] if history else (None, None)
    if isinstance(table.phase, phases.Racing):
        out = player if ended == "wrong" and len(table.players) > 1 else None
        assert table.buzzers == [index for index in range(len(table.players)) if index != out]
        waits = delays(table.state)
        assert (list(waits), min(waits.values())) == (table.buzzers, 0)
    elif isinstance(table.phase, phases.ChoosingTexture):
        assert (ended, player) == ("right", table.phase.player)


def ending_of_card(phase, move):
    match phase, move:
        case phases.Judging(), moves.Verdict(True):
            return [("right", phase.player)]
        case (phases.Judging(), moves.Verdict(False)) | (phases.Answering(), moves.NoAnswer()):
            return [("wrong", phase.player)]
        case phases.Picked(), moves.Next():
            return [("right" if phase.right else "wrong", phase.player)]
        case (phases.Racing(), moves.NobodyKnows()) | (phases.TouchOver(), moves.Next()):
            return [("neither", None)]
    return []


def play_at_random(setup, random):
    """Yields every state of one game, after checking it."""
    table = Game(setup)
    history, history_at_step = [], []
    yield table.state
    for _ in range(MOST_MOVES):
        before = table.state
        if table.steps and random.random() < 0.05:
            yield rewind(table.steps[-1], table.state)
            table.undo()
            history = history_at_step.pop()
        else:
            move = random_move(table, random)
            check_against_events(before, table.do(move))
            if len(table.steps) > len(history_at_step):
                history_at_step.append(history)
            history = history + ending_of_card(before.phase, move)
        check_nothing_is_lost_or_made(table.state)
        check_against_history(table, history)
        yield table.state
        if isinstance(table.phase, phases.Won):
            assert (table.pieces[table.phase.player], table.pieces.count(4), table.moves) == (4, 1, ())
            return
    pytest.fail("the game did not end")


def test_random_games_reach_every_phase_and_a_reshuffle():
    states = [
        state
        for seed in range(24)
        for state in play_at_random(Setup(6, seed, table_judges=seed % 4 == 3), Random(seed))
    ]
    assert {type(state.phase) for state in states} == set(get_args(phases.Phase)) - {
        *get_args(BoxPhase),
        *RIVAL_PHASES,
    }
    assert min(len(state.stack) for state in states) == 0


@settings(max_examples=120)
@given(setups())
def test_every_set_up_keeps_its_cards_and_can_be_played_to_a_win(setup):
    *_, last = play_at_random(setup, Random(setup.seed))
    assert isinstance(last.phase, phases.Won)


@settings(max_examples=20)
@given(setups())
def test_legal_moves_are_accepted_and_all_others_refused(setup):
    assert set(map(type, EVERY_MOVE)) == set(get_args(moves.Move)) - set(get_args(moves.TableMove))
    for state in play_at_random(setup, Random(setup.seed)):
        if not isinstance(state.phase, phases.Dealing):
            assert set(accepted_moves(state)) == {*legal_moves(state), *unchosen_moves(state.phase)}


def accepted_moves(state):
    for move in EVERY_MOVE:
        try:
            apply(state, move)
        except IllegalMove:
            continue
        yield move


@settings(max_examples=30)
@given(setups())
def test_a_game_can_be_undone_to_its_start_and_played_on_from_every_step(setup):
    table, random = Game(setup), Random(setup.seed)
    first = table.state
    while not isinstance(table.phase, phases.Won):
        table.do(random_move(table, random))
    while table.steps:
        check_nothing_is_lost_or_made(table.undo().state)
        check_nothing_is_lost_or_made(apply(table.state, random_move(table, random))[0])
    if table.practice and setup.table_judges:
        misses = [replace(tally, wrong=0) for tally in table.players[0].tallies]
        assert misses == [Tally(tally.kind, level=tally.level) for tally in misses], (
            "only misses outlast undo"
        )
        table.arrange(players=(replace(table.players[0], tallies=()),))
    assert (table.players, table.stack, table.discards) == (first.players, first.stack, ())


@settings(max_examples=15)
@given(setups())
@pytest.mark.lengthy
def test_every_state_of_a_random_game_equals_its_loaded_save(setup):
    for state in play_at_random(setup, Random(setup.seed)):
        assert decode(encode(state, State), State) == state


def test_every_phase_loads_with_its_enums_and_not_equal_strings():
    """The rules compare kinds and textures by identity, which `==` on states would not notice."""
    states = [
        state
        for seed in range(24)
        for state in play_at_random(Setup(6, seed, table_judges=seed % 4 == 3), Random(seed))
    ]
    for state in {type(state.phase): state for state in states}.values():
        assert repr(decode(encode(state, State), State)) == repr(state)


def random_table_move(table, random):
    everyone = range(len(table.players))
    if random.random() < 0.3 and may_skip(table.state):
        return moves.SkipCard(random.choice(may_skip(table.state)))
    if random.random() < 0.2:
        head_starts = tuple(random.choice([0.0, 2.0]) for _ in everyone)
        return moves.Rebalance(random.random() < 0.5, head_starts, random.random() < 0.5)
    newcomers = random.choice([0, 0, 1, 2])
    staying = random.sample(everyone, random.randint(not newcomers, min(len(everyone), 6 - newcomers)))
    present = (*staying, *range(len(everyone), len(everyone) + newcomers))
    return moves.Regroup(present, (Entrant(),) * newcomers, random.choice([None, True, False]))


# Any seven kinds at most: with more, pairs are so rare that aimless players who keep leaving take too long.
@settings(max_examples=30)
@given(setups(fewest_left_out=len(Kind) - 7))
def test_every_game_keeps_its_cards_and_is_won_with_players_coming_and_going(setup):
    table, random = Game(setup), Random(setup.seed)
    for _ in range(MOST_MOVES):
        pieces, lot = table.pieces, random.random()
        if lot < 0.06:
            table.do(random_table_move(table, random))
            assert table.pieces[: len(pieces)] == pieces
            assert max(table.pieces) == max(pieces)
        elif lot < 0.09 and table.steps:
            table.undo()
        else:
            table.do(random_move(table, random))
        check_nothing_is_lost_or_made(table.state)
        if isinstance(table.phase, phases.Won):
            assert decode(encode(table.state, State), State) == table.state
            return
        check_only_those_present_play(table)
    pytest.fail("the game did not end")


def check_only_those_present_play(table):
    assert 1 <= len(table.present) <= 6
    assert not [player for player in table.players if player.away and player.held]
    if isinstance(table.phase, phases.FaceDown | phases.Racing):
        waits = delays(table.state)
        assert (tuple(waits), min(waits.values())) == (table.racers, 0)
        assert bool(table.lanes) == table.setup.even
    if not isinstance(table.phase, phases.TouchOver):
        assert getattr(table.phase, "player", table.present[0]) in table.present
    if CHALLENGE in cards_in_play(table.phase):
        assert len(table.present) > 1
