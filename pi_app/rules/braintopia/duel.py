"""A lone player's race against a rival (house).

The rival is none of the state's `players`, so the game stays one for a single person in all other ways.
"""

from dataclasses import dataclass, replace
from random import Random

from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import moves as m
from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.dealing import dealt_afresh
from pi_app.rules.braintopia.events import CardWon, Missed
from pi_app.rules.braintopia.ladder import TEMPERS, Climb
from pi_app.rules.braintopia.pace import KindPace
from pi_app.rules.braintopia.rounds import Outcome
from pi_app.rules.braintopia.setup import MOST_HELD, PIECES_TO_WIN, Setup
from pi_app.rules.braintopia.stack import next_round
from pi_app.rules.braintopia.state import Duel, State

# The only player's number.
CLIMBER = 0
# Of the logarithm of a rival's times.
SPREAD = 0.25
QUICKEST_BUZZ = 0.8
GOOD_AT, BAD_AT = 0.8, 1.25
# With fewer kinds in the stack, one could pick a rival's weak spot and nothing else.
FEWEST_KINDS_FOR_QUIRKS = 4
# A newcomer's first card has the rival twice as slow, and that wears off over so many cards.
GENTLE_CARDS = 6
# Of the time that the rival still needed, when a power cut has hidden how much of it had passed.
LOST_SHARE = 0.5


@dataclass(frozen=True, slots=True)
class RivalPlan:
    """What the rival will do with a card: buzz so many `seconds` after its face, and be `right` or not."""

    seconds: float
    right: bool


def first_duel(setup: Setup) -> Duel | None:
    return Duel(setup.rival, setup.entrants[CLIMBER].climb) if setup.rival else None


def quirk(state: State, kind: Kind) -> float:
    """What the rival's time is multiplied by for being good or bad at this kind."""
    if not state.duel or len(state.setup.trials) < FEWEST_KINDS_FOR_QUIRKS:
        return 1.0
    temper = TEMPERS[state.duel.rival]
    return {temper.good_at: GOOD_AT, temper.bad_at: BAD_AT}.get(kind, 1.0)


def plan_for(state: State, kind: Kind) -> RivalPlan | None:
    """None if no rival races. It follows from the seed and the earlier cards, so no press can change it."""
    duel = state.duel
    if duel is None or duel.sits_out:
        return None
    random = Random(f"rival/{state.setup.seed}/{state.shuffles}/{len(state.stack)}")
    temper, pace = TEMPERS[duel.rival], _pace_at(state, duel, kind)
    gentleness = 1 + max(0.0, 1 - duel.climb.pace.cards / GENTLE_CARDS)
    usual = min(pace.seconds, pace.proven * temper.patience) * temper.slowness * quirk(state, kind)
    seconds = max(QUICKEST_BUZZ, usual * gentleness * random.lognormvariate(0, SPREAD))
    return RivalPlan(round(seconds - duel.thought, 3), random.random() >= temper.errs)


def play_rival(state: State, move: m.Move) -> Outcome | None:
    """The moves that a rival makes, or makes different. None for all others."""
    duel = state.duel
    if duel is None:
        return None
    match state.phase, move:
        case p.Racing(puzzle), m.RivalBuzz() if plan := plan_for(state, puzzle.kind):
            pace = _pace_at(state, duel, puzzle.kind)
            state = state if duel.thought else _learn(state, duel, pace.after_being_beaten(plan.seconds))
            return replace(state, phase=p.RivalAnswered(puzzle, plan.right)), ()
        # A pass that cost nothing would keep from the rival every card that it needs.
        case p.Racing(puzzle), m.NobodyKnows() if plan := plan_for(state, puzzle.kind):
            return replace(state, phase=p.RivalAnswered(puzzle, plan.right)), ()
        case p.Racing(puzzle), m.BreakOff(seconds):
            return _broken_off(state, duel, puzzle, seconds), ()
        case p.RivalAnswered(puzzle, False), m.Next():
            missed = replace(duel, sits_out=True, thought=0.0)
            return next_round(replace(state.discard(puzzle.kind), duel=missed)), ()
        case p.RivalAnswered(puzzle), m.Next():
            return _take(state, duel, puzzle.kind), ()
        case p.RivalUnopposed(kind), m.Next():
            return _take(state, duel, kind), ()
    return None


def followed(before: State, outcome: Outcome) -> Outcome:
    """What a move of the player's means for the duel."""
    state, events = outcome
    duel = state.duel
    if duel is None:
        return outcome
    if isinstance(state.phase, p.Won):
        duel = replace(duel, climb=duel.climb.followed_by(Climb(duel.rival, duel.climb.pace)))
    if not (isinstance(state.phase, p.Unanswered) or any(isinstance(e, CardWon | Missed) for e in events)):
        return replace(state, duel=duel), events
    raced = not (duel.sits_out or duel.thought)
    duel = replace(duel, sits_out=False, thought=0.0)
    state = replace(state, duel=duel)
    match before.phase, state.phase:
        case p.Picked(puzzle, _, float(seconds), right=True), _ if raced:
            state = _learn(state, duel, _pace_at(state, duel, puzzle.kind).after_answer(seconds))
        case p.Picked(right=False), p.Dealing(kind):
            state = replace(state, phase=p.RivalUnopposed(kind))
    return state, events


def rival_steps_aside(state: State) -> State:
    """Its cards are discarded, with any that it was about to get."""
    if state.duel is None:
        return state
    state = replace(state.discard(*state.duel.held), duel=None, setup=replace(state.setup, rival=None))
    match state.phase:
        case p.RivalAnswered(puzzle):
            return next_round(state.discard(puzzle.kind))
        case p.RivalUnopposed(kind):
            return replace(state, phase=p.Dealing(kind))
    return state


def _broken_off(state: State, duel: Duel, puzzle: Puzzle, seconds: float | None) -> State:
    """With a new face, nothing is solved in a pause. As the rival keeps its lead, nothing is dodged."""
    plan = plan_for(state, puzzle.kind)
    if plan is None:
        return dealt_afresh(state)
    spent = plan.seconds * LOST_SHARE if seconds is None else seconds
    if round(plan.seconds - spent, 2) <= 0:
        return replace(state, phase=p.RivalAnswered(puzzle, plan.right))
    return dealt_afresh(replace(state, duel=replace(duel, thought=round(duel.thought + spent, 3))))


def _take(state: State, duel: Duel, kind: Kind) -> State:
    """Of five cards, the rival gives up the one that it has held longest."""
    held = (*duel.held, kind)
    gone = (kind, kind) if kind in duel.held else held[:-MOST_HELD]
    kept = tuple(each for each in held if each not in gone)
    duel = replace(duel, held=kept, pieces=duel.pieces + (kind in duel.held), thought=0.0)
    state = state.with_player(CLIMBER, replace(state.players[CLIMBER], streak=0))
    state = replace(state.discard(*gone), duel=duel)
    return replace(state, phase=p.RivalWon()) if duel.pieces >= PIECES_TO_WIN else next_round(state)


def _pace_at(state: State, duel: Duel, kind: Kind) -> KindPace:
    return duel.climb.pace.at(kind, state.setup.level_of(kind))


def _learn(state: State, duel: Duel, learnt: KindPace) -> State:
    climb = replace(duel.climb, pace=duel.climb.pace.knowing(learnt))
    return replace(state, duel=replace(duel, climb=climb))
