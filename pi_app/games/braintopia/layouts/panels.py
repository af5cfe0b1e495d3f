"""The players' podiums, beside or below Braintopia's cards."""

from dataclasses import dataclass, field

from pi_app.games.braintopia.layouts.cards import draw_held_card
from pi_app.games.braintopia.layouts.stars import star_shelf
from pi_app.games.braintopia.views import Panel
from pi_app.language import _
from pi_app.rules.braintopia.setup import MOST_HELD
from pi_app.screen import motion, theme
from pi_app.screen.area import Area
from pi_app.screen.art.icons import draw_avatar, draw_brain, player_colour
from pi_app.screen.layouts.widgets import KEY_CAP, key_cap, key_cap_width
from pi_app.screen.scene import Animation, BuzzerTarget, Node
from pi_app.screen.sheet import LEAST_TYPE, Sheet
from pi_app.views.parts import Effect

PANEL_WIDTH = 238
ROOMY_HEIGHT = 282
SMALLEST_PRIZES = 40
DOT_SECONDS = 0.5
THINKS_FOR = 120.0


@dataclass(frozen=True, slots=True)
class Delivery:
    """A piece, or else a card, that reaches a player's podium at a set time."""

    key: str
    is_piece: bool
    at: float


@dataclass(slots=True)
class Shelf:
    """Where a podium keeps its brain and its cards."""

    brain: Area
    slots: list[Area] = field(default_factory=list)


def side_panels(
    sheet: Sheet, stage: Area, shown: tuple[Panel, ...], due: Delivery | None
) -> dict[str, Shelf]:
    rows = -(-len(shown) // 2)
    left = stage.cut_left(PANEL_WIDTH)[0].rows(rows, 12, ROOMY_HEIGHT)
    right = stage.cut_right(PANEL_WIDTH)[0].rows(rows, 12, ROOMY_HEIGHT)
    draw = _plain_podium if sheet.large else _roomy_podium if rows < 3 else _low_podium
    return {
        panel.badge.key: draw(sheet, (right if index % 2 else left)[index // 2], panel, due)
        for index, panel in enumerate(shown)
    }


def panel_strip(
    sheet: Sheet, strip: Area, shown: tuple[Panel, ...], due: Delivery | None = None
) -> dict[str, Shelf]:
    """The podiums in one low row."""
    shelves = {}
    for area, panel in zip(strip.columns(len(shown), 8, PANEL_WIDTH + 20), shown, strict=True):
        _ground(sheet, area, panel)
        prizes, words = area.inset(6).cut_top(min(62, area.h - 12))
        face, prizes = prizes.cut_left(62, 4)
        sheet.box(prizes, theme.DEEP, 14)
        shelves[panel.badge.key] = _shelf(sheet, prizes.inset(5, 4), panel, due)
        face_of(sheet, face, panel)
        if not sheet.large:
            status = _status(panel)
            fits = status and sheet.width_of(status, LEAST_TYPE, True) <= words.w
            sheet.text(words.inset(0, -2), status if fits else panel.badge.name, 28, _ink(panel), bold=True)
    return shelves


def face_of(sheet: Sheet, area: Area, panel: Panel) -> None:
    area = area.centred(min(area.w, area.h))
    face = sheet.sprite(area, draw_avatar, panel.badge.face, panel.badge.colour, panel.out)
    sheet.add(motion.hop([face], 14 * sheet.scale, sheet.started(Effect.PLAY)) if panel.marked else face)
    sign = "🔒" if panel.out else "🔥" if panel.streak else ""
    sheet.emoji(area.cut_right(area.w * 0.44)[0].cut_top(area.h * 0.44)[0], sign)
    if panel.thinking:
        _thought(sheet, area.centred(66).moved(-area.w / 2 - 30, -area.h * 0.22))
    if letter := sheet.overlay.key_for(panel.badge.buzzer):
        height = sheet.grown(KEY_CAP)
        key_cap(sheet, Area(area.x - 6, area.bottom - height, key_cap_width(sheet, letter), height), letter)


def _thought(sheet: Sheet, area: Area) -> None:
    """Its dots come and go at one steady rate, which tells nothing of when the buzz will come."""
    bubble = area.cut_top(38)[0]
    for part in (bubble, area.centred(14).moved(14, 15), area.centred(8).moved(27, 27)):
        sheet.box(part, theme.CREAM, part.h / 2)
    with sheet.gathered() as dots:
        for place in bubble.inset(9, 0).columns(3, 2):
            sheet.box(place.centred(11), theme.INK, 6)
    started = sheet.started(Effect.PLAY)

    def shown(now: float) -> list[Node]:
        return dots[: int((now - started) / DOT_SECONDS) % 4] if now < started + THINKS_FOR else dots

    sheet.add(Animation(shown, started + THINKS_FOR, started))


def _roomy_podium(sheet: Sheet, area: Area, panel: Panel, due: Delivery | None) -> Shelf:
    block = area.cut_top(66)[1].cut_bottom(6)[1]
    _ground(sheet, block, panel)
    name, inner = block.inset(8).cut_top(18)[1].cut_top(44)
    sheet.text(name, panel.badge.name, 36, _ink(panel), bold=True)
    face_of(sheet, area.cut_top(92)[0], panel)
    return _display(sheet, inner, panel, due)


def _low_podium(sheet: Sheet, area: Area, panel: Panel, due: Delivery | None) -> Shelf:
    _ground(sheet, area, panel)
    top, inner = area.inset(6, 0).cut_bottom(6)[1].cut_top(69)
    face, name = top.cut_left(60, 0)
    sheet.text(name, panel.badge.name, 32, _ink(panel), bold=True)
    face_of(sheet, face.centred(66).moved(-5, -2), panel)
    return _display(sheet, inner, panel, due)


def _plain_podium(sheet: Sheet, area: Area, panel: Panel, due: Delivery | None) -> Shelf:
    """No name, which leaves large print the room for a status."""
    _ground(sheet, area, panel)
    status = sheet.height_of(_status(panel), area.w - 30, LEAST_TYPE, True) + 14
    face, inner = area.inset(6).cut_top(min(110, area.h * 0.38, area.h - 14 - status), 2)
    face_of(sheet, face, panel)
    return _display(sheet, inner, panel, due)


def _ground(sheet: Sheet, area: Area, panel: Panel) -> None:
    colour = theme.ASLEEP if panel.out else player_colour(panel.badge.colour)
    sheet.raised(
        area.inset(-5) if panel.marked else area, colour, 24, theme.CREAM if panel.marked else None, 5
    )
    if panel.badge.buzzer:
        sheet.target(area, BuzzerTarget(panel.badge.buzzer))


def _ink(panel: Panel) -> theme.Colour:
    return theme.CREAM if panel.out else theme.INK


def _status(panel: Panel) -> str:
    if panel.status or panel.match_point:
        return panel.status or _("Match point!")
    return _("{count} in a row!").format(count=panel.streak) if panel.streak else ""


def _display(sheet: Sheet, area: Area, panel: Panel, due: Delivery | None) -> Shelf:
    """The dark pane. A status pushes the prizes up, or out."""
    sheet.box(area, theme.DEEP, 18)
    area = area.inset(5)
    if status := _status(panel):
        sign, area = area.cut_bottom(
            min(area.h, sheet.height_of(status, area.w - 8, LEAST_TYPE, True) + 2), 3
        )
        sheet.box(sign, theme.CREAM if panel.status else theme.GOLD, 14)
        sheet.text(sign.inset(4, 0), status, LEAST_TYPE, theme.INK, bold=True)
    if area.h < SMALLEST_PRIZES:
        return Shelf(area.centred(SMALLEST_PRIZES), [area.centred(SMALLEST_PRIZES)] * MOST_HELD)
    return _shelf(sheet, area.inset(3, 2), panel, due)


def _shelf(sheet: Sheet, area: Area, panel: Panel, due: Delivery | None) -> Shelf:
    if panel.stars:
        lands_at = due.at if due and due.key == panel.badge.key else None
        return Shelf(star_shelf(sheet, area, panel.stars, lands_at))
    side = min(area.h, area.w * 0.52)
    brain, rest = area.cut_left(side if area.w > 3 * area.h else area.w * 0.52, 6)
    if rest.w > 2 * rest.h:
        slots = rest.centred(rest.w, min(rest.h, rest.w / 3.4)).columns(MOST_HELD, 4)
    else:
        tall = min(rest.h, rest.w * 1.18)
        slots = rest.centred(tall / 1.18, tall).grid(2, 2, 4)
    shelf = Shelf(brain.centred(side), slots)
    for slot in slots:
        sheet.box(slot, theme.PANEL, 6)
    cards = [sheet.sprite(slot, draw_held_card, kind) for slot, kind in zip(slots, panel.held, strict=False)]
    whole = sheet.sprite(shelf.brain, draw_brain, panel.pieces)
    if due is None or due.key != panel.badge.key:
        sheet.add(whole, *cards)
    elif due.is_piece:
        before = sheet.sprite(shelf.brain, draw_brain, max(0, panel.pieces - 1))
        sheet.add(*cards, motion.swell(before, whole, due.at - 0.2, 0.5, 0.3))
    else:
        sheet.add(whole, motion.swap(cards[:-1], cards, due.at))
    return shelf
