"""The ladder and the race against a rival, played at the table."""

from dataclasses import replace

import pytest

from pi_app.family.people import Portrait
from pi_app.games.braintopia.rivals import CHARACTERS
from pi_app.games.braintopia.scorebook import BraintopiaResult
from pi_app.games.braintopia.session import BraintopiaSave
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.duel import plan_for
from pi_app.rules.braintopia.ladder import Rival
from pi_app.views.words.people import badge_of
from tests.rules.braintopia.duels import duel, duel_in_which, plan
from tests.rules.braintopia.play import COLOUR, MAZE
from tests.table import GREEN, ONE, SEATS, FamilyTable


def seconds_of(state):
    return plan_for(state, state.phase.puzzle.kind).seconds


def finish(table, won):
    """Ends the game on screen by way of its save, with the last card about to be given."""
    step = table.leave().store.games.load("braintopia", BraintopiaSave)
    game = duel(MAZE).arrange(setup=step.snapshot.state.setup, duel=step.snapshot.state.duel)
    if won:
        game.give(0, MAZE, pieces=3).buzz(0, 2.0).pick(*game.phase.choices.right)
    else:
        game.arrange(duel=replace(game.duel, pieces=3, held=(MAZE,)))
        game.arrange(phase=phases.RivalAnswered(game.phase.puzzle, True))
    table.resume(game, step.snapshot.seats, step.game_id).answer(GREEN)
    return table.watch()


def test_no_player_can_have_a_rivals_picture():
    pictures = {badge_of(replace(SEATS[0].person, portrait=each)).emoji for each in Portrait}
    assert len({character.emoji for character in CHARACTERS.values()} - pictures) == len(Rival)


@pytest.mark.parametrize("people", [None, []], ids=["person", "guest"])
def test_a_loss_offers_another_go_and_a_win_opens_the_next_rung(people):
    with FamilyTable(people=people) as table:
        assert table.go("braintopia").join(1).go("rivals").keys == ["snail", "back"]
        assert table.go("snail").name == "rival-greeting"
        assert finish(table.watch(), won=False).name == "rival-won"
        assert finish(table.go("rematch").watch(), won=True).name == "rival-beaten"
        assert (table.go("ladder").keys, table.screen.cursor) == (["snail", "sloth", "back"], 1)
        results = table.store.games.results("braintopia", BraintopiaResult)
        assert [(each.winner, each.handicaps, bool(each.climbs)) for each in results] == [
            (None, {}, people is None)
        ] * 2
        table.go("back", "settings", "people")
        assert ("Rivals beaten: 1 of 8." in table.screen.choices[0].detail) == (people is None)
        table.go("back", "back", "braintopia").join(1).go("start").leave()
        assert table.saved_in("braintopia").setup.entrants[0].climb.beaten is Rival.SNAIL


@pytest.mark.parametrize(("off", "phase"), [(-0.005, phases.Picking), (0.005, phases.RivalAnswered)])
def test_the_stamp_of_a_press_decides_however_late_it_is_read(off, phase):
    with FamilyTable() as table:
        game = duel(MAZE)
        table.resume(game).race()
        due = table.screen.motions[0].started + plan(game).seconds
        table.clock.set(due + off)
        table.drive(ONE, True)
        table.clock.advance(0.8)
        table.wait(0.01)
        assert isinstance(table.saved.phase, phase)


def test_a_pause_is_no_time_to_think_and_there_is_no_undo():
    with FamilyTable() as table:
        game = duel(MAZE)
        table.resume(game).race().wait(1)
        assert "undo" not in table.menu().keys
        table.go("resume")
        assert table.saved.phase.puzzle != game.phase.puzzle
        assert seconds_of(table.saved) < plan(game).seconds - 1


def test_a_power_cut_in_a_race_is_no_fresh_start():
    with FamilyTable() as table:
        game = duel(MAZE).turn()
        assert table.resume(game).name == "card-back"
        assert seconds_of(table.saved) == pytest.approx(plan(game).seconds / 2, abs=0.01)


def test_the_rival_plays_its_card_and_one_that_is_sat_out_takes_no_race():
    with FamilyTable() as table:
        table.resume(duel_in_which(True, MAZE)).race()
        assert [panel.thinking for panel in table.screen.body.panels] == [False, True]
        table.wait_for("rival-answer").answer(GREEN)
        assert table.watch().screen.body.panels[1].held == (MAZE,)
        table.leave().resume(duel(MAZE, COLOUR).pick_nothing(0))
        assert (table.name, table.saved.duel.held) == ("rival-prize", (COLOUR,))
