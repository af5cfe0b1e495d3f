"""Undo goes back to a person's last decision, and never unsees an answer."""

from dataclasses import replace

from pi_app.rules.quiztopia.asking import void_question
from pi_app.rules.quiztopia.moves import ConfirmEyesShut, DealQuestion, FinishLook, Move, TimeOut
from pi_app.rules.quiztopia.phases import Judging
from pi_app.rules.quiztopia.state import State


def is_decision(move: Move) -> bool:
    """Whether the state before the move is an undo step. The steps of a look only carry out a decision."""
    return not isinstance(move, DealQuestion | TimeOut | ConfirmEyesShut | FinishLook)


def rewind(earlier: State, later: State) -> State:
    """What undo returns to, from `later`. If more of the answer has been seen since, the question is void."""
    state = replace(earlier, deals=later.deals, glimpses=later.glimpses)
    if earlier.setup.players == later.setup.players:
        state = replace(state, seating=later.seating)
    turn = state.turn
    if turn is None or isinstance(state.phase, Judging) or later.glimpses.count(turn.deal) <= turn.glimpses:
        return state
    return void_question(state, turn)
