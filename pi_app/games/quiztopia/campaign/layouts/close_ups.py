"""The screens that show a city from close by."""

from collections.abc import Iterable
from math import inf

from pi_app.games.quiztopia.campaign.layouts import parts
from pi_app.games.quiztopia.campaign.layouts.art import BY_LANTERN, LIT
from pi_app.games.quiztopia.campaign.layouts.land import draw_countryside
from pi_app.games.quiztopia.campaign.views import LIGHTS_ON, CityScene, Finale, Occasion, Town
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import WHOLE, WIDTH, Area
from pi_app.screen.layouts.widgets import owl, shout
from pi_app.screen.motion import Pose
from pi_app.screen.scene import Animation, Node, Sprite
from pi_app.screen.sheet import Align, Sheet
from pi_app.views.parts import Effect

CHIP_TYPE = 28


def city_scene(sheet: Sheet, body: CityScene) -> None:
    plot = Area(36, 320, 320, 256) if sheet.large else Area(64, 158, 560, 448)
    won, started = body.occasion is Occasion.WIN, sheet.started(Effect.PLAY)
    sheet.backdrop(draw_countryside, won, sheet.rect(plot.scaled(1.6)))
    dark = parts.prop(sheet, Area(*((130, 190) if sheet.large else (604, 128)), 160, 115), "dark")
    if won:
        _lights_go_on(sheet, plot, body.town, dark, started)
    else:
        width = plot.w * 0.18
        lantern = parts.prop(sheet, Area(plot.x - 24, plot.bottom - width, width, width * 1.4), "lantern")
        sheet.add(parts.city_sprite(sheet, plot, body.town, BY_LANTERN))
        if body.occasion is Occasion.LOSS:
            sheet.add(
                motion.hop([dark], 18 * sheet.scale, started + 0.3, 3), ornaments.throb(lantern, 0.08, 2)
            )
        else:
            outside = Pose(0, motion.shifted(lantern, -180 * sheet.scale, 0).rect)
            sheet.add(ornaments.bob([dark], 10 * sheet.scale, 2.8))
            sheet.add(motion.path(lantern, started, outside, Pose(0.6, lantern.rect, lift=50 * sheet.scale)))
    shout(sheet, Area(40, 2, 1200, 126), sheet.screen.title, 72, theme.GOLD if won else theme.CREAM)
    left = plot.right + (20 if sheet.large else 44)
    _words(sheet, Area(left, 128, 1240 - left, 512), body)
    if body.occasion is not Occasion.ARRIVAL:
        parts.click_goes_on(sheet)


def _lights_go_on(sheet: Sheet, plot: Area, town: Town, dark: Sprite, started: float) -> None:
    """The city jumps for joy, and the Dark makes off."""
    lit_at = started + LIGHTS_ON
    before, after = (parts.city_sprite(sheet, plot, town, light) for light in (BY_LANTERN, LIT))
    hop = motion.hop([after], 22 * sheet.scale, lit_at)
    sheet.add(hop._replace(nodes=lambda now: hop.nodes(now) if now >= lit_at else [before], starts=started))
    away = Pose(LIGHTS_ON + 1.2, sheet.rect(Area(1180, -40, 40, 29)))
    sheet.add(
        motion.path(dark, started, Pose(0, dark.rect), Pose(LIGHTS_ON + 0.3, dark.rect), away, stays=False)
    )
    above = [(plot.x + plot.w * x, plot.y + plot.h * y) for x, y in ((0.12, 0.15), (0.9, 0.2), (0.5, 0))]
    parts.fireworks(sheet, above, lit_at + 0.7, 2)


def _words(sheet: Sheet, column: Area, body: CityScene) -> None:
    """The story, and under it the grade and the twists."""
    # A family's city may have more twists than there is room for.
    most = 2 if sheet.large else 3
    first = max(0, (body.explained or 0) - most + 1)
    twists = list(enumerate(body.twists))[first : first + most]
    row_height = sheet.grown(46)
    rows = bool(body.grade) + len(twists)
    below, above = column.cut_bottom(rows * (row_height + 10), 14 if rows else 0)
    size = 32 if rows else 36
    panel = above.centred(above.w, min(above.h, parts.story_height(sheet, body.text, above.w, size) + 16))
    if rows:
        panel = panel._replace(y=above.bottom - panel.h)
    parts.story_panel(sheet, panel, body.text, size)
    if not sheet.large and panel.y - 110 > column.y - 20:
        owl(sheet, Area(panel.right - 130, panel.y - 108, 90, 117))
    places = below.rows(rows, 10, row_height)
    for (index, twist), place in zip(twists, places, strict=False):
        explained = index == body.explained
        picture = _chip(sheet, place.moved(-16 if explained else 0, 0), twist.name, row_height, explained)
        sheet.emoji(picture.inset(4), twist.emoji)
    if body.grade:
        hot = _chip(sheet, places[-1], body.grade, 30 * body.town.chillies + 10, False)
        parts.chillies(sheet, hot.inset(4), body.town.chillies)


def _chip(sheet: Sheet, row: Area, text: str, picture_width: float, lit: bool) -> Area:
    """Returns the room for its picture."""
    width = min(row.w, picture_width + sheet.width_of(text, CHIP_TYPE, True) + 44)
    chip = row.cut_left(width)[0]
    sheet.box(chip, theme.GOLD if lit else theme.BAR, chip.h / 2, theme.CREAM if lit else theme.PANEL_EDGE, 2)
    picture, words = chip.inset(12, 2).cut_left(picture_width, 6)
    sheet.text(words, text, CHIP_TYPE, theme.INK if lit else theme.CREAM, bold=True, align=Align.START)
    return picture


def finale(sheet: Sheet, body: Finale) -> None:
    started, (*guests, capital) = sheet.started(Effect.PLAY), body.towns
    row = Area(40, 0, 1200, 644)
    panel = row.cut_bottom(parts.story_height(sheet, body.text, row.w))[0]
    height = min(380, panel.y - 112)
    plot = Area(640, panel.y - 6 - height / 2, 0, 0).centred(height * 1.25, height)
    sheet.backdrop(draw_countryside, True, sheet.rect(plot.scaled(1.7)))
    for index, (town, stand) in enumerate(zip(guests, _stands(plot, len(guests)), strict=True)):
        if stand.bottom < plot.bottom - 1:
            cloud = stand.cut_bottom(stand.w * 0.14)[0].centred(stand.w * 1.16, stand.w * 0.255)
            sheet.add(parts.prop(sheet, cloud, "cloud"))
        sheet.add(_dancer(sheet, parts.city_sprite(sheet, stand, town, LIT), started + 0.3 + index * 0.2))
    sheet.add(parts.city_sprite(sheet, plot, capital, LIT))
    kitten = Area(plot.x + plot.w * 0.9, plot.bottom - plot.w * 0.3, plot.w * 0.42, plot.w * 0.302)
    sheet.add(motion.pop(parts.prop(sheet, kitten, "kitten"), started + 0.5 + len(guests) * 0.2))
    sky = [(170, 100), (1080, 110), (440, 170), (1190, 90), (80, 110), (840, 180)]
    # These and the dancing wait for the confetti to thin: all at once would make the frames too slow.
    parts.fireworks(sheet, sky, started + 6, 4)
    if started > -inf:
        sheet.add(ornaments.confetti(sheet.rect(WHOLE), started))
    shout(sheet, Area(40, 10, 1200, 100), sheet.screen.title, 56)
    parts.story_panel(sheet, panel, body.text)
    parts.click_goes_on(sheet)


def _dancer(sheet: Sheet, city: Sprite, arrives: float) -> Animation:
    """It springs up, and then takes its turn in a few rounds of hopping."""
    steps = [motion.hop([city], 16 * sheet.scale, arrives + after, 1) for after in (7, 10, 13, 16)]
    steps.insert(0, motion.pop(city, arrives))

    def nodes(now: float) -> Iterable[Node]:
        return next((step for step in steps if now < step.ends), steps[-1]).nodes(now)

    return Animation(nodes, steps[-1].ends, arrives)


def _stands(capital: Area, count: int) -> list[Area]:
    """On either side of the capital in turn, in three rows from the top. The upper two are in the air."""
    a_row = -(-count // 6)
    row = Area(20, 0, capital.x - 36, 0).columns(a_row, 0)
    stands = []
    for index in range(count):
        line, place = divmod(index // 2, a_row)
        width = min(row[place].w, capital.h * (0.4 + 0.03 * line))
        x, bottom = row[place].x + (56, 0, 34)[line], capital.bottom - (2 - line) * capital.h * 0.37
        stands.append(Area(WIDTH - x - width if index % 2 else x, bottom - width * 0.8, width, width * 0.8))
    return stands
