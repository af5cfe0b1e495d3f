from random import Random

import pytest

from benchmarks.buzzer_quiz import play_games
from pi_app.rules.buzzer_quiz import moves as m
from pi_app.rules.buzzer_quiz import phases as p
from pi_app.rules.buzzer_quiz.game import apply, legal_moves, start
from pi_app.rules.buzzer_quiz.setup import own_setup, usual_setup
from pi_app.rules.buzzer_quiz.state import TRACK_STEPS, State
from pi_app.rules.buzzer_quiz.undo import is_decision, rewind
from pi_app.rules.question import QuestionLevel
from pi_app.rules.ways import Way, way_for
from pi_app.storage.codec import decode, encode
from tests.rules.buzzer_quiz.play import CHILD, FAMILY, LITTLE, question


def any_move(state, written, random):
    if random.random() < 0.02:
        everybody = len(state.players) + (random.random() < 0.3)
        some = random.sample(range(len(state.players)), random.randint(2, min(5, len(state.players))))
        present = tuple(sorted({*some, *range(len(state.players), everybody)}))
        return m.Regroup(present, tuple(random.choices(list(QuestionLevel), k=everybody)))
    if state.asked and random.random() < 0.02:
        return m.Discard()
    if isinstance(state.phase, p.Dealing):
        dealt = written[state.number] if written else question(state.wanted)
        return m.Deal(dealt, state.wanted or way_for(dealt))
    return random.choice(legal_moves(state))


@pytest.mark.parametrize("seed", range(24))
def test_random_games_with_undo_and_changes_of_players_end_and_keep_their_invariants(seed):
    random = Random(seed)
    levels = random.choices(list(QuestionLevel), k=random.randint(2, 6))
    written = [
        question(random.choice(list(Way)), round_name=random.choice("aab")) for _ in range(seed % 2 * 12)
    ]
    state = start(own_setup(levels, written, seed) if written else usual_setup(levels, seed))
    steps, revealed = [], set()
    for _ in range(20_000):
        if isinstance(state.phase, p.Won):
            break
        if steps and random.random() < 0.03:
            state = rewind(steps.pop(), state)
        else:
            move = any_move(state, written, random)
            steps += [state] * is_decision(state, move)
            state = apply(state, move)
        assert all(each.points >= 0 and 0 <= each.steps <= TRACK_STEPS for each in state.players)
        assert sorted(state.queue) == sorted(state.present)
        if isinstance(state.phase, p.Judging | p.Settled):
            revealed.add(state.asked.question.id)
        elif state.asked and not written:
            assert state.asked.question.id not in revealed
        if isinstance(state.phase, p.Racing):
            assert set(state.racers) > set(state.held_back)
        if random.random() < 0.02:
            assert decode(encode(state, State), State) == state
    assert set(state.phase.players) <= set(state.present)
    assert written or state.standing(state.phase.players[0]) == TRACK_STEPS


@pytest.mark.parametrize("level", [LITTLE, CHILD])
def test_a_child_beats_an_adult_about_as_often_as_not_and_hardly_ever_in_a_plain_race(level):
    assert 45 <= play_games((level, FAMILY), 150).wins[0] <= 105
    assert play_games((level, FAMILY), 50, pitched=False).wins[0] <= 2
