"""A verdict, and what follows it: the building, the consolation, the win, the last chance, the end."""

from dataclasses import replace

from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import BUILDINGS, Standing
from pi_app.rules.quiztopia.cards import SOLO_HELP
from pi_app.rules.quiztopia.events import (
    BuildingDarkened,
    BuildingLit,
    BuildingLost,
    BuildingWon,
    Event,
    GameEnded,
    GameWon,
    HelpRevealed,
    Judged,
    Outcome,
    TipReactivated,
)
from pi_app.rules.quiztopia.phases import ChoosingBuilding, Ending, GameOver, LastChance, OfferingBakery, Turn
from pi_app.rules.quiztopia.rescue import district_beyond_recovery, rescues
from pi_app.rules.quiztopia.state import Answer, HelpCards, State
from pi_app.rules.quiztopia.tips import is_alone

_ARRIVALS: dict[Standing, type[BuildingLit | BuildingDarkened | BuildingWon | BuildingLost]] = {
    Standing.COLOURFUL: BuildingLit,
    Standing.DARK: BuildingDarkened,
    Standing.WON: BuildingWon,
    Standing.LOST: BuildingLost,
}


def score(state: State, turn: Turn, right: bool) -> Outcome:
    setup, help_cards, tips = state.setup, state.help, state.tips_active
    standing = state.buildings.after_answer(turn.building, right)
    events: list[Event] = [Judged(state.active, right), _ARRIVALS[standing](turn.building)]
    # Whoever has been left alone gets what a solo player would.
    drawn = next((card for card in help_cards.deck if card in SOLO_HELP or not state.solo), None)
    if standing is Standing.LOST and setup.consolation and drawn:
        events.append(HelpRevealed(drawn))
        deck = tuple(card for card in help_cards.deck if card is not drawn)
        help_cards = HelpCards((*help_cards.open, drawn), deck, help_cards.used)
    if right and tips < setup.tip_cards and is_alone(turn) and state.helper is None:
        events.append(TipReactivated())
        tips += 1
    state, later = settle(
        replace(
            state,
            phase=ChoosingBuilding(),
            buildings=state.buildings.moved(turn.building, standing),
            help=help_cards,
            tips_active=tips,
            active=state.next_player,
            skipped=tuple(player for player in state.skipped if player != state.active),
            answers=(*state.answers, Answer(state.active, turn.building, right, setup.levels[state.active])),
        )
    )
    return state, (*events, *later)


def settle(state: State) -> Outcome:
    """Takes a state that is ready for the next building, and stops it if it is won, lost or in danger."""
    if goal_reached(state, state.buildings.won):
        return _win(state)
    if state.setup.required and district_beyond_recovery(state):
        return end(state, Ending.DISTRICT_LOST)
    too_many = len(state.buildings.lost) > state.may_lose
    # With the middle empty and the goal not reached, only a lost district building is missing.
    if too_many or not state.buildings.middle:
        ending = Ending.TOO_MANY_LOST if too_many else Ending.DISTRICT_LOST
        return (replace(state, phase=LastChance(ending)), ()) if rescues(state) else end(state, ending)
    if state.cards_left == 0:
        return end(state, Ending.OUT_OF_CARDS)
    return state, ()


def goal_reached(state: State, won: tuple[Category, ...]) -> bool:
    return len(won) >= state.to_win and all(building in won for building in state.setup.required)


def end(state: State, ending: Ending) -> Outcome:
    if state.won and ending not in (Ending.WON, Ending.WHOLE_BAKERY):
        ending = Ending.BAKERY_MISSED
    return replace(state, phase=GameOver(ending)), (GameEnded(ending),)


def _win(state: State) -> Outcome:
    news = () if state.won else (GameWon(),)
    state = replace(state, won=True)
    all_won = len(state.buildings.won) == BUILDINGS
    if not all_won and not state.buildings.lost and state.cards_left > 0:
        return replace(state, phase=OfferingBakery()), news
    beyond_the_goal = all_won and state.setup.to_win < BUILDINGS
    state, ended = end(state, Ending.WHOLE_BAKERY if beyond_the_goal else Ending.WON)
    return state, (*news, *ended)
