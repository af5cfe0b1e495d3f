from dataclasses import replace

import pytest

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age
from pi_app.family.roster import Roster
from pi_app.games.braintopia.demo import UIDS
from pi_app.rules.texture import Texture
from pi_app.simulation.voice import SimulatedVoice
from tests.table import FIVE, FOUR, GREEN, ONE, SIX, THREE, TWO, FamilyTable

STICKER = "00112233"


@pytest.fixture
def new_table():
    with FamilyTable(people=()) as table:
        yield table


def switched_on_again(table):
    table.wiring.close()
    return FamilyTable(table.store)


def test_guests_need_no_set_up_and_leave_no_records(new_table):
    table = new_table.go("braintopia").join(2).go("start")
    assert table.name == "study"
    assert Roster(table.store.documents).people == []


def test_a_person_is_made_with_the_buttons_alone(new_table):
    table = new_table.go("braintopia")
    table.press(TWO)
    table.go("seat-buzzer2", "new-person", "spell", "MNOPQR", "M", "GHIJKL", "I", "ABCDEF", "A")
    table.go(table.keys[6], "⭐", "done", "unicorn", "pink", "small")
    (mia,) = Roster(table.store.documents).people
    assert (mia.name, mia.portrait, mia.colour) == ("Mia⭐", "unicorn", "pink")
    assert (mia.age, mia.reads, mia.level) == (Age.SMALL, False, "little")
    assert table.seated == {TWO: "Mia⭐"}


def test_a_picked_name_offers_its_age_and_backing_out_stores_nobody(new_table):
    table = new_table.go("settings", "people", "new-person", "grandpa", "owl", "green")
    assert table.keys[table.screen.cursor] == "senior"
    assert table.go("back", "back", "back", "back").keys == ["new-person", "phone", "back"]


def test_a_buzzer_offers_its_last_sitter_then_a_guest_then_the_others(table):
    table.go("braintopia")
    names = []
    for _ in range(8):
        table.press(TWO)
        names.append(table.seated[TWO])
    assert names == ["Whale", "Cat", "Fox", "Frog", "Lion", "Octopus", "Pig", "Whale"]


def test_with_six_seated_a_press_still_changes_the_seat_and_two_can_swap(table):
    table.go("braintopia").join(6).go("back").press(ONE)
    assert table.seated[ONE] == "Cat"
    table.go("seat-buzzer1", "fox", "seat-buzzer1", "pig")
    assert (table.seated[ONE], table.seated[SIX], len(table.seated)) == ("Pig", "Fox", 6)


def test_the_group_stays_seated_between_games_and_a_press_from_habit_changes_nothing(table):
    table.go("braintopia").join(3).go("back", "back", "quiztopia")
    assert table.seated == {ONE: "Fox", TWO: "Whale", THREE: "Lion"}
    table.press(TWO)
    table.hold(THREE)
    assert table.seated == {ONE: "Fox", TWO: "Whale"}


def test_a_visitor_at_somebodys_buzzer_does_not_take_their_place_for_good(table):
    table.go("braintopia").press(ONE)
    table.press(ONE)
    with switched_on_again(table.go("go-on")) as again:
        again.go("braintopia").press(ONE)
        assert again.seated == {ONE: "Cat"}
        again.press(ONE)
        assert again.seated == {ONE: "Fox"}


@pytest.mark.parametrize(
    ("presses", "reached"),
    [([GREEN] * 5, "race"), ([GREEN, ONE, TWO, THREE, FOUR, GREEN, GREEN], "card-back")],
)
def test_a_returning_family_of_four_reaches_a_card_in_seven_presses_with_no_choosing(table, presses, reached):
    with switched_on_again(table.go("braintopia").join(4)) as again:
        for control in presses:
            again.answer(control)
        panels = again.wait_for(reached).screen.body.panels
        assert [panel.badge.key for panel in panels] == ["fox", "whale", "lion", "frog"]


def test_a_player_with_no_buzzer_is_seated_for_the_quiz_alone_and_can_be_taken_away(table):
    table.go("quiztopia", "no-buzzer", "lion", "no-buzzer", "guest")
    assert table.seated == {SIX: "Lion", FIVE: "Cat"}
    assert table.go("seat-buzzer5", "nobody", "go-on", "back").seated == {SIX: "Lion"}
    assert table.go("back", "braintopia").seated == {}


def test_a_sticker_seats_its_owner_and_a_second_scan_lets_them_pick_a_buzzer(table):
    table.go("settings", "people", "lion", "sticker").scan(STICKER)
    table.go("back", "back", "back", "braintopia").wait(1)
    table.scan(STICKER)
    assert table.seated == {THREE: "Lion"}
    table.wait(1)
    table.scan(STICKER)
    assert table.screen.title == "Lion, press your buzzer"
    table.press(FIVE)
    assert table.seated == {FIVE: "Lion"}
    table.scan("99887766")
    assert "nobody's yet" in table.words


def test_a_sticker_never_has_two_jobs():
    with FamilyTable(people=[replace(ANIMALS["fox"], sticker=STICKER), ANIMALS["pig"]]) as table:
        table.go("settings", "people", "pig", "sticker").scan(STICKER)
        assert "belongs to Fox" in table.words
        table.scan(UIDS[Texture.MOSS])
        assert "That is a touch card" in table.words
        assert table.person("pig").sticker == ""
        table.go("back", "back", "back", "touch_cards", "teach").scan(STICKER)
        assert "belongs to Fox" in table.words
        assert "move" not in table.keys


def test_a_sticker_scanned_after_a_press_takes_the_place_of_the_guest_that_it_seated():
    with FamilyTable(people=[replace(ANIMALS["fox"], sticker=STICKER)]) as table:
        table.go("braintopia").press(FOUR)
        table.scan(STICKER)
        assert table.seated == {FOUR: "Fox"}


def test_the_pencil_changes_a_picture_to_one_that_is_free_and_keeps_the_rest(table):
    table.go("braintopia").press(ONE)
    table.go("seat-buzzer1", "edit", "keep")
    assert ("fox" in table.keys, "whale" in table.keys, len(table.keys)) == (True, False, 23)
    table.go("owl", "red", "adult")
    assert (table.name, table.person("fox").portrait) == ("join", "owl")


def test_people_who_have_never_sat_down_are_told_how_to_get_past_the_guest():
    oma = replace(next(iter(ANIMALS.values())), name="Oma", buzzer=None)
    with FamilyTable(people=[oma], voice=SimulatedVoice) as table:
        table.go("braintopia").press(ONE)
        assert "until your name comes up" in table.words
        assert "until your name comes up" in " ".join(table.listen())
        table.press(ONE)
        table.press(TWO)
        assert table.seated[ONE] == "Oma"
        assert "until your name comes up" not in table.words
        assert " ".join(table.listen()).count("until your name comes up") == 1


def test_the_host_calls_out_only_the_childrens_ages():
    fox, whale, *_ = ANIMALS.values()
    with FamilyTable(people=[fox.aged(Age.SMALL), whale.aged(Age.SENIOR)], voice=SimulatedVoice) as table:
        table.go("braintopia").join(2).go("start").leave().go("quiztopia")
        assert {"Fox: Up to 6", "Whale"} <= set(table.listen())
