"""Has the bot set Braintopia up from its menu in each of its ways, so that it comes by all of the screens."""

from pi_app.games.braintopia.usual import UsualBraintopia, usual_braintopia
from pi_app.rules.braintopia.ladder import LADDER
from pi_app.rules.braintopia.setup import Variant
from pi_app.simulation.bot import Bot
from pi_app.simulation.table import Table

# The variant, and whether our own kinds are mixed in and the table judges.
WAYS = ((Variant.SCREEN, False), (Variant.SCREEN, True), (Variant.BOX, False), (Variant.TOUCH, False))


def set_up(bot: Bot, table: Table, variant: Variant, our_own: bool) -> None:
    def usual() -> UsualBraintopia:
        return usual_braintopia(table.store.documents).value

    bot.play("braintopia", until="braintopia-setup")
    while usual().variant is not variant:
        table.choose("variant")
    if variant is Variant.SCREEN and usual().table_judges_groups != our_own:
        for key in ("judge", "tests", "our-own", "back"):
            table.choose(key)
    table.choose("start")


def race_a_rival(table: Table) -> None:
    """At a table where nobody has sat yet."""
    bot = Bot(table, 0, players=1)
    bot.play("braintopia", until="braintopia-setup")
    table.choose("rivals")
    table.choose(LADDER[0])
    while table.screen.name not in ("rival-won", "rival-beaten"):
        bot.step("braintopia")
