"""The tour's visits to the table's judging."""

from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.setup import Trial
from tests.rules.braintopia.play import game
from tests.table import GREEN, ONE, WHITE


def judged(kind, level=Level.STANDARD, players=6, **options):
    return game(kind, players=players, trials=(Trial(kind, level),), table_judges=True, **options)


def table_judges(table):
    table.store.games.discard("braintopia")
    table.wait(1.1)
    table.go("braintopia").join(1).go("judge", "judge", "tests").home()
    table.resume(judged(Kind.COLOUR)).race().tap(ONE).wait_for("picking").go("no-idea").home()
    memory = judged(Kind.MEMORY, Level.EXPERT).buzz(0, 12.25).pick(*range(6))
    table.resume(memory).tap(GREEN).go("option-11").home()
    table.resume(judged(Kind.SEQUENCE, Level.EXPERT).buzz(0)).tap(GREEN).home()
    for wrong in (0, 12):
        last = judged(Kind.MAZE, players=1)
        for _card in range(wrong):
            last.pick_nothing(0)
        last.give(0, Kind.MAZE, pieces=3).buzz(0, 12.25)
        table.resume(last.pick(*choices_for(last.phase.puzzle).right)).tap(GREEN).watch().home()
    seen = table.settings.value.examples_seen
    for played in (judged(Kind.MAZE, touch=False), judged(Kind.MAZE, players=1), game(Kind.MAZE, players=1)):
        table.settings.change(examples=True, examples_seen=("winning", "maze"))
        table.resume(played).read_the_examples().settings.change(examples=False, examples_seen=seen)
        table.menu("rules").tap(WHITE, WHITE).home()
