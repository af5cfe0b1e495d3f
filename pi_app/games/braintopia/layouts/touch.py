"""The middle of the stage in a touch challenge."""

import pygame

from pi_app.games.braintopia.layouts.panels import Shelf
from pi_app.games.braintopia.layouts.prizes import piece
from pi_app.games.braintopia.layouts.stars import flying_star
from pi_app.games.braintopia.views import Challenger, Dial, Panel, Prompt
from pi_app.screen import clocks, motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import Size, draw_avatar, draw_picture, placed, player_colour
from pi_app.screen.art.lights import draw_burst
from pi_app.screen.layouts.widgets import shout
from pi_app.screen.motion import FLIGHT_SECONDS, Pose
from pi_app.screen.scene import BuzzerTarget
from pi_app.screen.sheet import Sheet
from pi_app.screen.svg import css, draw_svg
from pi_app.views.parts import Effect

TOUCH_LIGHT = (196, 52, 150)
PIECE_LANDS_AFTER = 1.4
LAST_SECONDS = 3


def draw_blindfold(size: Size) -> pygame.Surface:
    """It lies over a portrait of the same size."""
    lids = "".join(f"M{x} 45q8 8 16 0" for x in (27, 57))
    return draw_svg(
        f'<path d="M1 38Q50 26 99 38V56Q72 66 56 58 50 54 44 58 28 66 1 56z" fill="{css(theme.DEEP)}"/>'
        f'<path d="{lids}" fill="none" stroke="{css(theme.GOLD)}" stroke-width="3" stroke-linecap="round"/>',
        (100, 100),
        size,
    )


def draw_secret_card(size: Size) -> pygame.Surface:
    card = f'<rect width="40" height="52" rx="6" fill="{css(theme.CREAM)}"/>'
    return draw_svg(card + placed("❓", 5, 11, 30), (40, 52), size)


def challenger(sheet: Sheet, area: Area, called: Challenger) -> None:
    """The blindfold drops over their eyes, and the hand and the secret card come in from the sides."""
    started = sheet.started(Effect.PLAY)
    words, top = area.cut_bottom(sheet.grown(110))
    face = top.centred(min(250, top.h * 0.6))
    sheet.add(motion.pop(sheet.sprite(face.scaled(1.6), draw_burst, theme.GOLD), started - 0.1))
    sheet.draw(face, draw_avatar, called.badge.face, called.badge.colour)
    blindfold = sheet.sprite(face, draw_blindfold)
    sheet.add(
        motion.path(blindfold, started, Pose(0.4, sheet.rect(face.moved(0, -150))), Pose(0.8, blindfold.rect))
    )
    sheet.add(motion.pop(sheet.sprite(face.centred(130).moved(-272, 60), draw_picture, "🤚"), started + 0.8))
    sheet.add(motion.pop(sheet.sprite(face.centred(115, 150).moved(276, 60), draw_secret_card), started + 1))
    shout(sheet, words, called.text, 48)


def prompt(sheet: Sheet, card: Area, said: Prompt) -> None:
    sheet.box(card, theme.CREAM, 36)
    if sheet.large:
        picture, rest = card.inset(20, 8).cut_left(130, 14)
    else:
        picture, rest = card.inset(32).cut_top(230, 0)
    footnote, words = rest.cut_bottom(max(90, sheet.height_of(said.footnote, rest.w, 32)))
    thing = sheet.sprite(picture.centred(min(picture.w, picture.h)), draw_picture, said.emoji)
    sheet.add(ornaments.bob([thing], 8 * sheet.scale))
    sheet.text(words, said.text, 48, theme.INK, bold=True)
    sheet.text(footnote, said.footnote, 32, theme.INK)


def felt_piece(sheet: Sheet, card: Area, panel: Panel, shelf: Shelf) -> None:
    started = sheet.started(Effect.PLAY)
    beside = card.cut_top(250)[0].cut_right(260)[0]
    leaves = started + PIECE_LANDS_AFTER - FLIGHT_SECONDS
    if panel.stars:
        flying_star(sheet, beside, shelf.brain, started, leaves)
    else:
        piece(sheet, beside, panel.pieces - 1, shelf.brain, started, leaves)


def dial(sheet: Sheet, card: Area, shown: Dial) -> None:
    circle, badge = card.centred(min(card.h, 540)), shown.badge
    sheet.box(circle.inset(20), theme.DEEP, circle.w)
    sheet.add(clocks.ring(sheet.rect(circle), shown.clock, player_colour(badge.colour)))
    colour = theme.GOLD if shown.clock.seconds <= LAST_SECONDS else theme.CREAM
    number = circle.centred(310, 346)
    if not sheet.large:
        face, rest = circle.centred(270, 424).moved(0, -14).cut_top(116)
        number, words = rest.cut_top(246)
        sheet.draw(face.centred(116), draw_avatar, badge.face, badge.colour)
        sheet.draw(face.centred(116), draw_blindfold)
        sheet.text(words.cut_top(36)[0], shown.text, 28, theme.GOLD, bold=True)
    sheet.text(number, str(shown.clock.seconds), 200, colour, bold=True, least=200)
    if badge.buzzer:
        sheet.target(circle, BuzzerTarget(badge.buzzer))
