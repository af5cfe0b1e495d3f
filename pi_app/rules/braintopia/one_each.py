"""The house rule that everybody gets a touch challenge before the game can end."""

from random import Random

from pi_app.rules.braintopia.setup import PIECES_TO_WIN, HowOften
from pi_app.rules.braintopia.state import CHALLENGE, State

ANSWERS_BETWEEN = 3
_ONE_SHORT = PIECES_TO_WIN - 1


def owed_now(state: State) -> int | None:
    """Who is given their challenge before the next card is taken.

    They come one at a time, and all that are left as soon as a player is one piece short.
    """
    queue, players = waiting(state), state.players
    if not queue or _harmless_challenge_is_next(state):
        return None
    if is_last_chance(state):
        return queue[0]
    # Any later, it would be for the fourth piece.
    if close := [index for index in queue if players[index].pieces == _ONE_SHORT - 1]:
        return close[0]
    answers = sum(tally.right + tally.wrong for player in players for tally in player.tallies)
    served = sum(player.challenges > 0 for player in players)
    return queue[0] if answers >= ANSWERS_BETWEEN * (served + 1) else None


def is_last_chance(state: State) -> bool:
    """Whether somebody is still waiting, though the next card may end the game."""
    return bool(waiting(state)) and any(state.players[index].pieces == _ONE_SHORT for index in state.present)


def waiting(state: State) -> list[int]:
    """Who is still owed one, in an order drawn by lot.

    Whoever could win by it comes last, or as a newcomer, not at all.
    """
    setup = state.setup
    if not setup.comes(HowOften.ONE_EACH) or not setup.challenges or state.practice:
        return []
    could_win = {index: state.players[index].pieces == _ONE_SHORT for index in state.present}
    owed = (
        index
        for index in state.present
        if not state.players[index].challenges and (index < setup.players or not could_win[index])
    )
    return sorted(owed, key=lambda index: (could_win[index], Random(f"{setup.seed}:turn:{index}").random()))


def _harmless_challenge_is_next(state: State) -> bool:
    if state.last_winner is None or state.stack[:1] != (CHALLENGE,):
        return False
    return state.players[state.last_winner].pieces < _ONE_SHORT
