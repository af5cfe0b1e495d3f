"""The twelve buildings as a page, and the ways of bringing a lost one back."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pi_app.decks.categories import category_emoji, category_name
from pi_app.flows.page import Action, Page
from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.games.quiztopia.views import Building, CityView
from pi_app.games.quiztopia.words import cost_text, rule_of
from pi_app.language import _, in_language
from pi_app.rules.question import Category
from pi_app.rules.quiztopia import moves, tips
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.legal import open_buildings
from pi_app.rules.quiztopia.phases import ChoosingBuilding

RescueKind = type[moves.PlayCast] | type[moves.BuyBack]


def city_page(
    match: QuiztopiaMatch,
    name: str,
    title: str,
    on_building: Mapping[Category, Callable[[], object]],
    footer: Sequence[Action] = (),
    news: str = "",
) -> Page:
    offered = [category for category in Category if category in on_building]
    buildings = tuple(
        Building(
            category,
            category_name(category),
            category_emoji(category),
            match.state.buildings.standing(category),
            _tag(match, category),
            offered.index(category) if category in offered else None,
        )
        for category in Category
    )
    choices = [
        Action(category, category_name(category), on_building[category], guarded=True) for category in offered
    ]
    return Page(
        name,
        title,
        CityView(match.header(), buildings, news or match.news, _in_play(match), match.changed_from),
        [*choices, *footer],
        steering=match.badge(match.state.active),
        motions=match.motions,
        turn=(len(match.state.answers), match.state.buildings),
    )


def rescue_actions(match: QuiztopiaMatch, pick: Callable[[RescueKind], None]) -> list[Action]:
    actions = []
    for move in {type(move): move for move in match.moves if isinstance(move, moves.Rescue)}.values():
        run = partial(pick, type(move))
        if isinstance(move, moves.PlayCast):
            face = match.deck.help_cards[Help.CAST]
            label = _("Play {card}").format(card=in_language(face.name))
            actions.append(Action(Help.CAST, label, run, face.emoji, detail=rule_of(face)))
        else:
            price = cost_text(tips.cost(match.state, move))
            detail = _("Once a game, a lost building of your district comes back, dark.")
            actions.append(Action("buy-back", _("Buy back"), run, "💰", price, detail))
    return actions


def rescue_page(match: QuiztopiaMatch, kind: RescueKind, close: Callable[[], object], now: float) -> Page:
    def bring_back(move: moves.Rescue) -> None:
        close()
        match.play(move, now)

    options = {move.building: partial(bring_back, move) for move in match.moves if isinstance(move, kind)}
    back = Action("back", _("Back"), close)
    return city_page(match, "rescue", _("Which one comes back?"), options, [back], _("It comes back dark."))


def _tag(match: QuiztopiaMatch, category: Category) -> str:
    standing = match.state.buildings.standing(category)
    if standing is Standing.WON:
        return _("Won")
    if standing is Standing.LOST:
        return _("Lost")
    if isinstance(match.state.phase, ChoosingBuilding) and category not in open_buildings(match.state):
        return _("Closed")
    return _("Needed") if category in match.state.setup.required else ""


def _in_play(match: QuiztopiaMatch) -> str:
    state, deck = match.state, match.deck
    cards = ", ".join(in_language(deck.help_cards[card].name) for card in state.help.open)
    if len(state.help.open) == 1 and not state.setup.challenges:
        cards += " – " + rule_of(deck.help_cards[state.help.open[0]])
    parts = [_("Help: {cards}").format(cards=cards) if cards else ""]
    parts.append(", ".join(in_language(deck.challenge_face(slug).name) for slug in state.setup.challenges))
    return " · ".join(filter(None, parts))
