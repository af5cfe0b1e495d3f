"""What many of the screens show of a state: the score, the buildings, and what hangs on a question."""

from pi_app.decks.categories import category_name
from pi_app.games.quiztopia.views import DAWN_STEPS, Building, Score, Tension, Wager
from pi_app.language import _
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.rules.quiztopia.legal import open_buildings
from pi_app.rules.quiztopia.outlook import at_stake
from pi_app.rules.quiztopia.phases import ChoosingBuilding, OfferingBakery
from pi_app.rules.quiztopia.state import State
from pi_app.views.parts import Badge

CLOSED, NEEDED, BAKERY = "⛔", "🎯", "🥐"


def score_of(state: State, badge: Badge | None = None) -> Score:
    # The goal becomes twelve only once the team has said so.
    going_on = state.won and not isinstance(state.phase, OfferingBakery) and state.ending is None
    goal = state.to_win if going_on else state.setup.to_win
    won, hearts = len(state.buildings.won), len(Category) - goal + 1
    return Score(
        badge,
        min(won, goal),
        goal,
        max(0, hearts - len(state.buildings.lost)),
        hearts,
        state.cards_left,
        state.tips_active if state.expert else None,
        DAWN_STEPS if state.won else min(DAWN_STEPS - 1, DAWN_STEPS * won // goal),
    )


def buildings_of(state: State) -> tuple[Building, ...]:
    return tuple(_building(state, category) for category in Category)


def wager_on(state: State, category: Category) -> Wager:
    stake = at_stake(state, category)
    return Wager(_building(state, category), stake.if_right, stake.if_wrong, _tension(state, category))


def _building(state: State, category: Category) -> Building:
    standing = state.buildings.standing(category)
    return Building(category, category_name(category), standing, _mark(state, category, standing))


def _mark(state: State, category: Category, standing: Standing) -> str:
    if standing is Standing.WON or state.ending:
        return ""
    in_play = standing is not Standing.LOST
    if in_play and isinstance(state.phase, ChoosingBuilding) and category not in open_buildings(state):
        return CLOSED
    if in_play and state.won:
        return BAKERY
    return NEEDED if category in state.setup.required else ""


def _tension(state: State, category: Category) -> Tension | None:
    stake, last = at_stake(state, category), state.cards_left == 0
    if stake.wins_game and state.won:
        return Tension(BAKERY, _("For the whole bakery!"), danger=False)
    if stake.wins_game:
        return Tension("🏆", _("All or nothing!") if last else _("For the win!"), danger=False)
    if last:
        return Tension("⏳", _("The last question!"), danger=True)
    if stake.fatal and len(state.buildings.lost) >= state.may_lose:
        return Tension("❤️", _("Your last heart!"), danger=True)
    return Tension(NEEDED, _("You need this one!"), danger=True) if stake.fatal else None
