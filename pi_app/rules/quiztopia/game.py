"""Quiztopia's rules: start a game, list the choices, apply a move."""

from dataclasses import replace
from random import Random

from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.question import Category
from pi_app.rules.quiztopia import moves
from pi_app.rules.quiztopia.asking import apply_question_move, deal, question_for
from pi_app.rules.quiztopia.buildings import Buildings
from pi_app.rules.quiztopia.company import apply_table_move
from pi_app.rules.quiztopia.events import Outcome
from pi_app.rules.quiztopia.legal import choices_in, is_legal, open_buildings
from pi_app.rules.quiztopia.moves import Move
from pi_app.rules.quiztopia.phases import ChoosingBuilding, ChoosingStarter, Ending, LastChance, NeedsQuestion
from pi_app.rules.quiztopia.rescue import apply_rescue
from pi_app.rules.quiztopia.scoring import end, settle
from pi_app.rules.quiztopia.setup import Setup
from pi_app.rules.quiztopia.state import HelpCards, State


def start(setup: Setup) -> State:
    random = Random(setup.seed)
    buildings = tuple(random.sample(list(Category), len(Category)))
    deck = tuple(random.sample(setup.help_deck, len(setup.help_deck)))
    return State(
        setup=setup,
        phase=ChoosingStarter() if setup.players > 1 else ChoosingBuilding(),
        buildings=Buildings(buildings[: setup.dark_buildings], buildings[setup.dark_buildings :]),
        help=HelpCards(setup.help_open + deck[: setup.help_drawn], deck[setup.help_drawn :]),
        cards_left=setup.question_cards,
        tips_active=setup.tip_cards,
    )


def legal_moves(state: State) -> tuple[Move, ...]:
    """People's choices, the usual one first. Empty while a question is needed, and after the end."""
    return tuple(move for move in choices_in(state) if is_legal(state, move))


def apply(state: State, move: Move) -> Outcome:
    if not is_legal(state, move):
        raise IllegalMove(f"{move} in {type(state.phase).__name__}")
    if isinstance(move, moves.TableMove):
        return apply_table_move(state, move), ()
    if not isinstance(move, moves.QuestionMove):
        return _apply_board_move(state, move)
    turn = state.turn
    assert turn is not None
    return apply_question_move(state, turn, move)


def _apply_board_move(state: State, move: moves.BoardMove) -> Outcome:
    phase = state.phase
    match move:
        case moves.ChooseBuilding(building):
            return _take_card(state, building)
        case moves.DealQuestion(question):
            assert isinstance(phase, NeedsQuestion)
            return deal(state, phase.category, question)
        case moves.DrawBuilding():
            # Seeded by the turn, so that undo can't draw again.
            random = Random(f"{state.setup.seed}/{len(state.answers)}")
            return _take_card(state, random.choice(open_buildings(state)))
        case moves.ChooseStarter(player):
            return settle(replace(state, phase=ChoosingBuilding(), active=player))
        case moves.PlayCast() | moves.BuyBack():
            state, events = apply_rescue(state, move)
            if not isinstance(phase, LastChance):
                return state, events
            state, later = settle(replace(state, phase=ChoosingBuilding()))
            return state, events + later
        case moves.GoForBakery():
            return settle(replace(state, phase=ChoosingBuilding()))
        case moves.KeepWin():
            return end(state, phase.ending if isinstance(phase, LastChance) else Ending.WON)
        case moves.Concede():
            return end(state, phase.ending if isinstance(phase, LastChance) else Ending.CONCEDED)


def _take_card(state: State, building: Category) -> Outcome:
    return replace(state, phase=question_for(state, building), cards_left=state.cards_left - 1), ()
