"""Headings, buttons, avatars and cards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pi_app.screen import motion, theme
from pi_app.screen.area import STAGE, TITLE, Area
from pi_app.screen.art.icons import draw_avatar
from pi_app.screen.scene import Animation, ChoiceTarget, RoundedRect, Sprite
from pi_app.screen.sheet import Align, Sheet
from pi_app.views.parts import Badge, Choice, Clock, Effect

BUTTON_HEIGHT = 76
ARROW_WIDTH = 56


def heading(sheet: Sheet, area: Area = TITLE, align: Align = Align.CENTRE) -> Area:
    """Returns the stage that is left below it. In large print a long title takes two lines."""
    title = sheet.screen.title
    if not sheet.large:
        sheet.text(area, title, 42, bold=True, align=align, least=22)
        return STAGE
    area = area._replace(y=14, h=min(150, max(76, sheet.height_of(title, area.w, 42, True))))
    sheet.text(area, title, 42, bold=True, align=align, least=22)
    return STAGE.cut_top(area.bottom + 4 - STAGE.y)[1]


def button_strip(sheet: Sheet, area: Area, gap: float, indexes: Sequence[int] | None = None) -> Area:
    """Puts `buttons` along the bottom of the area, and returns what is left."""
    indexes = range(len(sheet.screen.choices)) if indexes is None else indexes
    if not indexes:
        return area
    two_lines = sheet.large and any(sheet.screen.choices[index].value for index in indexes)
    row, rest = area.cut_bottom(100 if two_lines else BUTTON_HEIGHT, gap)
    buttons(sheet, row, indexes)
    return rest


def buttons(sheet: Sheet, area: Area, indexes: Sequence[int]) -> None:
    """These of the screen's choices, side by side. In large print, as many at a time as there is room for."""
    size, widest = 32 if len(indexes) < 4 else 26, 400.0
    if sheet.large and indexes:
        choices = [sheet.screen.choices[index] for index in indexes]
        needed = max(
            max(sheet.width_of(each.label, size, True), sheet.width_of(each.value, 22)) for each in choices
        )
        widest = max(sheet.grown(widest), needed + 26)
        if len(indexes) > max(1, (area.w + 14) // (needed + 40)):
            area, indexes = _some_of(sheet, area, indexes, needed + 40)
    for index, button in zip(indexes, area.columns(len(indexes), 14, widest), strict=True):
        _button(sheet, button, index, size)


def _some_of(sheet: Sheet, area: Area, indexes: Sequence[int], width: float) -> tuple[Area, Sequence[int]]:
    """Draws an arrow at each end, and returns the room between them and the choices that go there."""
    earlier, area = area.cut_left(ARROW_WIDTH, 10)
    later, area = area.cut_right(ARROW_WIDTH, 10)
    length, cursor = max(1, int((area.w + 14) // width)), sheet.screen.cursor
    page = indexes.index(cursor) // length if cursor in indexes else 0
    for button, arrow, step in ((earlier, "←", -1), (later, "→", 1)):
        page_button(sheet, button, arrow, indexes[(page + step) % -(-len(indexes) // length) * length])
    return area, indexes[page * length : (page + 1) * length]


def page_button(sheet: Sheet, area: Area, arrow: str, choice: int) -> None:
    sheet.box(area, theme.PANEL, 14)
    sheet.text(area, arrow, 24, theme.MIST, bold=True)
    sheet.target(area, ChoiceTarget(choice, choose=False))


def _button(sheet: Sheet, area: Area, index: int, size: int) -> None:
    choice, chosen = sheet.screen.choices[index], index == sheet.screen.cursor
    sheet.box(area, theme.GOLD if chosen else theme.PANEL)
    sheet.target(area, ChoiceTarget(index))
    label = area.inset(12, 3)
    needed = max(sheet.width_of(choice.label, size, True), sheet.width_of(choice.value, 22))
    if choice.emoji and needed + 50 <= label.w:
        picture, label = label.centred(needed + 50, label.h).cut_left(40, 10)
        sheet.emoji(picture, choice.emoji)
    if choice.value:
        value, label = label.cut_bottom(sheet.grown(27) + sheet.large)
        sheet.text(value, choice.value, 22, theme.INK if chosen else theme.MIST)
    sheet.text(label, choice.label, size, theme.INK if chosen else theme.CREAM, bold=True)


def avatar(sheet: Sheet, area: Area, badge: Badge, asleep: bool = False) -> None:
    sheet.draw(area.centred(min(area.w, area.h)), draw_avatar, badge.emoji, badge.colour, asleep)


def choice_picture(sheet: Sheet, area: Area, choice: Choice) -> None:
    if choice.badge:
        avatar(sheet, area, choice.badge)
    else:
        sheet.emoji(area, choice.emoji)


def key_cap(sheet: Sheet, area: Area, name: str) -> None:
    if name:
        sheet.box(area, theme.DEEP, 8, theme.MIST, 2)
        sheet.text(area, name, 20, bold=True)


def key_cap_width(sheet: Sheet, name: str) -> float:
    return max(30, sheet.width_of(name, 20, True) + 14) if name else 0


@contextmanager
def flipping(sheet: Sheet) -> Iterator[None]:
    """What is added inside is a card and the things on it. It turns over if the view says so."""
    parts = sheet.scene.parts
    first = len(parts)
    yield
    if flip := sheet.motion(Effect.FLIP):
        card, *on_it = parts[first:]
        assert isinstance(card, RoundedRect | Sprite)
        still = [part for part in on_it if not isinstance(part, Animation)]
        parts[first:] = [
            motion.flip(card, still, flip.started),
            *(part for part in on_it if isinstance(part, Animation)),
        ]


def clock_bar(sheet: Sheet, area: Area, clock: Clock) -> None:
    number, track = area.cut_left(sheet.grown(76 if clock.total > 99 else 64), 10)
    sheet.text(number, str(clock.seconds), 42, theme.GOLD, bold=True)
    sheet.add(motion.bar(sheet.rect(track.centred(track.w, 12)), clock, theme.GOLD))
