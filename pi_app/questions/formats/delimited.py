"""CSV and TSV, with any usual separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from pi_app.progress import Progress
from pi_app.questions import limits
from pi_app.questions.findings import ColumnChoice, Finding, ImportRefused, Place, Refusal, Skip, SkipReason
from pi_app.questions.formats.column import asks
from pi_app.questions.formats.table import TableRow, header_index, make_row, read_table
from pi_app.questions.lines import DAMAGE
from pi_app.questions.spool import Spool

# A tie goes to the first, as it is the least likely to be part of a sentence.
SEPARATORS = "\t;,|"
SAMPLE_ROWS = 200
# In characters, of a row that runs over several lines.
LONGEST_RECORD = 500_000
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*\s*', re.IGNORECASE)
_RULE = re.compile(r":?-{3,}:?")


def read_delimited(lines: Spool[str], progress: Progress, columns: ColumnChoice) -> Iterator[Finding]:
    """Each line has its ending."""
    # An overlong cell is to cost its own row, not to fall apart into many.
    csv.field_size_limit(limits.FILE_BYTES)
    if declared := _DECLARED.fullmatch(lines[0]):
        separator, lines = declared[1], Spool(lines.starting_at(1))
    else:
        separator = max(SEPARATORS, key=lambda separator: _fit(lines, separator))
    rows = Spool[TableRow]()
    for row in _rows(lines, separator):
        progress(min(row.place.row / len(lines), 1))
        if isinstance(row, Skip):
            yield row
        else:
            rows.append(row)
    yield from read_table(rows, columns, strict_width=True)


def _fit(lines: Sequence[str], separator: str) -> tuple[int, float]:
    """The cells of the header that it gives, then how regular the rows are."""
    rows = [row for row in islice(_rows(lines, separator), SAMPLE_ROWS) if isinstance(row, TableRow)]
    header = header_index(rows)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    regular = (max(widths.values(), default=0) + widths.total()) / max(len(rows), 1)
    return (0 if header is None else len(rows[header].cells)), regular


def _rows(lines: Sequence[str], separator: str) -> Iterator[TableRow | Skip]:
    """Numbered as a spreadsheet would show them, without the empty ones and the lines of dashes."""
    for number, cells in enumerate(_records(lines, separator, _quote(lines, separator)), 1):
        if cells is None:
            yield Skip(Place(number), SkipReason.OPEN_QUOTE)
            continue
        row = make_row(Place(number), _unwrapped(cells, separator))
        if not all(_RULE.fullmatch(cell) for cell in row.cells if cell):
            yield row


def _unwrapped(cells: list[str], separator: str) -> list[str]:
    """A spreadsheet that expected another separator keeps a line as one cell, and quotes its quotes."""
    if len(cells) != 1 or '"' not in cells[0]:
        return cells
    sign = re.escape(separator)
    cell = rf'(?:"(?:[^"]|"")*+"|[^"\r\n{sign}]*+)'
    is_a_line = re.fullmatch(f"{cell}(?:{sign}{cell})+", cells[0])
    return next(csv.reader(cells, delimiter=separator)) if is_a_line else cells


def _quote(lines: Sequence[str], separator: str) -> str:
    """Single quotes count only where they do a job or are the rule: a title may stand in them too."""
    top = [line[:2000].strip() for line in islice(lines, SAMPLE_ROWS)]
    sign = re.escape(separator)
    if any(re.search(f'(?:^|{sign}) *"', line) for line in top):
        return '"'
    quoted = re.compile(f"(?:^|(?<={sign})) *'((?:[^']|'')++)' *(?={sign}|$)")
    rows = [[match[1] for match in quoted.finditer(line) if match[0] != line] for line in top]
    needed = any(separator in cell or "''" in cell for cells in rows for cell in cells)
    usual = sum(len(cells) > 1 or any(map(asks, cells)) for cells in rows) >= sum(map(bool, top)) / 2
    return "'" if needed or usual else '"'


def _records(lines: Sequence[str], separator: str, quote: str) -> Iterator[list[str] | None]:
    """A quote that CSV does not allow costs its own line at most, never the lines after it."""
    done = 0

    def lines_from(start: int) -> Iterator[str]:
        """A quote that is never closed must not draw the whole file into memory."""
        held, mark = 0, DAMAGE
        for index in range(start, len(lines)):
            line = lines[index]
            if index == done:
                held = 0
            if held > LONGEST_RECORD and quote not in line.replace(quote * 2, ""):
                # It lies wholly within a cell, which shows the loss as damage.
                line, mark = mark, ""
            else:
                mark = DAMAGE
            held += len(line)
            if held > 3 * LONGEST_RECORD:
                raise ImportRefused(Refusal.PART_TOO_LONG, str(done + 1))
            yield line

    while done < len(lines):
        start, rest = done, lines_from(done)
        reader = csv.reader(rest, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if start + reader.line_num > done + 1 and len(cells) == 1 and f"?{separator}" in cells[0]:
                    raise csv.Error("a stray quote has swallowed whole rows")
                done = start + reader.line_num
                yield cells
            return
        except csv.Error:
            yield _as_typed(lines[done].rstrip("\r\n"), separator, quote)
            done += 1


def _as_typed(line: str, separator: str, quote: str) -> list[str] | None:
    """For a line such as `"Hamlet" is by whom?,Shakespeare`. None if a quote is never closed."""
    sign = re.escape(separator)
    end = f" *(?:{sign}|$)"
    # Within single quotes, an apostrophe is often left as it is.
    inner = rf'\\"(?!{end})|[^"]|""' if quote == '"' else f"[^']|''|'(?!{end})"
    cell = re.compile(f" *{quote}((?:{inner})*+){quote}{end}|([^{sign}]*)(?:{sign}|$)")
    cells, position = [], 0
    while position < len(line) and (match := cell.match(line, position)):
        quoted, bare = match.groups()
        if quoted is None and bare.lstrip().startswith(quote) and bare.count(quote) % 2:
            return None
        cells.append(
            bare if quoted is None else quoted.replace(quote * 2, quote).replace(f"\\{quote}", quote)
        )
        position = match.end()
    return cells
