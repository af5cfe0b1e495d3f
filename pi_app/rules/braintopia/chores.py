"""What a round with the box's cards leaves the family to do."""

from dataclasses import replace

from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.box_phases import AwaitingCard, Chore
from pi_app.rules.braintopia.state import State


def awaiting_card(state: State) -> State:
    """The next round, from the phase that the last one ended in. The stack is the family's own."""
    match state.phase:
        case p.Studying():
            phase = AwaitingCard(Chore.MAKE_STACK)
        case p.GivingUp(player) if player in state.present:
            phase = AwaitingCard(Chore.DISCARD_FIFTH, player)
        case p.TouchOver(player, right=True):
            phase = AwaitingCard(Chore.TRADE_CHALLENGE, player)
        case p.TouchOver():
            phase = AwaitingCard(Chore.DISCARD_CHALLENGE)
        case p.ChoosingTexture() | p.Feeling() | p.Naming() | p.JudgingTouch():
            phase = AwaitingCard(Chore.SHUFFLE_CHALLENGE_BACK)
        case _:
            phase = AwaitingCard(Chore.DISCARD_CARD)
    return replace(state, phase=phase, stack=())
