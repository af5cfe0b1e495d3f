"""Which moves are open when."""

from pi_app.rules.question import Category
from pi_app.rules.quiztopia import moves, phases
from pi_app.rules.quiztopia.cards import Help, TipStyle
from pi_app.rules.quiztopia.company import allows_table_move
from pi_app.rules.quiztopia.moves import Move
from pi_app.rules.quiztopia.outlook import can_still_win
from pi_app.rules.quiztopia.rescue import allows_rescue
from pi_app.rules.quiztopia.state import State
from pi_app.rules.quiztopia.tips import allows_tip_move

# Everything that a person may ever choose, in the order of the menus, but for naming a player.
_CHOICES: tuple[Move, ...] = (
    *map(moves.ChooseBuilding, Category),
    moves.DrawBuilding(),
    moves.StartClock(),
    moves.ShowAnswer(),
    *map(moves.GiveTip, TipStyle),
    moves.HoldPlenary(),
    moves.BuyTip(),
    *map(moves.PlayHelp, Help),
    moves.ConfirmEyesShut(),
    moves.FinishLook(),
    moves.Judge(right=True),
    moves.Judge(right=False),
    moves.RetireQuestion(),
    *map(moves.PlayCast, Category),
    *map(moves.BuyBack, Category),
    moves.Slip(),
    moves.Blurt(),
    moves.GoForBakery(),
    moves.KeepWin(),
    moves.Concede(),
)
_RESCUE_TIME = phases.ChoosingBuilding | phases.ReadingOut | phases.Asking | phases.LastChance


def choices_in(state: State) -> tuple[Move, ...]:
    """All that may be legal in this phase. With comings and goings, players' numbers have no limit."""
    if isinstance(state.phase, phases.ChoosingStarter):
        return tuple(map(moves.ChooseStarter, state.present))
    if isinstance(state.phase, phases.NamingLooker):
        return tuple(map(moves.NameLooker, state.present))
    return _CHOICES


def open_buildings(state: State) -> tuple[Category, ...]:
    """The buildings that the next question may be about."""
    middle = state.buildings.middle
    if state.setup.no_repeat and state.answers and len(middle) > 1:
        return tuple(building for building in middle if building != state.answers[-1].building)
    return middle


def is_legal(state: State, move: Move) -> bool:
    if isinstance(move, moves.TableMove):
        return allows_table_move(state, move)
    if isinstance(move, moves.Rescue):
        return isinstance(state.phase, _RESCUE_TIME) and allows_rescue(state, move)
    match state.phase:
        case phases.ChoosingBuilding():
            return _allows_between_questions(state, move)
        case phases.NeedsQuestion(category):
            return isinstance(move, moves.DealQuestion) and (
                not move.question or move.question.category == category
            )
        case phases.ReadingOut(turn):
            if isinstance(move, moves.Slip | moves.Blurt):
                return allows_tip_move(state, turn, move)
            return isinstance(move, moves.StartClock)
        case phases.Asking(turn):
            return _allows_while_asking(state, turn, move)
        case phases.Judging(_, out_of_time):
            if isinstance(move, moves.Judge):
                return not (move.right and out_of_time)
            return isinstance(move, moves.RetireQuestion)
        case phases.ChoosingStarter():
            return isinstance(move, moves.ChooseStarter) and move.player in state.present
        case phases.NamingLooker():
            return isinstance(move, moves.NameLooker) and move.player in state.reading_mates
        case phases.LastChance():
            return isinstance(move, moves.KeepWin if state.won else moves.Concede)
        case phase:
            return isinstance(move, _ALWAYS_OPEN[type(phase)])


_ALWAYS_OPEN: dict[type, tuple[type, ...]] = {
    phases.ShuttingEyes: (moves.ConfirmEyesShut,),
    phases.Looking: (moves.FinishLook,),
    phases.OfferingBakery: (moves.GoForBakery, moves.KeepWin),
    phases.GameOver: (),
}


def _allows_between_questions(state: State, move: Move) -> bool:
    match move:
        case moves.ChooseBuilding(building):
            return not state.setup.random_building and building in open_buildings(state)
        case moves.DrawBuilding():
            return state.setup.random_building
        case moves.Concede():
            return not can_still_win(state)
        case _:
            return state.won and isinstance(move, moves.KeepWin)


def _allows_while_asking(state: State, turn: phases.Turn, move: Move) -> bool:
    match move:
        case moves.ShowAnswer():
            return True
        case moves.PlayHelp(card):
            return card is not Help.CAST and card in state.help.open and state.can_use(card)
        case moves.TimeOut():
            return state.setup.seconds > 0
        case _:
            return isinstance(move, moves.TipMove) and allows_tip_move(state, turn, move)
