"""What undo goes back to. It never unsees a face or a texture."""

from dataclasses import replace

from pi_app.rules.braintopia import moves as m
from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.dealing import dealt_afresh
from pi_app.rules.braintopia.state import State


def is_decision(move: m.Move) -> bool:
    """A buzz, a pass or a guess can't be made again on a card already seen, so it goes with its round."""
    return isinstance(
        move, m.Begin | m.TurnCard | m.Verdict | m.NoAnswer | m.GiveUp | m.HandOver | m.Regroup | m.SkipCard
    )


def rewind(earlier: State) -> State:
    match earlier.phase:
        case p.FaceDown() | p.Racing():
            return dealt_afresh(earlier)
        case p.Answering(puzzle, player, seconds):
            # "No answer" has shown the solution, so only the verdict is left to give.
            return replace(earlier, phase=p.Judging(puzzle, player, seconds))
        case p.ChoosingTexture(player) | p.Feeling(player):
            return replace(earlier, phase=p.ChoosingTexture(player))
    return earlier
