"""Quiztopia's twelve buildings."""

from pi_app.games.quiztopia.layouts.header import header
from pi_app.games.quiztopia.views import Building, CityEffect, CityView
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art.city import draw_building
from pi_app.screen.layouts.widgets import button_strip, buttons
from pi_app.screen.scene import ChoiceTarget, Sprite
from pi_app.screen.sheet import Align, Sheet

_TAG_COLOURS = {Standing.WON: theme.GREEN, Standing.LOST: theme.RED}


def city(sheet: Sheet, body: CityView) -> None:
    stage = header(sheet, body.header)
    others = footer_choices(sheet, [building.choice for building in body.buildings])
    if sheet.large:
        _large_city(sheet, button_strip(sheet, stage, 4, others), body)
        return
    strip, plots = stage.inset(0, -2).cut_bottom(76, 4)
    for plot, building in zip(plots.grid(6, 2, 4), body.buildings, strict=True):
        _plot(sheet, plot, building, body.changed_from)
    if others:
        row, strip = strip.cut_right(min(720, 250 * len(others)), 16)
        buttons(sheet, row, others)
        sheet.text(
            strip, body.news or body.in_play, 22, theme.GOLD if body.news else theme.MIST, align=Align.START
        )
        return
    news, in_play = strip.cut_top(46 if body.news else 16)
    sheet.text(news, body.news, 28, theme.GOLD)
    sheet.text(in_play, body.in_play, 22, theme.MIST)


def _large_city(sheet: Sheet, area: Area, body: CityView) -> None:
    """Only the chosen building is named."""
    chosen = next((each.name for each in body.buildings if each.choice == sheet.screen.cursor), "")
    news, area = area.cut_bottom(min(100, sheet.height_of(body.news, area.w, 28)))
    name, area = area.cut_bottom(56)
    sheet.text(news, body.news, 28, theme.GOLD)
    sheet.text(name, chosen, 32, bold=True)
    for plot, building in zip(area.grid(6, 2, 4), body.buildings, strict=True):
        _plot(sheet, plot, building, body.changed_from)


def footer_choices(sheet: Sheet, placed: list[int | None]) -> list[int]:
    """The choices that have no place of their own in the picture."""
    return [index for index in range(len(sheet.screen.choices)) if index not in placed]


def _plot(sheet: Sheet, plot: Area, building: Building, changed_from: Standing | None) -> None:
    if building.choice is not None:
        sheet.target(plot, ChoiceTarget(building.choice))
    if building.choice == sheet.screen.cursor:
        sheet.box(plot, theme.PANEL, 22, theme.GOLD)
    name, ground = plot.inset(10, 6).cut_bottom(0 if sheet.large else 56, 6)
    ground = ground.centred(ground.h / 1.2, ground.h)

    def picture(standing: Standing) -> Sprite:
        lit = standing in (Standing.COLOURFUL, Standing.WON)
        return sheet.sprite(
            ground, draw_building, building.category, building.emoji, lit, standing is Standing.LOST
        )

    change = sheet.motion(CityEffect.CHANGE_BUILDING, building.category)
    after = picture(building.standing)
    sheet.add(
        motion.swell(picture(changed_from), after, change.started) if change and changed_from else after
    )
    gone = building.standing in _TAG_COLOURS
    if not sheet.large:
        sheet.text(name, building.name, 22, theme.MIST if gone else theme.CREAM, bold=not gone)
    if building.tag:
        height = sheet.grown(26)
        tag = Area(plot.x, ground.bottom + 6 - height, plot.w, height).centred(
            sheet.width_of(building.tag, 18, True) + 22, height
        )
        sheet.box(tag, _TAG_COLOURS.get(building.standing, theme.GOLD), 13)
        sheet.text(tag, building.tag, 18, theme.INK, bold=True)
