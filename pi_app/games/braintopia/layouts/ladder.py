"""The ladder of rivals, the meeting with one, and the party at the top."""

from math import cos, pi, sin

from pi_app.games.braintopia.rival_views import ARRIVES_AFTER, FaceOff, LadderView, RungView, Summit
from pi_app.language import _
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.backdrops import draw_party
from pi_app.screen.art.icons import draw_avatar, draw_brain, draw_crown, draw_picture, player_colour
from pi_app.screen.art.lights import draw_burst
from pi_app.screen.layouts.widgets import avatar, button_strip, buttons, heading, shout
from pi_app.screen.motion import Pose
from pi_app.screen.scene import ChoiceTarget, Sprite
from pi_app.screen.sheet import LEAST_TYPE, Align, Sheet
from pi_app.views.parts import Effect

LADDER = Area(40, 16, 440, 628)
WOOD = (214, 160, 96)
RUNG_WIDTH = 150
FACE = 104


def ladder(sheet: Sheet, body: LadderView) -> None:
    _ladder(sheet, body)
    side = Area(510, 14, 730, 626)
    title, side = side.cut_top(sheet.grown(70), 8)
    shout(sheet, title, sheet.screen.title, 48, theme.CREAM)
    back = len(sheet.screen.choices) - 1
    row, card = side.cut_bottom(76, 20)
    buttons(sheet, row, [back])
    shown = min(sheet.screen.cursor, back - 1)
    _rival_card(sheet, card, body.rungs[shown])
    sheet.target(card, ChoiceTarget(shown))


def _ladder(sheet: Sheet, body: LadderView) -> None:
    """The rivals hang to its left and right by turns. The climber stands beside the next one."""
    started, count = sheet.started(Effect.PLAY), len(body.rungs)
    pitch = (LADDER.h - FACE - 16) / count
    levels = [LADDER.cut_bottom(FACE + 8)[0].moved(0, -pitch * level) for level in range(count + 1)]
    frame = LADDER.cut_top(FACE)[1].centred(RUNG_WIDTH, LADDER.h - FACE)
    for level in levels[:count]:
        sheet.box(level.centred(RUNG_WIDTH, 14).moved(0, 38), theme.mixed(WOOD, theme.INK, 0.25), 4)
    for rail in (frame.cut_left(18)[0], frame.cut_right(18)[0]):
        sheet.box(rail, WOOD, 9)
    sheet.raised(frame.cut_top(18)[0].inset(-20, 0).moved(0, -2), theme.GOLD, 9)
    for index, rung in enumerate(body.rungs):
        place = levels[index].centred(FACE).moved((RUNG_WIDTH + FACE + 36) / (2 if index % 2 else -2), 0)
        _rung(sheet, place, rung, index, body.beaten, started)
    places = [level.centred(92).moved(0, -12) for level in levels]
    if body.beaten < count:
        sheet.emoji(places[count].centred(80).moved(0, 4), "🏆")
    climber = sheet.sprite(places[body.beaten], draw_avatar, body.climber.face, body.climber.colour)
    below = sheet.rect(places[max(0, body.beaten - 1)])
    hop = Pose(ARRIVES_AFTER, climber.rect, lift=30 * sheet.scale)
    sheet.add(motion.path(climber, started, Pose(-1, below), Pose(0.5, below), hop))
    sheet.add(ornaments.sparks(climber.rect, started + ARRIVES_AFTER))
    if body.beaten == count:
        sheet.draw(places[count].centred(56).moved(50, -20), draw_crown)


def _rung(sheet: Sheet, place: Area, rung: RungView, index: int, beaten: int, started: float) -> None:
    def face(locked: bool) -> Sprite:
        return sheet.sprite(place, draw_avatar, rung.badge.face, rung.badge.colour, locked)

    if index == sheet.screen.cursor and index <= beaten:
        sheet.draw(place.scaled(1.5), draw_burst, theme.GOLD)
    if index == beaten:
        sheet.add(motion.swell(face(True), face(False), started + ARRIVES_AFTER, 0.6, 0.3))
    else:
        sheet.add(face(index > beaten))
    sign = place.centred(46).moved(38, 34)
    if index > beaten:
        sheet.emoji(sign, "🔒")
        return
    sheet.target(place, ChoiceTarget(index))
    if index < beaten:
        star = sheet.sprite(sign, draw_picture, "⭐")
        sheet.add(motion.pop(star, started + 0.2) if index == beaten - 1 else star)


def _rival_card(sheet: Sheet, area: Area, rung: RungView) -> None:
    sheet.raised(area, theme.CREAM, 32)
    quirks, rest = area.inset(24, 14).cut_bottom(sheet.grown(72), 8)
    top, about = rest.cut_top(120 if sheet.large else 210, 4)
    width = top.h + 24 + sheet.width_of(rung.badge.name, 56, True)
    face, name = top.centred(min(top.w, width), top.h).cut_left(top.h, 20)
    with sheet.gathered() as shown:
        avatar(sheet, face.inset(4), rung.badge)
    sheet.add(ornaments.bob(shown, 7 * sheet.scale))
    sheet.text(name, rung.badge.name, 56, theme.INK, bold=True)
    sheet.text(about, rung.about, 32, theme.INK)
    ways = (("⚡", _("Quick"), rung.good_at), ("💤", _("Slow"), rung.bad_at))
    for pill, (sign, word, kind) in zip(quirks.columns(2, 14), ways, strict=True):
        sheet.box(pill, theme.DEEP, 30)
        mark, words = pill.inset(16, 6).cut_left(44, 8)
        picture, words = words.cut_right(58, 4)
        sheet.emoji(mark, sign)
        sheet.text(words, word, LEAST_TYPE, bold=True, align=Align.START)
        sheet.emoji(picture, kind)


def face_off(sheet: Sheet, body: FaceOff) -> None:
    started = sheet.started(Effect.PLAY)
    stage = button_strip(sheet, heading(sheet), 18)
    words, stage = stage.cut_bottom(sheet.height_of(body.text, stage.w, 36, True) + 8, 16)
    shout(sheet, words, body.text, 36, theme.CREAM)
    stage = stage.centred(stage.w, min(stage.h, 400))
    sheet.emoji(stage.centred(150), "🤝" if body.pieces else "⚡")
    for number, badge in enumerate((body.climber, body.rival)):
        side = 1 if number else -1
        plate = stage.centred(440, stage.h).moved(side * 330, 0)
        with sheet.gathered() as shown:
            sheet.raised(plate, player_colour(badge.colour), 36)
            name, pictures = plate.inset(12, 10).cut_bottom(sheet.grown(62), 4)
            sheet.text(name, badge.name, 42, theme.INK, bold=True)
            if body.pieces:
                pictures, brain = pictures.columns(2, 12)
                brain = brain.centred(min(brain.w, brain.h))
                sheet.box(brain, theme.DEEP, 24)
                sheet.draw(brain.inset(10), draw_brain, body.pieces[number])
            avatar(sheet, pictures, badge)
        sheet.add(motion.slide(shown, side * 300 * sheet.scale, 0, started + 0.3 * number))


def summit(sheet: Sheet, body: Summit) -> None:
    """The rivals turn up one by one, in an arch over the champion."""
    started = sheet.started(Effect.CELEBRATE)
    sheet.backdrop(draw_party, 0.5)
    title, stage = Area(40, 10, 1200, 630).cut_top(sheet.grown(72), 4)
    shout(sheet, title, sheet.screen.title, 56)
    stage = button_strip(sheet, stage, 16)
    words, stage = stage.cut_bottom(sheet.height_of(body.text, stage.w - 40, 28, True) + 8, 14)
    sheet.raised(
        words.centred(min(words.w, sheet.width_of(body.text, 28, True) + 60), words.h), theme.CREAM, 14
    )
    sheet.text(words.inset(20, 2), body.text, 28, theme.INK, bold=True)
    floor = stage.cut_bottom(FACE)[0].centred(FACE)
    for index, badge in enumerate(body.rivals):
        angle = pi * (index + (index >= len(body.rivals) / 2)) / len(body.rivals)
        place = floor.moved(-500 * cos(angle), -(stage.h - FACE) * sin(angle))
        face = sheet.sprite(place, draw_avatar, badge.face, badge.colour)
        sheet.add(motion.hop([face], 26 * sheet.scale, started + 0.18 * index, 8))
    side = min(250, stage.h * 0.7)
    centre = stage.cut_bottom(side)[0].centred(side)
    sheet.add(motion.pop(sheet.sprite(centre, draw_avatar, body.climber.face, body.climber.colour), started))
    for across in (-1, 1):
        cup = sheet.sprite(centre.scaled(0.56).moved(across * side * 0.9, side * 0.2), draw_picture, "🏆")
        sheet.add(motion.pop(cup, started + 1.6))
    rests = centre.scaled(0.6).moved(0, -side * 0.62)
    crown = sheet.sprite(rests, draw_crown)
    sheet.add(motion.path(crown, started, Pose(0.5, sheet.rect(rests.moved(0, -200))), Pose(1.4, crown.rect)))
    sheet.add(ornaments.sparks(sheet.rect(centre), started + 1.4))
