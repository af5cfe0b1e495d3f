from dataclasses import replace

import pytest

from pi_app.family.people import Portrait
from pi_app.games.braintopia.awards import awards
from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.views import CardBack, CardFace, Cover
from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import RULEBOOK_KINDS, Level
from pi_app.puzzles.pictures import picture_list
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.texture import Texture
from pi_app.screen import display
from pi_app.views.parts import Effect
from pi_app.views.sounds import Sound
from tests.rules.braintopia.play import COLOUR, COORDINATION, DUPLICATES, FREQUENCY, MAZE, MEMORY, game
from tests.table import GREEN, ONE, RED, THREE, TWO, WHITE, FamilyTable


def challenge():
    """The first player's touch challenge."""
    return game(MAZE, None).right(0)


def test_a_press_travels_from_its_pin_to_the_lamp_the_screen_and_the_save(table):
    table.resume(game(MAZE)).race()
    assert table.wiring.lit == {ONE, TWO, THREE}
    table.wiring.drive(TWO, True)
    table.wait(0.004)
    assert table.wiring.lit == {TWO}
    assert "Whale was first!" in table.words
    assert table.saved.phase.player == 1
    assert table.sounds[-1] is Portrait.WHALE


def test_the_face_comes_one_to_two_and_a_half_seconds_after_the_turn_and_never_alike(table):
    table.resume(game())
    waits = []
    for _ in range(8):
        table.wait(0.5)
        turned = table.clock()
        table.press(GREEN)
        assert isinstance(table.screen.body.centre, Cover)
        waits.append(table.wait_for("race").clock() - turned)
        table.hold(RED)
        table.answer(GREEN)
    assert 1 <= min(waits) < max(waits) - 0.3 <= 2.25


def test_a_bouncing_switch_wins_by_a_fifth_of_a_millisecond_and_the_margin_shows(table):
    table.resume(game(MAZE)).race()
    for control, down, pause in (
        (THREE, True, 0.0002),
        (ONE, True, 0.001),
        (THREE, False, 0.002),
        (THREE, True, 0.1),
    ):
        table.wiring.drive(control, down)
        table.wait(pause)
    assert "Lion, by 0.0002 s" in table.words


def test_an_early_buzz_is_locked_out_until_left_alone_for_a_second(table):
    table.resume(game(MAZE)).answer(GREEN)
    while table.name == "get-ready":
        table.press(ONE)
    for _ in range(12):
        table.press(ONE)
    assert (table.name, table.wiring.lit) == ("race", {TWO, THREE})
    assert "Too early!" in table.words
    table.wait(1)
    assert ONE in table.wiring.lit
    table.press(ONE)
    assert table.saved.phase.player == 0


def test_a_buzzer_held_from_before_the_turn_does_not_count(table):
    table.resume(game(MAZE)).wiring.drive(ONE, True)
    table.race().wait(2)
    assert table.name == "race"


def test_whoever_sits_out_is_dark_and_masks_nobody(table):
    table.resume(game(MAZE, COLOUR).wrong(0)).race()
    assert table.wiring.lit == {TWO, THREE}
    table.wiring.drive(ONE, True)
    table.wait(0.001)
    table.press(THREE)
    assert table.saved.phase.player == 2


def test_a_head_start_lights_the_other_lamps_later(table):
    table.resume(game(MAZE, head_starts=(0, 2, 0))).race()
    table.wait(1.9)
    assert table.wiring.lit == {TWO}
    table.wait(0.15)
    assert table.wiring.lit == {ONE, TWO, THREE}


def test_a_double_tap_neither_shows_nor_judges(table):
    table.resume(game(MAZE)).race().press(ONE)
    table.press(GREEN)
    assert table.name == "answering"
    table.answer(GREEN)
    table.press(GREEN)
    assert table.name == "judging"


@pytest.mark.parametrize(("kind", "seconds"), [(MAZE, 6), (MEMORY, 12), (COORDINATION, 12)])
def test_a_chime_asks_for_the_answer_and_the_solution_never_comes_by_itself(table, kind, seconds):
    table.resume(game(kind)).race().press(ONE)
    table.wait(seconds - 0.7)
    table.answer(RED)
    assert Sound.CHIME not in table.sounds
    assert table.name == "answering"
    table.wait(0.3)
    assert table.sounds[-1] is Sound.CHIME
    table.wait(60)
    assert isinstance(table.screen.body.centre, Cover)
    table.answer(RED)
    assert table.saved.sitting_out == 0


def test_coordinations_solution_is_spelt_out(table):
    played = game(COORDINATION).buzz(0).do(moves.Uncover())
    assert played.phase.puzzle.solution.words() in table.resume(played).words


def test_the_menu_hides_the_face_and_the_card_must_be_turned_again(table):
    table.resume(game(MAZE)).race().menu("resume")
    assert isinstance(table.screen.body.centre, CardBack)
    table.race().press(ONE)
    assert table.saved.phase.seconds is None


def test_undo_asks_for_the_verdict_again_and_then_deals_a_fresh_face(table):
    table.resume(game(MAZE)).race().press(ONE)
    table.answer(GREEN)
    seen = table.screen.body.centre
    table.answer(GREEN)
    assert table.saved.players[0].held == (MAZE,)
    table.menu("undo")
    assert (table.screen.body.centre, table.saved.players[0].held) == (seen, ())
    table.menu("undo").race()
    assert table.saved.phase.puzzle.kind is MAZE
    assert table.screen.body.centre.face != seen.face


def test_the_players_own_buzzer_gives_up_a_fifth_card(table):
    table.resume(game(MAZE).give(1, MEMORY, COLOUR, DUPLICATES, FREQUENCY).right(1))
    assert table.wiring.lit == {TWO}
    table.press(ONE)
    table.press(TWO)
    table.hold(TWO)
    assert table.saved.players[1].held == (MEMORY, DUPLICATES, FREQUENCY, MAZE)


def test_the_study_lasts_thirty_seconds_and_names_a_scanned_card(table):
    table.go("braintopia").join(2).go("start")
    started = table.clock()
    table.scan(UIDS[Texture.MOSS])
    assert "This card is: Moss" in table.words
    assert table.wait_for("card-back").clock() - started == pytest.approx(30, abs=0.2)


@pytest.mark.parametrize("texture", [Texture.TEDDY, Texture.ROPE], ids=["4-byte", "7-byte"])
def test_the_tag_judges_the_touch_challenge(table, texture):
    table.resume(challenge()).scan(UIDS[texture])
    assert "Card scanned" in table.words
    table.answer(GREEN)
    table.press(ONE)
    table.choose(texture)
    assert table.saved.players[0].pieces == 1


@pytest.mark.parametrize(("seconds", "next_screen"), [(9.999, "touch-name"), (10.001, "touch-result")])
def test_a_press_that_begins_within_the_ten_seconds_counts(table, seconds, next_screen):
    table.resume(challenge()).answer(GREEN)
    table.wait(table.screen.body.centre.clock.ends_at - 10 + seconds - table.clock())
    table.press(ONE)
    assert table.name == next_screen
    assert table.sounds.count(Sound.TICK) == 9


def test_no_pick_in_twenty_seconds_is_a_miss(table):
    table.resume(challenge()).answer(GREEN)
    table.press(ONE)
    table.wait(19.5)
    assert table.name == "touch-name"
    table.wait(0.5)
    assert (table.name, table.saved.players[0].pieces) == ("touch-result", 0)


def test_with_no_reader_the_table_judges():
    with FamilyTable(reader=False) as table:
        assert "on the reader" not in table.resume(challenge()).words
        table.answer(GREEN)
        table.press(ONE)
        table.go(Texture.WOOD).answer(GREEN)
        assert table.saved.players[0].pieces == 1


def test_a_resumed_countdown_waits_for_green(table):
    table.resume(challenge().do(moves.HandOver())).wait(30)
    assert table.name == "touch-paused"
    table.answer(GREEN)
    assert table.screen.body.centre.clock.seconds == 10


def test_the_end_gives_everybody_an_award_and_offers_a_rematch(table):
    played = game(MAZE, COLOUR).right(1, 3.25).give(0, COLOUR, pieces=3).buzz(0, 1.5).do(moves.Uncover())
    table.resume(played).answer(GREEN)
    assert "Fox wins!" in table.watch().words
    assert [(place.rank, place.award) for place in table.screen.body.places] == [
        (0, "Fastest: 1.50 s"),
        (1, "Best: Maze"),
        (2, "No wrong buzz"),
    ]
    assert table.sounds[-1] is Sound.FANFARE
    assert [motion.effect for motion in table.screen.motions] == [Effect.CELEBRATE]
    chase = set()
    for _ in range(4):
        chase |= table.wiring.lit
        table.wait(0.2)
    assert chase == {ONE, TWO, THREE}
    table.choose("rematch")
    assert table.saved.phase == phases.Studying()
    assert table.leave().go("settings", "people").value_of("fox") == "1 win"


def test_set_up_reaches_the_game_and_is_offered_again(table):
    table.go("braintopia").join(2).go("level", "level", "tests", "maze", "maze", "maze", "back")
    table.go("touch-setup", "touch", "back", "catch-up", "head-starts").press(TWO)
    table.go("back", "start")
    setup = table.saved_in("braintopia").setup
    assert {trial.kind for trial in setup.trials} == set(RULEBOOK_KINDS) - {MAZE}
    assert {trial.level for trial in setup.trials} == {Level.JUNIOR}
    assert (setup.touch, setup.catch_up, setup.head_starts) == (False, True, (0, 0.5))
    table.leave().go("braintopia", "new").join(2)
    assert (table.value_of("level"), table.value_of("head-starts")) == ("Junior", "On")


def test_one_player_practises_against_their_best_time(table):
    table.resume(game(MAZE, MAZE, players=1, table_judges=True).pick_right(0, 4.0).give(0))
    assert "Best: 4.00 s" in table.words
    table.race().wait(2)
    table.press(ONE)
    (right,) = choices_for(table.saved.phase.puzzle).right
    table.wait_for("picking").go(f"option-{right}").answer(GREEN)
    assert "New best" in table.words


@pytest.mark.parametrize("players", [1, 2])
def test_whoever_races_alone_is_not_called_first(table, players):
    table.resume(game(MAZE, players=players).arrange(sitting_out=1 if players == 2 else None))
    table.race().press(ONE)
    assert table.screen.title == "Over to you, Fox!"
    assert "first" not in table.words


@pytest.mark.parametrize(("players", "said"), [(1, "solved a card in just"), (2, "was the fastest")])
def test_an_award_compares_nobody_who_played_alone(players, said):
    award = awards(game(MAZE, players=players, table_judges=True).pick_right(0, 4.0).state)[0]
    assert said in award.spoken_of("Fox")


def test_each_example_comes_once_and_can_be_switched_off(table):
    table.settings.change(examples=True)
    table.resume(game(MAZE, MAZE, COLOUR))
    seen = []
    while table.name.startswith("example"):
        seen.append(table.name)
        table.answer(GREEN)
    assert seen == ["example-racing", "example-winning", "example-maze"]
    for expected in ("card-back", "example-colour"):
        table.race().hold(RED)
        table.answer(GREEN)
        assert table.name == expected
    table.hold(RED)
    assert (table.name, table.settings.value.examples) == ("card-back", False)


def test_the_face_is_whole_in_its_first_frame_and_animation_can_be_switched_off(table):
    table.resume(game(MAZE)).answer(GREEN)
    assert table.display.scene.moves_until > table.clock()
    table.wait_for("race")
    assert isinstance(table.screen.body.centre, CardFace)
    assert table.display.scene.moves_until < table.clock()
    table.hold(WHITE)
    table.go("settings", "animation", "back", "resume").answer(GREEN)
    assert table.display.scene.moves_until < table.clock()


def test_a_won_piece_is_seen_before_the_next_cards_example(table):
    table.resume(game(MAZE, COLOUR).give(0, MAZE).buzz(0, 1.0).do(moves.Uncover()))
    table.settings.change(examples=True, examples_seen=("racing", "winning"))
    table.answer(GREEN)
    assert "wins a piece!" in table.words
    table.answer(GREEN)
    assert table.name == "example-colour"


def test_the_face_and_the_cover_are_laid_out_before_they_are_needed(table, monkeypatch):
    table.resume(game(MAZE)).answer(GREEN)
    shown, lay_out = [], display.lay_out
    monkeypatch.setattr(
        display, "lay_out", lambda screen, *rest: shown.append(screen) or lay_out(screen, *rest)
    )
    table.wait_for("race").press(TWO)
    # Only the bang, which follows the cover's first frame, and the solution that is drawn ahead.
    assert [(screen.name, getattr(screen.body.centre, "hit", None)) for screen in shown][:2] == [
        ("judging", None),
        ("answering", True),
    ]


def test_holding_white_opens_the_menu_even_if_the_face_appears_meanwhile(table):
    table.resume(game(MAZE)).answer(GREEN)
    while table.name != "race":
        table.wiring.drive(WHITE, False)
        table.wait(0.03)
        table.wiring.drive(WHITE, True)
        table.wait(0.3)
    table.wait(0.7)
    assert table.name == "menu"


@pytest.mark.parametrize(("answer", "stays_on"), [("this-game", True), ("always", False)])
def test_a_family_with_no_touch_cards_says_so_at_the_study_and_is_asked_for_how_long(table, answer, stays_on):
    table.go("braintopia").join(2).go("start").hold(RED)
    table.answer(GREEN)
    assert (table.name, table.settings.value.touch_challenges) == ("study", True)
    table.hold(RED)
    assert table.go(answer).name == "card-back"
    assert None not in table.saved_in("braintopia").stack
    assert table.settings.value.touch_challenges is stays_on


def test_a_pictures_other_names_are_on_the_screen_when_it_is_judged(table):
    played = game(DUPLICATES).buzz(0).do(moves.Uncover())
    solution = replace(played.phase.puzzle.solution, picture=picture_list()["chips"].picture)
    puzzle = replace(played.phase.puzzle, solution=solution)
    played.state = replace(played.state, phase=replace(played.phase, puzzle=puzzle))
    assert "Also right: fries, French fries" in table.resume(played).words
