"""How a test or a touch challenge ends."""

from dataclasses import replace

from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.even_race import learn
from pi_app.rules.braintopia.events import CardWon, Event, Missed, PieceWon
from pi_app.rules.braintopia.phases import GivingUp, TouchOver
from pi_app.rules.braintopia.setup import MOST_HELD, Variant
from pi_app.rules.braintopia.stack import next_round
from pi_app.rules.braintopia.state import CHALLENGE, Player, State

Outcome = tuple[State, tuple[Event, ...]]


def win_card(state: State, index: int, kind: Kind, seconds: float | None) -> Outcome:
    state = learn(state, index)
    player = _answered(state, index, kind, True, seconds)
    others = tuple(replace(other, streak=0) for other in state.players)
    state = replace(state, players=others, sitting_out=None, last_winner=index)
    if kind in player.held:
        player = replace(player, held=_without(player.held, kind), pieces=player.pieces + 1)
        state = state.with_player(index, player).discard(kind, kind)
        return next_round(state), (CardWon(index, kind), PieceWon(index))
    state = state.with_player(index, replace(player, held=(*player.held, kind)))
    full = len(state.players[index].held) > MOST_HELD
    return replace(state, phase=GivingUp(index)) if full else next_round(state), (CardWon(index, kind),)


def win_on_trust(state: State, index: int, kind: Kind, seconds: float | None) -> Outcome:
    """A spoken answer. Alone, nobody has heard it, so it sets no time."""
    if state.practice:
        state, seconds = (
            state.with_player(index, replace(state.players[index], judged_own_answers=True)),
            None,
        )
    return win_card(state, index, kind, seconds)


def lose_card(state: State, index: int, kind: Kind) -> State:
    state = state.with_player(index, _answered(state, index, kind, False, None)).discard(kind)
    return replace(state, sitting_out=None if state.practice else index)


def give_up(state: State, index: int, kind: Kind) -> State:
    player = state.players[index]
    return next_round(
        state.with_player(index, replace(player, held=_without(player.held, kind))).discard(kind)
    )


def end_touch(state: State, result: TouchOver) -> Outcome:
    state = replace(state if state.extra_challenge else state.discard(CHALLENGE), phase=result)
    state = state.challenged(result.player)
    if not result.right:
        return state, (Missed(result.player),)
    player = state.players[result.player]
    pieces = player.pieces + (state.setup.variant is not Variant.TOUCH)
    player = replace(player, pieces=pieces, pieces_felt=player.pieces_felt + 1)
    return state.with_player(result.player, player), (PieceWon(result.player),)


def _answered(state: State, index: int, kind: Kind, right: bool, seconds: float | None) -> Player:
    lane = state.lane_of(index)
    return state.players[index].answered(kind, right, seconds, lane.puzzle.level if lane else None)


def _without(held: tuple[Kind, ...], kind: Kind) -> tuple[Kind, ...]:
    return tuple(other for other in held if other is not kind)
