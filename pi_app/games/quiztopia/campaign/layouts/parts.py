"""What several of the campaign's screens have: the score, the story's panel, a city, the lantern."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import pygame

from pi_app.games.quiztopia.campaign.layouts.art import draw_city, draw_prop
from pi_app.games.quiztopia.campaign.views import JourneyScore, Town
from pi_app.input.controls import Control
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import WHOLE, Area
from pi_app.screen.art.icons import Size, placed
from pi_app.screen.art.lights import draw_star
from pi_app.screen.layouts.widgets import choice_ground
from pi_app.screen.scene import HintTarget, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.screen.svg import css, draw_svg

HEADER = Area(40, 18, 1200, 62)
STORY_TYPE = 32
_STARS_WIDTH, _CARDS_WIDTH = 162, 330
_CARD = (38, 48)


class ScorePlaces(NamedTuple):
    """Where the score has the latest of each thing, and what it leaves of the header."""

    star: Area
    coin: Area
    support: Area
    rest: Area


def score_bar(
    sheet: Sheet, score: JourneyScore, before: JourneyScore | None = None, at: float = -inf
) -> ScorePlaces:
    """It shows `before` until the time `at`."""
    with sheet.gathered() as earlier:
        _score(sheet, before or score, len(score.supports))
    with sheet.gathered() as later:
        places = _score(sheet, score, len(score.supports))
    sheet.add(motion.swap(earlier, later, at))
    return places


def _score(sheet: Sheet, score: JourneyScore, room_for_cards: int) -> ScorePlaces:
    cards_width = min(_CARDS_WIDTH / (2 if sheet.large else 1), room_for_cards * (_CARD[0] + 4))
    coins_width = 50 + sheet.width_of("12", 36, True)
    pill, rest = HEADER.cut_right(_STARS_WIDTH + coins_width + cards_width + 56, 12)
    sheet.box(pill, theme.BAR, 31)
    stars, row = pill.inset(18, 0).cut_left(_STARS_WIDTH, 14)
    places = [
        place.centred(min(place.w, place.h))
        for place in stars.inset(0, 4).grid(-(-score.cities // 2), 2, 0)[: score.cities]
    ]
    for index, place in enumerate(places):
        sheet.draw(place, draw_star, index < score.won)
    coins, cards = row.cut_left(coins_width, 6)
    coin, number = coins.cut_left(44, 4)
    sheet.draw(coin.centred(44), draw_prop, "coin")
    sheet.text(number.inset(0, -2), str(score.coins), 36, bold=True)
    step = (cards_width - _CARD[0]) / max(1, room_for_cards - 1)
    card = cards.cut_left(_CARD[0])[0].centred(*_CARD)
    for index, emoji in enumerate(score.supports):
        sheet.draw(card.moved(index * step, 0), draw_support, emoji)
    last = card.moved((room_for_cards - 1) * step, 0)
    return ScorePlaces(places[max(0, score.won - 1)], coin.centred(44), last, rest)


def draw_support(size: Size, emoji: str) -> pygame.Surface:
    card = (
        f'<rect width="76" height="96" rx="10" fill="{css(theme.CREAM)}"/>'
        f'<rect x="4" y="4" width="68" height="88" rx="7" fill="{css(theme.PURPLE)}"/>'
        f'<circle cx="38" cy="48" r="31" fill="{css(theme.PANEL_EDGE)}"/>'
    )
    return draw_svg(card + placed(emoji, 12, 22, 52), (76, 96), size)


def city_sprite(sheet: Sheet, area: Area, town: Town, light: float) -> Sprite:
    return sheet.sprite(area, draw_city, town.slug, town.emoji, light, scenery=True)


def prop(sheet: Sheet, area: Area, name: str) -> Sprite:
    return sheet.sprite(area, draw_prop, name, scenery=True)


def story_height(sheet: Sheet, text: str, width: float, size: int = STORY_TYPE) -> float:
    return sheet.height_of(text, width - 48, size) + 24


def story_panel(sheet: Sheet, area: Area, text: str, size: int = STORY_TYPE) -> None:
    sheet.raised(area, theme.CREAM, 28)
    sheet.text(area.inset(24, 8), text, size, theme.INK)


def chillies(sheet: Sheet, area: Area, count: int) -> None:
    for place in area.columns(count, 0):
        sheet.emoji(place.centred(min(area.h, place.w * 1.3)), "🌶️")


def fireworks(sheet: Sheet, places: Sequence[tuple[float, float]], started: float, rounds: int = 1) -> None:
    """One at a time, which keeps a frame cheap and the flashes under three a second."""
    for index, (x, y) in enumerate([*places] * rounds):
        burst = sheet.rect(Area(x, y, 0, 0).centred(96))
        sheet.add(ornaments.sparks(burst, started + index * 0.45, theme.PLAYER_COLOURS[index % 6]))


def back_button(sheet: Sheet, header: Area) -> Area:
    """For the last of the screen's choices. Returns what it leaves of the header."""
    button, rest = header.cut_left(70, 18)
    choice_ground(sheet, button.inset(0, 3), len(sheet.screen.choices) - 1, 28)
    chosen = sheet.screen.cursor == len(sheet.screen.choices) - 1
    sheet.draw(button.centred(36), _draw_arrow, theme.INK if chosen else theme.CREAM)
    return rest


def _draw_arrow(size: Size, colour: theme.Colour) -> pygame.Surface:
    paint = (
        f'fill="none" stroke="{css(colour)}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
    )
    return draw_svg(f'<path d="M31 18H6M16 7L5 18l11 11" {paint}/>', (36, 36), size)


def click_goes_on(sheet: Sheet) -> None:
    sheet.target(WHOLE, HintTarget(Control.GREEN, False))
