"""The options that an answer is picked from, as tiles in rows."""

from collections.abc import Sequence
from itertools import groupby

from pi_app.games.braintopia.cards.options import draw_option
from pi_app.puzzles.choices import Option
from pi_app.screen.area import Area
from pi_app.screen.sheet import Sheet

_LARGEST = 270
# Fewer rows are worth slightly smaller tiles.
_LARGE_ENOUGH = 0.85


def option_places(area: Area, options: Sequence[Option], gap: float = 8) -> list[Area]:
    """A square for each option in reading order, as large as will fit. Each sort starts a new row."""
    sorts = [len(list(run)) for _sort, run in groupby(options, type)]

    def side(lengths: list[int]) -> float:
        return min(_LARGEST, (area.w + gap) / max(lengths) - gap, (area.h + gap) / len(lengths) - gap)

    widths = range(max(sorts), 0, -1)
    ways = [[each for count in sorts for each in _rows_of(count, most)] for most in widths]
    lengths = next(way for way in ways if side(way) >= _LARGE_ENOUGH * max(map(side, ways)))
    rows = area.rows(len(lengths), gap, side(lengths))
    return [cell for row, count in zip(rows, lengths, strict=True) for cell in row.columns(count, gap, row.h)]


def option_tile(sheet: Sheet, area: Area, option: Option) -> None:
    sheet.draw(area.centred(min(area.w, area.h)), draw_option, option)


def _rows_of(count: int, most: int) -> list[int]:
    """As few rows as may be, and as even."""
    rows = -(-count // most)
    return [count // rows + (row < count % rows) for row in range(rows)]
