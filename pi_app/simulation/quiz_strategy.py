"""How simulated players play Quiztopia. docs/quiztopia.md gives the same model in words.

They know when they are stuck, and only then reach for an aid: tips, the plenary, then help cards. Each aid
is one more chance to find the answer. The chances below are assumptions, not measurements of real people.
"""

from random import Random

from pi_app.rules.question import Category
from pi_app.rules.quiztopia import moves, phases
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.game import legal_moves
from pi_app.rules.quiztopia.legal import is_legal, open_buildings
from pi_app.rules.quiztopia.moves import Move
from pi_app.rules.quiztopia.outlook import answers_needed, spare_cards
from pi_app.rules.quiztopia.phases import Turn
from pi_app.rules.quiztopia.rescue import lost_required, rescues
from pi_app.rules.quiztopia.state import State

# Handicaps are powers of the accuracy, so that players who know everything still do.
HURRIED = 1.2
ALONE = 1.5
# How much of the gap between one player and the whole group a tip closes, by the kinds of tip to pick from.
TIP_SHARE = {1: 0.45, 2: 0.6}
# The chance that a card gets stuck players to the answer, in the order of play. Strike comes last.
HELP_CHANCE = {
    Help.INSIDER_TIP: 0.6,
    Help.BENEFIT_SHOW: 0.5,
    Help.DATA_LEAK: 0.4,
    Help.ALTERNATIVE_FACTS: 0.3,
}


def choose(state: State, random: Random, accuracy: float = 0.7, *, help_cards: bool = True) -> Move:
    """The next move of a game that is not over; a blank card where a question is needed.

    `accuracy` is the chance that the group, talking freely and unhurried, gets a question right.
    """
    match state.phase:
        case phases.NeedsQuestion():
            return moves.DealQuestion(None)
        case phases.ChoosingBuilding():
            return _between_questions(state, help_cards)
        case phases.Asking(turn):
            aid = _next_aid(state, turn, help_cards)
            just_bought = turn.cards_paid > 0 and state.tips_active > 0
            if aid and (just_bought or random.random() >= _chance(state, turn, accuracy)):
                return aid
            return moves.ShowAnswer()
        case phases.Judging(turn, out_of_time):
            # Players who left an aid unused had found the answer. For the rest, the last try is rolled here.
            knew = _next_aid(state, turn, help_cards) or random.random() < _chance(state, turn, accuracy)
            return moves.Judge(right=bool(knew) and not out_of_time)
        case phases.LastChance():
            return _rescue(state, state.buildings.lost, help_cards) or legal_moves(state)[-1]
        case phases.OfferingBakery():
            return moves.GoForBakery() if answers_needed(state) <= state.cards_left else moves.KeepWin()
        case phases.ChoosingStarter() | phases.NamingLooker():
            return random.choice(legal_moves(state))
        case _:
            return legal_moves(state)[0]


def _between_questions(state: State, help_cards: bool) -> Move:
    if spare_cards(state) < 0:
        return moves.KeepWin() if state.won else moves.Concede()
    if rescue := _rescue(state, lost_required(state), help_cards):
        return rescue
    if state.setup.random_building:
        return moves.DrawBuilding()
    buildings, required = state.buildings, state.setup.required
    choices = open_buildings(state)
    if required:
        only_required = len({*buildings.won, *required}) >= state.to_win
        wanted = tuple(building for building in choices if building in required)
        if wanted and (only_required or wanted[0] in buildings.colourful or choices[0] in buildings.dark):
            choices = wanted
    # Colourful buildings come first in the middle.
    return moves.ChooseBuilding(choices[0])


def _rescue(state: State, wanted: tuple[Category, ...], help_cards: bool) -> Move | None:
    """Cast if it may be played, or else a buy-back; a building that the challenge needs before any other."""
    if not wanted:
        return None
    offers = [
        move
        for move in rescues(state)
        if move.building in wanted and (help_cards or isinstance(move, moves.BuyBack))
    ]
    return min(offers, key=lambda move: move.building not in state.setup.required, default=None)


def _next_aid(state: State, turn: Turn, help_cards: bool) -> Move | None:
    setup = state.setup
    if setup.expert and not turn.help and turn.flips < 1 + setup.plenary:
        if state.tips_active:
            style = setup.tip_styles[turn.deal % len(setup.tip_styles)]
            return moves.HoldPlenary() if turn.flips else moves.GiveTip(style)
        # Buy only to save a dark building, and only with two cards in hand for every answer still needed.
        in_danger = turn.building in state.buildings.dark
        if in_danger and state.cards_left > 2 * answers_needed(state) and is_legal(state, moves.BuyTip()):
            return moves.BuyTip()
    if help_cards and state.help.open:
        for card in (*HELP_CHANCE, Help.STRIKE):
            if card in state.help.open:
                return moves.PlayHelp(card)
    return None


def _chance(state: State, turn: Turn, accuracy: float) -> float:
    """The chance that the latest try finds the answer, given that the earlier ones did not."""
    setup = state.setup
    if turn.help:
        return HELP_CHANCE[turn.help[-1]]
    together: float = accuracy**HURRIED if setup.seconds else accuracy
    if not setup.expert:
        return together
    alone: float = together**ALONE
    tipped = alone + TIP_SHARE[len(setup.tip_styles)] * (together - alone)
    before, after = ((0, alone), (alone, tipped), (tipped, together))[min(turn.flips, 2)]
    return (after - before) / (1 - before) if before < 1 else 1
