"""The set-up of a single game, as the family last chose it."""

from pi_app.family.people import Seat
from pi_app.games.quiztopia.context import QuiztopiaContext
from pi_app.games.quiztopia.flows.challenges import chosen_challenges, drawn_challenges
from pi_app.rules.quiztopia.setup import Setup, make_setup


def usual_setup(context: QuiztopiaContext, seats: tuple[Seat, ...], own_cards: bool) -> Setup:
    """Raises SetupError."""
    usual, players = context.usual.value, len(seats)
    challenges = (
        drawn_challenges(context, players, usual.difficulty)
        if usual.drawn_challenges
        else chosen_challenges(context, players)
    )
    return make_setup(
        context.levels(seats),
        usual.difficulty,
        context.new_seed(),
        expert=usual.expert,
        challenges=challenges,
        own_cards=own_cards,
    )
