"""How the game stands: what is at stake, whether it can still be won, and who answered what."""

from dataclasses import dataclass

from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.phases import NeedsQuestion
from pi_app.rules.quiztopia.rescue import lost_required
from pi_app.rules.quiztopia.scoring import goal_reached
from pi_app.rules.quiztopia.state import State


@dataclass(frozen=True, slots=True)
class Stake:
    """What hangs on one question.

    `fatal`: a wrong answer ends the game, unless a lost building is brought back.
    """

    if_right: Standing
    if_wrong: Standing
    wins_game: bool
    fatal: bool


@dataclass(frozen=True, slots=True)
class AnswerCount:
    """How many questions a player was asked, and got right."""

    right: int
    asked: int


def at_stake(state: State, building: Category) -> Stake:
    """For a building in the middle."""
    buildings = state.buildings
    if_right, if_wrong = buildings.after_answer(building, True), buildings.after_answer(building, False)
    cannot_spare = len(buildings.lost) >= state.may_lose or building in state.setup.required
    return Stake(
        if_right,
        if_wrong,
        wins_game=if_right is Standing.WON and goal_reached(state, (*buildings.won, building)),
        fatal=if_wrong is Standing.LOST and cannot_spare,
    )


def answers_needed(state: State) -> int:
    """The fewest right answers that reach the goal being played for."""
    return state.buildings.fewest_answers(state.to_win, state.setup.required)


def spare_cards(state: State) -> int:
    """The question cards left over if all goes as well as it can. Below zero, the goal is out of reach."""
    # Cards paid on this question come back if it is retired.
    turn = state.turn
    in_play = 1 + turn.cards_paid if turn else isinstance(state.phase, NeedsQuestion)
    spare = state.cards_left + in_play - answers_needed(state)
    # A Cast that is still face down may yet turn up, and save the price of buying back.
    cast = Help.CAST in state.help.open or (state.setup.consolation and Help.CAST in state.help.deck)
    return spare - state.setup.buy_back if len(lost_required(state)) > cast else spare


def can_still_win(state: State) -> bool:
    """Never false for a game that can be won. It hopes for the best from the help deck and the route."""
    return state.won or (state.ending is None and spare_cards(state) >= 0)


def tallies(state: State) -> tuple[AnswerCount, ...]:
    """One a player, in seating order."""
    verdicts = [
        [answer.right for answer in state.answers if answer.player == player]
        for player in range(state.setup.players)
    ]
    return tuple(AnswerCount(sum(own), len(own)) for own in verdicts)
