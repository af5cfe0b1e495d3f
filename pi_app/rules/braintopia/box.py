"""Rounds with the box's own cards (house). The table sees no card, and learns a kind only when it is won."""

from dataclasses import replace

from pi_app.puzzles.kinds import RULEBOOK_KINDS
from pi_app.rules.braintopia import box_moves as m
from pi_app.rules.braintopia.box_phases import AwaitingCard, BoxPhase, Chore, Claiming, NamingKind
from pi_app.rules.braintopia.events import Missed, PieceWon
from pi_app.rules.braintopia.head_start import delays
from pi_app.rules.braintopia.moves import Move, Verdict
from pi_app.rules.braintopia.phases import ChoosingTexture
from pi_app.rules.braintopia.rounds import Outcome, win_on_trust
from pi_app.rules.braintopia.stack import next_round
from pi_app.rules.braintopia.state import State

FALSE_START_SECONDS = 1.0


def box_moves(state: State, phase: BoxPhase) -> tuple[Move, ...]:
    match phase:
        case AwaitingCard():
            challenge = (m.DrawChallenge(),) if state.setup.challenges else ()
            return (*map(m.Claim, state.racers), m.PassCard(), *challenge)
        case Claiming():
            return (Verdict(True), Verdict(False), m.FalseStart())
        case NamingKind():
            return (*map(m.NameKind, RULEBOOK_KINDS), m.JudgeAgain())


def play_box(state: State, phase: BoxPhase, move: Move) -> Outcome | None:
    """None for an illegal move."""
    if move not in box_moves(state, phase):
        return None
    match phase, move:
        case (_, m.Claim(player)) | (NamingKind(player), m.JudgeAgain()):
            return replace(state, phase=Claiming(player)), ()
        case _, m.PassCard():
            return next_round(replace(state, sitting_out=None, last_winner=None)), ()
        case _, m.DrawChallenge():
            return _challenge(state), ()
        case Claiming(player), m.FalseStart():
            return replace(state, phase=AwaitingCard(Chore.WAIT_FOR_THE_TURN, player)), ()
        case Claiming(player), Verdict(True):
            return replace(state, phase=NamingKind(player)), ()
        case Claiming(player), Verdict(False):
            return _lose_card(state, player), (Missed(player),)
        case NamingKind(player), m.NameKind(kind):
            state, events = win_on_trust(state, player, kind, None)
            if isinstance(state.phase, AwaitingCard):
                chore = Chore.TRADE_PAIR if PieceWon(player) in events else Chore.KEEP_CARD
                state = replace(state, phase=AwaitingCard(chore, player))
            return state, events
    return None


def box_delays(state: State) -> dict[int, float]:
    """As `delays`. Whoever has just buzzed before the turn waits longer, or trying would cost nothing."""
    waits, phase = delays(state), state.phase
    if isinstance(phase, AwaitingCard) and phase.chore is Chore.WAIT_FOR_THE_TURN and phase.player in waits:
        waits[phase.player] += FALSE_START_SECONDS
    return {player: wait - min(waits.values()) for player, wait in waits.items()}


def has_head_starts(state: State) -> bool:
    """Whether any card may have one. With help for whoever is behind, that holds while all are level too."""
    return not state.practice and (
        state.setup.catch_up or any(state.head_starts[each] for each in state.present)
    )


def _challenge(state: State) -> State:
    """Shuffling it back is no round: whoever sits out or skips still does."""
    winner, state = state.last_winner, replace(state, last_winner=None)
    if winner is None or winner not in state.present or state.practice:
        return replace(state, phase=AwaitingCard(Chore.SHUFFLE_CHALLENGE_BACK))
    return replace(state, phase=ChoosingTexture(winner))


def _lose_card(state: State, index: int) -> State:
    player = state.players[index]
    player = replace(player, streak=0, wrong_of_unknown_kind=player.wrong_of_unknown_kind + 1)
    state = state.with_player(index, player)
    return next_round(replace(state, sitting_out=None if state.practice else index, last_winner=None))
