"""Bringing a lost building back: with Cast, or by paying a district challenge's price."""

from dataclasses import replace

from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.events import BuildingReturned, Outcome
from pi_app.rules.quiztopia.moves import BuyBack, PlayCast, Rescue
from pi_app.rules.quiztopia.state import State


def lost_required(state: State) -> tuple[Category, ...]:
    return tuple(building for building in state.setup.required if building in state.buildings.lost)


def can_buy_back(state: State) -> bool:
    """Paying must leave a card in the holder, or the building could never be played."""
    return not state.bought_back and 0 < state.setup.buy_back < state.cards_left


def district_beyond_recovery(state: State) -> bool:
    return len(lost_required(state)) > (Help.CAST in state.help.open) + can_buy_back(state)


def allows_rescue(state: State, move: Rescue) -> bool:
    if move.building not in state.buildings.lost or state.cards_left == 0:
        return False
    if isinstance(move, BuyBack):
        return move.building in state.setup.required and can_buy_back(state)
    if Help.CAST not in state.help.open:
        return False
    # Spending Cast elsewhere while the district depends on it would lose the game on the spot.
    return move.building in state.setup.required or len(lost_required(state)) <= can_buy_back(state)


def rescues(state: State) -> tuple[Rescue, ...]:
    lost = state.buildings.lost
    moves: list[Rescue] = [*map(PlayCast, lost), *map(BuyBack, lost)]
    return tuple(move for move in moves if allows_rescue(state, move))


def apply_rescue(state: State, move: Rescue) -> Outcome:
    state = replace(state, buildings=state.buildings.moved(move.building, Standing.DARK))
    if isinstance(move, PlayCast):
        state = replace(state, help=state.help.after_playing(Help.CAST))
    else:
        state = replace(state, cards_left=state.cards_left - state.setup.buy_back, bought_back=True)
    return state, (BuildingReturned(move.building),)
