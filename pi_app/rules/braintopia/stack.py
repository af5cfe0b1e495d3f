"""The stack in the middle of the table."""

from dataclasses import replace
from random import Random

from pi_app.rules.braintopia.chores import awaiting_card
from pi_app.rules.braintopia.one_each import owed_now
from pi_app.rules.braintopia.phases import ChoosingTexture, Dealing, Won
from pi_app.rules.braintopia.setup import CARDS_OF_KIND, PIECES_TO_WIN, Setup, Variant
from pi_app.rules.braintopia.state import CHALLENGE, Card, State
from pi_app.rules.braintopia.touch_only import next_turn


def full_deck(setup: Setup) -> tuple[Card, ...]:
    if setup.variant is not Variant.SCREEN:
        return ()
    tests = (trial.kind for trial in setup.trials for _ in range(CARDS_OF_KIND[trial.kind]))
    return (*tests, *[CHALLENGE] * setup.challenges)


def shuffled(state: State) -> State:
    cards = list(state.stack)
    Random(f"{state.setup.seed}:{state.shuffles}").shuffle(cards)
    return replace(state, stack=tuple(cards), shuffles=state.shuffles + 1)


def next_round(state: State) -> State:
    """Ends the game if a brain is complete, and otherwise takes the next card that can be played."""
    if state.setup.variant is Variant.TOUCH:
        return next_turn(state)
    for index, player in enumerate(state.players):
        if player.pieces >= PIECES_TO_WIN:
            return replace(state, phase=Won(index))
    state = replace(state, resting=(), lanes=(), extra_challenge=False)
    # It takes somebody else to hand a touch card over.
    if state.practice or state.last_winner not in state.present:
        state = replace(state, last_winner=None)
    if state.setup.variant is Variant.BOX:
        return awaiting_card(state)
    if (owed := owed_now(state)) is not None:
        # The last card's winner keeps their claim to a challenge on top of the stack.
        return replace(state, phase=ChoosingTexture(owed), extra_challenge=True)
    unplayable: set[Card] = {*state.left_out, *([CHALLENGE] if state.last_winner is None else [])}
    while not state.stack or state.stack[0] in unplayable:
        if all(card in unplayable for card in state.stack):
            state = replace(state, stack=state.stack + state.discards, discards=())
        state = shuffled(state)
    card, challenger = state.stack[0], state.last_winner
    state = replace(state, stack=state.stack[1:], last_winner=None)
    if card is not None:
        return replace(state, phase=Dealing(card))
    assert challenger is not None
    return replace(state, phase=ChoosingTexture(challenger))
