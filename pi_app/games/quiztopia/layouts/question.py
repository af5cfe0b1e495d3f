"""A question card, and its answer."""

from pi_app.games.quiztopia.layouts.header import header
from pi_app.games.quiztopia.views import AnswerCard, QuestionCard
from pi_app.screen import theme
from pi_app.screen.area import Area
from pi_app.screen.layouts.widgets import button_strip, clock_bar, flipping
from pi_app.screen.scene import BuzzerTarget
from pi_app.screen.sheet import Align, Sheet

# Longer questions get the room of the picture.
SHORT_QUESTION = 170


def question(sheet: Sheet, body: QuestionCard) -> None:
    card = button_strip(sheet, header(sheet, body.header, with_score=False).inset(0, 3), 4)
    # In large print, options take the room of all that is said about the question.
    crowded = sheet.large and bool(body.options)
    # Spaced out, or the blanks would run together and could not be counted.
    leak = " ".join(body.leak)
    card = _advice(sheet, card, body, instead=leak if crowded else None)
    with flipping(sheet):
        rest = _card(sheet, card, body)
        said = body.reader if sheet.large else "   ".join(filter(None, (body.reader, body.footnote)))
        if not (crowded or (sheet.large and not said)):
            footnote, rest = rest.cut_bottom(sheet.grown(31))
            sheet.text(footnote, said, 24, theme.INK)
        if leak and not crowded:
            blanks, rest = rest.cut_bottom(sheet.grown(54))
            sheet.text(blanks, leak, 42, theme.INK, bold=True)
        if body.options:
            rest = _options(sheet, rest, body.options)
        elif len(body.text) <= SHORT_QUESTION and not body.leak and not sheet.large:
            picture, rest = rest.cut_top(88)
            sheet.emoji(picture.cut_bottom(76)[0], body.emoji)
        sheet.text(rest, body.text, 48, theme.INK, bold=True, least=20)


def _advice(sheet: Sheet, area: Area, body: QuestionCard, instead: str | None) -> Area:
    """The table talk and the clock, along the bottom. Returns what is left."""
    choices = sheet.screen.choices
    detail = choices[sheet.screen.cursor].detail if choices else ""
    said, clock_width = (
        (detail or body.advice) if instead is None else instead,
        sheet.grown(200) + 56 if body.clock else 0,
    )
    height = 72.0
    if sheet.large:
        height = min(
            148 if len(body.text) < SHORT_QUESTION / 2 else 100,
            max(76 if body.clock else 0, sheet.height_of(said, area.w - clock_width, 28)),
        )
    strip, rest = area.cut_bottom(height, 4)
    clock, words = strip.cut_right(clock_width)
    if body.clock:
        clock_bar(sheet, clock.cut_left(16)[1], body.clock)
    sheet.text(words, said, 28, theme.MIST if detail else theme.GOLD)
    return rest


def answer(sheet: Sheet, body: AnswerCard) -> None:
    stage = header(sheet, body.header, with_score=False)
    with flipping(sheet):
        rest = _card(sheet, stage.cut_top(6)[1], body)
        if not sheet.large:
            asked, rest = rest.cut_top(140)
            sheet.text(asked, body.question, 32, theme.FADED_INK, least=20)
        note, rest = rest.cut_bottom(
            min(220, sheet.height_of(body.note, rest.w - 108, 28) + 24) if sheet.large else 130
        )
        also, rest = rest.cut_bottom(min(100, sheet.height_of(body.also, rest.w, 26)) if sheet.large else 60)
        sheet.text(rest, body.answer, 72, theme.INK, bold=True, least=28)
        sheet.text(also, body.also, 26, theme.FADED_INK)
        if body.note:
            sheet.box(note.inset(0, 6), theme.SAND, 20)
            bulb, words = note.inset(20, 10).cut_left(52, 16)
            sheet.emoji(bulb, "💡")
            sheet.text(words, body.note, 28, theme.INK, align=Align.START, least=20)


def _card(sheet: Sheet, area: Area, body: QuestionCard | AnswerCard) -> Area:
    sheet.box(area, theme.CREAM, 32)
    if body.touch:
        sheet.target(area, BuzzerTarget(body.touch))
    return area.inset(20, 4) if sheet.large else area.inset(36, 12)


def _options(sheet: Sheet, area: Area, options: tuple[str, ...]) -> Area:
    """Returns the room that is left for the question."""
    rows = -(-len(options) // 2)
    grid, rest = area.cut_bottom(rows * (70 if sheet.large else 56 if rows > 2 else 68), 2)
    for cell, option in zip(grid.grid(2, rows, 6), options, strict=False):
        sheet.box(cell, theme.SAND, 14)
        sheet.text(cell.inset(10, 0), option, 28, theme.INK)
    return rest
