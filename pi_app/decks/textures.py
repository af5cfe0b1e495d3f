"""The pictures and names of the ten touch cards."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources

from pi_app.rules.braintopia.texture import Texture


@dataclass(frozen=True, slots=True)
class TextureLabel:
    """A touch card's picture, and its name in each language."""

    emoji: str
    names: Mapping[str, str]


@cache
def texture_cards() -> Mapping[Texture, TextureLabel]:
    cards = tomllib.loads((resources.files("deck_data") / "textures.toml").read_text("utf-8"))
    return {texture: TextureLabel(cards[texture]["emoji"], cards[texture]["name"]) for texture in Texture}
