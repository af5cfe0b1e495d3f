from dataclasses import replace

import pytest

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age
from pi_app.games.braintopia.views import CardFace, Cover
from pi_app.puzzles.kinds import Kind
from pi_app.simulation.bot import Bot
from tests.rules.braintopia.play import even_game
from tests.table import GREEN, ONE, RED, SEATS, THREE, TWO, FamilyTable

FAMILY = [ANIMALS["fox"].aged(Age.ADULT), ANIMALS["whale"].aged(Age.ADULT), ANIMALS["lion"].aged(Age.SMALL)]


@pytest.fixture
def family():
    with FamilyTable(people=FAMILY, size=(320, 240)) as table:
        yield table


def sides(table):
    return [type(lane.side) for lane in table.screen.body.centre.lanes]


def test_it_is_offered_where_ages_differ_and_a_groups_own_choice_holds_for_that_group_alone(family):
    assert family.go("braintopia").join(2).value_of("race") == "Rulebook"
    family.go("back").press(THREE)
    assert family.go("go-on").value_of("race") == "Even"
    assert family.go("race", "back", "go-on").value_of("race") == "Rulebook"
    assert family.go("start").saved_in("braintopia").setup.even is False
    family.leave().go("braintopia", "new").hold(ONE)
    assert family.go("go-on").value_of("race") == "Even"


def test_what_is_learnt_is_kept_for_the_rematch_and_the_next_evening(family):
    Bot(family.go("braintopia").join(3), seed=1, players=3).play("braintopia")
    learnt = [player.handicap for player in family.saved_in("braintopia").players]
    assert min(handicap.cards for handicap in learnt) > 5
    assert [player.handicap for player in family.go("rematch").saved_in("braintopia").players] == learnt
    family.wiring.close()
    with FamilyTable(family.store, size=(320, 240)) as again:
        again.go("braintopia", "new", "same-group", "start")
        assert [player.handicap for player in again.saved_in("braintopia").players] == learnt


def test_a_late_face_and_its_buzzer_come_alive_together_and_its_time_runs_from_then(table):
    wait = table.resume(even_game(1.4, -0.9)).saved.lanes[0].wait
    table.race().wait(wait - 0.1)
    assert (sides(table), table.lit) == ([Cover, CardFace], {TWO})
    table.wait(0.15)
    assert (sides(table), table.lit) == ([CardFace, CardFace], {ONE, TWO})
    table.wait(1)
    table.press(ONE)
    assert table.saved.phase.seconds == pytest.approx(1.06, abs=0.03)


def test_the_first_buzz_covers_every_face_and_only_its_own_is_solved(table):
    lanes = table.resume(even_game(1.4, -0.9)).saved.lanes
    table.race().press(TWO)
    assert isinstance(table.screen.body.centre, Cover)
    table.answer(GREEN)
    assert table.screen.body.centre.face == lanes[1].puzzle.face


@pytest.mark.parametrize("kind", Kind)
def test_no_screen_says_who_is_helped(table, kind):
    said = table.resume(even_game(1.4, -0.9, top=[kind])).words
    table.answer(GREEN)
    said += table.words + table.wait_for("race").words
    table.hold(RED)
    assert not [
        word
        for word in ("junior", "standard", "expert", "wait", "help", "easy")
        if word in (said + table.words).lower()
    ]


@pytest.mark.parametrize(
    ("size", "large_print", "lanes"),
    [((1280, 720), False, 3), ((1280, 720), True, 2), ((800, 480), False, 2)],
)
def test_three_faces_need_a_wide_screen_even_in_a_game_that_was_saved_on_one(size, large_print, lanes):
    with FamilyTable(size=size) as table:
        table.settings.change(large_print=large_print)
        assert len(table.resume(even_game(1.4, -0.9, -0.04)).screen.body.centre.lanes) == lanes


def test_the_race_can_be_changed_in_mid_game_and_keeps_the_score(table):
    table.resume(even_game(1.4, -0.9).give(0, pieces=2)).menu("settings", "race", "head-starts").press(TWO)
    table.go("back", "back", "resume")
    assert (table.saved.lanes, table.saved.players[0].pieces) == ((), 2)
    assert "waits 0.5 s" in table.words


def test_a_guests_handicap_is_carried_into_the_rematch(table):
    guests = tuple(
        replace(seat, person=replace(seat.person, id=seat.buzzer, guest=True)) for seat in SEATS[:2]
    )
    table.resume(even_game(0.5, -0.5).give(0, Kind.MAZE, pieces=3).buzz(0), guests)
    table.answer(GREEN)
    table.answer(GREEN)
    table.watch()
    assert [player.handicap.number for player in table.go("rematch").saved.players] == [0.75, -0.75]


def test_every_face_is_drawn_before_the_race_so_that_none_appears_late(monkeypatch):
    with FamilyTable(size=(1280, 720)) as table:
        table.resume(even_game(1.4, -0.9, -0.04)).answer(GREEN)
        monkeypatch.setattr("pi_app.games.braintopia.layouts.cards.draw_face", None)
        table.wait_for("race").wait(4.1)
        assert sides(table) == [CardFace] * 3
