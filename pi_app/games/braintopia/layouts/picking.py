"""Where the table judges: the options to pick from, and the picks beside the solution."""

from pi_app.games.braintopia.layouts.cards import puzzle_card
from pi_app.games.braintopia.layouts.options import option_places, option_tile
from pi_app.games.braintopia.layouts.panels import panel_strip
from pi_app.games.braintopia.views import Comparison, Lesson, OptionGrid, Panel
from pi_app.input.gestures import HOLD_SECONDS
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_avatar, draw_picture, player_colour
from pi_app.screen.layouts.actors import FOX, says, waiting
from pi_app.screen.layouts.widgets import buttons, clock_bar, flipping, heading
from pi_app.screen.motion import Pose
from pi_app.screen.scene import ChoiceTarget, RoundedRect
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

PIP = 30
# Wider than the stage, for six long names.
STRIP_WIDTH = 1224


def option_grid(sheet: Sheet, body: OptionGrid) -> None:
    stage = _above_the_panels(sheet, heading(sheet), body.panels)
    clock, stage = stage.cut_bottom(sheet.grown(60), 6)
    clock = _no_idea(sheet, clock)
    badge = body.badge
    colour = player_colour(badge.colour)
    if body.wanted > 1:
        pips, clock = clock.cut_right(body.wanted * (PIP + 8), 16)
        picked = sum(tile.picked for tile in body.tiles)
        for number, pip in enumerate(pips.columns(body.wanted, 8)):
            sheet.box(pip.centred(PIP), colour if number < picked else theme.DEEP, PIP, theme.CREAM, 3)
    clock_bar(sheet, clock.inset(10, 0), body.clock)
    cells = option_places(stage, [tile.option for tile in body.tiles], 0)
    for index, (cell, tile) in enumerate(zip(cells, body.tiles, strict=True)):
        sheet.target(cell, ChoiceTarget(index))
        if index == sheet.screen.cursor:
            sheet.box(cell, theme.GOLD, 28)
        option_tile(sheet, cell.inset(12), tile.option)
        if tile.picked:
            # Their portrait, as a tick would look like a verdict.
            sheet.draw(_corner(cell), draw_avatar, badge.face, badge.colour)


def comparison(sheet: Sheet, stage: Area, shown: Comparison, panels: tuple[Panel, ...]) -> None:
    stage = _above_the_panels(sheet, stage, panels)
    card, side = stage.centred(min(stage.w, stage.h * 1.25 + 500), stage.h).cut_left(stage.h * 1.25, 24)
    with flipping(sheet):
        puzzle_card(sheet, card, shown.card, small=True)
    badge = shown.badge
    sheet.box(side, theme.DEEP, 32, player_colour(badge.colour), 6)
    face, side = side.inset(14).cut_top(side.h * 0.2, 4)
    sheet.draw(face.centred(face.h), draw_avatar, badge.face, badge.colour)
    if not shown.picks:
        sheet.emoji(side.centred(side.h * 0.5), "❓")
        return
    started = sheet.started(Effect.FLIP)
    cells = option_places(side, [pick.option for pick in shown.picks], 0)
    for number, (cell, pick) in enumerate(zip(cells, shown.picks, strict=True)):
        option_tile(sheet, cell.inset(cell.w * 0.06), pick.option)
        mark = sheet.sprite(_corner(cell), draw_picture, "✅" if pick.right else "❌")
        sheet.add(motion.pop(mark, started + 0.3 + 0.1 * number))


def pick_lesson(sheet: Sheet, stage: Area, body: Lesson, started: float) -> None:
    """A tap for each option moves the frame along, and a long press chooses the last."""
    side, row = stage.cut_left(260, 20)
    waiting(sheet, side, FOX)
    buzzer = side.centred(110).moved(0, side.h * 0.3)
    hand = sheet.sprite(buzzer.scaled(0.8).moved(14, 22), draw_picture, "🤚")
    raised = sheet.rect(buzzer.scaled(0.8).moved(70, -50))
    cells = row.centred(row.w, 240).columns(len(body.options), 8, 240)
    taps = [0.6 + 0.8 * number for number in range(len(cells))]
    held = taps[-1] + 0.9
    poses = [
        Pose(at + step, rect) for at in taps for step, rect in ((-0.2, raised), (0, hand.rect), (0.2, raised))
    ]
    sheet.add(
        motion.path(hand, started, Pose(0, raised), *poses, Pose(held - 0.2, raised), Pose(held, hand.rect))
    )
    for cell, option, since, until in zip(cells, body.options, taps, [*taps[1:], None], strict=True):
        frame = [RoundedRect(sheet.rect(cell), theme.GOLD, round(28 * sheet.scale))]
        lit = started + since
        sheet.add(motion.during(frame, lit, started + until) if until else motion.swap([], frame, lit))
        option_tile(sheet, cell.inset(12), option)
    says(sheet, _corner(cells[-1]), "✅", started + held + HOLD_SECONDS)


def _no_idea(sheet: Sheet, row: Area) -> Area:
    """Returns what is left of the row."""
    index = len(sheet.screen.choices) - 1
    button, rest = row.cut_right(sheet.width_of(sheet.screen.choices[index].label, 36, True) + 100, 20)
    buttons(sheet, button.inset(4), [index])
    return rest


def _above_the_panels(sheet: Sheet, stage: Area, panels: tuple[Panel, ...]) -> Area:
    strip, rest = stage.cut_bottom(76 if sheet.large else 108, 12)
    panel_strip(sheet, strip.centred(STRIP_WIDTH, strip.h), panels)
    return rest


def _corner(cell: Area) -> Area:
    side = min(96, cell.w * 0.36)
    return cell.cut_right(side)[0].cut_top(side)[0]
