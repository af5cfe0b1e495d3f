"""Screens that tell: a message, steps, the margin's marks."""

from pi_app.input.controls import Control
from pi_app.screen import ornaments, theme
from pi_app.screen.area import HEIGHT, WIDTH, Area
from pi_app.screen.art.icons import draw_square_button
from pi_app.screen.layouts.widgets import button_strip, heading, owl
from pi_app.screen.sheet import Sheet
from pi_app.views.general import Corners, Message, Steps

SHORT_MESSAGE = 150
SMALLEST_PICTURE = 40
# Of the corner marks by which the margin is set.
ARM, THICKNESS = 110, 12


def message(sheet: Sheet, body: Message) -> None:
    card = button_strip(sheet, heading(sheet).inset(0 if sheet.large else 100, 6), 12 if sheet.large else 20)
    if not sheet.large:
        owl(sheet, Area(22, card.bottom - 150, 116, 150))
    sheet.raised(card, theme.CREAM, 32)
    inner = card.inset(24, 8) if sheet.large else card.inset(44, 24)
    tall = 190.0 if len(body.text) < SHORT_MESSAGE else 120
    if not sheet.large and body.progress is None:
        inner = inner.centred(inner.w, min(inner.h, tall + 30 + sheet.height_of(body.text, inner.w, 36)))
    if sheet.large:
        # The picture gets what the words leave.
        tall = min(
            tall,
            inner.h - sheet.height_of(body.text, inner.w, 36) - (54 if body.progress is not None else 10),
        )
    picture, words = inner.cut_top(tall, 10) if tall > SMALLEST_PICTURE else (None, inner)
    if picture and isinstance(body.picture, Control):
        sheet.draw(picture.centred(min(160, picture.h)), draw_square_button, body.picture)
    elif picture:
        with sheet.gathered() as shown:
            sheet.emoji(picture.cut_bottom(min(160, picture.h))[0], body.picture)
        sheet.add(ornaments.bob(shown, 7 * sheet.scale))
    if body.progress is not None:
        track, words = words.cut_bottom(28, 16)
        sheet.box(track, theme.MIST, 14)
        sheet.box(track._replace(w=max(28, track.w * body.progress)), theme.GREEN, 14)
    sheet.text(words, body.text, 36, theme.INK)


def steps(sheet: Sheet, body: Steps) -> None:
    cards = heading(sheet).inset(0, 24).columns(len(body.steps), 24, WIDTH if sheet.large else 520)
    for card, step in zip(cards, body.steps, strict=True):
        sheet.raised(card, theme.CREAM, 32)
        picture, words = card.inset(24, 28).cut_top(130, 14)
        sheet.emoji(picture, step.emoji)
        sheet.text(words, step.text, 32, theme.INK)


def corners(sheet: Sheet, body: Corners) -> None:
    for across in (0, 1):
        for down in (0, 1):
            for w, h in ((ARM, THICKNESS), (THICKNESS, ARM)):
                sheet.box(Area(across * (WIDTH - w), down * (HEIGHT - h), w, h), theme.GOLD, 0)
    card = heading(sheet).inset(40 if sheet.large else 170, 40)
    sheet.raised(card, theme.CREAM, 32)
    picture, rest = card.inset(44, 28).cut_top(60 if sheet.large else 130, 10)
    value, words = rest.cut_bottom(sheet.grown(64))
    sheet.emoji(picture, "📺")
    sheet.text(words, body.text, 36, theme.INK)
    sheet.text(value, body.value, 42, theme.INK, bold=True)
