"""The box's real cards in pictures: what to do with them, and the acts of their example."""

import pygame

from pi_app.games.braintopia.layouts.cards import draw_held_card
from pi_app.games.braintopia.views import BoxAct, BoxLesson, RealCards
from pi_app.input.controls import Control
from pi_app.puzzles.kinds import RULEBOOK_KINDS
from pi_app.rules.braintopia.box_phases import Chore
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art import icons
from pi_app.screen.art.icons import Size, placed
from pi_app.screen.layouts.actors import FOX, WHALE, buzzing, says, waiting
from pi_app.screen.layouts.clips import clip_stage
from pi_app.screen.motion import Pose
from pi_app.screen.scene import RoundedRect, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.screen.svg import css, draw_svg
from pi_app.views.parts import Effect

# How many cards, what is on the top one, and where they go. Nowhere is to the player.
_CHORES: dict[Chore | None, tuple[int, str, str]] = {
    None: (1, "", "👀"),
    Chore.MAKE_STACK: (3, "", "🔀"),
    Chore.KEEP_CARD: (1, "", ""),
    Chore.TRADE_PAIR: (2, "", "🧠"),
    Chore.DISCARD_CARD: (1, "", "🗑️"),
    Chore.DISCARD_FIFTH: (1, "", "🗑️"),
    Chore.WAIT_FOR_THE_TURN: (3, "", "⏳"),
    Chore.SHUFFLE_CHALLENGE_BACK: (1, "🧸", "🔀"),
    Chore.DISCARD_CHALLENGE: (1, "🧸", "🗑️"),
    Chore.TRADE_CHALLENGE: (1, "🧸", "🧠"),
}


def draw_real_cards(size: Size, count: int, emoji: str, face_up: bool = False) -> pygame.Surface:
    """A fan of plain cards, which stand for any of the box's."""
    fill = css(theme.CREAM if face_up else theme.PURPLE)
    cards = "".join(
        f'<g transform="rotate({(number - (count - 1) / 2) * 14} 50 80)">'
        f'<rect x="22" y="12" width="56" height="74" rx="8" fill="{fill}" stroke="{css(theme.INK)}" '
        f'stroke-width="2"/><rect x="27" y="17" width="46" height="64" rx="5" fill="none" '
        f'stroke="{css(theme.GOLD)}" stroke-width="2"/>'
        f"{placed(emoji, 32, 31, 36) if emoji and number == count - 1 else ''}</g>"
        for number in range(count)
    )
    return draw_svg(cards, (100, 100), size)


def real_cards(sheet: Sheet, card: Area, shown: RealCards) -> None:
    sheet.box(card, theme.GOLD if shown.live else theme.CREAM, 36)
    inner = card.inset(24, 12 if sheet.large else 24)
    height = min(inner.h * 0.8, sheet.height_of(shown.text, inner.w, 42, True) + 2)
    words, pictures = inner.cut_bottom(max(170, height), 6)
    sheet.text(words, shown.text, 42, theme.INK, bold=True)
    side = min(pictures.h, pictures.w * 0.4)
    row = pictures.centred(side * 2.5, side)
    first, arrow, last = row.cut_left(side)[0], row.centred(side * 0.36), row.cut_right(side)[0].scaled(0.8)
    count, mark, goal = _CHORES[Chore.MAKE_STACK if shown.live else shown.chore]
    sheet.draw(first, draw_real_cards, count, mark)
    sheet.emoji(arrow, "➡️")
    if shown.live:
        sheet.draw(last.scaled(1.25), draw_real_cards, 1, "❓", True)
        return
    if shown.badge and not goal:
        target = sheet.sprite(last, icons.draw_avatar, shown.badge.face, shown.badge.colour)
    else:
        target = sheet.sprite(last, icons.draw_picture, goal or "👍")
    sheet.add(motion.hop([target], 16 * sheet.scale, sheet.started(Effect.PLAY)))
    if shown.badge and goal:
        corner = first.cut_left(side * 0.4)[0].cut_bottom(side * 0.4)[0]
        sheet.draw(corner, icons.draw_avatar, shown.badge.face, shown.badge.colour)


def box_lesson(sheet: Sheet, body: BoxLesson) -> None:
    acts = {BoxAct.TURN: _turn, BoxAct.TIMED_TURN: _timed_turn, BoxAct.COVER: _cover, BoxAct.SORT: _sort}
    acts[body.act](sheet, clip_stage(sheet), sheet.started(Effect.PLAY))


def _turn(sheet: Sheet, stage: Area, started: float) -> None:
    says(sheet, _turning(sheet, stage, started, (0.8, 0.8)), "🔔", started + 0.8)


def _timed_turn(sheet: Sheet, stage: Area, started: float) -> None:
    green = sheet.sprite(_turning(sheet, stage, started, (1.5, 2.7)), icons.draw_square_button, Control.GREEN)
    sheet.add(motion.pop(green, started + 1.4))


def _turning(sheet: Sheet, stage: Area, started: float, live_after: tuple[float, float]) -> Area:
    """Gives the place for the sign to turn the card."""
    left, stack, card, right = stage.columns(4, 0)
    for side, actor, wait in zip((left, right), (FOX, WHALE), live_after, strict=True):
        waiting(sheet, side, actor, live_at=started + wait)
    sheet.draw(stack.centred(240), draw_real_cards, 3, "")
    turned = _face_up(sheet, card)
    sheet.add(
        motion.path(turned, started, Pose(1.4, sheet.rect(stack.centred(240))), Pose(2, turned.rect, lift=60))
    )
    return stack.centred(100).moved(stack.w / 2, -stage.h * 0.34)


def _cover(sheet: Sheet, stage: Area, started: float) -> None:
    left, card, right = stage.columns(3, 0)
    buzzing(sheet, left, FOX, started + 0.8)
    waiting(sheet, right, WHALE)
    sheet.add(_face_up(sheet, card))
    hand = sheet.sprite(card.centred(200), icons.draw_picture, "🤚")
    sheet.add(
        motion.path(
            hand, started, Pose(1.2, sheet.rect(left.centred(90).moved(150, 90))), Pose(1.7, hand.rect)
        )
    )
    says(sheet, left.centred(120).moved(150, -stage.h * 0.3), "💬", started + 2.1)


def _sort(sheet: Sheet, stage: Area, started: float) -> None:
    button, rest = stage.cut_left(220, 10)
    side, row = rest.cut_right(240, 10)
    sheet.add(
        motion.pop(sheet.sprite(button.centred(130), icons.draw_square_button, Control.GREEN), started + 0.3)
    )
    tiles = row.centred(row.w, 190).columns(3, 26)
    for number, tile in enumerate(tiles):
        lit = [RoundedRect(sheet.rect(tile.inset(-9)), theme.GOLD, round(28 * sheet.scale))]
        since, last = started + 1 + 0.7 * number, number == len(tiles) - 1
        sheet.add(motion.swap([], lit, since) if last else motion.during(lit, since, since + 0.7))
    for tile, kind in zip(tiles, RULEBOOK_KINDS, strict=False):
        sheet.draw(tile, draw_held_card, kind)
    buzzing(sheet, side, FOX, started + 3)


def _face_up(sheet: Sheet, area: Area) -> Sprite:
    return sheet.sprite(area.centred(240), draw_real_cards, 1, "❓", True)
