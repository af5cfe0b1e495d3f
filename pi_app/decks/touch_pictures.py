"""The pictures that a family can give a touch card, by theme."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pi_app.decks.files import shipped_toml
from pi_app.decks.textures import TextureLabel
from pi_app.decks.touch_ideas import touch_ideas
from pi_app.language import N_
from pi_app.puzzles.pictures import picture_list


@dataclass(frozen=True, slots=True)
class PictureTheme:
    """Pictures that belong together. The first stands for them all."""

    key: str
    names: Mapping[str, str]
    pictures: tuple[TextureLabel, ...]


@cache
def picture_themes() -> tuple[PictureTheme, ...]:
    materials = tuple(TextureLabel(idea.emoji, idea.names) for idea in touch_ideas())
    themes = (
        PictureTheme(key, theme["name"], tuple(map(_listed, theme["pictures"].split())))
        for key, theme in shipped_toml("touch_pictures.toml").items()
    )
    return (PictureTheme("materials", {"en": N_("Materials")}, materials), *themes)


def _listed(slug: str) -> TextureLabel:
    listed = picture_list()[slug]
    return TextureLabel(listed.picture.emoji, listed.names)
