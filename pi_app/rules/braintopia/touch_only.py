"""The house game of touch alone: everybody feels in turn, and each right card is a star."""

from dataclasses import replace

from pi_app.rules.braintopia.phases import ChoosingTexture, Feeling, JudgingTouch, Naming, Won
from pi_app.rules.braintopia.setup import MOST_PLAYERS
from pi_app.rules.braintopia.state import State

# By the number of players, for a game of about five minutes.
TURNS_EACH = {1: 8, 2: 5, 3: 3, 4: 2, 5: 2, 6: 2}


def stars(state: State, player: int) -> int:
    return state.players[player].pieces_felt


def turns_each(state: State) -> int:
    """Newcomers shorten the game, but never to fewer turns than somebody has had."""
    feeling = isinstance(state.phase, ChoosingTexture | Feeling | Naming | JudgingTouch)
    at_it = getattr(state.phase, "player", None) if feeling else None
    begun = (state.players[index].challenges + (index == at_it) for index in state.present)
    return max(TURNS_EACH[min(len(state.players), MOST_PLAYERS)], *begun)


def turns_left(state: State, player: int) -> int:
    """One that is under way counts."""
    return turns_each(state) - state.players[player].challenges


def winners(state: State) -> tuple[int, ...]:
    most = max(stars(state, index) for index in state.present)
    return tuple(index for index in state.present if stars(state, index) == most)


def next_turn(state: State) -> State:
    """Whoever has had the fewest goes next, so a newcomer catches up. `Won` names just one winner."""
    # The turn that was under way is over, however it ended.
    ended = replace(state, phase=Won(winners(state)[0]))
    player = min(state.present, key=lambda index: state.players[index].challenges)
    if not turns_left(ended, player):
        return ended
    return replace(state, phase=ChoosingTexture(player), extra_challenge=True)
