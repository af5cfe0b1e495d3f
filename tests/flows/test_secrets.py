"""Views leak nothing: two games that differ only in a secret look exactly alike."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.puzzles.choices import can_judge, choices_for
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import phases as race
from pi_app.rules.braintopia import picking
from pi_app.rules.braintopia.setup import Trial
from pi_app.rules.question import NumberScale
from pi_app.rules.quiztopia import phases as quiz
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.texture import Texture
from pi_app.rules.ways import Way
from pi_app.simulation.voice import SimulatedVoice
from tests.games.buzzer_quiz import play as buzzer_quiz
from tests.rules.braintopia import play as braintopia
from tests.rules.buzzer_quiz.play import question
from tests.rules.quiztopia import play as quiztopia
from tests.table import GREEN, ONE, THREE, TWO, FamilyTable

SEEDS = st.integers(0, 2**32)


def views_of(state, secret_phase):
    """What is shown on continuing each game, and once green has started a paused clock."""
    views = []
    for phase in (state.phase, secret_phase):
        with FamilyTable(size=(320, 240)) as table:
            first = table.resume(SimpleNamespace(state=replace(state, phase=phase))).screen
            if table.name == "touch-paused":
                table.answer(GREEN)
            views.append((first, table.screen))
    return views


def first_in_each_phase(game, next_move):
    states = {}
    while game.moves:
        states.setdefault(type(game.phase), game.state)
        game.do(next_move())
    return states.values()


@given(SEEDS)
@settings(max_examples=6)
def test_braintopia_shows_no_face_solution_or_texture_before_its_time(seed):
    game, random = braintopia.game(seed=seed), Random(seed)
    for state in first_in_each_phase(game, lambda: braintopia.random_move(game, random)):
        phase = state.phase
        if hasattr(phase, "puzzle"):
            other = braintopia.puzzle(phase.puzzle.kind, number=99)
            if other.kind is braintopia.COORDINATION:
                hands = {"left": phase.puzzle.face.left, "right": phase.puzzle.face.right}
                other = replace(other, face=replace(phase.puzzle.face, touches=other.face.touches, **hands))
            one, two = views_of(state, replace(phase, puzzle=other))
            assert (one != two) == isinstance(phase, race.Judging | race.Unanswered)
        elif hasattr(phase, "texture"):
            one, two = views_of(
                replace(state, phase=replace(phase, texture=Texture.MOSS)),
                replace(phase, texture=Texture.ROPE),
            )
            assert (one != two) == isinstance(phase, race.TouchOver)


@pytest.mark.parametrize("kind", [kind for kind in Kind if can_judge(kind)])
def test_the_options_look_and_sound_alike_whichever_is_right(kind, monkeypatch):
    """With the host on, one pick made where there are several, and the cursor on each option in turn."""
    game = braintopia.game(kind, trials=(Trial(kind),), table_judges=True).buzz(0)
    real = choices_for(game.phase.puzzle)
    last = max(real.right)
    like = next(
        at
        for at, option in enumerate(real.options)
        if at not in real.right and type(option) is type(real.options[last])
    )
    game.pick(*[last][: real.count - 1])
    seen = []
    for choices in (real, replace(real, right=real.right - {last} | {like})):
        monkeypatch.setattr(picking, "choices_for", lambda puzzle, choices=choices: choices)
        with FamilyTable(size=(320, 240), voice=SimulatedVoice) as table:
            table.resume(game).answer(GREEN)
            seen.append([table.screen])
            for _option in choices.options:
                table.press(ONE)
                seen[-1].append(table.screen)
    assert seen[0] == seen[1]
    assert all(screen.name == "picking" and screen.script for screen in seen[0])
    assert type(game.phase.puzzle.face).__name__ not in repr(seen[0])


def test_a_race_shows_the_face_without_its_solution(table):
    assert table.resume(braintopia.game()).race().screen.body.centre.solution is None


@given(SEEDS, st.booleans())
@settings(max_examples=6)
def test_quiztopia_shows_no_answer_before_its_time(seed, timed):
    game = quiztopia.game(*["rush-hour"] * timed, help=list(Help), expert=True, seed=seed)
    random = Random(seed)
    for state in first_in_each_phase(game, lambda: random.choice(game.moves)):
        if turn := state.turn:
            # Data Leak tells the first letter and the length, so those are kept.
            other = replace(
                turn.question, answer="Amy", note="A note.", also_accepted=("Emmy",), answer_picture="🦒"
            )
            one, two = views_of(state, replace(state.phase, turn=replace(turn, question=other)))
            assert (one != two) == isinstance(state.phase, quiz.Judging)


CITIES = {"Paris": "🥐", "Oslo": "🎿", "Copenhagen": "🧜", "Rome": "🍕"}


def with_answer(way, place):
    """Questions that differ in all that hangs on their answer, and in nothing else."""
    cities = list(CITIES)
    answer = cities.pop(place)
    secrets = {"answer": answer, "note": f"It is {answer}.", "also_accepted": (f"Old {answer}",)}
    secrets |= {"answer_picture": CITIES[answer], "pronunciation": f"Old {answer} = Olde"}
    if way is Way.WHEEL:
        secrets |= {"wrong_answers": tuple(cities), "answer_emoji": tuple(map(CITIES.get, (answer, *cities)))}
    if way is Way.CLOSEST:
        secrets["scale"] = NumberScale(2 + place, 1, 8, 1)
    return question(way, id="secret", **secrets)


def until_the_reveal(asked, seed):
    """All that is seen, lit and heard, with its time, while the table presses at random."""
    random, course = Random(seed), []
    with buzzer_quiz.quiz_table(buzzer_quiz.FAMILY, hosted=bool(seed % 3)) as table:
        buzzer_quiz.ask(table, asked)
        while table.name not in ("claims", "settled"):
            course.append(
                (table.clock(), table.screen, table.lit, buzzer_quiz.said(table), tuple(table.sounds))
            )
            button = random.choice([ONE, TWO, THREE, GREEN, *[None] * 12])
            # To stop the wheel on one of the two answers is to ask for the reveal.
            tells = table.name == "wheel" and buzzer_quiz.lit_answer(table) in ("Paris", "Copenhagen")
            table.press(button) if button and not tells else table.wait(random.uniform(0.1, 0.5))
        return course, table.screen


@pytest.mark.parametrize("way", Way)
def test_the_buzzer_quiz_tells_no_answer_by_its_views_its_speech_or_its_timing(way, length):
    for seed in range(length(quick=2, full=200)):
        (one, first_reveal), (two, second_reveal) = (
            until_the_reveal(with_answer(way, place), seed) for place in (0, 2)
        )
        assert one == two
        assert first_reveal != second_reveal
