"""The buzzer quiz's races, through the buttons."""

from dataclasses import replace

import pytest

from pi_app.games.buzzer_quiz.views import Stance
from pi_app.input.events import Edge
from pi_app.rules.buzzer_quiz.scoring import PICTURE_POINTS, RIGHT_POINTS
from pi_app.rules.buzzer_quiz.state import HELD_BACK_SECONDS
from pi_app.rules.question import NumberScale
from pi_app.rules.ways import Way
from tests.games.buzzer_quiz.play import (
    FAMILY,
    TUNE,
    ask,
    centre,
    dealt,
    lit_answer,
    own_game,
    quiz_table,
    resume,
    said,
    saved,
    scores,
    until,
)
from tests.rules.buzzer_quiz.play import question
from tests.screen.flaws import prose
from tests.table import GREEN, ONE, RED, THREE, TWO, WHITE

TEXT = "Which city on the Seine is the capital of France?"
WORDS, PICTURE, WHEEL = (question(way, text=TEXT) for way in (Way.FASTEST, Way.PICTURE, Way.WHEEL))
SCALE = question(Way.CLOSEST, text=TEXT, scale=NumberScale(4, 1, 8, 1), answer="4")
EVERY_WAY = pytest.mark.parametrize("asked", [WORDS, PICTURE, WHEEL, SCALE], ids=list(Way))


@pytest.fixture
def table():
    with quiz_table() as table:
        yield table


@pytest.fixture
def family():
    with quiz_table(FAMILY, hosted=True) as table:
        yield table


def test_the_answer_is_shown_only_after_everybody_has_had_their_chance(table):
    ask(table, WORDS).wait(1)
    table.press(TWO)
    assert (table.screen.title, table.lit) == ("Whale, say your answer!", {TWO})
    table.answer(GREEN)
    assert (table.name, table.lit) == ("another-answer", {ONE, THREE})
    table.press(THREE)
    table.answer(GREEN)
    assert "Paris" not in repr(table.screen)
    table.answer(GREEN)
    assert (table.screen.title, centre(table).answer) == ("Was Whale right?", "Paris")
    table.answer(RED)
    table.answer(GREEN)
    assert (table.screen.title, scores(table)) == ("Lion is right!", [0, 0, RIGHT_POINTS])


def test_a_buzz_stops_the_voice_and_the_words_and_the_others_hear_the_rest():
    with quiz_table(hosted=True) as table:
        ask(table, WORDS).wait(1)
        table.press(TWO)
        read = centre(table).poser.read
        assert 0 < read < len(TEXT) / 2
        assert next(each for each in table.voice.spoken if each.utterance.text == TEXT).cut
        table.wait(60)
        assert (table.name, centre(table).poser.read) == ("claim", read)
        table.answer(GREEN)
        until(table, lambda: centre(table).poser.read is None)
        assert [each.cut for each in table.voice.spoken if each.utterance.text == TEXT] == [True, False]


@pytest.mark.parametrize("hosted", [False, True])
def test_a_tune_is_stopped_by_a_buzz_and_the_wheel_waits_for_its_end(hosted):
    with quiz_table(hosted=hosted) as table:
        ask(table, question(sound=TUNE), Way.PICTURE)
        until(table, lambda: table.voice.busy and table.voice.spoken[-1].recording).wait(4)
        tune = table.voice.spoken[-1]
        assert (centre(table).stage, tune.cut) == (1, False)
        table.press(ONE)
        assert tune.cut
        ask(table.leave(), replace(WHEEL, sound=TUNE))
        until(table, lambda: table.lit)
        tune = [each for each in table.voice.spoken if each.recording][1]
        assert not tune.cut
        assert tune.ends_at <= table.clock() < tune.ends_at + 0.5


def test_grown_ups_wait_for_a_childs_question_even_if_they_cut_the_host_short(family):
    ask(family, WORDS).press(GREEN)
    assert family.lit == {ONE}
    assert [desk.stance for desk in family.screen.body.desks] == [Stance.LIVE, Stance.WAITING, Stance.WAITING]
    assert centre(family).poser.read < len(TEXT) / 2
    until(family, lambda: centre(family).poser.read is None).wait(HELD_BACK_SECONDS - 0.3)
    family.press(TWO)
    assert (family.name, family.lit) == ("buzzing", {ONE})
    family.wait(0.4)
    assert family.lit == {ONE, THREE}
    family.wait(1)
    assert family.lit == {ONE, TWO, THREE}


@EVERY_WAY
def test_hammering_never_gets_in(table, asked):
    resume(table, dealt(asked, table.seats)).press(TWO)
    table.answer(GREEN)
    while table.name != "settled":
        assert TWO not in table.lit
        table.press(TWO, 0.3)
    assert saved(table).state.outcomes[-1].gains == ()


def test_a_picture_is_worth_less_as_it_gets_sharp_and_goes_on_from_a_buzz(table):
    until(ask(table, PICTURE), lambda: centre(table).stage == 1).press(THREE)
    table.wait(30)
    table.answer(GREEN)
    assert (centre(table).stage, centre(table).poser.blur) == (1, 2)
    until(table, lambda: centre(table).poser.blur == 1).press(TWO)
    for button in (GREEN, GREEN, RED, GREEN):
        table.answer(button)
    assert scores(table) == [0, PICTURE_POINTS[2], 0]


def test_a_picture_that_has_been_seen_is_worth_the_least_after_a_restart(table):
    until(ask(table, PICTURE), lambda: centre(table).poser.blur == 0)
    table.leave().go("continue", "same-seats").answer(GREEN)
    assert centre(table).stage == len(PICTURE_POINTS) - 1


def press_stamped(table, buzzer, seconds_ago):
    """As a box or a starved thread delivers it: late, but with its true time."""
    at = table.clock() - seconds_ago
    for edge in (Edge(at, buzzer, True, debounced=True), Edge(at + 0.01, buzzer, False, debounced=True)):
        table.loop._pump._inbox.post(edge)
    table.wait(0.3)


@pytest.mark.parametrize("asked", [WHEEL, SCALE], ids=["wheel", "scale"])
def test_a_press_counts_for_what_was_on_screen_at_its_own_time(table, asked, monkeypatch):
    def place():
        return centre(table).lit if asked is WHEEL else centre(table).running

    monkeypatch.setattr(type(table.wiring.rig.buttons), "lateness", 0.1)
    until(ask(table, asked), lambda: place() == 1)
    until(table, lambda: place() == 2, step=0.01)
    press_stamped(table, TWO, seconds_ago=0.05)
    assert [mark.at for mark in saved(table).state.asked.marks] == [1]


def test_a_wrong_stop_is_struck_and_the_wheel_goes_on_for_the_others(table):
    until(ask(table, WHEEL), lambda: lit_answer(table) == "Rome").press(ONE)
    assert (table.screen.title, table.lit) == ("Not this time, Fox", set())
    lit = set()
    while len(lit - {None}) < 3:
        lit.add(lit_answer(table))
        table.wait(0.2)
    assert (lit, table.lit) == ({None, "Paris", "Oslo", "Bern"}, {TWO, THREE})
    until(table, lambda: lit_answer(table) == "Paris").press(THREE)
    assert (table.name, scores(table)) == ("settled", [0, 0, RIGHT_POINTS])


def test_a_child_hears_each_answer_as_it_lights_and_has_the_first_lap_alone(family):
    heard = []
    ask(family, replace(WHEEL, answer_emoji=("🥐", "🎿", "🍕", "🧀")))
    assert {spoke.text: spoke.emoji for spoke in centre(family).spokes}["Rome"] == "🍕"
    for _ in range(8):
        before = lit_answer(family)
        until(family, lambda before=before: lit_answer(family) != before)
        assert not any(each.cut for each in family.voice.spoken[-2:] if heard)
        heard.append((said(family)[-1] == lit_answer(family), family.lit))
    assert heard == [(True, {ONE})] * 4 + [(True, {ONE, TWO, THREE})] * 4


def test_each_player_stops_their_own_marker_and_the_host_counts_for_a_child(family):
    ask(family, SCALE)
    for buzzer, stop in ((TWO, 1), (ONE, 4)):
        until(family, lambda stop=stop: centre(family).running == stop)
        assert said(family)[-1] == str(stop + 1)
        family.press(buzzer)
        assert buzzer not in family.lit
    family.wait_for("settled")
    assert family.screen.title == "Fox is closest!"
    assert [(pin.stop, pin.won) for pin in centre(family).pins] == [(1, False), (4, True)]


def test_the_host_counts_for_a_child_on_a_grown_ups_question_too(family):
    ask(family, SCALE, seats=family.seats[::-1])
    until(family, lambda: centre(family).running == 3)
    assert said(family)[-4:] == ["1", "2", "3", "4"]


def test_a_familys_scale_keeps_its_pace_when_the_youngest_has_stopped(family):
    def seconds_at(stop):
        since = until(family, lambda: centre(family).running == stop, step=0.01).clock()
        return until(family, lambda: centre(family).running > stop, step=0.01).clock() - since

    resume(family, own_game([SCALE], family.seats).deal(SCALE), questions=[SCALE]).answer(GREEN)
    before = seconds_at(1)
    family.press(ONE)
    assert ONE not in family.lit
    assert seconds_at(4) == pytest.approx(before, abs=0.03)


@EVERY_WAY
def test_the_menu_covers_the_question_and_freezes_it(table, asked):
    ask(table, asked).wait(9)
    table.drive(WHITE, True)
    while table.name != "menu":
        before = table.screen.body
        table.wait(0.01)
    table.drive(WHITE, False)
    table.wait(60)
    table.go("resume").wait(60)
    assert (table.name, table.lit) == ("question-paused", set())
    assert TEXT not in repr(table.screen)
    table.answer(GREEN)
    until(table, lambda: table.screen.body.centre == before.centre, most=1)
    assert (table.screen.body.clock is None) == (before.clock is None)
    assert not before.clock or table.screen.body.clock.seconds == before.clock.seconds
    assert table.lit == {ONE, TWO, THREE}


@EVERY_WAY
def test_longer_clocks_give_twice_the_time(asked):
    def seconds(long_clocks):
        with quiz_table() as table:
            table.settings.change(long_clocks=long_clocks)
            started = ask(table, asked).clock()
            return until(table, lambda: table.name == "settled", step=0.2).clock() - started

    assert seconds(True) / seconds(False) == pytest.approx(2, abs=0.15)


def test_in_large_print_a_long_question_is_read_page_by_page_and_can_be_turned_back():
    with quiz_table(hosted=True) as table:
        table.settings.change(large_print=True)
        ask(table, question(text=prose(300)))
        first = centre(table).poser.text
        until(table, lambda: centre(table).poser.read is None, step=0.5)
        assert f"{first} {centre(table).poser.text}" == " ".join(said(table)[-2:]) == prose(300)
        table.press(WHITE)
        assert centre(table).poser.text == first


def test_options_that_are_not_on_a_wheel_are_part_of_the_question(table):
    ask(table, question(text="Which are red?", options=("Cherries", "Roses"), answer="Both"))
    assert centre(table).poser.text == "Which are red? Cherries · Roses"


def test_undo_asks_for_the_verdict_again_and_never_races_on_a_seen_answer(table):
    ask(table, WORDS).press(TWO)
    for button in (GREEN, GREEN, GREEN):
        table.answer(button)
    assert (table.menu("undo").screen.title, scores(table)) == ("Was Whale right?", [0, 0, 0])
    assert table.menu("undo").name == "next-question"
    assert saved(table).state.asked.question != WORDS


@EVERY_WAY
def test_after_a_pause_the_host_reads_the_question_again_before_anything_moves(family, asked):
    until(ask(family, asked), lambda: centre(family).poser.read is None)
    family.menu("say-again").answer(GREEN)
    body = family.screen.body
    reading = [each for each in family.voice.spoken if each.utterance.text == TEXT][1]
    family.wait(reading.ends_at - family.clock() - 0.1)
    assert (family.screen.body, family.lit - {ONE}, reading.cut) == (body, set(), False)
    family.wait_for("settled", 200)
    assert said(family).count(TEXT) == 2


def test_hearing_the_question_again_uses_up_none_of_a_head_start(family):
    until(ask(family, WORDS), lambda: centre(family).poser.read is None)
    family.menu("resume").answer(GREEN)
    until(family, lambda: not family.voice.busy).wait(HELD_BACK_SECONDS - 1.2)
    assert family.lit == {ONE}
    family.wait(1)
    assert family.lit == {ONE, TWO, THREE}


@pytest.mark.parametrize("by_a_buzz", [False, True])
def test_a_halt_does_not_start_a_pictures_stage_over(table, by_a_buzz):
    until(ask(table, PICTURE), lambda: centre(table).poser.read is None).wait(2)
    table.press(TWO) if by_a_buzz else table.menu("resume")
    table.answer(GREEN)
    assert centre(table).stage == 0
    table.wait(1.7)
    assert centre(table).stage == 1


@pytest.mark.parametrize("asked", [WORDS, WHEEL, SCALE], ids=["words", "wheel", "scale"])
def test_presses_a_fifth_of_a_millisecond_apart_count_in_their_order(table, asked):
    until(ask(table, asked), lambda: table.lit)
    for buzzer in (THREE, ONE):
        table.drive(buzzer, True)
        table.clock.advance(0.0002)
    table.wait(0.05)
    assert saved(table).state.asked.tried == ((2, 0) if asked is SCALE else (2,))
