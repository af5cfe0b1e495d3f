"""Braintopia's way in: `start`, `legal_moves` and `apply`."""

from dataclasses import replace

from pi_app.rules.braintopia import moves as m
from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.box import box_moves, play_box
from pi_app.rules.braintopia.box_phases import BoxPhase
from pi_app.rules.braintopia.company import apply_table_move
from pi_app.rules.braintopia.dealing import deal
from pi_app.rules.braintopia.duel import first_duel, followed, play_rival
from pi_app.rules.braintopia.events import GameWon, Missed
from pi_app.rules.braintopia.picking import picking_after_buzz, picking_moves, play_pick
from pi_app.rules.braintopia.rounds import Outcome, end_touch, give_up, lose_card, win_on_trust
from pi_app.rules.braintopia.setup import Entrant, Setup, Variant
from pi_app.rules.braintopia.stack import full_deck, next_round, shuffled
from pi_app.rules.braintopia.state import Player, State
from pi_app.rules.illegal_move import IllegalMove


def start(setup: Setup) -> State:
    entrants = setup.entrants or (Entrant(),) * setup.players
    players = tuple(Player(handicap=each.handicap, reads=each.reads) for each in entrants)
    state = shuffled(State(setup, p.Studying(), players, full_deck(setup), duel=first_duel(setup)))
    return state if setup.challenges or setup.variant is Variant.TOUCH else next_round(state)


def legal_moves(state: State) -> tuple[m.Move, ...]:
    """People's choices in play. Deals, scans, time-outs and the menu's `TableMove`s are not among them."""
    if isinstance(state.phase, BoxPhase):
        return box_moves(state, state.phase)
    match state.phase:
        case p.Studying():
            return (m.Begin(),)
        case p.FaceDown():
            return (m.TurnCard(),)
        case p.Racing():
            return (*(m.Buzz(player) for player in state.racers), m.NobodyKnows())
        case p.Answering():
            return (m.Uncover(), m.NoAnswer())
        case p.Picking():
            return picking_moves(state.phase)
        case p.Judging() | p.JudgingTouch():
            return (m.Verdict(True), m.Verdict(False))
        case p.GivingUp(player):
            return tuple(m.GiveUp(kind) for kind in state.players[player].held)
        case p.ChoosingTexture():
            return (m.HandOver(),)
        case p.Feeling():
            return (m.Know(),)
        case p.Naming():
            return tuple(m.Guess(texture) for texture in state.setup.touch_cards)
        case p.Picked() | p.Unanswered() | p.TouchOver() | p.RivalAnswered() | p.RivalUnopposed():
            return (m.Next(),)
        case p.Dealing() | p.Won() | p.RivalWon():
            return ()


def apply(state: State, move: m.Move) -> Outcome:
    """The state after the move, and what happened. Raises IllegalMove."""
    if isinstance(move, m.TableMove):
        outcome = _silently(apply_table_move(state, move))
    elif isinstance(state.phase, BoxPhase):
        outcome = play_box(state, state.phase, move)
    elif not (outcome := play_rival(state, move)):
        outcome = _play_test(state, move) or play_pick(state, move) or _play_touch(state, move)
    if outcome is None:
        raise IllegalMove(f"{type(move).__name__} in {type(state.phase).__name__}")
    after, events = outcome = followed(state, outcome)
    return (after, (*events, GameWon(after.phase.player))) if isinstance(after.phase, p.Won) else outcome


def _play_test(state: State, move: m.Move) -> Outcome | None:
    match state.phase, move:
        case p.Dealing(kind), m.Deal(puzzle, others):
            return _silently(deal(state, kind, (puzzle, *others)))
        case p.FaceDown(puzzle), m.TurnCard():
            return _enter(state, p.Racing(puzzle))
        case p.Racing(puzzle), m.Buzz(player, seconds) if player in state.racers:
            lane = state.lane_of(player)
            own = lane.puzzle if lane else puzzle
            answering = picking_after_buzz if state.table_judges(own.kind) else p.Answering
            return _enter(state, answering(own, player, seconds))
        case p.Racing(puzzle), m.NobodyKnows():
            return _enter(replace(state.discard(puzzle.kind), sitting_out=None), p.Unanswered(puzzle))
        case p.Answering(puzzle, player, seconds), m.Uncover():
            return _enter(state, p.Judging(puzzle, player, seconds))
        case p.Answering(puzzle, player), m.NoAnswer():
            return replace(lose_card(state, player, puzzle.kind), phase=p.Unanswered(puzzle)), (
                Missed(player),
            )
        case p.Judging(puzzle, player, seconds), m.Verdict(True):
            return win_on_trust(state, player, puzzle.kind, seconds)
        case p.Judging(puzzle, player), m.Verdict(False):
            return next_round(lose_card(state, player, puzzle.kind)), (Missed(player),)
        case p.GivingUp(player), m.GiveUp(kind) if kind in state.players[player].held:
            return give_up(state, player, kind), ()
        case p.Unanswered(), m.Next():
            return next_round(state), ()
    return None


def _play_touch(state: State, move: m.Move) -> Outcome | None:
    match state.phase, move:
        case (p.Studying(), m.Begin()) | (p.TouchOver(), m.Next()):
            return next_round(state), ()
        case p.ChoosingTexture(player), m.ScanCard(texture):
            known = next((key for key in state.setup.touch_cards if key == texture), None)
            return _enter(state, p.ChoosingTexture(player, known))
        case p.ChoosingTexture(player, texture), m.HandOver():
            return _enter(state, p.Feeling(player, texture))
        case p.Feeling(player, texture), m.Know():
            return _enter(state, p.Naming(player, texture))
        case p.Feeling(player, texture), m.TimeUp() if state.setup.variant is Variant.TOUCH:
            # The smallest forget to buzz, and still get their guess.
            return _enter(state, p.Naming(player, texture))
        case ((p.Feeling(player, texture) | p.Naming(player, texture)), m.TimeUp()):
            return end_touch(state, p.TouchOver(player, texture, None, False))
        case p.Naming(player, None), m.Guess(guess) if guess in state.setup.touch_cards:
            return _enter(state, p.JudgingTouch(player, guess))
        case p.Naming(player, texture), m.Guess(guess) if guess in state.setup.touch_cards:
            return end_touch(state, p.TouchOver(player, texture, guess, guess == texture))
        case p.JudgingTouch(player, guess), m.Verdict(right):
            return end_touch(state, p.TouchOver(player, guess if right else None, guess, right))
    return None


def _silently(state: State | None) -> Outcome | None:
    return None if state is None else (state, ())


def _enter(state: State, phase: p.Phase) -> Outcome:
    return replace(state, phase=phase), ()
