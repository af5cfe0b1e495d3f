"""What answers are worth, and the finale's head starts."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from pi_app.rules.buzzer_quiz import phases as p
from pi_app.rules.buzzer_quiz.state import TRACK_STEPS, Gain, Outcome, State
from pi_app.rules.ways import Way

RIGHT_POINTS, WRONG_POINTS = 10, 5
# By the stage of the picture or the tune.
PICTURE_POINTS = (20, 15, 10, 5)
RIGHT_STEPS, WRONG_STEPS = 2, 1
LONGEST_HEAD_START = 4


def worth(state: State, asked: p.Asked, player: int, stage: int = 0) -> int:
    """What a right answer gives: double for a player's own question, and half for one below their level.

    A child can score on little else than its own questions, while adults share theirs with one another.
    """
    if state.in_finale:
        full = RIGHT_STEPS
    else:
        full = PICTURE_POINTS[stage] if asked.way is Way.PICTURE else RIGHT_POINTS
    if state.setup.own:
        # A family's own questions are as hard for one as for another.
        return full
    if player == asked.pitched:
        return 2 * full
    return ceil(full / 2) if state.is_above(player, asked.pitched) else full


def settle(state: State, asked: p.Asked, right: Iterable[p.Claim], wrong: Iterable[int]) -> State:
    cost = WRONG_STEPS if state.in_finale else WRONG_POINTS
    gains = [Gain(player, False, -min(cost, state.standing(player))) for player in wrong]
    for claim in right:
        amount = worth(state, asked, claim.player, claim.stage)
        if state.in_finale:
            amount = min(amount, TRACK_STEPS - state.standing(claim.player))
        gains.append(Gain(claim.player, True, amount))
    outcome = Outcome(state.round, asked.way, asked.pitched, tuple(gains))
    return replace(_moved(state, gains, 1), phase=p.Settled(asked), outcomes=(*state.outcomes, outcome))


def unsettle(state: State) -> State:
    """Takes the last question's gains back."""
    return replace(_moved(state, state.outcomes[-1].gains, -1), outcomes=state.outcomes[:-1])


def with_head_starts(state: State) -> State:
    """The leader gets the longest, and the others theirs in proportion to their points, rounded down."""
    best = max(1, *(state.players[each].points for each in state.present))
    players = (
        replace(each, steps=LONGEST_HEAD_START * min(each.points, best) // best) for each in state.players
    )
    return replace(state, players=tuple(players))


def _moved(state: State, gains: Iterable[Gain], sign: int) -> State:
    players = list(state.players)
    for gain in gains:
        now, player = state.standing(gain.player) + sign * gain.amount, players[gain.player]
        players[gain.player] = replace(player, steps=now) if state.in_finale else replace(player, points=now)
    return replace(state, players=tuple(players))
