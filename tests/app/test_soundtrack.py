from pi_app.app import soundtrack
from pi_app.family.people import Portrait
from pi_app.family.settings import LOUDEST, Settings, remembered_settings
from pi_app.flows.who import who_page
from pi_app.input.gestures import Tap
from pi_app.menus.settings import SettingsFlow
from pi_app.views.sounds import Music
from pi_app.views.words.people import badge_of
from tests.table import ONE, SEATS, TWO, WHITE, FamilyTable


def test_a_screen_without_music_lets_it_go_on_and_one_that_wants_silence_gets_it(table, monkeypatch):
    table.go("settings", "back")
    assert table.music == [Music.TITLE]
    monkeypatch.setattr(SettingsFlow, "music", Music.SILENCE)
    table.go("settings", "margin")
    assert table.music == [Music.TITLE, Music.SILENCE]


def test_the_music_has_its_own_volume_but_switching_the_sound_off_silences_it_too():
    volumes = []
    with FamilyTable(play_music=lambda piece, volume: volumes.append(volume * LOUDEST)) as table:
        table.go("settings", "music", "music", "music", "music", "volume", "volume")
        assert volumes == [3, 4, 5, 0, 1]
        table.go("volume", "music")
        assert volumes[5:] == [0] and "while Sound is off" in table.words
        table.go("volume")
        assert volumes[6:] == [2]


def test_a_table_that_was_silenced_before_it_had_music_stays_silent(table):
    table.store.documents.put("settings", {"volume": 0})
    settings = remembered_settings(table.store.documents).value
    assert (settings.music_volume, settings.audible_music) == (Settings().music_volume, 0)


def test_a_table_left_alone_dies_away_and_any_press_brings_the_music_back(monkeypatch):
    monkeypatch.setattr(soundtrack, "ALONE_SECONDS", 10)
    asked = []
    with FamilyTable(play_music=lambda *wish: asked.append(wish)) as table:
        for _ in range(2):
            table.press(WHITE)
            table.wait(9)
        assert len(asked) == 1
        table.wait(2 + soundtrack.DYING_SECONDS)
        volumes = [volume for _, volume in asked]
        assert asked[-1] == (Music.SILENCE, 0) and len(volumes) > 20 and volumes == sorted(volumes)[::-1]
        table.press(ONE)
        assert asked[-1] == asked[0]


def test_a_seated_player_buzzes_with_their_picture_and_an_empty_place_with_its_own_sound(table):
    table.go("braintopia").press(TWO)
    assert table.sounds[-1] is Portrait.WHALE
    table.hold(TWO)
    assert table.sounds[-1] is TWO


def test_saying_me_plays_ones_picture():
    asked = []
    page = who_page("who", "", "", {0: badge_of(SEATS[2].person, ONE)}, lambda player: None, asked.append)
    page.listen(Tap(0, ONE, 1))
    assert [request.cue for request in asked] == [Portrait.LION]


def test_choosing_a_picture_plays_its_buzz(table):
    table.go("braintopia").press(ONE)
    table.go("seat-buzzer1", "edit", "keep", "robot")
    assert table.sounds[-1] is Portrait.ROBOT
