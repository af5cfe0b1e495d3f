"""The tour's visits to a family's own touch cards."""

from dataclasses import replace

from pi_app.decks.touch_ideas import touch_ideas
from pi_app.family.touch_sets import OwnCard
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import phases
from tests.rules.braintopia.play import game
from tests.table import GREEN, ONE, WHITE

LONGEST = "Waschmaschinendeckel"


def own_touch_cards(table):
    sets = table.loop._lookout._touch_sets()
    sets.make_set("Omas Handarbeitskorb", "many")
    sets.add_card("many", OwnCard("longest", LONGEST, "🧺", sticker="0A0B0C0D"))
    for idea in touch_ideas():
        sets.add_card("many", OwnCard(idea.key, idea.name, idea.emoji))
    keys = sets.keys_in("many")

    table.go("settings", "touch_cards", "touch-set", "own-sets", "new-set", "ours", "ideas").tap(GREEN, GREEN)
    table.go("picture", "materials", "back", "back", "remove", "yes", "back", "delete", "yes")
    table.go("many", "ideas").tap(GREEN, GREEN).go("back", "borrow", "back", "cards").scan("0A0B0C0D")
    table.tap(GREEN).go("remove").home()

    for cards in (keys, keys[:10], keys[:2]):
        played = game(Kind.MAZE, None, players=6).right(0)
        played.arrange(setup=replace(played.state.setup, touch_cards=cards))
        table.resume(played).scan("C0FFEE00")
        table.scan("0A0B0C0D")
        table.tap(GREEN, ONE)
        if cards is keys:
            table.go(table.keys[-1])
        table.tap(GREEN).home()
        table.resume(played.arrange(phase=phases.Studying())).tap(WHITE).scan("0A0B0C0D")
        table.home()
    sets.delete_set("many")
