"""The winners' podium."""

from pi_app.language import ngettext
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.art.backdrops import draw_party
from pi_app.screen.art.icons import draw_avatar, draw_crown, draw_picture, player_colour
from pi_app.screen.layouts.widgets import avatar, button_strip, owl, shout
from pi_app.screen.motion import Pose
from pi_app.screen.sheet import LEAST_TYPE, Sheet
from pi_app.views.general import Podium, PodiumPlace
from pi_app.views.parts import Effect

# By rank; the last holds for all the rest.
BLOCK_HEIGHTS = (218, 192, 184, 178)
SECONDS_A_PLACE = 0.25
_WIDEST = 260


def podium(sheet: Sheet, body: Podium) -> None:
    if sheet.large:
        _large_podium(sheet, body)
        return
    shout(sheet, Area(40, 10, 1200, 90), sheet.screen.title)
    platform, floor = button_strip(sheet, Area(28, 100, 1224, 542), 16).cut_bottom(38)
    ranked = sorted(body.places, key=lambda place: place.rank)
    # The winner in the middle, and the others outward from there.
    row = [*ranked[1::2][::-1], *ranked[::2]]
    columns = floor.columns(len(row), 8, _WIDEST)
    x, _y, w, _h = sheet.rect(columns[row.index(ranked[0])])
    sheet.backdrop(draw_party, (x + w / 2) / sheet.size[0])
    if len(row) < 4:
        owl(sheet, Area(60, floor.bottom - 170, 130, 170))
    started = sheet.started(Effect.CELEBRATE)
    for column, place in zip(columns, row, strict=True):
        called = started + SECONDS_A_PLACE * (len(row) - 1 - ranked.index(place))
        _place(sheet, column, place, called, body.crowned)
    needed = max(columns[-1].right - columns[0].x + 24, sheet.width_of(body.text, 28, True) + 40)
    platform = platform.centred(min(platform.w + 16, needed), platform.h)
    sheet.raised(platform, theme.CREAM, 14)
    sheet.text(platform.inset(10, 0), body.text, 28, theme.INK, bold=True)


def _place(sheet: Sheet, column: Area, place: PodiumPlace, started: float, crowned: bool) -> None:
    block, above = column.cut_bottom(BLOCK_HEIGHTS[min(place.rank, len(BLOCK_HEIGHTS) - 1)], 4)
    colour, side = player_colour(place.badge.colour), 116 if place.rank else 180
    sheet.box(block, theme.mixed(colour, theme.WHITE, 0.45), 16)
    sheet.box(block.cut_top(12)[1], colour, 0)
    name, rest = block.inset(3, 0).cut_top(12)[1].cut_top(46 if place.rank else 58)
    award, picture = rest.cut_bottom(72)
    sheet.text(name, place.badge.name, 36 if place.rank else 42, theme.INK, bold=True)
    if place.points is not None:
        words = _points_words(sheet, place.points, picture.w - picture.h - 10)
        width = min(picture.w, picture.h + sheet.width_of(words, 32, True) + 10)
        picture, points = picture.centred(width, picture.h).cut_left(picture.h, 4)
        sheet.text(points, words, 32, theme.INK, bold=True)
    if place.points is None and sheet.height_of(place.award, award.w, LEAST_TYPE, True) > award.h + 2:
        # A third line takes the picture's place.
        award = rest
    else:
        sheet.box(picture.centred(picture.h - 2), theme.DEEP, picture.h)
        medal = sheet.sprite(picture.centred(picture.h * 0.66), draw_picture, place.emoji)
        sheet.add(motion.pop(medal, started))
    sheet.text(award, place.award, 28, theme.INK, bold=True)
    face = above.cut_bottom(side)[0].centred(side)
    sheet.add(motion.pop(sheet.sprite(face, draw_avatar, place.badge.face, place.badge.colour), started))
    if crowned and not place.rank:
        rests = face.centred(96).moved(74, -46)
        crown = sheet.sprite(rests, draw_crown)
        sheet.add(
            motion.path(crown, started, Pose(0.3, sheet.rect(rests.moved(0, -260))), Pose(0.9, crown.rect))
        )
        sheet.add(ornaments.sparks(sheet.rect(face), started + 0.9))


def _points_words(sheet: Sheet, points: int, room: float) -> str:
    """The number alone, where the word does not fit beside it."""
    words = ngettext("{count} point", "{count} points", points).format(count=points)
    return words if sheet.width_of(words, LEAST_TYPE, True) <= room else str(points)


def _large_podium(sheet: Sheet, body: Podium) -> None:
    """Rows of plates, which leave a name twice the width. Points take the place of an award's words."""
    sheet.backdrop(draw_party, 0.5)
    title, area = Area(40, 10, 1200, 630).cut_top(sheet.height_of(sheet.screen.title, 1200, 72, True) + 2, 8)
    shout(sheet, title, sheet.screen.title)
    area = button_strip(sheet, area, 16)
    ranked = sorted(body.places, key=lambda place: place.rank)
    if len(ranked) < 4 or ranked[0].points is not None:
        words, area = area.cut_bottom(sheet.height_of(body.text, area.w, 28, True), 6)
        shout(sheet, words, body.text, 28, theme.CREAM)
    across = len(ranked) if len(ranked) < 4 else -(-len(ranked) // 2)
    plates = [
        plate
        for row in area.rows(-(-len(ranked) // across), 14, 240)
        for plate in row.columns(across, 12, 560)
    ]
    for plate, place in zip(plates, ranked, strict=False):
        sheet.raised(plate, player_colour(place.badge.colour), 24)
        inside = plate.inset(8, 6)
        # A quiz's long name leaves the plates so low that the top row has to give way.
        top, award = inside.cut_top(min(84, inside.h - sheet.height_of("0", inside.w, LEAST_TYPE, True) - 2))
        face, name = top.cut_left(80, 4)
        avatar(sheet, face, place.badge)
        if body.crowned and not place.rank:
            sheet.draw(face.centred(56).moved(-22, -36), draw_crown)
        sheet.text(name, place.badge.name, 42, theme.INK, bold=True)
        picture, award = award.cut_left(64, 6)
        sheet.box(picture.centred(62), theme.DEEP, 31)
        sheet.emoji(picture.centred(42), place.emoji)
        if place.points is None:
            sheet.text(award, place.award, 28, theme.INK, bold=True)
        else:
            sheet.text(award, _points_words(sheet, place.points, award.w), 32, theme.INK, bold=True)
