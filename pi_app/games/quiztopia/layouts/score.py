"""The top of Quiztopia's screens: whose turn it is, the title, and the hearts, stars and cards."""

from typing import NamedTuple

from pi_app.games.quiztopia.layouts import art
from pi_app.games.quiztopia.views import Score
from pi_app.screen import ornaments, theme
from pi_app.screen.area import STAGE, TITLE, Area
from pi_app.screen.art.lights import draw_star
from pi_app.screen.layouts.widgets import avatar
from pi_app.screen.sheet import Align, Sheet
from pi_app.screen.theme import Colour

SHORT_TITLE = 24
FEW_CARDS = 2


class ScoreBar(NamedTuple):
    """Where the parts of the score are."""

    hearts: list[Area]
    stars: list[Area]
    cards: Area
    tips: Area

    @property
    def left(self) -> float:
        return self.hearts[0].x - 12


def score_bar(sheet: Sheet, score: Score) -> ScoreBar:
    """In large print it has a line of its own."""
    row = Area(40, 94, 1200, 66) if sheet.large else TITLE.inset(0, 6)
    pitch = 52 if sheet.large else 32 if score.tips is None else 29
    tips, row = row.cut_right(0 if score.tips is None else sheet.grown(84), 0 if score.tips is None else 8)
    cards, row = row.cut_right(sheet.grown(108), 8)
    stars, row = row.cut_right(pitch * score.goal + 24, 8)
    hearts = row.cut_right(pitch * score.all_hearts + 24)[0]

    def slots(pill: Area, count: int) -> list[Area]:
        return [slot.centred(pitch - 1) for slot in pill.inset(12, 0).columns(count, 0)]

    return ScoreBar(slots(hearts, score.all_hearts), slots(stars, score.goal), cards, tips)


def score_header(sheet: Sheet, score: Score, in_large: bool = True, colour: Colour = theme.CREAM) -> Area:
    """Returns the stage. Large print has the score only if asked."""
    bar, shown = score_bar(sheet, score), in_large or not sheet.large
    area = Area(40, 12, 1200, 78) if sheet.large else TITLE._replace(w=bar.left - TITLE.x - 10)
    if score.badge:
        face, area = area.cut_left(area.h, 12)
        avatar(sheet, face, score.badge)
    title = sheet.screen.title
    size = 42 if len(title) <= SHORT_TITLE else 36
    sheet.text(area, title, size, colour, bold=True, align=Align.START, outline=theme.NIGHT_TOP)
    if shown:
        _score(sheet, bar, score)
    return STAGE.cut_top(74 if sheet.large and shown else 4)[1]


def _score(sheet: Sheet, bar: ScoreBar, score: Score) -> None:
    for slots in (bar.hearts, bar.stars):
        pill = bar.cards._replace(x=slots[0].x - 12, w=slots[-1].right - slots[0].x + 24)
        sheet.box(pill, theme.BAR, pill.h / 2)
    for index, slot in enumerate(bar.hearts):
        heart = sheet.sprite(slot, art.draw_heart, index < score.hearts)
        sheet.add(ornaments.throb(heart, 0.35) if index == 0 and score.hearts == 1 else heart)
    for index, slot in enumerate(bar.stars):
        sheet.draw(slot, draw_star, index < score.stars)
    _pile(sheet, bar.cards, "❓", score.cards, score.cards <= FEW_CARDS)
    if score.tips is not None:
        _pile(sheet, bar.tips, art.TIP, score.tips, False)


def _pile(sheet: Sheet, pill: Area, emoji: str, count: int, low: bool) -> None:
    sheet.box(pill, theme.BAR, pill.h / 2, theme.RED if low else None)
    card, number = pill.inset(0, 1).cut_left(sheet.grown(50))
    sheet.draw(card.cut_right(34)[0].centred(32, 44), art.draw_card, emoji)
    sheet.text(number.cut_right(6)[1], str(count), 36, theme.RED if low else theme.CREAM, bold=True)
