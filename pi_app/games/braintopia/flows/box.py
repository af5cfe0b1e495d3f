"""A game with the box's cards: its stages, and what the host may say next."""

from collections.abc import Iterator

from pi_app.flows.game_flow import Stage
from pi_app.games.braintopia.flows.box_claim import ClaimStage, KindStage
from pi_app.games.braintopia.flows.box_race import BoxRaceStage, before_the_turn
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.script import remark_on_a_card
from pi_app.games.braintopia.lines import box, rounds, touch, verdicts
from pi_app.games.braintopia.words import kind_name
from pi_app.puzzles.kinds import RULEBOOK_KINDS
from pi_app.rules.braintopia.box_moves import NameKind
from pi_app.rules.braintopia.box_phases import AwaitingCard, BoxPhase, Chore, Claiming, NamingKind
from pi_app.rules.braintopia.game import apply, legal_moves
from pi_app.rules.braintopia.setup import PIECES_TO_WIN
from pi_app.views.speech import Line


def box_stage(
    match: BraintopiaMatch, phase: BoxPhase, before: Stage | None, now: float, resumed: bool
) -> Stage:
    match phase:
        case AwaitingCard():
            return BoxRaceStage(match, phase, now, resumed)
        case Claiming():
            return ClaimStage(match, phase, before.finish if isinstance(before, BoxRaceStage) else None)
        case NamingKind():
            return KindStage(match, phase)


def box_lines_ahead(match: BraintopiaMatch) -> Iterator[Line]:
    """Soonest first."""
    state = match.state
    if isinstance(state.phase, AwaitingCard):
        yield from before_the_turn(match, state, state.phase)
    yield from (rounds.call(match.badge(player).name) for player in state.present)
    yield from (box.cover_it(), *box.how_to_judge(), *box.which_kind(), verdicts.missed())
    yield from (Line(kind_name(kind)) for kind in RULEBOOK_KINDS)
    for move in legal_moves(state):
        after = apply(state, move)[0]
        if isinstance(state.phase, NamingKind) and isinstance(move, NameKind):
            yield from remark_on_a_card(match, state.phase.player, state, after)
        if isinstance(after.phase, AwaitingCard):
            yield from before_the_turn(match, after, after.phase)
    if state.setup.challenges and state.last_winner is not None:
        yield from touch.challenge(state.players[state.last_winner].pieces == PIECES_TO_WIN - 1)
    yield from (verdicts.card_won(), rounds.close_race(), rounds.dead_heat(), rounds.false_start())
    for chore in Chore:
        yield from box.chore_lines(chore, bool(state.setup.challenges), "")
    yield from map(Line, box.taking_stock())
