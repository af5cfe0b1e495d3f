"""The acts of Braintopia's clips. Each ends on a picture that tells it alone."""

from dataclasses import replace
from math import inf

from pi_app.games.braintopia.layouts.cards import draw_card, draw_held_card
from pi_app.games.braintopia.layouts.picking import pick_lesson
from pi_app.games.braintopia.layouts.prizes import fuse, piece
from pi_app.games.braintopia.layouts.stars import flying_star
from pi_app.games.braintopia.layouts.touch import draw_blindfold, draw_secret_card
from pi_app.games.braintopia.views import FUSES_AFTER, Act, CardBack, CardFace, CardLesson, Lesson
from pi_app.input.controls import Control
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art import icons
from pi_app.screen.art.lights import draw_star
from pi_app.screen.layouts.actors import FOX, WHALE, Actor, buzzing, says, waiting
from pi_app.screen.layouts.clips import clip_stage
from pi_app.screen.motion import Pose
from pi_app.screen.scene import RoundedRect, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect


def lesson(sheet: Sheet, body: Lesson) -> None:
    _ACTS[body.act](sheet, clip_stage(sheet), body, sheet.started(Effect.PLAY))


def card_lesson(sheet: Sheet, body: CardLesson) -> None:
    stage, started = clip_stage(sheet), sheet.started(Effect.PLAY)
    card, left, right = _beside_a_card(stage)
    sheet.add(_card(sheet, card, replace(body.card, words="")))
    if body.card.solution:
        buzzing(sheet, left, FOX, started + 0.5)
        says(sheet, right, "👆" if body.picked else "💬", started + 1)
        return
    waiting(sheet, left, FOX)
    stops = ((-0.3, -0.25), (0.3, -0.2), (-0.25, 0.25), (0.3, 0.3))
    glass = sheet.sprite(right.centred(130), icons.draw_picture, "🔍")
    over = [sheet.rect(card.centred(130).moved(x * card.w, y * card.h)) for x, y in stops]
    sheet.add(
        motion.path(
            glass,
            started,
            *(Pose(0.6 * step, rect) for step, rect in enumerate([glass.rect, *over, glass.rect])),
        )
    )


def _wait(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    card, left, right = _beside_a_card(stage)
    blank = RoundedRect(sheet.rect(card), theme.CREAM, round(card.h * 0.065 * sheet.scale))
    glass = sheet.sprite(card.centred(140), icons.draw_picture, "⏳")
    sheet.add(motion.during([_card(sheet, card, CardBack(body.cards[0].face.kind))], started, started + 0.9))
    sheet.add(motion.during([blank, glass], started + 0.9, started + 2.3))
    sheet.add(motion.swap([], [_card(sheet, card, CardFace(body.cards[0].face))], started + 2.3))
    waiting(sheet, left, FOX, live_at=started + 2.3)
    if not body.judge.alone:
        waiting(sheet, right, WHALE, live_at=started + 2.3)


def _buzz(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    card, left, right = _beside_a_card(stage)
    cover = RoundedRect(sheet.rect(card), icons.player_colour(FOX[1]), round(card.h * 0.065 * sheet.scale))
    sheet.add(motion.swap([_card(sheet, card, CardFace(body.cards[0].face))], [cover], started + 1))
    buzzing(sheet, left, FOX, started + 1)
    if not body.judge.alone:
        waiting(sheet, right, WHALE)
    sheet.add(
        motion.pop(sheet.sprite(card.centred(190).moved(-100, 40), icons.draw_avatar, *FOX), started + 1)
    )
    says(sheet, card.centred(190).moved(100, -60), "👆" if body.judge.is_the_table else "💬", started + 1.6)


def _verdict(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    card, left, right = _beside_a_card(stage)
    sheet.add(_card(sheet, card, body.cards[0]))
    for side, button, mark, at in ((left, Control.GREEN, "✅", 0.5), (right, Control.RED, "❌", 2.4)):
        sign = side.centred(84).moved(0, -side.h * 0.37)
        if body.judge.is_the_table:
            says(sheet, sign, mark, started + at)
        else:
            sheet.add(motion.pop(sheet.sprite(sign, icons.draw_square_button, button), started + at))
    sheet.draw(left.centred(140).moved(0, -10), icons.draw_avatar, *FOX)
    won = sheet.sprite(card.centred(170, 204), draw_held_card, body.cards[0].face.kind)
    kept = sheet.rect(left.centred(84, 100).moved(0, left.h * 0.34))
    sheet.add(motion.path(won, started, Pose(0.9, won.rect), Pose(1.2, won.rect), Pose(1.8, kept, lift=60)))
    if body.judge.alone:
        sheet.draw(right.centred(140).moved(0, -10), icons.draw_avatar, *FOX)
        says(sheet, right.centred(84).moved(0, right.h * 0.34), "⏭️", started + 3)
        return
    awake, asleep = (
        sheet.sprite(right.centred(140).moved(0, -10), icons.draw_avatar, *WHALE, out)
        for out in (False, True)
    )
    sheet.add(motion.swell(awake, asleep, started + 2.7))
    says(sheet, right.centred(84).moved(0, right.h * 0.34), "💤", started + 3)


def _piece(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    left, right = stage.columns(2, 0)
    brain, kind = right.centred(300).moved(0, 20), body.cards[0].face.kind
    pair = [sheet.sprite(left.centred(170, 204).moved(way * 128, 0), draw_held_card, kind) for way in (-1, 1)]
    sheet.add(motion.swap(pair, [], started + 0.5), motion.swap([], pair, started + 3.6))
    fuse(sheet, left.centred(170, 204), kind, left.centred(170, 204).moved(-128, 0), started + 0.5)
    for pieces, (since, until) in enumerate(((0, 2.4), (2.4, 2.8), (2.8, 3.2), (3.2, 3.6))):
        sheet.add(
            motion.during([sheet.sprite(brain, icons.draw_brain, pieces)], started + since, started + until)
        )
    piece(sheet, left, 0, brain, started + 0.5 + FUSES_AFTER, started + 1.8)
    sheet.add(motion.swap([], [sheet.sprite(brain, icons.draw_brain, 4)], started + 3.6))
    if not body.judge.alone:
        sheet.add(
            motion.pop(sheet.sprite(brain.centred(130).moved(110, -130), icons.draw_crown), started + 3.7)
        )


def _own_card(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    for column, actor, shown, at in zip(
        stage.columns(2, 60), (FOX, WHALE), body.cards, (0.8, 1.8), strict=True
    ):
        face, rest = column.cut_top(90, 8)
        card = rest.centred(rest.h * 1.25, rest.h)
        blank = RoundedRect(sheet.rect(card), theme.CREAM, round(card.h * 0.065 * sheet.scale))
        sheet.add(motion.swap([blank], [_card(sheet, card, CardFace(shown.face))], started + at))
        sheet.add(
            motion.hop(
                [sheet.sprite(face.centred(90), icons.draw_avatar, *actor)], 12 * sheet.scale, started + at
            )
        )
        says(sheet, face.centred(64).moved(90, 10), "👇", started + at)


def _shut_eyes(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    left, middle, right = stage.columns(3, 0)
    _blindfolded(sheet, left.centred(220), _lead(body), started + 0.4)
    sheet.draw(right.centred(220), icons.draw_avatar, *(FOX if _lead(body)[0] == WHALE[0] else WHALE))
    secret = sheet.sprite(middle.centred(150, 195), draw_secret_card)
    held = sheet.rect(right.centred(60, 78).moved(-90, 90))
    sheet.add(motion.path(secret, started, Pose(1.4, held), Pose(2.2, secret.rect, lift=80)))


def _feel(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    left, middle, right = stage.columns(3, 0)
    _blindfolded(sheet, left.centred(220), _lead(body), -inf)
    sheet.draw(middle.centred(150, 195), draw_secret_card)
    hand = sheet.sprite(middle.centred(130).moved(20, 70), icons.draw_picture, "🤚")
    strokes = [sheet.rect(middle.centred(130).moved(40 * (-1) ** step, 30)) for step in range(5)]
    sheet.add(
        motion.path(
            hand, started, *(Pose(0.45 * step, rect) for step, rect in enumerate([*strokes, hand.rect]))
        )
    )
    buzzing(sheet, right, _lead(body), started + 2.8, with_face=False)


def _picking(sheet: Sheet, stage: Area, started: float) -> tuple[Area, Area]:
    """Gives the tile that is picked, and the room for the prize."""
    right, row = stage.cut_right(280, 20)
    tiles = row.centred(row.w, 200).columns(3, 24)
    frame = RoundedRect(sheet.rect(tiles[0].inset(-9)), theme.GOLD, round(28 * sheet.scale))
    for number, tile in enumerate(tiles):
        lit = [frame._replace(rect=sheet.rect(tile.inset(-9)))]
        sheet.add(
            motion.swap([], lit, started + 1.2)
            if number == 2
            else motion.during(lit, started + 0.6 * number, started + 0.6 * number + 0.6)
        )
    for tile, emoji in zip(tiles, ("🪵", "🏀", "🧸"), strict=True):
        sheet.box(tile, theme.CREAM, 20)
        sheet.emoji(tile.centred(120), emoji)
    return tiles[2], right.centred(220)


def _name(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    picked, brain = _picking(sheet, stage, started)
    sheet.add(
        motion.swell(
            sheet.sprite(brain, icons.draw_brain, 0), sheet.sprite(brain, icons.draw_brain, 1), started + 2.7
        )
    )
    piece(sheet, picked, 0, brain, started + 1.8, started + 2.3)


def _star(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    picked, place = _picking(sheet, stage, started)
    hollow, won = (sheet.sprite(place, draw_star, earned) for earned in (False, True))
    sheet.add(motion.swell(hollow, won, started + 2.7))
    flying_star(sheet, picked, place, started + 1.8, started + 2.3)


def _most_stars(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    for turn, (column, actor, stars) in enumerate(
        zip(stage.columns(2, 0), (FOX, WHALE), (3, 2), strict=True)
    ):
        row, above = column.centred(330, 340).cut_bottom(110, 10)
        face = above.centred(200)
        sheet.draw(face, icons.draw_avatar, *actor)
        for number, place in enumerate(row.columns(stars, 0, 110)):
            sheet.add(motion.pop(sheet.sprite(place, draw_star), started + 0.4 * (1 + turn + 2 * number)))
        if actor is FOX:
            sheet.add(
                motion.pop(sheet.sprite(face.centred(110).moved(90, -70), icons.draw_crown), started + 2.7)
            )


def _lead(body: Lesson) -> Actor:
    return (body.lead.face, body.lead.colour) if body.lead else FOX


def _beside_a_card(stage: Area) -> tuple[Area, Area, Area]:
    card = stage.centred(stage.h * 1.25, stage.h)
    room = (stage.w - card.w) / 2 - 16
    return card, stage.cut_left(room)[0], stage.cut_right(room)[0]


def _card(sheet: Sheet, area: Area, side: CardBack | CardFace) -> Sprite:
    return sheet.sprite(area, draw_card, side, True, solid=True)


def _blindfolded(sheet: Sheet, face: Area, actor: Actor, at: float) -> None:
    sheet.draw(face, icons.draw_avatar, *actor)
    blindfold = sheet.sprite(face, draw_blindfold)
    sheet.add(motion.path(blindfold, at, Pose(0, sheet.rect(face.moved(0, -130))), Pose(0.5, blindfold.rect)))


_ACTS = {
    Act.WAIT: _wait,
    Act.BUZZ: _buzz,
    Act.PICK: pick_lesson,
    Act.VERDICT: _verdict,
    Act.PIECE: _piece,
    Act.OWN_CARD: _own_card,
    Act.SHUT_EYES: _shut_eyes,
    Act.FEEL: _feel,
    Act.NAME: _name,
    Act.STAR: _star,
    Act.MOST_STARS: _most_stars,
}
