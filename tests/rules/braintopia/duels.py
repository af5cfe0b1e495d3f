"""A race against a rival that tests can set up in a few words."""

from dataclasses import replace

from pi_app.puzzles.kinds import RULEBOOK_KINDS, Level
from pi_app.rules.braintopia.duel import plan_for
from pi_app.rules.braintopia.ladder import LADDER, Climb, Rival
from pi_app.rules.braintopia.pace import KindPace, SolvingPace
from pi_app.rules.braintopia.setup import Entrant
from tests.rules.braintopia.play import game


def settled(seconds):
    return SolvingPace(
        tuple(KindPace(kind, Level.STANDARD, seconds, seconds, 20, 10) for kind in RULEBOOK_KINDS)
    )


def duel(*top, rival=Rival.SNAIL, pace=None, seed=1, **rivals_side):
    """Against the next rival on the ladder, for a player who takes 5 s."""
    climb = Climb(LADDER[rival.rung - 2] if rival.rung > 1 else None, pace or settled(5.0))
    table = game(*top, players=1, seed=seed, entrants=(Entrant(climb=climb),), table_judges=True, rival=rival)
    return table.arrange(duel=replace(table.duel, **rivals_side))


def plan(table):
    return plan_for(table.state, table.phase.puzzle.kind)


def duel_in_which(right, *top, **options):
    """The rival's first answer would be right, or wrong."""
    tables = (duel(*top, seed=seed, **options) for seed in range(200))
    return next(table for table in tables if plan(table).right is right)
