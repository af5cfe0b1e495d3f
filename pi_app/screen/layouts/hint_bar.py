"""The bar that says what each button does, or the notice that takes its place for a moment."""

from dataclasses import dataclass

from pi_app.input.controls import Control
from pi_app.input.jams import stand_in_for
from pi_app.language import _
from pi_app.screen import theme
from pi_app.screen.area import HINTS, LARGE_HINTS, Area
from pi_app.screen.art.icons import BUTTON_COLOURS, draw_buzzer, draw_square_button, player_colour
from pi_app.screen.layouts.widgets import key_cap, key_cap_width
from pi_app.screen.scene import BuzzerTarget, HintTarget
from pi_app.screen.sheet import Align, Sheet
from pi_app.views.parts import Hint
from pi_app.views.words.controls import control_name

ICON = 28
GAP = 22
PLUS = 16


@dataclass(frozen=True, slots=True)
class _Item:
    hint: Hint
    key: str
    label: str
    # The two buttons to press in place of a jammed one.
    pair: tuple[Control, Control] | None = None

    def width(self, sheet: Sheet, size: int) -> float:
        cap = key_cap_width(sheet, self.key) + 6 if self.key else 0
        padding = 32 if self.hint.primary else 0
        return (
            (2 * ICON + PLUS if self.pair else ICON)
            + 8
            + cap
            + sheet.width_of(self.label, size, self.hint.primary)
            + padding
        )


def hint_bar(sheet: Sheet) -> None:
    if notice := sheet.overlay.notice:
        box = HINTS
        if sheet.large:
            height = sheet.height_of(notice, HINTS.w - 28, 22) + 8
            box = Area(HINTS.x, HINTS.bottom - height, HINTS.w, height)
        sheet.box(box, theme.GOLD, 14)
        sheet.text(box.inset(14, 1), notice, 22, theme.INK)
        return
    items = [*_jam_items(sheet), *(_item(sheet, hint) for hint in sheet.screen.hints)]
    while sheet.large and len(items) > 1 and _width(sheet, items, 24) > LARGE_HINTS.w:
        items.remove(max(reversed(items), key=_dispensability))
    bar = LARGE_HINTS if sheet.large else HINTS
    for size in (24, 22, 20, 18):
        if _width(sheet, items, size) <= bar.w:
            _row(sheet, bar, items, size)
            return
    half = len(items) // 2
    for area, row in zip(HINTS.inset(0, -6).rows(2, 2), (items[:half], items[half:]), strict=True):
        _row(sheet, area, row, 18)


def _dispensability(item: _Item) -> int:
    """Large print keeps what the screen waits for and the way out, and drops the second ways first."""
    hint = item.hint
    if hint.primary or not hint.controls or hint.controls == (Control.GREEN,):
        return 0
    if hint.controls == (Control.WHITE,):
        return 2 if hint.held else 1
    if hint.held and hint.controls == (Control.RED,):
        return 1
    return 4 if hint.colour else 3


def _jam_items(sheet: Sheet) -> list[_Item]:
    """A notice passes, but this stays for as long as the jam does."""
    if stand_in := stand_in_for(sheet.overlay.jammed):
        label = _("{button} (jammed)").format(button=control_name(stand_in.jammed))
        return [_Item(Hint((), label), "", label, stand_in.pair)]
    return []


def _item(sheet: Sheet, hint: Hint) -> _Item:
    label = _("Hold: {action}").format(action=hint.label) if hint.held else hint.label
    if (stand_in := stand_in_for(sheet.overlay.jammed)) and hint.controls == (stand_in.jammed,):
        return _Item(hint, "", label, stand_in.pair)
    key = " ".join(filter(None, map(sheet.overlay.key_for, hint.controls)))
    if hint.held and key and hint.controls == (Control.WHITE,):
        return _Item(hint, "Esc", hint.label)
    return _Item(hint, key, label)


def _width(sheet: Sheet, items: list[_Item], size: int) -> float:
    return sum(item.width(sheet, size) for item in items) + GAP * (len(items) - 1)


def _row(sheet: Sheet, area: Area, items: list[_Item], size: int) -> None:
    rest = area.centred(_width(sheet, items, size), area.h)
    for item in items:
        place, rest = rest.cut_left(item.width(sheet, size), GAP)
        hint, control = item.hint, item.hint.controls[0] if item.hint.controls else None
        colour = _colour(hint)
        if control and hint.held and hint.primary:
            # What this one does lasts for as long as the pointer is down.
            sheet.target(place, BuzzerTarget(control))
        elif control in BUTTON_COLOURS:
            sheet.target(place, HintTarget(control, hint.held))
        elif control and len(hint.controls) == 1:
            sheet.target(place, HintTarget(control, True) if hint.held else BuzzerTarget(control))
        if hint.primary and control:
            sheet.box(place, theme.PANEL, 16, colour, 3)
            place = place.inset(16, 0)
        icon, place = place.cut_left(2 * ICON + PLUS if item.pair else ICON, 8)
        if item.pair:
            _pair(sheet, icon, item.pair)
        elif control in BUTTON_COLOURS:
            sheet.draw(icon.centred(ICON), draw_square_button, control)
        else:
            sheet.draw(icon.centred(ICON), draw_buzzer, colour)
        if item.key:
            cap, place = place.cut_left(key_cap_width(sheet, item.key), 6)
            key_cap(sheet, cap.centred(cap.w, sheet.grown(30)), item.key)
        ink = theme.CREAM if hint.primary else theme.MIST if control or not item.pair else theme.GOLD
        sheet.text(place, item.label, size, ink, bold=hint.primary, align=Align.START)


def _pair(sheet: Sheet, area: Area, pair: tuple[Control, Control]) -> None:
    first, rest = area.cut_left(ICON)
    plus, second = rest.cut_left(PLUS)
    sheet.draw(first.centred(ICON), draw_square_button, pair[0])
    sheet.text(plus.inset(-2, 0), "+", 20, bold=True)
    sheet.draw(second.centred(ICON), draw_square_button, pair[1])


def _colour(hint: Hint) -> theme.Colour:
    if hint.controls and hint.controls[0] in BUTTON_COLOURS:
        return BUTTON_COLOURS[hint.controls[0]]
    return player_colour(hint.colour) if hint.colour else theme.CREAM
