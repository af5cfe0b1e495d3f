"""The tour's visits to a game with the box's cards."""

from pi_app.puzzles.kinds import Kind
from tests.rules.braintopia.real_cards import BoxGame
from tests.table import GREEN, ONE, RED, TWO, WHITE


def real_cards(table):
    table.settings.change(examples=True)
    table.resume(BoxGame(6, touch=False)).read_the_examples().tap(GREEN).hold(RED)
    table.menu("rules")
    table.home().resume(BoxGame(6, head_starts=(0, 0, 0, 0, 0, 2)).win(1, Kind.MAZE))
    table.read_the_examples().settings.change(examples=False)
    table.tap(GREEN, TWO).wait(2)
    table.drive(ONE, True)
    table.wait(0.02)
    table.press(TWO)
    table.drive(ONE, False)
    table.tap(WHITE, GREEN).wait(2)
    table.tap(TWO, GREEN, WHITE, GREEN).watch().leaf_through_the_rules()
    table.store.games.discard("braintopia")
    # Until the title has dropped its line for continuing.
    table.wait(1.1)
