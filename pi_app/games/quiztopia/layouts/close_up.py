"""One building from close by: what becomes of it after a verdict, or all that hangs on it."""

from dataclasses import replace

from pi_app.games.quiztopia.layouts import art, scenery
from pi_app.games.quiztopia.layouts.changes import CHANGE_SECONDS, change
from pi_app.games.quiztopia.layouts.score import score_bar, score_header
from pi_app.games.quiztopia.views import CloseUp, Tension
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_picture
from pi_app.screen.art.lights import draw_star
from pi_app.screen.layouts.widgets import owl, shout
from pi_app.screen.motion import Pose
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

SCORED_SECONDS = CHANGE_SECONDS + 0.75


def close_up(sheet: Sheet, body: CloseUp) -> None:
    started = sheet.started(Effect.PLAY)
    building = next(each for each in body.buildings if each.category is body.category)
    scenery.sky(sheet, body.header.dawn, body.tension)
    with sheet.gathered() as earlier:
        score_header(sheet, body.earlier)
    with sheet.gathered() as later:
        score_header(sheet, body.header)
    sheet.add(motion.swap(earlier, later, started + SCORED_SECONDS))
    plot = scenery.standing_on(640, 462 if sheet.large else 510, 290 if sheet.large else 360)
    if not body.tension:
        scenery.skyline(sheet, body.buildings, 400, body.category)
    street = Area(plot.x - 40, plot.bottom - 6, plot.w + 80, 20)
    sheet.box(street, theme.PANEL_EDGE, 10)
    if body.tension:
        scenery.light_behind(sheet, plot, building.standing)
        scenery.landmark(sheet, plot, replace(building, mark=""))
        _tension(sheet, plot, body.tension, started)
    else:
        change(sheet, plot, body.category, body.was, building.standing, started)
        _score_changes(sheet, plot, body, started)
        if not sheet.large:
            owl(sheet, Area(110, 360, 130, 170))
    words = Area(40, street.bottom + 4, 1200, 648 - street.bottom - 4)
    shout(sheet, words, body.line, 72 if body.tension else 48)


def _tension(sheet: Sheet, plot: Area, tension: Tension, started: float) -> None:
    sign = sheet.sprite(Area(130, plot.bottom - 270, 220, 220), draw_picture, tension.emoji)
    sheet.add(ornaments.throb(sign, 0.14, 0.7))
    if tension.danger:
        cloud = sheet.sprite(Area(900, plot.bottom - 240, 328, 240), art.draw_darkness, True)
        afar = motion.shifted(cloud, 400 * sheet.scale, 0).rect
        sheet.add(motion.path(cloud, started, Pose(0, afar), Pose(1.2, cloud.rect)))
    else:
        star = sheet.sprite(Area(930, plot.bottom - 270, 220, 220), draw_star)
        sheet.add(motion.pop(star, started + 0.3))


def _score_changes(sheet: Sheet, plot: Area, body: CloseUp, started: float) -> None:
    """A star flies up to the score, or a heart comes down from it and breaks."""
    bar, earlier, later = score_bar(sheet, body.header), body.earlier, body.header
    beside = Area(plot.right + 70, plot.bottom - 150, 140, 140)
    if later.stars > earlier.stars:
        star, slot = scenery.star(sheet, plot), sheet.rect(bar.stars[earlier.stars])
        flight = (Pose(CHANGE_SECONDS + 0.2, star.rect), Pose(SCORED_SECONDS, slot, lift=40 * sheet.scale))
        sheet.add(motion.path(star, started, *flight, stays=False))
        sheet.add(ornaments.sparks(motion.grown(slot, 1.6), started + SCORED_SECONDS))
    elif later.hearts != earlier.hearts:
        whole, slot = (
            sheet.sprite(beside, art.draw_heart),
            sheet.rect(bar.hearts[min(later.hearts, earlier.hearts)]),
        )
        if later.hearts > earlier.hearts:
            sheet.add(
                motion.path(whole, started, Pose(1, whole.rect), Pose(SCORED_SECONDS, slot), stays=False)
            )
        else:
            fall = (Pose(CHANGE_SECONDS, slot), Pose(1.35, whole.rect), Pose(SCORED_SECONDS, whole.rect))
            sheet.add(motion.path(whole, started, *fall, stays=False))
            sheet.add(motion.swap([], [sheet.sprite(beside, draw_picture, "💔")], started + SCORED_SECONDS))
