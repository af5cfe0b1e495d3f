"""The pictures and names of the ten touch cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pi_app.decks.files import shipped_toml
from pi_app.rules.texture import Texture


@dataclass(frozen=True, slots=True)
class TextureLabel:
    """A touch card's picture, and its name in each language."""

    emoji: str
    names: Mapping[str, str]


@cache
def texture_cards() -> Mapping[Texture, TextureLabel]:
    cards = shipped_toml("textures.toml")
    return {texture: TextureLabel(cards[texture]["emoji"], cards[texture]["name"]) for texture in Texture}
