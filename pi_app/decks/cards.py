"""Turns checked fields into faces, challenges and cities."""

from collections.abc import Collection, Mapping
from functools import cache
from math import hypot

from pi_app.decks.deck import (
    CAPITAL,
    PLAIN_CHALLENGE_EMOJI,
    PLAIN_CITY_EMOJI,
    CardLabel,
    ChallengeCard,
    CityCard,
    CityStory,
    Districts,
    JourneyStory,
    Position,
)
from pi_app.decks.fields import Fields, as_slug
from pi_app.decks.files import shipped_toml
from pi_app.decks.mistake import Problem
from pi_app.rules.quiztopia.buildings import BUILDINGS
from pi_app.rules.quiztopia.campaign import City, Grade
from pi_app.rules.quiztopia.cards import TipStyle
from pi_app.rules.quiztopia.challenges import Challenge, first_clash

LONGEST_NAME = 26
LONGEST_RULE = 110
LONGEST_STORY = 140
CHALLENGE_FIELDS = (
    "name", "rule", "emoji", "symbol", "district", "buy_back", "expert", "tips", "plenary", "extra_dark",
    "extra_cards", "seconds", "no_repeat", "random_building", "consolation", "solo_stand_in",
)  # fmt: skip
STORY_FIELDS = ("arrival", "win", "loss")
CITY_FIELDS = ("name", "emoji", "grade", "challenges", "position", *STORY_FIELDS)
# The room that a city's picture and name take, as shares of the map.
LABEL_WIDTH, LABEL_HEIGHT = 0.18, 0.42


def read_face(fields: Fields, plain_emoji: str = "", *, has_rule: bool = True) -> CardLabel:
    name = fields.texts("name", LONGEST_NAME)
    return CardLabel(
        fields.text("emoji") or plain_emoji, name, fields.texts("rule", LONGEST_RULE) if has_rule else None
    )


def read_challenge(fields: Fields, districts: Districts, slugs: Collection[str]) -> ChallengeCard:
    fields.allow_only(CHALLENGE_FIELDS)
    district = fields.choice("district", districts)
    tips = fields.choice("tips", tuple(TipStyle))
    challenge = Challenge(
        slug=fields.card,
        symbol=as_slug(fields.text("symbol")),
        required=districts[district] if district else (),
        buy_back=fields.number("buy_back", 0, 12),
        expert=fields.switch("expert", default=False),
        tips=TipStyle(tips) if tips else None,
        plenary=fields.switch("plenary", default=True),
        extra_dark=fields.number("extra_dark", -BUILDINGS, BUILDINGS),
        extra_cards=fields.number("extra_cards", -18, 24),
        seconds=fields.number("seconds", 0, 600),
        no_repeat=fields.switch("no_repeat", default=False),
        random_building=fields.switch("random_building", default=False),
        consolation=fields.switch("consolation", default=True),
        solo_stand_in=fields.choice("solo_stand_in", slugs),
    )
    return ChallengeCard(read_face(fields, PLAIN_CHALLENGE_EMOJI), challenge)


def read_city(fields: Fields, cards: Mapping[str, ChallengeCard], taken: Collection[Position]) -> CityCard:
    """A city with no position gets the spot that is farthest from those `taken`."""
    fields.allow_only(CITY_FIELDS)
    challenges = tuple(cards[slug].challenge for slug in fields.choices("challenges", cards))
    if clash := first_clash(challenges):
        raise fields.error(Problem.CLASH, "challenges", clash)
    stand_ins = (card.solo_stand_in for card in challenges if card.limits_talk)
    city = City(
        slug=fields.card,
        grade=Grade(fields.choice("grade", tuple(Grade)) or Grade.OOH),
        challenges=challenges,
        stand_ins=tuple(cards[slug].challenge for slug in stand_ins if slug in cards),
        final=fields.card == CAPITAL,
    )
    face = read_face(fields, PLAIN_CITY_EMOJI, has_rule=False)
    lines = (
        (fields if field in fields.values else _story("any-city")).texts(field, LONGEST_STORY)
        for field in STORY_FIELDS
    )
    return CityCard(face, city, fields.position("position") or _free_spot(taken), CityStory(*lines))


def read_journey_story() -> JourneyStory:
    fields = _story("journey")
    return JourneyStory(**{field: fields.texts(field, LONGEST_STORY) for field in fields.values})


@cache
def _story(part: str) -> Fields:
    return Fields("story.toml", part, shipped_toml("story.toml")[part])


def _free_spot(taken: Collection[Position]) -> Position:
    def room(spot: Position) -> float:
        return min(hypot((spot[0] - x) / LABEL_WIDTH, (spot[1] - y) / LABEL_HEIGHT) for x, y in taken)

    return max(((x / 100, y / 100) for x in range(0, 101, 2) for y in range(0, 101, 4)), key=room)
