"""What becomes of a building, as an animation on its plot."""

from pi_app.games.quiztopia.layouts import art, scenery
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.screen import motion, ornaments
from pi_app.screen.area import Area
from pi_app.screen.motion import Pose
from pi_app.screen.scene import Sprite
from pi_app.screen.sheet import Sheet

# From the start until the building is as it will stay.
CHANGE_SECONDS = 0.9


def change(
    sheet: Sheet, plot: Area, category: Category, was: Standing, becomes: Standing, started: float
) -> None:
    if becomes is Standing.WON:
        _win(sheet, plot, category, started)
    elif becomes is Standing.COLOURFUL:
        _light(sheet, plot, category, started)
    elif becomes is Standing.LOST:
        _swallow(sheet, plot, category, started)
    elif was is Standing.LOST:
        _free(sheet, plot, category, started)
    else:
        _darken(sheet, plot, category, started)


def _windows(sheet: Sheet, plot: Area, category: Category, thirds: int) -> Sprite:
    return sheet.sprite(plot, art.draw_unlit, category, thirds, scenery=True)


def _light(sheet: Sheet, plot: Area, category: Category, started: float) -> None:
    """The windows come on, the colours follow, and the little Dark runs."""
    done, lurker = started + CHANGE_SECONDS, scenery.lurker(sheet, plot)
    dark, lit = (scenery.walls(sheet, plot, category, each) for each in (Standing.DARK, Standing.COLOURFUL))
    gone = motion.shifted(lurker, plot.w * 0.5 * sheet.scale, 0).rect
    sheet.add(
        motion.swap([], [scenery.glow(sheet, plot)], done),
        motion.swap([dark], [], started + 0.25),
        motion.during([_windows(sheet, plot, category, 1)], started + 0.25, started + 0.55),
        motion.during([_windows(sheet, plot, category, 3)], started + 0.55, done),
        motion.swap([], [lit], done),
        motion.swap([lurker], [], started + 0.5),
        motion.path(
            lurker, started, Pose(0.5, lurker.rect), Pose(1.1, gone, 0, 30 * sheet.scale), stays=False
        ),
        ornaments.sparks(motion.grown(lit.rect, 0.5), done),
    )


def _win(sheet: Sheet, plot: Area, category: Category, started: float) -> None:
    lit, star = scenery.walls(sheet, plot, category, Standing.WON), scenery.star(sheet, plot)
    sheet.add(
        motion.swap([scenery.glow(sheet, plot)], [scenery.beam(sheet, plot)], started + 0.4),
        motion.hop([lit], plot.h * 0.07 * sheet.scale, started),
        motion.pop(star, started + 0.72),
        ornaments.sparks(star.rect, started + 0.8),
    )


def _darken(sheet: Sheet, plot: Area, category: Category, started: float) -> None:
    done, lurker = started + CHANGE_SECONDS, scenery.lurker(sheet, plot)
    dark, lit = (scenery.walls(sheet, plot, category, each) for each in (Standing.DARK, Standing.COLOURFUL))
    afar = motion.shifted(lurker, plot.w * 0.5 * sheet.scale, 0).rect
    sheet.add(
        motion.swap([scenery.glow(sheet, plot), lit], [], started + 0.4),
        motion.during([_windows(sheet, plot, category, 3)], started + 0.4, started + 0.65),
        motion.during([_windows(sheet, plot, category, 1)], started + 0.65, done),
        motion.swap([], [dark], done),
        motion.path(lurker, started, Pose(0, afar, 0), Pose(0.45, lurker.rect, lift=20 * sheet.scale)),
    )


def _swallow(sheet: Sheet, plot: Area, category: Category, started: float) -> None:
    """The little Dark swells, leaps, and comes down on the building."""
    done, lurker = started + CHANGE_SECONDS, scenery.lurker(sheet, plot)
    dark, ruin = (scenery.walls(sheet, plot, category, each) for each in (Standing.DARK, Standing.LOST))
    hungry = scenery.darkness(sheet, plot, gaping=True)
    above = motion.shifted(hungry, plot.w * 0.16 * sheet.scale, -plot.h * 0.3 * sheet.scale).rect
    leap = (Pose(0.1, lurker.rect), Pose(0.6, motion.grown(above, 0.8)), Pose(CHANGE_SECONDS, hungry.rect))
    fed = motion.hop([scenery.darkness(sheet, plot)], plot.h * 0.03 * sheet.scale, done)
    sheet.add(
        motion.swap([dark], [ruin], done),
        motion.swap([lurker], [], started + 0.1),
        motion.path(hungry, started, *leap, stays=False),
        fed._replace(nodes=lambda now: fed.nodes(now) if now >= done else ()),
    )


def _free(sheet: Sheet, plot: Area, category: Category, started: float) -> None:
    cloud, lurker = scenery.darkness(sheet, plot), scenery.lurker(sheet, plot)
    dark, ruin = (scenery.walls(sheet, plot, category, each) for each in (Standing.DARK, Standing.LOST))
    shrunk = Pose(CHANGE_SECONDS, lurker.rect, lift=plot.h * 0.3 * sheet.scale)
    sheet.add(
        motion.swap([ruin], [dark], started + 0.4),
        motion.swap([cloud], [], started + 0.2),
        motion.path(cloud, started, Pose(0.2, cloud.rect), shrunk, stays=False),
        motion.swap([], [lurker], started + CHANGE_SECONDS),
        ornaments.sparks(motion.grown(dark.rect, 0.5), started + CHANGE_SECONDS),
    )
