"""The acts of Quiztopia's clips."""

from pi_app.family.animals import ANIMALS
from pi_app.games.quiztopia.acts import CityWonBack, Fate, Prop, PropKind, Sketch
from pi_app.games.quiztopia.layouts import art, scenery
from pi_app.games.quiztopia.layouts.changes import CHANGE_SECONDS, change
from pi_app.games.quiztopia.views import Building
from pi_app.input.controls import Control
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_avatar, draw_picture, draw_square_button
from pi_app.screen.art.lights import draw_star
from pi_app.screen.layouts.clips import clip_stage
from pi_app.screen.motion import Pose
from pi_app.screen.scene import Animation, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

_ORDER_OF_WINNING = (0, 8, 3, 11, 6, 2, 10, 5, 7, 1, 9, 4)
_FACES = {"🦊": "fox", "🐳": "whale", "🦁": "lion"}


def city_won_back(sheet: Sheet, act: CityWonBack) -> None:
    scenery.sky(sheet, 0)
    started = sheet.started(Effect.PLAY)
    bar, ground = clip_stage(sheet).cut_top(64, 6)
    bar = bar.centred(56 * act.stars + 28, bar.h)
    sheet.box(bar, theme.BAR, 32)
    slots = [slot.centred(52) for slot in bar.inset(14, 0).columns(act.stars, 0)]
    ground = ground.cut_bottom(12)[1]
    for row in ground.rows(2, 0):
        sheet.box(Area(row.x, row.bottom - 6, row.w, 10), theme.PANEL_EDGE, 5)
    flights = []
    for index, (cell, category) in enumerate(zip(ground.grid(6, 2, 0), Category, strict=True)):
        plot, turn = scenery.plot_in(cell.inset(4, 2)), _ORDER_OF_WINNING.index(index)
        with sheet.gathered() as dark:
            scenery.landmark(sheet, plot, Building(category, "", Standing.DARK))
        if turn >= act.stars:
            sheet.add(*dark)
            continue
        with sheet.gathered() as won:
            scenery.landmark(sheet, plot, Building(category, "", Standing.WON))
        at, star, slot = started + 0.4 + 2.4 * turn / act.stars, scenery.star(sheet, plot), slots[turn]
        empty, full = (sheet.sprite(slot, draw_star, earned) for earned in (False, True))
        sheet.add(motion.swap(dark, won, at), motion.swap([empty], [full], at + motion.FLIGHT_SECONDS))
        flights.append(motion.flight(star, full.rect, at))
    sheet.add(*flights)


def fate(sheet: Sheet, act: Fate) -> None:
    """Three times the same building, with a verdict's button between each and the next."""
    scenery.sky(sheet, 0)
    stage, started = clip_stage(sheet), sheet.started(Effect.PLAY)
    standings = (
        (Standing.DARK, Standing.COLOURFUL, Standing.WON)
        if act.right
        else (Standing.COLOURFUL, Standing.DARK, Standing.LOST)
    )
    plots = [scenery.standing_on(x, stage.bottom - 40, 260) for x in (230, 640, 1050)]
    sheet.box(Area(70, plots[0].bottom - 5, 1140, 16), theme.PANEL_EDGE, 8)
    scenery.light_behind(sheet, plots[0], standings[0])
    scenery.landmark(sheet, plots[0], Building(act.category, "", standings[0]))
    for step, plot in enumerate(plots[1:]):
        at, first = started + 0.3 + step * (CHANGE_SECONDS + 0.5), len(sheet.scene.parts)
        change(sheet, plot, act.category, standings[step], standings[step + 1], at + 0.3)
        parts = sheet.scene.parts
        parts[first:] = [_from(at, part) if isinstance(part, Animation) else part for part in parts[first:]]
        gap = Area(plot.x - 108, plot.bottom - 170, 88, 88)
        sheet.add(
            motion.pop(sheet.sprite(gap, draw_square_button, Control.GREEN if act.right else Control.RED), at)
        )


def sketch(sheet: Sheet, act: Sketch) -> None:
    scenery.sky(sheet, 0)
    stage, started = clip_stage(sheet), sheet.started(Effect.PLAY)
    for prop in act.props:
        sprite = _sprite(sheet, stage, prop)
        if prop.lay:
            across, down = (prop.lay[0] - prop.x) * stage.w, (prop.lay[1] - prop.y) * stage.h
            lay = motion.shifted(sprite, across / 100 * sheet.scale, down / 100 * sheet.scale).rect
            lay = motion.grown(lay, 0.75)
            flown = Pose(prop.at + 0.7, sprite.rect, lift=50 * sheet.scale)
            sheet.add(motion.path(sprite, started, Pose(0, lay), Pose(prop.at, lay), flown))
        else:
            sheet.add(motion.pop(sprite, started + prop.at) if prop.at else sprite)


def _from(at: float, animation: Animation) -> Animation:
    return animation._replace(nodes=lambda now: animation.nodes(now) if now >= at else ())


def _sprite(sheet: Sheet, stage: Area, prop: Prop) -> Sprite:
    height, picture = stage.h * prop.height / 100, prop.picture
    centre = Area(stage.x + stage.w * prop.x / 100, stage.y + stage.h * prop.y / 100, 0, 0)
    if isinstance(picture, Control):
        return sheet.sprite(centre.centred(height), draw_square_button, picture)
    match prop.kind:
        case PropKind.BARE:
            return sheet.sprite(centre.centred(height), draw_picture, picture)
        case PropKind.ARROW:
            return sheet.sprite(centre.centred(height), art.draw_arrow)
        case PropKind.FACE:
            return sheet.sprite(centre.centred(height), draw_avatar, picture, ANIMALS[_FACES[picture]].colour)
        case PropKind.BUBBLE:
            return sheet.sprite(centre.centred(height * 1.2, height), art.draw_bubble, picture)
        case PropKind.CARD:
            card = centre.centred(height * art.CARD[0] / art.CARD[1], height)
            return sheet.sprite(card, art.draw_card, picture)
