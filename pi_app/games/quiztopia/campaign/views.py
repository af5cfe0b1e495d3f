"""What the table sees of the campaign."""

from dataclasses import dataclass
from enum import Enum, auto

from pi_app.games.quiztopia.campaign.chapters import StoryBeat

# Seconds into a moment, on which its picture and its sounds agree.
LIGHTS_ON = 0.6
LOCK_SPRINGS = 1.8
PRIZE_LANDS = 1.7


@dataclass(frozen=True, slots=True)
class Town:
    """One city as it is shown. `position` runs from 0 to 1, and `chillies`, for its grade, from 1 to 4."""

    slug: str
    name: str
    emoji: str
    position: tuple[float, float]
    chillies: int
    won: bool
    locked: bool
    choice: int | None = None


@dataclass(frozen=True, slots=True)
class JourneyScore:
    """What a team has gathered. `supports` are emoji, oldest first."""

    won: int
    cities: int
    coins: int
    supports: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CampaignMap:
    """The body on which a city is chosen. Wherever there are `towns`, the capital is the last.

    The lantern has just left the town whose choice is `came_from`.
    """

    towns: tuple[Town, ...]
    score: JourneyScore
    came_from: int | None = None


@dataclass(frozen=True, slots=True)
class MapStory:
    """The body with a few lines of story over the map, which acts them out."""

    towns: tuple[Town, ...]
    beat: StoryBeat
    text: str


@dataclass(frozen=True, slots=True)
class SpreadingLight:
    """The body in which light runs out over the map, from the town that has just been won."""

    towns: tuple[Town, ...]
    score: JourneyScore
    source: int


class Occasion(Enum):
    """Why a city is seen from close by."""

    ARRIVAL = auto()
    WIN = auto()
    LOSS = auto()


@dataclass(frozen=True, slots=True)
class Twist:
    """One thing that makes a city's game different."""

    emoji: str
    name: str
    rule: str


@dataclass(frozen=True, slots=True)
class CityScene:
    """The body with one city's big picture and its story. The twist that is `explained` stands out."""

    town: Town
    occasion: Occasion
    text: str
    grade: str = ""
    twists: tuple[Twist, ...] = ()
    explained: int | None = None


@dataclass(frozen=True, slots=True)
class SupportCards:
    """The body that lays out the screen's choices as cards, all but the last."""


@dataclass(frozen=True, slots=True)
class Reward:
    """The body with one support, or with no `emoji` a coin. With a `score`, it has just been added to it."""

    emoji: str
    text: str
    score: JourneyScore | None = None


@dataclass(frozen=True, slots=True)
class Finale:
    """The body in which all the cities gather round the capital."""

    towns: tuple[Town, ...]
    text: str
