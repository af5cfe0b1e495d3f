"""Telling touch cards apart by name, alike on the table and on a phone."""

from collections.abc import Iterable

from pi_app.decks.textures import texture_cards
from pi_app.decks.touch_ideas import touch_ideas
from pi_app.family.touch_sets import TouchSets
from pi_app.rules.texture import Texture


def names_of(sets: TouchSets, key: str) -> list[str]:
    """In every language."""
    if own := sets.find_card(key):
        return [own.name, *own.translations.values()]
    return list(texture_cards()[Texture(key)].names.values())


def taken_name(sets: TouchSets, set_key: str, names: Iterable[str], but: str = "") -> str:
    """The first that a card of the set has, or none. Any language counts, as the table's can be changed."""
    others = (key for key in sets.keys_in(set_key) if key != but)
    taken = {name.casefold() for key in others for name in names_of(sets, key)}
    return next((name for name in names if name.casefold() in taken), "")


def cards_of_ideas(sets: TouchSets, set_key: str) -> dict[str, str]:
    """The key of the card that each idea has become. One of this set comes before another's.

    One name in common is enough, so that the ideas can gain a language or a better translation.
    """
    ideas = {name: idea.key for idea in touch_ideas() for name in idea.names.items()}
    inside = set(sets.keys_in(set_key))
    cards = sorted(sets.cards, key=lambda card: card.key in inside)
    return {ideas[name]: card.key for card in cards for name in card.translations.items() if name in ideas}
