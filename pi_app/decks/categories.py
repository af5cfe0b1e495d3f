"""The pictures and names of the twelve categories."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pi_app.decks.files import shipped_toml
from pi_app.language import in_language
from pi_app.rules.question import Category


@dataclass(frozen=True, slots=True)
class CategoryLabel:
    """A category's picture, its name in each language, and its district in the city."""

    emoji: str
    names: Mapping[str, str]
    district: str


@cache
def category_labels() -> Mapping[Category, CategoryLabel]:
    cards = shipped_toml("categories.toml")["categories"]
    return {
        Category(slug): CategoryLabel(card["emoji"], card["name"], card["district"])
        for slug, card in cards.items()
    }


def category_name(category: Category) -> str:
    return in_language(category_labels()[category].names)


def category_emoji(category: Category) -> str:
    return category_labels()[category].emoji
