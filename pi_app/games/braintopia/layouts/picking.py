"""Where the table judges: the options to pick from, and the picks beside the solution."""

from pi_app.games.braintopia.layouts.cards import puzzle_card
from pi_app.games.braintopia.layouts.options import option_places, option_tile
from pi_app.games.braintopia.layouts.panels import panel_strip
from pi_app.games.braintopia.views import Comparison, OptionGrid, Panel
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_avatar, draw_picture, player_colour
from pi_app.screen.layouts.widgets import buttons, clock_bar, flipping, heading
from pi_app.screen.scene import ChoiceTarget
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Effect

PIP = 30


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
        puzzle_card(sheet, card, shown.card)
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


def _no_idea(sheet: Sheet, row: Area) -> Area:
    """Returns what is left of the row."""
    index = len(sheet.screen.choices) - 1
    button, rest = row.cut_right(sheet.width_of(sheet.screen.choices[index].label, 28, True) + 110, 20)
    buttons(sheet, button.inset(4), [index])
    return rest


def _above_the_panels(sheet: Sheet, stage: Area, panels: tuple[Panel, ...]) -> Area:
    strip, rest = stage.cut_bottom(76 if sheet.large else 108, 12)
    panel_strip(sheet, strip, panels)
    return rest


def _corner(cell: Area) -> Area:
    side = min(96, cell.w * 0.36)
    return cell.cut_right(side)[0].cut_top(side)[0]
