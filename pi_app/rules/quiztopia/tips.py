"""The expert game: tip cards, the plenary, and what talking out of turn costs."""

from dataclasses import dataclass, replace

from pi_app.rules.quiztopia.cards import TEAM_MATE_HELP
from pi_app.rules.quiztopia.events import Outcome, TipReactivated
from pi_app.rules.quiztopia.moves import Blurt, BuyBack, BuyTip, GiveTip, HoldPlenary, Move, Slip, TipMove
from pi_app.rules.quiztopia.phases import Asking, ReadingOut, Turn
from pi_app.rules.quiztopia.state import State

_FLIPS: dict[type, int] = {GiveTip: 1, HoldPlenary: 1, Slip: 1, Blurt: 2}


@dataclass(frozen=True, slots=True)
class Cost:
    """The price of a move: active tip cards flipped, and question cards discarded from the holder."""

    tips: int = 0
    cards: int = 0


def cost(state: State, move: Move) -> Cost:
    """What a legal move takes right now. A penalty takes no more than there is."""
    if isinstance(move, BuyTip):
        return Cost(cards=1)
    if isinstance(move, BuyBack):
        return Cost(cards=state.setup.buy_back)
    flips = _FLIPS.get(type(move), 0)
    tips = min(flips, state.tips_active)
    return Cost(tips, min(flips - tips, state.cards_left))


def warns(state: State, move: Move) -> bool:
    """Whether the move would discard the last card in the holder."""
    return 0 < state.cards_left <= cost(state, move).cards


def in_plenary(state: State) -> bool:
    return state.turn is not None and state.turn.plenary


def sitting_out(state: State) -> tuple[int, ...]:
    """Who has seen this answer through a help card, and so stays out of any discussion."""
    return state.turn.lookers if state.turn else ()


def is_alone(turn: Turn) -> bool:
    return turn.flips == 0 and not any(card in TEAM_MATE_HELP for card in turn.help)


def allows_tip_move(state: State, turn: Turn, move: TipMove) -> bool:
    setup = state.setup
    if not state.expert or turn.blurted:
        return False
    match move:
        case GiveTip(style):
            return state.tips_active > 0 and turn.flips == 0 and style in setup.tip_styles
        case HoldPlenary():
            return state.tips_active > 0 and turn.flips > 0 and _plenary_is_possible(state, turn)
        case BuyTip():
            useful = turn.flips == 0 or _plenary_is_possible(state, turn)
            return useful and state.tips_active == 0 and state.cards_left > 0
        case Slip() | Blurt():
            # In a plenary only those who sit it out can still say too much.
            return not in_plenary(state) or bool(turn.lookers)


def apply_tip_move(state: State, turn: Turn, move: TipMove) -> Outcome:
    price = cost(state, move)
    turn = replace(turn, cards_paid=turn.cards_paid + price.cards)
    paid = replace(state, cards_left=state.cards_left - price.cards)
    if isinstance(move, BuyTip):
        return replace(paid, phase=Asking(turn), tips_active=1), (TipReactivated(),)
    flips = _FLIPS[type(move)]
    # After a slip the others may add one word each, unless a challenge allows only mime.
    style = move.style if isinstance(move, GiveTip) else turn.tip_style or state.setup.tip_styles[0]
    turn = replace(
        turn,
        flips=turn.flips + flips,
        tip_style=style,
        blurted=isinstance(move, Blurt),
        plenary=turn.plenary or isinstance(move, HoldPlenary),
    )
    phase = ReadingOut(turn) if isinstance(state.phase, ReadingOut) else Asking(turn)
    return replace(paid, phase=phase, tips_active=state.tips_active - price.tips), ()


def _plenary_is_possible(state: State, turn: Turn) -> bool:
    """It takes a team-mate who has not seen the answer."""
    return state.setup.plenary and not turn.plenary and not set(state.team_mates) <= set(turn.lookers)
