"""Both games, as people join, leave, skip and change their settings through the menu."""

from dataclasses import replace
from random import Random

import pytest

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age
from pi_app.input.controls import BUZZERS
from pi_app.puzzles.choices import choices_for
from pi_app.rules.braintopia import moves as race
from pi_app.rules.braintopia.phases import Feeling
from pi_app.rules.texture import Texture
from pi_app.simulation.bot import Bot
from tests.rules.braintopia import play as braintopia
from tests.rules.braintopia.play import MAZE
from tests.rules.quiztopia import play as quiztopia
from tests.table import FOUR, GREEN, ONE, RED, SEATS, THREE, TWO, WHITE, FamilyTable

WITH_A_CHILD = [ANIMALS["fox"], ANIMALS["whale"], ANIMALS["lion"].aged(Age.SMALL)]


def panels(table):
    return [(panel.badge.name, panel.badge.buzzer) for panel in table.screen.body.panels]


def test_one_leaves_and_a_visitor_takes_the_buzzer_and_undo_takes_both_back(table):
    before = panels(table.resume(braintopia.game(MAZE)))
    table.menu("players").press(TWO)
    table.press(TWO)
    assert panels(table.go("go-on")) == [("Fox", ONE), ("Cat", TWO), ("Lion", THREE)]
    assert panels(table.menu("undo")) == before


def test_a_guest_who_left_is_offered_again_and_one_who_gets_a_name_keeps_their_pieces():
    with FamilyTable(people=()) as table:
        guests = tuple(
            replace(seat, person=replace(seat.person, id=seat.buzzer, guest=True)) for seat in SEATS
        )
        table.resume(braintopia.game(MAZE).give(1, pieces=2), guests[:3]).menu("players").hold(TWO)
        table.go("go-on").menu("players").press(TWO)
        table.go("seat-buzzer2", "new-person", "dad", "owl", "blue", "adult", "go-on")
        assert [(each.badge.name, each.pieces) for each in table.screen.body.panels][1:] == [
            ("Dad", 2),
            ("Lion", 0),
        ]


@pytest.mark.parametrize(
    "game", [braintopia.game(MAZE), quiztopia.game().ask()], ids=["braintopia", "quiztopia"]
)
def test_a_saved_game_is_continued_by_whoever_is_there(table, game):
    table.resume(game).leave().go("continue", "players").hold(ONE)
    table.press(FOUR)
    assert table.go("go-on").saved.present == (1, 2, 3)
    assert [tile.badge.name for tile in table.leave().go("continue").screen.body.tiles] == [
        "Whale",
        "Lion",
        "Frog",
    ]


def test_backing_out_of_the_seats_changes_nothing(table):
    before = table.resume(braintopia.game(MAZE)).saved
    table.menu("players").hold(ONE)
    assert table.go("back", "resume").saved == before


def test_whoever_is_left_alone_finishes_but_is_credited_with_no_win(table):
    table.resume(braintopia.game(MAZE, players=2).give(0, MAZE, pieces=3)).menu("players").hold(TWO)
    table.go("go-on").race().press(ONE)
    (right,) = choices_for(table.saved.phase.puzzle).right
    table.wait_for("picking").go(f"option-{right}").wait_for("braintopia-end")
    assert table.screen.body.text == "1 of 1 right."
    assert table.go("title", "settings", "people").value_of("fox") == "0 wins"


def test_the_rematch_is_for_those_who_are_still_up(table):
    table.resume(braintopia.game(MAZE).give(0, MAZE, pieces=3).buzz(0).do(race.Uncover())).answer(GREEN)
    table.menu("players").hold(THREE)
    assert len(table.go("go-on", "rematch").saved.players) == 2


def test_a_turn_is_skipped_in_either_game(table):
    table.resume(braintopia.game(MAZE)).menu("skip").press(TWO)
    assert table.race().lit == {ONE, THREE}
    assert table.leave().resume(quiztopia.game()).menu("skip").screen.title == "Whale, choose a district"


def test_the_child_is_never_asked_to_read_out_and_may_have_a_helper():
    with FamilyTable(people=WITH_A_CHILD) as table:
        table.go("quiztopia").join(3).go("expert", "helper-lion", "helper-lion", "start").answer(ONE)
        seen = []
        for _ in range(3):
            asked = table.go(table.keys[0]).screen
            seen.append((asked.body.reader.split()[0], asked.title, asked.body.advice))
            table.go("show-answer").answer(GREEN)
        assert seen == [
            ("Whale", "Fox answers alone", ""),
            ("Fox", "Whale answers alone", ""),
            ("Whale", "Lion answers", "Whale may help."),
        ]


@pytest.mark.parametrize("own_cards", [False, True])
def test_a_child_alone_is_told_to_ask_for_a_reader(own_cards):
    with FamilyTable(people=WITH_A_CHILD) as table:
        game = quiztopia.game(players=1, own_cards=own_cards).ask()
        assert "Ask somebody to read" in table.resume(game, SEATS[2:3]).words


def test_a_level_changed_in_mid_game_holds_from_the_next_question_and_through_undo(table):
    table.resume(quiztopia.game().right()).go("art").menu("settings", "levels").press(TWO)
    table.go("back", "back", "undo", "art")
    assert table.saved.turn.question.level == "child"


@pytest.mark.parametrize(
    "game",
    [
        braintopia.Game(braintopia.Setup(3, 1)),
        braintopia.game(MAZE).buzz(0),
        quiztopia.game().ask(),
        quiztopia.game(),
    ],
    ids=["study", "answering", "question", "city"],
)
def test_the_language_changes_in_mid_game_and_leaves_no_old_words(table, game):
    table.resume(game).menu("settings", "language", "back", "resume")
    switched = table.words
    assert table.leave().go("continue", "same-seats").words == switched
    assert "Hold:" not in switched
    assert "Menü" in switched or "Fühlkarten" in switched


def test_longer_clocks_double_the_touch_challenge_and_rush_hour(table):
    table.go("settings", "long-clocks", "back").resume(braintopia.game(MAZE, None).right(0))
    assert "Start the 20 seconds" in table.words
    table.answer(GREEN)
    table.wait(19)
    assert isinstance(table.saved.phase, Feeling)
    table.wait(1.5)
    assert table.name == "touch-result"
    table.leave().resume(quiztopia.game("rush-hour").ask()).go("start-clock").wait(59)
    assert table.name == "question"
    table.wait(1.5)
    assert table.watch().screen.title == "Out of time!"


def test_large_print_explains_one_step_at_a_time_and_then_not_again(table):
    table.settings.change(examples=True, large_print=True)
    table.resume(quiztopia.game())
    lines = set()
    for _ in range(3):
        lines.add(table.screen.body.line)
        table.wait(4)
    assert len(lines) == 3
    table.answer(GREEN)
    assert len(table.menu("rules").screen.body.steps) == 1
    table.hold(WHITE)
    table.go("resume")
    assert table.menu("settings", "large-print", "back", "resume").name == "choose-building"


def test_a_step_up_is_suggested_after_easy_wins_and_taken_only_if_chosen(table):
    def play(verdict):
        while table.name != "quiztopia-end":
            if table.name == "bakery":
                table.go("keep-win")
            else:
                table.answer(verdict if table.name == "answer" else GREEN)

    table.go("quiztopia").join(1).go("start")
    play(GREEN)
    table.go("rematch")
    assert (table.saved_in("quiztopia").setup.difficulty, table.person("fox").level) == ("normal", "family")
    play(GREEN)
    assert table.go("suggestions").keys == ["difficulty", "fox", "back"]
    table.go("difficulty", "fox", "rematch")
    setup = table.saved_in("quiztopia").setup
    assert (setup.difficulty, setup.levels) == ("hell", ("expert",))
    play(RED)
    assert "suggestions" not in table.keys, "a few answers at the new level prove nothing"


@pytest.mark.parametrize("game", ["braintopia", "quiztopia", "campaign"])
def test_a_game_is_played_to_its_end_while_the_seats_change_at_random(game):
    random = Random(game)
    with FamilyTable(people=WITH_A_CHILD, size=(320, 240)) as table:
        bot, changes = Bot(table, seed=2, players=3), 0
        while not table.name.endswith("-end"):
            bot.step(game)
            if table.loop._stack.slot_in_play and changes < 14 and random.random() < 0.25:
                changes += 1
                table.menu("players")
                for buzzer in random.choices(BUZZERS, k=3):
                    random.choice([table.press, table.hold])(buzzer)
                seated = table.seated
                if not seated:
                    table.go("back", "resume")
                    continue
                assert table.go("go-on").menu("players").seated == seated
                table.go("back")
                table.go("undo" if "undo" in table.keys and random.random() < 0.3 else "resume")
        assert changes > 4


def test_those_who_have_answered_the_roll_call_keep_their_new_seats_when_the_rest_are_missing(table):
    table.resume(quiztopia.game()).leave().go("continue").press(FOUR)
    assert table.go("players").seated == {FOUR: "Fox"}


def test_another_stands_in_for_a_helper_who_has_left_and_weak_eyes_are_spared_the_reading():
    child = replace(WITH_A_CHILD[2], helper="fox")
    with FamilyTable(people=[*WITH_A_CHILD[:2], child]) as table:
        table.go("settings", "people", "whale", "reads", "back", "back", "back")
        table.resume(quiztopia.game(expert=True).right().right().ask()).menu("players").hold(ONE)
        card = table.go("go-on").screen.body
        assert card.reader == "Ask somebody to read it out."
        assert card.advice.startswith("Whale may help")


def somebody_joins(table):
    table.menu("players").press(FOUR)
    return table.go("go-on")


def test_an_age_that_is_given_in_mid_game_reaches_the_even_race(table):
    table.resume(braintopia.even_game(0.2, 1.4)).menu("players", "seat-buzzer2", "age", "small", "go-on")
    child = table.saved.players[1]
    assert (child.reads, child.handicap.number, table.saved.lane_of(1).puzzle.level) == (
        False,
        -0.8,
        "junior",
    )


def test_undoing_a_joining_neither_shows_a_solution_nor_gives_a_second_guess_at_a_texture(table):
    assert somebody_joins(table.resume(braintopia.game(MAZE).buzz(0))).menu("undo").name == "answering"
    naming = (
        braintopia.game(MAZE, None).right(0).do(race.ScanCard(Texture.WOOD), race.HandOver(), race.Know())
    )
    somebody_joins(table.leave().resume(naming, game_id="touch")).answer(GREEN)
    assert table.go("moss").menu("undo").name == "touch-choose"


def test_undo_keeps_the_kind_of_race_that_was_chosen_since(table):
    table.resume(braintopia.game(MAZE).buzz(0).do(race.Uncover())).answer(GREEN)
    assert table.menu("settings", "race", "back", "undo").saved.setup.even


def test_undoing_a_leaving_keeps_everyone_on_the_buzzer_that_they_have_now(table):
    table.resume(braintopia.game(MAZE)).leave().go("continue").press(THREE)
    table.press(ONE)
    assert panels(table.go("players", "go-on").menu("undo")) == [
        ("Whale", ONE),
        ("Lion", TWO),
        ("Fox", THREE),
    ]


def test_a_fourth_piece_by_touch_is_a_win_though_the_loser_leaves_at_once(table):
    game = braintopia.game(MAZE, None, players=2).give(0, pieces=3).right(0).feel(Texture.WOOD, Texture.WOOD)
    table.resume(game).menu("players").hold(TWO)
    assert table.go("go-on").screen.title == "Fox wins!"
    assert table.go("title", "settings", "people").value_of("fox") == "1 win"


def test_a_removed_persons_records_do_not_pass_to_whoever_is_named_in_their_seat(table):
    table.resume(braintopia.game(MAZE).give(0, MAZE, pieces=3).buzz(0).do(race.Uncover())).answer(GREEN)
    table.watch().go("rematch").leave().go(
        "settings", "people", "fox", "remove", "yes", "back", "back", "continue"
    )
    table.go("same-seats").menu(
        "players", "seat-buzzer1", "new-person", "grandma", "owl", "red", "senior", "go-on"
    )
    wins = {choice.label: choice.value for choice in table.leave().go("settings", "people").screen.choices}
    assert wins["Grandma"] == "0 wins"


@pytest.mark.parametrize("leaver", [ONE, TWO, THREE])
def test_a_leavers_face_goes_from_among_the_solutions_of_an_even_race(table, leaver):
    game = braintopia.even_game(-0.9, 1.4, 1.4).turn().do(race.NobodyKnows())
    own = {BUZZERS[player]: game.lane_of(player).puzzle for player in range(3)}
    table.resume(game).menu("players").hold(leaver)
    assert table.go("go-on").name == "unanswered"
    assert {lane.puzzle for lane in table.saved.lanes} == {own[each] for each in own if each is not leaver}
    assert table.saved.phase.puzzle == table.saved.lanes[0].puzzle


def test_whoever_is_left_alone_while_answering_aloud_still_gets_a_verdict(table):
    table.resume(braintopia.game(MAZE, players=2).buzz(0)).menu("players").hold(TWO)
    assert table.go("go-on").saved.setup.table_judges
    table.answer(GREEN)
    assert table.name == "judging"
