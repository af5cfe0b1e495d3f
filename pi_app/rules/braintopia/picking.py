"""When the table judges (house): the answer is picked from the card's choices."""

from dataclasses import replace

from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import Level
from pi_app.rules.braintopia import moves as m
from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.events import Missed
from pi_app.rules.braintopia.rounds import Outcome, lose_card, win_card
from pi_app.rules.braintopia.stack import next_round
from pi_app.rules.braintopia.state import State

# Three in four, where chance gets one in four at best.
RIGHT_FOR_EACH_WRONG = 3
# In seconds. A right pick after an earlier buzz is taken for luck, and sets no time. These are estimates.
QUICKEST_SOLVE = {Level.JUNIOR: 0.6, Level.STANDARD: 1.0, Level.EXPERT: 1.5}


def picking_after_buzz(puzzle: Puzzle, player: int, seconds: float | None) -> p.Picking:
    choices = choices_for(puzzle)
    assert choices, "only a card with choices is picked from"
    guessed = seconds is not None and seconds < QUICKEST_SOLVE[puzzle.level]
    return p.Picking(puzzle, player, None if guessed else seconds, choices)


def picking_moves(phase: p.Picking) -> tuple[m.Move, ...]:
    """One for each option, in their order, and then the way out."""
    options = range(len(phase.choices.options))
    return (
        *(m.TakeBack(each) if each in phase.picks else m.PickOption(each) for each in options),
        m.NoIdea(),
    )


def play_pick(state: State, move: m.Move) -> Outcome | None:
    match state.phase, move:
        case p.Picking() as phase, m.PickOption(option) if move in picking_moves(phase):
            phase = replace(phase, picks=(*_making_room(phase, option), option))
            complete = len(phase.picks) == phase.choices.count
            return replace(state, phase=_checked(phase) if complete else phase), ()
        case p.Picking() as phase, m.TakeBack(option) if option in phase.picks:
            kept = tuple(each for each in phase.picks if each != option)
            return replace(state, phase=replace(phase, picks=kept)), ()
        case p.Picking() as phase, m.NoIdea() | m.TimeUp():
            return replace(state, phase=_checked(phase)), ()
        case p.Picked(puzzle, player, seconds, right=True), m.Next():
            return win_card(state, player, puzzle.kind, seconds)
        case p.Picked(puzzle, player), m.Next():
            return next_round(lose_card(state, player, puzzle.kind)), (Missed(player),)
    return None


def earns_the_crown(state: State, winner: int) -> bool:
    """Practice ends with a whole brain sooner or later, however it is played, so the crown asks for more."""
    if not state.practice:
        return True
    player = state.players[winner]
    return not player.judged_own_answers and player.right >= RIGHT_FOR_EACH_WRONG * player.wrong


def _making_room(phase: p.Picking, option: int) -> tuple[int, ...]:
    """Where a picture and a number are asked for, a second picture takes the place of the first."""
    choices = phase.choices
    if option in choices.open_after(phase.picks):
        return phase.picks
    return tuple(
        each for each in phase.picks if type(choices.options[each]) is not type(choices.options[option])
    )


def _checked(phase: p.Picking) -> p.Picked:
    right = phase.choices.is_right(phase.picks)
    return p.Picked(phase.puzzle, phase.player, phase.seconds, phase.choices, phase.picks, right)
