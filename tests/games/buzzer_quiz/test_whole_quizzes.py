"""Whole buzzer quizzes: what is dealt to whom, coming and going, and the records."""

from dataclasses import replace
from random import Random

import pytest

from pi_app.games.buzzer_quiz.dealer import next_deal
from pi_app.questions import bank as bank_module
from pi_app.questions.audience import Audience
from pi_app.questions.bank import Bank
from pi_app.questions.number_questions import number_questions
from pi_app.rules.buzzer_quiz import phases
from pi_app.rules.buzzer_quiz.scoring import RIGHT_STEPS
from pi_app.rules.buzzer_quiz.setup import FINALE
from pi_app.rules.buzzer_quiz.state import TRACK_STEPS
from pi_app.rules.question import Category, QuestionLevel
from pi_app.rules.ways import Way
from pi_app.simulation.bot import Bot
from pi_app.storage.store import Store
from tests.games.buzzer_quiz.play import (
    FAMILY,
    FOX,
    LION,
    SLOT,
    WHALE,
    ask,
    centre,
    quiz_table,
    resume,
    saved,
    scores,
)
from tests.questions.importing import add, sums
from tests.rules.buzzer_quiz import play as rules
from tests.table import GREEN, ONE, RED, THREE, TWO, WHITE

LITTLE, CHILD, ADULT, _ = QuestionLevel


def questions_of_a_game(table, players=3):
    """Skips every question of the four rounds as soon as it is open."""
    asked = []
    table.go(SLOT)
    if table.name == "continue-or-new":
        table.go("new")
    session = table.join(players).go("start").loop._stack.top._match.game
    while not session.state.in_finale:
        if isinstance(session.state.phase, phases.Racing):
            asked.append((session.state.asked, session.beneath(session.state.asked.question)))
            session.play(rules.m.Reveal())
        session.play(rules.m.Next())
    table.leave()
    return asked


def test_each_player_is_asked_at_their_level_and_in_their_language_and_nothing_comes_twice():
    with quiz_table(FAMILY) as table:
        games = [questions_of_a_game(table) for _ in range(3)]
    ids = [asked.question.id for game in games for asked, _ in game]
    assert len(ids) == len(set(ids)) == 3 * 18
    for game in games:
        assert [asked.way for asked, _ in game] == sorted(
            (asked.way for asked, _ in game), key=list(Way).index
        )
        assert len({asked.question.category for asked, _ in game}) >= 10
        for asked, beneath in game:
            question, person = asked.question, FAMILY[asked.pitched]
            assert (question.level, question.language) == (person.level, person.language or "en")
            assert beneath is None or (beneath.id, beneath.language == "de") == (
                question.id,
                not person.language,
            )
            if asked.way is Way.PICTURE and person.level is LITTLE:
                assert (question.text, beneath.text) == ("What is this?", "Was ist das?")
        assert all(beneath for asked, beneath in game if asked.way is Way.CLOSEST)
        assert {asked.way for asked, _ in game} == set(Way)


@pytest.mark.parametrize("has_sound", [False, True])
def test_nobody_gets_a_picture_or_a_sound_that_they_cannot_take(has_sound):
    people = [replace(FAMILY[0], picture_questions=False), replace(WHALE, picture_questions=False), LION]
    with quiz_table(people) as table:
        table.settings.change(volume=3 * has_sound)
        game = [asked for asked, _ in questions_of_a_game(table)]
    assert any(asked.question.sound for asked in game) == has_sound
    for asked in game:
        question = asked.question
        assert question.level is people[asked.pitched].level
        by_ear = question.id.startswith(("little", "number")) and question.level is LITTLE
        assert not question.picture or by_ear or (asked.way, asked.pitched) == (Way.PICTURE, 2)


def deals(store, way, count):
    bank = Bank(store)
    return [next_deal(bank, way, CHILD, Audience(), Random(seed), (), ()) for seed in range(count)]


def test_enabled_packs_take_part_in_the_rounds_that_suit_their_questions(tmp_path):
    rows = "".join(
        f"{each},child,Which of these is {each} {n}?,Red,Red|Green|Blue\n"
        for each in Category
        for n in range(99)
    )
    with Store.in_memory() as store:
        add(store, tmp_path, f"category,level,question,answer,options\n{rows}")
        own = [deal for deal in deals(store, Way.WHEEL, 9) if deal.question.pack]
        assert own
        assert all(deal.way is Way.WHEEL and len(deal.question.options) == 3 for deal in own)
        assert not any(deal.question.pack for deal in deals(store, Way.FASTEST, 9))
        Bank(store).switch_pack("ours.csv", False)
        assert not any(deal.question.pack for deal in deals(store, Way.WHEEL, 9))


def test_a_large_pack_with_nothing_that_suits_is_not_read_through(tmp_path, monkeypatch):
    monkeypatch.setattr(bank_module, "MOST_ROWS_SAMPLED", 200)
    with Store.in_memory() as store:
        add(store, tmp_path, sums(1000))
        pages, read = store.packs.pages, []
        monkeypatch.setattr(
            store.packs, "pages", lambda *place: (read.extend(page) or page for page in pages(*place))
        )
        others = [each for each in Category if each is not Category.ART]
        deal = next_deal(Bank(store), Way.PICTURE, CHILD, Audience(), Random(1), others, ())
    assert (deal.way, deal.question.pack) == (Way.PICTURE, "")
    assert 200 <= len(read) < 400


def test_a_bad_question_is_retired_costs_nothing_and_comes_back_by_undo():
    question = number_questions()[0]
    with quiz_table() as table:
        ask(table, question).wait_for("scale")
        while not table.lit:
            table.wait(0.2)
        table.press(TWO)
        assert scores(table.wait_for("settled"))[1] > 0
        table.answer(WHITE)
        assert (table.go("yes").name, scores(table)) == ("next-question", [0, 0, 0])
        assert Bank(table.store).retired() == [question]
        assert table.menu("undo").name == "settled"
        assert Bank(table.store).retired() == []


def test_nobody_plays_alone_and_a_latecomer_joins_in_the_middle_of_a_question():
    with quiz_table() as table:
        table.go(SLOT).press(ONE)
        table.answer(GREEN)
        assert (table.name, table.screen.body.text) == ("join", "This game takes two to six players.")
        table.press(TWO)
        table.go("go-on", "start").answer(GREEN)
        table.wait_for("buzzing").menu("players").press(THREE)
        table.go("go-on").answer(GREEN)
        assert table.lit == {ONE, TWO, THREE}
        table.menu("players").hold(ONE)
        table.hold(TWO)
        assert "go-on" not in table.keys
        table.press(TWO)
        table.go("go-on").answer(GREEN)
        assert table.lit == {TWO, THREE}


def test_a_win_is_recorded_once_undo_takes_it_back_and_a_rematch_begins_anew():
    def record():
        table.go("title") if table.name.endswith("-end") else table.leave()
        line = table.go("settings", "people").screen.choices[table.keys.index(WHALE.id)]
        table.go("back", "back")
        return line.value, line.detail

    def win():
        game = rules.game(FINALE).give(steps=(0, TRACK_STEPS - RIGHT_STEPS, 0), points=(5, 40, 0))
        resume(table, game.ask().claim(1).judge())
        table.answer(GREEN)
        table.answer(GREEN)
        assert [desk.score for desk in table.screen.body.desks] == [0, TRACK_STEPS, 0]
        assert table.wait_for("buzzer-quiz-end").screen.title == "Whale wins!"

    with quiz_table() as table:
        win()
        assert [place.rank for place in table.screen.body.places] == [1, 0, 2]
        assert table.menu("undo").screen.title == "Was Whale right?"
        table.answer(RED)
        assert record() == ("0 wins", "No records yet.")
        win()
        assert (table.go("rematch").name, scores(table)) == ("round", [0, 0, 0])
        assert record() == ("1 win", "Best buzzer quiz: 40 points.")


def test_examples_come_once_and_every_line_of_a_race_is_made_ahead():
    visited = []
    with quiz_table([FOX, WHALE], hosted=True) as table:
        table.settings.change(examples=True)
        table.voice._slowness = 0.3
        Bot(table, seed=1, players=2, watch=lambda table: visited.append(table.name)).play(
            SLOT, until="track"
        )
        questions = [
            each for each in table.voice.spoken if each.utterance.language and "?" in each.utterance.text
        ]
        assert len(questions) > 16
        shown = set(saved(table).state.shown)
    texts = {each.text for each in (*bank_module.all_shipped(), *number_questions()) if each.id in shown}
    waits = [each.starts_at - each.asked_at for each in questions if each.utterance.text in texts]
    assert len(waits) >= 14
    assert max(waits) == 0
    examples = [name for name in dict.fromkeys(visited) if name.startswith("example-")]
    assert examples == [f"example-quiz-{each}" for each in ("finger", "picture", "wheel", "closest")]
    assert all(visited.count(name) == 1 for name in examples)


def test_after_a_pause_a_question_waits_for_green_and_the_bot_presses_it():
    with quiz_table() as table:
        resume(table, rules.game(Way.FASTEST).deal()).wait(60)
        assert table.name == "next-question"
        Bot(table, seed=1, players=3).step(SLOT)
        assert table.name == "buzzing"


def test_the_other_language_stands_beneath_the_question_and_its_answer():
    question = next(each for each in bank_module.all_shipped() if each.id == "little-001")
    with quiz_table(FAMILY) as table:
        assert "Kikeriki" in centre(ask(table, question, Way.FASTEST)).poser.beneath.title()
        table.hold(RED)
        assert centre(table).beneath == "Der Hahn"
