"""Headings, buttons, avatars and cards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pi_app.screen import motion, theme
from pi_app.screen.area import TITLE, Area
from pi_app.screen.art.icons import draw_avatar
from pi_app.screen.scene import Animation, ChoiceTarget, RoundedRect, Sprite
from pi_app.screen.sheet import Sheet
from pi_app.views.parts import Badge, Clock, Effect

BUTTON_HEIGHT = 76


def heading(sheet: Sheet) -> None:
    sheet.text(TITLE, sheet.screen.title, 42, bold=True, least=24)


def buttons(sheet: Sheet, area: Area, indexes: Sequence[int] | None = None, widest: float = 400) -> None:
    """The screen's choices, or those of them given, side by side."""
    indexes = range(len(sheet.screen.choices)) if indexes is None else indexes
    for index, button in zip(indexes, area.columns(len(indexes), 14, widest), strict=True):
        choice, chosen = sheet.screen.choices[index], index == sheet.screen.cursor
        sheet.box(button, theme.GOLD if chosen else theme.PANEL)
        sheet.target(button, ChoiceTarget(index))
        label = button.inset(12, 3)
        if choice.value:
            value, label = label.cut_bottom(27)
            sheet.text(value, choice.value, 22, theme.INK if chosen else theme.MIST)
        sheet.text(
            label,
            choice.label,
            32 if len(indexes) < 4 else 26,
            theme.INK if chosen else theme.CREAM,
            bold=True,
        )


def avatar(sheet: Sheet, area: Area, badge: Badge, asleep: bool = False) -> None:
    sheet.draw(area.centred(min(area.w, area.h)), draw_avatar, badge.animal, asleep)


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
    number, track = area.cut_left(64, 10)
    sheet.text(number, str(clock.seconds), 42, theme.GOLD, bold=True)
    sheet.add(motion.bar(sheet.rect(track.centred(track.w, 12)), clock, theme.GOLD))
