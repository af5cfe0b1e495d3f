"""Ideas for touch cards from around the house."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pi_app.decks.files import shipped_toml
from pi_app.language import in_language


@dataclass(frozen=True, slots=True)
class TouchIdea:
    """A touch card that a family could make, with its name and how to make it in each language."""

    key: str
    emoji: str
    names: Mapping[str, str]
    hows: Mapping[str, str]

    @property
    def name(self) -> str:
        return in_language(self.names)

    @property
    def how(self) -> str:
        return in_language(self.hows)


@cache
def touch_ideas() -> tuple[TouchIdea, ...]:
    ideas = shipped_toml("touch_ideas.toml")
    return tuple(TouchIdea(key, idea["emoji"], idea["name"], idea["how"]) for key, idea in ideas.items())
