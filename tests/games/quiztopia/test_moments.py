"""What the table sees and hears between one decision and the next."""

import pytest

from pi_app.games.quiztopia.flows import examples
from pi_app.games.quiztopia.game import Quiztopia
from pi_app.input.gestures import Pick
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.views.screen import Overlay, Screen
from pi_app.views.sounds import Music, Sound
from tests.rules.quiztopia.play import DOWNTOWN, ELSEWHERE, game
from tests.screen.flaws import flaws
from tests.table import GREEN, ONE, RED, THREE, TWO

ART = Category.ART
WON_BUT_ONE = tuple(each for each in ELSEWHERE if each is not ART)


def judged(table, played, verdict):
    table.resume(played.ask(ART)).go("show-answer").patient = False
    table.answer(verdict)
    return table


@pytest.mark.parametrize(
    ("lit", "verdict", "line", "sound", "stars", "hearts"),
    [
        ((), GREEN, "lights up", Sound.WINDOWS_LIGHT, 0, 5),
        ((ART,), GREEN, "is yours", Sound.STAR, 1, 5),
        ((ART,), RED, "goes dark", Sound.LIGHTS_OUT, 0, 5),
        ((), RED, "is lost", Sound.SWALLOWED, 0, 4),
    ],
)
def test_a_verdict_is_watched_and_then_the_city_is_back(table, lit, verdict, line, sound, stars, hearts):
    score = judged(table, game().lay_out(colourful=lit), verdict).screen.body.header
    assert line in table.words
    assert (score.stars, score.hearts) == (stars, hearts)
    assert table.watch().name == "choose-building"
    assert sound in table.sounds
    assert table.lit == {TWO}


@pytest.mark.parametrize("button", [GREEN, THREE])
def test_a_press_skips_one_moment_and_does_nothing_else(table, button):
    judged(table, game(deck=["strike"]).lay_out(), RED).answer(button)
    assert "A new help card!" in table.words
    assert "Strike" in table.words
    table.answer(button)
    assert (table.name, table.screen.body.opened) == ("choose-building", None)


def test_undo_in_a_moment_asks_for_the_verdict_again(table):
    judged(table, game(deck=["strike"]).lay_out(), RED).menu("undo")
    assert (table.name, table.saved.buildings.lost) == ("answer", ())


def test_a_game_left_in_a_moment_goes_on_after_it(table):
    judged(table, game().lay_out(), RED).leave().go("continue", "same-seats")
    assert (table.name, table.screen.body.header.hearts) == ("choose-building", 4)


def test_a_new_game_is_laid_out_before_anyone_begins(table):
    table.go("quiztopia").join(2).patient = False
    assert table.go("start").name == "nightfall"
    table.answer(GREEN)
    assert "Your help card" in table.words
    table.watch().answer(TWO)
    assert table.person("whale").portrait in table.sounds


def test_rush_hours_clock_stands_while_a_card_is_shown(table):
    table.resume(game("rush-hour", help=["alternative-facts"]).ask()).go("start-clock").wait(28)
    table.go("alternative-facts")
    assert table.name == "question"
    table.wait(2)
    assert table.watch().screen.title == "Out of time!"


@pytest.mark.parametrize(
    ("played", "words"),
    [
        (game().lay_out(colourful=DOWNTOWN, won=ELSEWHERE[1:]), "For the win!"),
        (game().lay_out(lost=ELSEWHERE[:4]), "Your last heart!"),
        (game().arrange(cards_left=1), "The last question!"),
        (game("downtown").lay_out(), "You need this one!"),
        (
            game().lay_out(colourful=DOWNTOWN[:1], won=ELSEWHERE + DOWNTOWN[1:]).arrange(won=True),
            "For the whole bakery!",
        ),
    ],
)
def test_a_deciding_question_is_announced_and_stays_tense(table, played, words):
    table.resume(played).patient = False
    assert table.go("sport").name == "suspense"
    assert words in table.words
    table.watch().wait(30)
    assert (table.screen.title, table.screen.music) == (words, Music.TENSION)
    assert Sound.SUSPENSE in table.sounds


def test_the_music_stops_whenever_somebody_must_listen(table):
    assert table.resume(game(expert=True)).screen.music is Music.QUIZTOPIA
    assert table.go("art").screen.music is Music.SILENCE
    table.wait(30)
    assert table.screen.music is Music.THINKING
    assert table.go("mime").screen.music is Music.SILENCE
    assert table.go("plenary").screen.music is Music.THINKING
    assert table.go("show-answer").screen.music is Music.SILENCE


def test_the_sky_lightens_and_the_end_shows_the_city_as_it_was_left(table):
    played = game().lay_out(colourful=[ART], won=[*DOWNTOWN, *ELSEWHERE[4:7]], lost=[Category.FILM])
    dusk = table.resume(played).screen.body.header.dawn
    table.go("art", "show-answer").answer(GREEN)
    end = table.screen.body
    assert 0 < dusk < end.header.dawn
    assert [each.category for each in end.buildings if each.standing is Standing.LOST] == [Category.FILM]
    assert (table.screen.music, table.sounds[-1]) == (Music.VICTORY, Sound.FANFARE)


def test_with_less_motion_a_moment_stands_still_and_the_lamps_stay_dark(table):
    table.settings.change(animation=False)
    judged(table, game().lay_out(colourful=[ART]), GREEN).wait(0.3)
    assert table.name == "building-changes"
    assert table.display.scene.moves_until < table.clock()
    assert not table.lit & {ONE, TWO, THREE}


def test_the_examples_and_the_trailer_are_clips_of_few_words():
    state = game(expert=True).state
    shown = [*examples.for_the_city(state.setup), *examples.for_a_question(state), examples.campaign()]
    for clips in (Quiztopia().trailer(), *(example.clips for example in shown)):
        assert len(clips) == 3
        for clip in clips:
            assert len(clip.line.split()) <= 8
            assert not list(flaws(Screen("clip", "Quiztopia", clip), Overlay(large_print=True), (800, 480)))


@pytest.mark.parametrize("button", [GREEN, TWO])
def test_a_double_tap_skips_one_moment_and_names_nobody(table, button):
    table.resume(game(help=["insider-tip"]).ask()).patient = False
    table.go("insider-tip").wait(0.5)
    assert table.name == "card-shown"
    table.press(button)
    table.press(button)
    assert table.name == "who-looks"


def test_a_buzzers_double_tap_does_not_skip_the_new_help_card_too(table):
    judged(table, game(deck=["strike"]).lay_out(), RED).answer(ONE)
    table.press(ONE)
    assert table.screen.title == "A new help card!"


@pytest.mark.parametrize(("way_back", "fanfares"), [("resume", 1), ("undo", 0)])
def test_the_fanfare_outlasts_the_menu_but_not_an_undo(table, way_back, fanfares):
    judged(table, game().lay_out(colourful=(ART, *DOWNTOWN[1:]), won=WON_BUT_ONE, lost=DOWNTOWN[:1]), GREEN)
    table.menu(way_back).wait(1)
    assert table.sounds.count(Sound.FANFARE) == fanfares


def test_a_clean_win_is_celebrated_before_the_bakery_is_offered(table):
    judged(table, game().lay_out(colourful=(ART, *DOWNTOWN), won=WON_BUT_ONE), GREEN).wait_for("card-shown")
    assert "You win together!" in table.words
    assert (table.watch().name, table.sounds.count(Sound.FANFARE)) == ("bakery", 1)


def test_a_click_that_comes_too_soon_leaves_the_cursor_where_it_was(table):
    judged(table, game().lay_out(), GREEN).watch()
    before, now = table.screen.cursor, table.clock()
    table.loop._stack.handle(Pick(now, table.keys.index(ART), True, 1), now)
    table.wait(0.1)
    assert (table.name, table.screen.cursor) == ("choose-building", before)
