"""Joining late, leaving early and skipping a turn: all house rulings.

None of them touches the city, the goal or the question cards, so a game that could be won still can.
"""

from dataclasses import replace

from pi_app.rules.quiztopia import phases
from pi_app.rules.quiztopia.asking import void_question
from pi_app.rules.quiztopia.campaign import FIRST_TIP_CARDS
from pi_app.rules.quiztopia.moves import Regroup, SkipTurn, TableMove
from pi_app.rules.quiztopia.setup import MOST_PLAYERS, with_entrants
from pi_app.rules.quiztopia.state import State


def allows_table_move(state: State, move: TableMove) -> bool:
    if isinstance(move, SkipTurn):
        # Not after the question is seen, and not every time: the best player would answer them all.
        may_skip = not state.solo and state.active not in state.skipped
        return may_skip and isinstance(state.phase, phases.ChoosingBuilding)
    everyone = set(range(len(move.entrants)))
    fits = len(everyone) >= state.setup.players and set(move.away) <= everyone
    return fits and 0 < len(everyone - set(move.away)) <= MOST_PLAYERS and state.ending is None


def apply_table_move(state: State, move: TableMove) -> State:
    if isinstance(move, SkipTurn):
        return replace(state, active=state.next_player, skipped=(*state.skipped, state.active))
    return _with_tips(_regroup(state, move))


def _regroup(state: State, move: Regroup) -> State:
    unseated = (player for player in range(len(move.entrants)) if player not in state.seating)
    seating = (*state.seating, *unseated) if state.seating else ()
    state = replace(state, setup=with_entrants(state.setup, move.entrants), away=move.away, seating=seating)
    phase, has_left = state.phase, state.active in state.away
    # An answer that has been given is still judged.
    if isinstance(phase, phases.Judging):
        return state
    if state.turn and (has_left or _look_is_spoilt(state)):
        return void_question(state, state.turn)
    return replace(state, active=state.next_player) if has_left else state


def _look_is_spoilt(state: State) -> bool:
    if isinstance(state.phase, phases.ShuttingEyes | phases.Looking):
        return state.phase.looker not in state.reading_mates
    return isinstance(state.phase, phases.NamingLooker) and not state.reading_mates


def _with_tips(state: State) -> State:
    """The campaign is played by the expert rules, so they begin when a solo player gets company."""
    if not state.setup.city or state.setup.expert or state.solo:
        return state
    state = replace(state, setup=replace(state.setup, tip_cards=FIRST_TIP_CARDS), tips_active=FIRST_TIP_CARDS)
    if isinstance(state.phase, phases.OnQuestion):
        turn = replace(state.phase.turn, tips_at_deal=FIRST_TIP_CARDS)
        return replace(state, phase=replace(state.phase, turn=turn))
    return state
