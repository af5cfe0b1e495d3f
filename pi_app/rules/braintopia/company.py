"""Joining late, leaving early, skipping, and changing the kind of race: all house rulings."""

from dataclasses import replace

from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.box_phases import AwaitingCard, Claiming, NamingKind
from pi_app.rules.braintopia.dealing import dealt_afresh
from pi_app.rules.braintopia.duel import rival_steps_aside
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.moves import Rebalance, Regroup, SkipCard, TableMove
from pi_app.rules.braintopia.one_each import is_last_chance
from pi_app.rules.braintopia.setup import MOST_PLAYERS, PIECES_TO_WIN, Variant
from pi_app.rules.braintopia.stack import next_round, shuffled
from pi_app.rules.braintopia.state import CHALLENGE, Player, State

_TOUCHING = p.ChoosingTexture | p.Feeling | p.Naming | p.JudgingTouch


def may_skip(state: State) -> tuple[int, ...]:
    """Any racer but the last may let a card go by, and a challenger their touch challenge."""
    if isinstance(state.phase, p.ChoosingTexture):
        return (state.phase.player,)
    unclaimed = isinstance(state.phase, p.FaceDown | p.Racing | AwaitingCard)
    return state.racers if unclaimed and len(state.racers) > 1 else ()


def apply_table_move(state: State, move: TableMove) -> State | None:
    """None for an illegal move."""
    if state.is_over:
        return None
    match move:
        case SkipCard(player) if player in may_skip(state):
            if isinstance(state.phase, p.ChoosingTexture):
                return _challenge_put_back(state.challenged(player))
            return dealt_afresh(replace(state, resting=(*state.resting, player)))
        case Regroup(present, newcomers) if _fits(present, len(state.players), len(newcomers)):
            return _regroup(rival_steps_aside(state), move)
        case Rebalance(even, head_starts, catch_up) if not state.duel:
            setup = replace(state.setup, even=even, catch_up=catch_up)
            return dealt_afresh(replace(state, setup=setup, changed_head_starts=head_starts))
    return None


def reassessed(state: State, player: int, reads: bool, first_handicap: Handicap | None) -> State:
    """With what the family has since said of a player. A handicap that has begun to be learnt stays."""
    before = state.players[player]
    handicap = first_handicap if first_handicap and not before.handicap.cards else before.handicap
    if (reads, handicap) == (before.reads, before.handicap):
        return state
    state = state.with_player(player, replace(before, reads=reads, handicap=handicap))
    return dealt_afresh(state) if state.lanes else state


def _fits(present: tuple[int, ...], players: int, newcomers: int) -> bool:
    everyone = set(range(players + newcomers))
    return 0 < len(present) <= MOST_PLAYERS and everyone - set(range(players)) <= set(present) <= everyone


def _regroup(state: State, move: Regroup) -> State:
    """A newcomer starts level with whoever is last. A leaver's pieces wait for them; their cards don't."""
    staying = [player for player in state.present if player in move.present] or state.present
    # The fourth piece is won, never given, even while a last touch challenge's result is on screen.
    pieces = min(PIECES_TO_WIN - 1, *(state.players[player].pieces for player in staying))
    joined = (Player(pieces=pieces, handicap=each.handicap, reads=each.reads) for each in move.newcomers)
    state = replace(state, players=(*state.players, *joined), resting=())
    if move.table_judges is not None:
        state = replace(state, setup=replace(state.setup, table_judges=move.table_judges))
    for index, player in enumerate(state.players):
        if index in move.present:
            state = state.with_player(index, replace(player, away=False))
        else:
            state = state.with_player(index, replace(player, away=True, held=())).discard(*player.held)
    if state.practice:
        state = replace(state, sitting_out=None)
    return _without_the_leavers(dealt_afresh(_out_of_their_lanes(state)))


def _out_of_their_lanes(state: State) -> State:
    """A leaver's face goes with them, unless it is shared."""
    staying = (tuple(each for each in lane.players if each in state.present) for lane in state.lanes)
    lanes = tuple(
        replace(lane, players=stay) for lane, stay in zip(state.lanes, staying, strict=True) if stay
    )
    if lanes and isinstance(state.phase, p.Unanswered):
        state = replace(state, phase=p.Unanswered(lanes[0].puzzle))
    return replace(state, lanes=lanes)


def _without_the_leavers(state: State) -> State:
    """Ends a round that can't go on, at no cost to those who stay."""
    phase = state.phase
    alone = state.practice and state.setup.variant is not Variant.TOUCH
    if isinstance(phase, _TOUCHING) and (alone or phase.player not in state.present):
        return _challenge_put_back(state)
    if (
        isinstance(phase, p.Answering | p.Judging | p.Picking | p.Picked)
        and phase.player not in state.present
    ):
        return next_round(replace(state.discard(phase.puzzle.kind), sitting_out=None))
    if isinstance(phase, p.Dealing) and phase.kind in state.left_out:
        return next_round(state.discard(phase.kind))
    if isinstance(phase, Claiming | NamingKind) and phase.player not in state.present:
        return next_round(replace(state, sitting_out=None, last_winner=None))
    if isinstance(phase, p.GivingUp) and phase.player not in state.present:
        return next_round(state)
    if isinstance(phase, p.Dealing) and is_last_chance(state):
        # The card could end the game before whoever has just come has had their challenge.
        return next_round(replace(state, stack=(phase.kind, *state.stack)))
    return state


def _challenge_put_back(state: State) -> State:
    if state.extra_challenge:
        return next_round(state)
    return next_round(shuffled(replace(state, stack=(*state.stack, CHALLENGE))))
