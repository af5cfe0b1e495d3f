"""Which faces a card needs, and laying them out."""

from dataclasses import replace

from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.even_race import plan_lanes
from pi_app.rules.braintopia.phases import Dealing, FaceDown, Racing
from pi_app.rules.braintopia.state import Lane, State


def levels_wanted(state: State, kind: Kind, most_lanes: int) -> tuple[Level, ...]:
    if not state.setup.even:
        return (state.setup.level_of(kind),)
    return tuple(plan.level for plan in plan_lanes(state, kind, most_lanes))


def deal(state: State, kind: Kind, puzzles: tuple[Puzzle, ...]) -> State | None:
    """None unless they are the faces that were wanted."""
    wanted = [(kind, level) for level in levels_wanted(state, kind, len(puzzles))]
    if [(puzzle.kind, puzzle.level) for puzzle in puzzles] != wanted:
        return None
    plans = plan_lanes(state, kind, len(puzzles)) if state.setup.even else ()
    lanes = tuple(Lane(puzzle, plan.players, plan.wait) for puzzle, plan in zip(puzzles, plans, strict=False))
    return replace(state, phase=FaceDown(puzzles[0]), lanes=lanes)


def dealt_afresh(state: State) -> State:
    """A card that nobody has buzzed on gets new faces, as the old ones may have been seen."""
    if isinstance(state.phase, FaceDown | Racing):
        return replace(state, phase=Dealing(state.phase.puzzle.kind), lanes=())
    return state
