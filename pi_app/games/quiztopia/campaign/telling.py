"""The page, the sounds and the lamps for each beat of the story."""

from collections.abc import Callable, Sequence
from math import inf

from pi_app.decks.deck import Deck
from pi_app.flows import lamp_shows
from pi_app.flows.moment import Moment
from pi_app.flows.page import Page
from pi_app.flows.requests import Request
from pi_app.games.quiztopia.campaign.chapters import Beat
from pi_app.games.quiztopia.campaign.sights import score_of, towns_of
from pi_app.games.quiztopia.campaign.views import (
    LIGHTS_ON,
    LOCK_SPRINGS,
    CityScene,
    Finale,
    MapStory,
    Occasion,
    Prize,
    SpreadingLight,
)
from pi_app.input.controls import Control
from pi_app.language import _, in_language
from pi_app.rules.quiztopia.campaign import Campaign
from pi_app.views.sounds import Music, Sound

PRIZE_SECONDS = 4.5
# The other beats are story, and wait for a press.
_SECONDS = {Beat.ROAD_LIGHT: 3.6, Beat.COIN: PRIZE_SECONDS, Beat.DAYBREAK: 4.5}
_SOUNDS = {
    Beat.OPENING: {LIGHTS_ON: Sound.LIGHTS_OUT},
    Beat.QUEST: {0.2: Sound.ARRIVAL},
    Beat.WIN: {LIGHTS_ON: Sound.WINDOWS_LIGHT},
    Beat.ROAD_LIGHT: {LIGHTS_ON: Sound.ROAD_LIGHT},
    Beat.GATE: {0.2: Sound.ROAD_LIGHT, LOCK_SPRINGS: Sound.STAR},
    Beat.COIN: {0.2: Sound.COIN},
    Beat.DAYBREAK: {0.2: Sound.FINALE},
    Beat.FAREWELL: {0.2: Sound.FANFARE},
}
_LAMPS: dict[Beat, Callable[[Sequence[Control | None]], lamp_shows.LampShow]] = {
    Beat.OPENING: lamp_shows.drain,
    Beat.WIN: lamp_shows.fill,
    Beat.ROAD_LIGHT: lamp_shows.chase,
    Beat.GATE: lamp_shows.fill,
    Beat.COIN: lamp_shows.blink,
    Beat.DAYBREAK: lamp_shows.chase,
    Beat.FAREWELL: lambda buzzers: [*lamp_shows.chase(buzzers), *lamp_shows.blink(buzzers)] * 2,
}


def moment_of(
    beat: Beat, now: float, ask: Callable[[Request], None], buzzers: Sequence[Control | None]
) -> Moment:
    lamps = _LAMPS[beat](buzzers) if beat in _LAMPS else ()
    return Moment(now, _SECONDS.get(beat, inf), ask, _SOUNDS.get(beat), lamps)


def page_of(beat: Beat, city: str, campaign: Campaign, deck: Deck) -> Page:
    """`city` is where the latest game was played."""
    towns, score, team = towns_of(campaign, deck), score_of(campaign, deck), campaign.team.name
    source = next((index for index, town in enumerate(towns) if town.slug == city), -1)
    town = towns[source]
    story = deck.city_cards[town.slug].story
    match beat:
        case Beat.OPENING | Beat.QUEST | Beat.GATE:
            lines = {Beat.OPENING: deck.story.opening, Beat.QUEST: deck.story.quest}
            text = in_language(lines.get(beat, deck.story.gate))
            return Page("map-story", team, MapStory(towns, beat, text), turn=beat)
        case Beat.WIN:
            return Page("city-won", town.name, CityScene(town, Occasion.WIN, in_language(story.win)))
        case Beat.LOSS:
            return Page("city-lost", town.name, CityScene(town, Occasion.LOSS, in_language(story.loss)))
        case Beat.ROAD_LIGHT:
            title = _("{city} shines!").format(city=town.name)
            return Page("road-light", title, SpreadingLight(towns, score, source))
        case Beat.COIN:
            coin = Prize("", _("From now on, every game has one more question card."), score)
            return Page("coin", _("A coin for your courage!"), coin)
        case Beat.DAYBREAK:
            light = SpreadingLight(towns, score, source)
            return Page("daybreak", _("The whole land shines!"), light, music=Music.SILENCE)
        case Beat.FAREWELL:
            return Page(
                "finale",
                _("{team}: you did it!").format(team=team),
                Finale(towns, in_language(deck.story.farewell)),
                music=Music.VICTORY,
            )
