"""The tour's visits to how often touch challenges come, and to the game of touch alone."""

from dataclasses import replace

from pi_app.rules.braintopia import moves
from pi_app.rules.braintopia.setup import Variant
from pi_app.rules.braintopia.touch_only import turns_each
from pi_app.rules.texture import Texture
from tests.rules.braintopia.play import game
from tests.table import GREEN, RED


def last_turn(*stars):
    """The first player has the last turn of a game, with these stars so far."""
    table = game(players=len(stars), variant=Variant.TOUCH)
    turns = turns_each(table.state)
    return table.arrange(
        players=tuple(
            replace(player, pieces_felt=count, challenges=turns - (index == 0))
            for index, (player, count) in enumerate(zip(table.players, stars, strict=True))
        )
    )


def touch_often(table):
    table.store.games.discard("braintopia")
    table.wait(1.1)
    table.go("braintopia").join(6).go("touch-setup", "how-often", "how-often", "back")
    table.go("touch-setup", "how-often").home()
    table.settings.change(examples=True)
    table.resume(last_turn(7)).read_the_examples().menu("skip", "back", "resume").leaf_through_the_rules()
    table.settings.change(examples=False)
    table.resume(last_turn(7).do(moves.HandOver(), moves.Know())).tap(GREEN, RED, GREEN).home()
    table.resume(game(players=6, variant=Variant.TOUCH).feel(Texture.WOOD, Texture.MOSS)).tap(GREEN).home()
    for stars in ((1, 2, 1, 0, 0, 1), (4, 5)):
        table.resume(last_turn(*stars).feel(Texture.WOOD, Texture.WOOD)).tap(GREEN).home()
