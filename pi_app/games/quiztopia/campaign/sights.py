"""A team's progress, turned into what the screens show of it."""

from collections.abc import Sequence

from pi_app.decks.deck import Deck
from pi_app.games.quiztopia.campaign.views import JourneyScore, Town
from pi_app.language import in_language
from pi_app.rules.quiztopia.campaign import Campaign, City, Extra, Grade, Support
from pi_app.rules.quiztopia.cards import Help

_EXTRAS_EMOJI = {Extra.TIP_CARD: "💡", Extra.QUESTION_CARD: "❔"}


def town_of(city: City, campaign: Campaign, deck: Deck, choices: Sequence[City] = ()) -> Town:
    card, won = deck.city_cards[city.slug], city.slug in campaign.won_cities
    return Town(
        city.slug,
        in_language(card.face.name),
        card.face.emoji,
        card.position,
        list(Grade).index(city.grade) + 1,
        won,
        locked=city.final and not won and city not in campaign.open_cities,
        choice=choices.index(city) if city in choices else None,
    )


def towns_of(campaign: Campaign, deck: Deck, choices: Sequence[City] = ()) -> tuple[Town, ...]:
    cities = sorted(campaign.cities, key=lambda city: city.final)
    return tuple(town_of(city, campaign, deck, choices) for city in cities)


def score_of(campaign: Campaign, deck: Deck) -> JourneyScore:
    supports = tuple(support_emoji(support, deck) for support in campaign.supports)
    return JourneyScore(len(campaign.won_cities), len(campaign.cities), campaign.coins, supports)


def support_emoji(support: Support, deck: Deck) -> str:
    return deck.help_cards[support].emoji if isinstance(support, Help) else _EXTRAS_EMOJI[support]
