from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.family.people import Animal, Profile, Roster, Seat
from pi_app.input.controls import BUZZERS
from pi_app.rules.question import QuestionLevel
from pi_app.storage.notice import NoticeKind
from pi_app.storage.store import Store

FOX, WHALE, LION = Animal.FOX, Animal.WHALE, Animal.LION
ONE, TWO, THREE = BUZZERS[:3]


def buzzers(roster):
    return tuple(roster.profile(animal).buzzer for animal in Animal)


def test_at_first_each_animal_has_its_own_buzzer_the_family_level_and_no_head_start(store):
    roster = Roster(store.documents, {})
    assert buzzers(roster) == BUZZERS
    assert roster.profile(WHALE) == Profile(WHALE, TWO, QuestionLevel.FAMILY, 0.0)


def test_a_profile_outlasts_a_restart(home):
    profile = Profile(LION, THREE, QuestionLevel.CHILD, 1.5)
    with Store.open(home, background=False) as store:
        Roster(store.documents, {}).remember(profile)
    with Store.open(home, background=False) as store:
        roster = Roster(store.documents, {})
        assert (roster.profile(LION), roster.profile(FOX)) == (profile, Profile(FOX, ONE))


def test_an_unreadable_profile_gives_the_default_and_a_notice(store):
    store.documents.put("player:fox", "not a profile")
    assert Roster(store.documents, {}).profile(FOX) == Profile(FOX, ONE)
    assert [notice.kind for notice in store.notices] == [NoticeKind.RECORD_UNREADABLE]


def test_two_players_can_swap_buzzers(store):
    roster = Roster(store.documents, {})
    roster.remember_seats((Seat(FOX, TWO), Seat(WHALE, ONE)))
    assert buzzers(roster) == (TWO, ONE, *BUZZERS[2:])


def test_an_absent_player_loses_a_buzzer_that_another_took(store):
    roster = Roster(store.documents, {})
    roster.remember_seats((Seat(LION, ONE),))
    assert buzzers(roster) == (None, TWO, ONE, *BUZZERS[3:])


def test_playing_without_a_buzzer_keeps_the_usual_one(store):
    roster = Roster(store.documents, {})
    roster.remember_seats((Seat(FOX, ONE), Seat(WHALE, None)))
    assert buzzers(roster) == BUZZERS


def test_level_and_head_start_follow_the_animal_to_another_buzzer(store):
    roster = Roster(store.documents, {})
    roster.remember(Profile(LION, THREE, QuestionLevel.CHILD, 2.0))
    roster.remember_seats((Seat(LION, ONE),))
    assert roster.profile(LION) == Profile(LION, ONE, QuestionLevel.CHILD, 2.0)


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.permutations(list(Animal)), st.permutations(BUZZERS), st.integers(1, 6)), max_size=4
    )
)
def test_no_buzzer_ever_belongs_to_two_animals(evenings):
    with Store.in_memory() as store:
        roster = Roster(store.documents, {})
        for animals, taken, players in evenings:
            seats = tuple(map(Seat, animals[:players], taken))
            roster.remember_seats(seats)
            assert all(roster.profile(seat.animal).buzzer is seat.buzzer for seat in seats)
            owned = [buzzer for buzzer in buzzers(roster) if buzzer]
            assert len(set(owned)) == len(owned)
