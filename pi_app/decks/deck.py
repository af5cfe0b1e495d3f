"""Quiztopia's cards, with their pictures and words."""

from collections.abc import Mapping
from dataclasses import dataclass

from pi_app.decks.mistake import CardError
from pi_app.language import N_
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.campaign import City
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.challenges import Challenge

Texts = Mapping[str, str]
Districts = Mapping[str, tuple[Category, ...]]
Position = tuple[float, float]

CAPITAL = "quizcity"
PLAIN_CHALLENGE_EMOJI = "🚧"
PLAIN_CITY_EMOJI = "🏘️"
_REMOVED = {"en": N_("This card is no longer in your file. Its rules hold until this game ends.")}


@dataclass(frozen=True, slots=True)
class CardLabel:
    """What is printed on a card, by language. Only help cards and challenges have a `rule`."""

    emoji: str
    name: Texts
    rule: Texts | None = None


@dataclass(frozen=True, slots=True)
class ChallengeCard:
    """A challenge's rules, with its label."""

    face: CardLabel
    challenge: Challenge


@dataclass(frozen=True, slots=True)
class CityStory:
    """What is told on coming to a city, and after a game there."""

    arrival: Texts
    win: Texts
    loss: Texts


@dataclass(frozen=True, slots=True)
class JourneyStory:
    """What is told before the first city, when the capital opens, and at the very end."""

    opening: Texts
    quest: Texts
    gate: Texts
    farewell: Texts


@dataclass(frozen=True, slots=True)
class CityCard:
    """A campaign's city, with its label, its story and its place on the map.

    `position` runs from (0, 0) at the map's top left to (1, 1).
    """

    face: CardLabel
    city: City
    position: Position
    story: CityStory


@dataclass(frozen=True, slots=True)
class Deck:
    """All of Quiztopia's cards but the questions.

    `mistakes` are those in the family's files. The rest of the deck can be played all the same.
    """

    help_cards: Mapping[Help, CardLabel]
    challenge_cards: Mapping[str, ChallengeCard]
    city_cards: Mapping[str, CityCard]
    story: JourneyStory
    mistakes: tuple[CardError, ...] = ()

    @property
    def challenges(self) -> tuple[Challenge, ...]:
        return tuple(card.challenge for card in self.challenge_cards.values())

    @property
    def cities(self) -> tuple[City, ...]:
        return tuple(card.city for card in self.city_cards.values())

    def challenge_face(self, slug: str) -> CardLabel:
        """Also for a slug in a save whose card has since been taken out of the family's file."""
        card = self.challenge_cards.get(slug)
        return card.face if card else CardLabel(PLAIN_CHALLENGE_EMOJI, _name_from(slug), _REMOVED)

    def city_face(self, slug: str) -> CardLabel:
        card = self.city_cards.get(slug)
        return card.face if card else CardLabel(PLAIN_CITY_EMOJI, _name_from(slug))


def _name_from(slug: str) -> Texts:
    return {"en": slug.replace("-", " ").title()}
