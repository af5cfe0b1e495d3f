from random import Random

import pytest

from pi_app.flows.flow import QUIET_SECONDS
from pi_app.games.braintopia.awards import awards
from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.words import kind_name
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.events import CardWon, PieceWon
from pi_app.rules.texture import Texture
from pi_app.views.sounds import Music, Sound
from tests.rules.braintopia.play import COLOUR, MAZE, MEMORY, game, random_move
from tests.table import GREEN, ONE, RED, THREE, TWO


def to_be_judged(played, player=0):
    return played.buzz(player, 2.0).do(moves.Uncover())


def test_a_won_card_has_its_moment_with_the_winners_lamp_and_then_the_next_card_comes(table):
    table.resume(to_be_judged(game(MAZE, COLOUR), 1)).answer(GREEN)
    assert (table.screen.title, table.sounds[-1]) == ("Whale wins the card!", Sound.RIGHT)
    assert table.saved.players[1].held == (MAZE,), "it is saved before it is shown"
    lit, started = set(), table.clock()
    while table.name == "prize":
        lit.add(table.lit)
        table.wait(0.1)
    assert lit == {frozenset([TWO]), frozenset()}
    assert (table.name, table.clock() - started) == ("card-back", pytest.approx(1.5, abs=0.2))


def test_a_pair_fuses_and_the_streak_and_the_match_point_are_cheered_in_turn(table):
    hot = game(MEMORY, COLOUR, MAZE, COLOUR).right(0).right(0).give(0, MAZE, COLOUR, pieces=2)
    table.resume(to_be_judged(hot)).sounds.clear()
    table.answer(GREEN)
    assert [cheer.text for cheer in table.screen.body.centre.cheers] == ["3 in a row!", "Match point!"]
    table.watch()
    assert table.sounds[-4:] == [Sound.RIGHT, Sound.PIECE, Sound.STREAK, Sound.MATCH_POINT]
    assert ("Match point!" in table.words, table.screen.music) == (True, Music.TENSION)


def test_three_pieces_and_no_card_are_no_match_point(table):
    assert "Match point" not in table.resume(game(MAZE).give(0, pieces=3)).words


def test_a_streak_ends_with_a_wrong_answer_or_another_players_card():
    played = game(*list(Kind)[:6]).right(0).right(0).wrong(1).nobody_knows()
    assert played.players[0].streak == 2
    assert [player.streak for player in played.right(2).players] == [0, 0, 1]
    assert [(player.streak, player.longest_streak) for player in played.wrong(2).players] == [
        (0, 2),
        (0, 0),
        (0, 1),
    ]


@pytest.mark.parametrize("verdict", [GREEN, RED])
def test_those_who_press_on_wait_no_longer_for_a_moment(table, verdict):
    """Release 1 asked for one quiet between the verdict and turning the next card."""
    table.resume(to_be_judged(game(MAZE, COLOUR))).answer(verdict)
    table.press(GREEN)
    assert table.name in ("prize", "miss"), "a double tap skips nothing"
    table.wait(QUIET_SECONDS)
    table.press(GREEN)
    table.press(GREEN)
    assert table.name == "get-ready"


def test_a_card_that_comes_by_itself_is_not_turned_by_a_press_meant_for_the_prize(table):
    table.resume(to_be_judged(game(MAZE, COLOUR))).answer(GREEN)
    table.watch().press(GREEN)
    assert table.name == "card-back"


def test_undo_in_the_middle_of_a_prize_takes_it_back(table):
    table.resume(to_be_judged(game(MAZE, COLOUR))).answer(GREEN)
    assert (table.menu("undo").name, table.saved.players[0].held) == ("judging", ())


def test_the_music_is_silent_for_the_answer_and_while_a_texture_is_felt(table):
    table.resume(game(MAZE, None)).race()
    assert table.screen.music is Music.BRAINTOPIA
    heard = []
    for control in (THREE, GREEN, GREEN, GREEN, GREEN, GREEN, THREE):
        table.answer(control)
        heard.append((table.name, table.screen.music))
    assert heard == [
        ("answering", Music.SILENCE),
        ("judging", Music.SILENCE),
        ("prize", Music.BRAINTOPIA),
        ("touch-call", Music.TENSION),
        ("touch-choose", Music.TENSION),
        ("touch-feel", Music.SILENCE),
        ("touch-name", Music.TENSION),
    ]


def test_a_touch_card_that_is_laid_down_during_the_call_counts(table):
    table.resume(to_be_judged(game(MAZE, None))).answer(GREEN)
    table.wait_for("touch-call").wiring.present(UIDS[Texture.WOOD])
    table.wait(5)
    assert (table.name, table.saved.phase.texture) == ("touch-choose", Texture.WOOD)


def test_with_less_motion_the_prize_is_still_shown_but_nothing_moves_or_blinks(table):
    table.settings.change(animation=False)
    table.resume(to_be_judged(game(MAZE, COLOUR))).answer(GREEN)
    assert (table.name, table.lit) == ("prize", set())
    assert table.display.scene.moves_until < 0


def test_the_silence_lasts_after_the_time_to_answer_is_up(table):
    table.resume(game(MAZE)).race().press(ONE)
    table.wait(15)
    assert (table.name, table.screen.music) == ("answering", Music.SILENCE)


@pytest.mark.parametrize("seed", range(40))
def test_every_award_is_true_of_the_game_as_an_onlooker_noted_it(seed):
    random = Random(seed)
    played, log = game(players=random.randint(1, 6), seed=seed), []
    while not isinstance(played.phase, phases.Won):
        before, move = played.phase, random_move(played, random)
        played.do(move)
        if isinstance(before, phases.Answering | phases.Judging) and not isinstance(move, moves.Uncover):
            right = any(isinstance(event, CardWon) for event in played.events)
            log.append((before.player, before.puzzle.kind, right, before.seconds))
        elif played.events and isinstance(played.events[0], PieceWon):
            log.append((played.events[0].player, None, True, None))
    given = awards(played.state)
    assert set(given) == set(played.present)
    for player, award in given.items():
        assert award.words in true_of(player, log)


def true_of(player, log):
    races = [each for each in log if each[1]]
    own, won = [each for each in races if each[0] == player], [each for each in races if each[2]]
    cards = sum(right for _, _, right, _ in own)
    yield from ("Magic fingers" for who, kind, _, _ in log if (who, kind) == (player, None))
    if timed := sorted((seconds, who) for who, _, _, seconds in won if seconds is not None):
        yield from (f"Fastest: {seconds:.2f} s" for seconds, who in timed[:1] if who == player)
    for kind in Kind:
        winners = [who for who, its_kind, _, _ in won if its_kind is kind]
        if all(winners.count(player) > winners.count(other) for other in range(7) if other != player):
            yield f"Best: {kind_name(kind)}"
    run = 0
    for who, _, right, _ in races:
        run = run + 1 if (who, right) == (player, True) else 0 if right or who == player else run
        yield f"{run} in a row!"
    yield f"{cards} card{'s' * (cards != 1)} won"
    yield "First to buzz once" if len(own) == 1 else f"First to buzz {len(own)} times"
    if cards == len(own):
        yield "Every buzz right" if own else "No wrong buzz"
