"""A question card, and its answer."""

from pi_app.games.quiztopia.layouts.header import header
from pi_app.games.quiztopia.views import AnswerCard, QuestionCard
from pi_app.screen import theme
from pi_app.screen.area import STAGE, Area
from pi_app.screen.layouts.widgets import BUTTON_HEIGHT, buttons, clock_bar, flipping
from pi_app.screen.scene import BuzzerTarget
from pi_app.screen.sheet import Align, Sheet

CARD = STAGE.cut_top(6)[1]
# Longer questions get the room of the picture.
SHORT_QUESTION = 170


def question(sheet: Sheet, body: QuestionCard) -> None:
    header(sheet, body.header)
    card = CARD
    if choices := sheet.screen.choices:
        row, card = card.cut_bottom(BUTTON_HEIGHT, 4)
        buttons(sheet, row)
    advice, card = card.cut_bottom(72, 4)
    if body.clock:
        clock, advice = advice.cut_right(240, 16)
        clock_bar(sheet, clock, body.clock)
    detail = choices[sheet.screen.cursor].detail if choices else ""
    sheet.text(advice, detail or body.advice, 28, theme.MIST if detail else theme.GOLD)
    with flipping(sheet):
        rest = _card(sheet, card, body)
        footnote, rest = rest.cut_bottom(30)
        sheet.text(footnote, body.footnote, 24, theme.FADED_INK)
        if body.leak:
            leak, rest = rest.cut_bottom(56)
            # Spaced out, or the blanks would run together and could not be counted.
            sheet.text(leak, " ".join(body.leak), 42, theme.INK, bold=True)
        if body.options:
            rest = _options(sheet, rest, body.options)
        elif len(body.text) <= SHORT_QUESTION and not body.leak:
            picture, rest = rest.cut_top(88)
            sheet.emoji(picture.cut_bottom(76)[0], body.emoji)
        sheet.text(rest, body.text, 48, theme.INK, bold=True, least=20)


def answer(sheet: Sheet, body: AnswerCard) -> None:
    header(sheet, body.header)
    with flipping(sheet):
        asked, rest = _card(sheet, CARD, body).cut_top(140)
        note, rest = rest.cut_bottom(130)
        also, rest = rest.cut_bottom(60)
        sheet.text(asked, body.question, 32, theme.FADED_INK, least=20)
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
    return area.inset(36, 12)


def _options(sheet: Sheet, area: Area, options: tuple[str, ...]) -> Area:
    """Returns the room that is left for the question."""
    rows = -(-len(options) // 2)
    grid, rest = area.cut_bottom(rows * (56 if rows > 2 else 68), 2)
    for cell, option in zip(grid.grid(2, rows, 6), options, strict=False):
        sheet.box(cell, theme.SAND, 14)
        sheet.text(cell.inset(10, 1), option, 28, theme.INK)
    return rest
