"""When each buzzer comes alive."""

from pi_app.rules.braintopia.state import State

SECONDS_PER_PIECE_BEHIND = 1.0


def delays(state: State) -> dict[int, float]:
    """Seconds from the first face to each racer's buzzer. Somebody always starts at once."""
    if state.lanes:
        return dict(sorted((player, lane.wait) for lane in state.lanes for player in lane.players))
    starts = {player: _head_start(state, player) for player in state.racers}
    return {player: max(starts.values()) - start for player, start in starts.items()}


def _head_start(state: State, player: int) -> float:
    setup = state.setup
    behind = max(state.players[other].pieces for other in state.present) - state.players[player].pieces
    return state.head_starts[player] + (behind * SECONDS_PER_PIECE_BEHIND if setup.catch_up else 0.0)
