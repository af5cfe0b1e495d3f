"""The supports as cards, and a coin or a support as it is earned."""

from dataclasses import replace

from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.views import PRIZE_LANDS, Reward, SupportCards
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import STAGE, Area
from pi_app.screen.art.lights import draw_glow
from pi_app.screen.layouts.widgets import button_strip, heading, shout
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

CARDS_A_ROW = 4


def support_cards(sheet: Sheet, body: SupportCards) -> None:
    choices, cursor, started = sheet.screen.choices, sheet.screen.cursor, sheet.started(Effect.PLAY)
    count = len(choices) - 1
    heading(sheet, Area(130, 14, 1020, 70))
    parts.back_button(sheet, parts.HEADER)
    if sheet.large:
        table, panel = STAGE.cut_top(200, 14)
        places = table.inset(0, 14).columns(count, 14, 140)
    else:
        panel, table = STAGE.cut_bottom(104, 16)
        rows = table.inset(0, 4).rows(-(-count // CARDS_A_ROW), 14, 300)
        places = [
            place
            for number, row in enumerate(rows)
            for place in row.columns(min(CARDS_A_ROW, count - number * CARDS_A_ROW), 16, 290)
        ]
    for index, place in enumerate(places):
        with sheet.gathered() as card:
            _card(sheet, place, index)
        sheet.add(motion.slide(card, 0, 40 * sheet.scale, started + index * 0.12))
        sheet.target(place, ChoiceTarget(index))
    choice = choices[cursor]
    sheet.raised(panel.inset(0, 2), theme.BAR, 28, theme.PANEL_EDGE, 2)
    words = panel.inset(24, 6)
    if sheet.large:
        name, words = words.cut_top(90)
        sheet.text(name, choice.label, 42, theme.GOLD, bold=True)
    sheet.text(words, choice.detail if sheet.large else choice.detail or choice.label, 32)


def _card(sheet: Sheet, place: Area, index: int) -> None:
    """The chosen one is larger, with a rim."""
    choice, chosen = sheet.screen.choices[index], index == sheet.screen.cursor
    card = place.inset(-5, -7) if chosen else place.inset(4)
    sheet.raised(card, theme.GOLD if chosen else theme.CREAM, 22, theme.CREAM if chosen else None, 5)
    picture = card.inset(10)
    if not sheet.large:
        name, picture = picture.cut_bottom(68, 2)
        sheet.text(name.inset(0, -1), choice.label, 28, theme.INK, bold=True)
    sheet.box(picture, theme.PANEL_EDGE if chosen else theme.PURPLE, 14)
    sheet.emoji(picture.inset(10), choice.emoji)


def prize(sheet: Sheet, body: Reward) -> None:
    started = sheet.started(Effect.PLAY)
    stage = button_strip(sheet, STAGE, 22)
    title, stage = stage.cut_top(sheet.grown(84), 6)
    if body.score is None:
        title, stage = title.moved(0, -70), stage.cut_top(-70)[1]
    width = 1200 if sheet.large else 1000
    words, show = stage.cut_bottom(parts.story_height(sheet, body.text, width), 22)
    side = min(300, show.h - 8)
    place = show.centred(side * 76 / 96 if body.emoji else side, side)
    sheet.add(sheet.sprite(place.centred(side * 1.7), draw_glow, theme.GOLD, 0.5, solid=True, scenery=True))
    thing = (
        sheet.sprite(place, parts.draw_support, body.emoji)
        if body.emoji
        else parts.prop(sheet, place, "coin")
    )
    shout(sheet, title, sheet.screen.title, 56)
    parts.story_panel(sheet, words.centred(width, words.h), body.text)
    if body.score is None:
        sheet.add(thing)
        return
    score, lands_at = body.score, started + PRIZE_LANDS
    before = (
        replace(score, supports=score.supports[:-1]) if body.emoji else replace(score, coins=score.coins - 1)
    )
    places = parts.score_bar(sheet, score, before, lands_at)
    home = places.support if body.emoji else places.coin
    sheet.add(motion.pop(thing, started), ornaments.sparks(sheet.rect(place.scaled(0.6)), started + 0.35))
    small = thing._replace(rect=motion.grown(thing.rect, 0.5))
    sheet.add(motion.flight(small, sheet.rect(home), lands_at - motion.FLIGHT_SECONDS))
    sheet.add(ornaments.sparks(sheet.rect(home), lands_at))
    parts.click_goes_on(sheet)
