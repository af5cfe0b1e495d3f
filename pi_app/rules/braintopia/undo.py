"""What undo goes back to. It never unsees a face or a texture."""

from dataclasses import replace

from pi_app.rules.braintopia import moves as m
from pi_app.rules.braintopia import phases as p
from pi_app.rules.braintopia.box_moves import BoxMove
from pi_app.rules.braintopia.dealing import dealt_afresh
from pi_app.rules.braintopia.game import apply
from pi_app.rules.braintopia.rounds import lose_card
from pi_app.rules.braintopia.state import State, Tally


def is_decision(move: m.Move) -> bool:
    """A buzz, a pass or a guess can't be made again on a card already seen, so it goes with its round."""
    steps = m.Begin | m.TurnCard | m.Verdict | m.NoAnswer | m.GiveUp | m.HandOver | m.Regroup | m.SkipCard
    # A real card can't be dealt afresh, so every step with one can be taken back by itself.
    return isinstance(move, steps | BoxMove)


def rewind(earlier: State, later: State) -> State:
    """What undo returns to, from `later`. How the race is evened out is a setting, and stays as it is now."""
    state = _rewound(earlier, later)
    return _with_the_misses_of(later, state) if state.practice and state.setup.table_judges else state


def _rewound(earlier: State, later: State) -> State:
    setup = replace(earlier.setup, even=later.setup.even, catch_up=later.setup.catch_up)
    state = replace(
        earlier, setup=setup, changed_head_starts=later.changed_head_starts[: len(earlier.players)]
    )
    match state.phase:
        case p.Answering(puzzle, player, seconds):
            # Unless only the players have changed since, the solution has been shown.
            unseen = earlier.present != later.present and not isinstance(later.phase, p.Judging)
            return state if unseen else replace(state, phase=p.Judging(puzzle, player, seconds))
        case p.Picking(puzzle):
            # Picks are never taken back by undo, and a round that has ended is played with a new face.
            if isinstance(later.phase, p.Picking | p.Picked) and later.phase.puzzle == puzzle:
                return replace(state, phase=later.phase)
            if state.duel:
                # Or a joining and its undo would be a way out of a buzz.
                return apply(state, m.NoIdea())[0]
            return replace(state, phase=p.Dealing(puzzle.kind), lanes=())
        case p.ChoosingTexture(player) | p.Feeling(player) | p.Naming(player):
            return replace(state, phase=p.ChoosingTexture(player))
    return dealt_afresh(state)


def _with_the_misses_of(later: State, state: State) -> State:
    """The table never misjudges, so every miss stays, and a buzz undone before its pick is one."""
    (index,) = state.present
    if isinstance(state.phase, p.Picking | p.Picked):
        # It is counted as that card ends.
        return state
    player, since = state.players[index], later.players[index]
    match later.phase:
        case p.Picking(puzzle, picker) | p.Picked(puzzle, picker, right=False) if picker == index:
            since = lose_card(later, index, puzzle.kind).players[index]
    if since.wrong <= player.wrong:
        return state
    tallies = {(tally.kind, tally.level): tally for tally in player.tallies}
    for tally in since.tallies:
        if tally.wrong:
            key = tally.kind, tally.level
            tallies[key] = replace(tallies.get(key, Tally(tally.kind, level=tally.level)), wrong=tally.wrong)
    return state.with_player(index, replace(player, tallies=tuple(tallies.values()), streak=0))
