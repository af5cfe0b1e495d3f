"""What is left to tell a team about its latest game. Telling changes no progress: that is in the results."""

from dataclasses import dataclass
from enum import Enum, auto

from pi_app.rules.quiztopia.campaign import MOST_COINS, Campaign


class StoryBeat(Enum):
    """One screen of the story."""

    OPENING = auto()
    QUEST = auto()
    WIN = auto()
    ROAD_LIGHT = auto()
    GATE = auto()
    LOSS = auto()
    COIN = auto()
    DAYBREAK = auto()
    FAREWELL = auto()


@dataclass(frozen=True, slots=True)
class Bookmark:
    """How many beats of which chapter a team has been told."""

    chapter: str = ""
    told: int = 0


@dataclass(frozen=True, slots=True)
class Chapter:
    """All that follows one game, or that comes before the first."""

    name: str
    beats: tuple[StoryBeat, ...]
    city: str = ""

    def next_beat(self, bookmark: Bookmark) -> StoryBeat | None:
        return next(iter(self.beats[self._told(bookmark) :]), None)

    def turned(self, bookmark: Bookmark) -> Bookmark:
        return Bookmark(self.name, self._told(bookmark) + 1)

    def _told(self, bookmark: Bookmark) -> int:
        return bookmark.told if bookmark.chapter == self.name else 0


def latest_chapter(campaign: Campaign) -> Chapter:
    if not campaign.results:
        return Chapter("opening", (StoryBeat.OPENING, StoryBeat.QUEST))
    result = campaign.results[-1]
    # With the outcome in its name, a game that is undone and ends otherwise is told anew.
    name = f"{len(campaign.results)} {result.city} {'won' if result.won else 'lost'}"
    return Chapter(name, _beats_after_game(campaign), result.city)


def _beats_after_game(campaign: Campaign) -> tuple[StoryBeat, ...]:
    result = campaign.results[-1]
    city = next((city for city in campaign.cities if city.slug == result.city), None)
    if city is None:
        # The family has taken it off the map since.
        return ()
    if not result.won:
        paid = sum(not each.won for each in campaign.results) <= MOST_COINS
        return (StoryBeat.LOSS, StoryBeat.COIN) if paid else (StoryBeat.LOSS,)
    if city.final:
        return StoryBeat.WIN, StoryBeat.DAYBREAK, StoryBeat.FAREWELL
    opens = any(each.final for each in campaign.open_cities)
    return (
        (StoryBeat.WIN, StoryBeat.ROAD_LIGHT, StoryBeat.GATE)
        if opens
        else (StoryBeat.WIN, StoryBeat.ROAD_LIGHT)
    )
