"""The tour's visit to the ladder of rivals."""

from dataclasses import replace

from pi_app.rules.braintopia import moves
from pi_app.rules.braintopia.ladder import Rival
from tests.rules.braintopia.duels import duel, duel_in_which, settled
from tests.rules.braintopia.play import COLOUR, DUPLICATES, FREQUENCY, MAZE, MEMORY
from tests.table import GREEN, ONE, TWO


def rivals(table):
    seen = ("picking-alone", "winning")
    table.settings.change(examples=True, examples_seen=seen)
    table.resume(duel(MAZE)).wait(4)
    table.home().settings.change(examples=False)
    full = {"rival": Rival.RACCOON, "held": (MEMORY, COLOUR, DUPLICATES, FREQUENCY), "pieces": 3}
    table.resume(duel_in_which(True, MAZE, pace=settled(1.0), **full), game_id="rival-1").tap(GREEN)
    table.wait_for("rival-buzz").press(ONE)
    table.wait_for("rival-answer").tap(GREEN).watch().leaf_through_the_rules()
    table.resume(duel_in_which(False, MAZE, **full).turn().do(moves.RivalBuzz())).tap(GREEN).watch()
    table.menu("players").tap(TWO).go("go-on").home()
    table.resume(duel(MAZE, MEMORY, **full).pick_nothing(0), game_id="rival-2").watch()
    for rival in (Rival.HEDGEHOG, Rival.WIZARD):
        last = duel(MAZE, rival=rival).give(0, MAZE, pieces=3).buzz(0, 2.0)
        last.pick(*last.phase.choices.right)
        last.arrange(duel=replace(last.duel, pieces=2))
        table.home().resume(last, game_id=rival).tap(GREEN).watch().go("ladder").wait(1.2)
    table.go("wizard").home().go("settings", "people")
