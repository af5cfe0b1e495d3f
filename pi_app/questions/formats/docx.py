"""The text of a DOCX archive as Word shows it.

It is streamed: python-docx holds the whole tree, and gives no automatic numbers.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple
from zipfile import ZipFile

from pi_app.progress import Progress
from pi_app.questions.formats.docx_numbering import ParagraphStyle, WordNumbering, note_numbering
from pi_app.questions.formats.docx_parts import Attributes, parse_part
from pi_app.questions.formats.typed_lines import LONGEST_LINE, Emphasis, TextLine

MOST_CELLS = 64
MOST_CELL_LINES = 40
_OFF = ("0", "false", "off", "none", "auto", "FFFFFF", "ffffff")
_LEFT_OUT = {"del", "moveFrom", "Fallback", "rPrChange", "pPrChange", "rt", "txbxContent", "tabs"}
# A fraction or a root would read as another number, so it shows as damage and costs its question.
_SIGNS = {
    "tab": "\t",
    "noBreakHyphen": "-",
    **dict.fromkeys(("f", "rad", "sSup", "sSub", "sSubSup"), "\ufffd"),
}
_TICKS = {"F0FC": "✓", "F0FE": "☑", "F0E0": "→", "F0E8": "→"}
_SHIFTED = {
    "superscript": ("^", dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))),
    "subscript": ("_", dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))),
}
_STRONG = ("Strong", "Fett")
_HEADING = re.compile("heading|title|titel|berschrift", re.IGNORECASE)


class DocumentRow(NamedTuple):
    """A table's row, with the lines of each cell. `table` counts the tables."""

    table: int
    row: int
    cells: list[list[TextLine]]


@dataclass
class TextRun:
    """Text in one formatting."""

    text: str = ""
    looks: set[str] = field(default_factory=set)
    shift: str = ""


class Docx:
    """A DOCX archive, read as lines and table rows. A line's number counts empty ones and table rows too.

    A damaged archive raises whatever zipfile, the XML parser or a missing part gives.
    """

    def __init__(self, archive: ZipFile, path: str) -> None:
        self._archive, self._path, self._numbering = archive, path, WordNumbering(archive)
        self._done: list[TextLine | DocumentRow] = []
        self._row = self._tables = self._table_depth = self._hidden = self._length = self._padding = 0
        self._cells: list[list[TextLine]] = []
        self._runs: list[TextRun] = []
        self._run, self._style = TextRun(), ParagraphStyle()
        self._in_text = self._in_properties = self._joins_next = self._is_numbered = False

    def read(self, progress: Progress) -> Iterator[TextLine | DocumentRow]:
        for _chunk in parse_part(self._archive, self._path, self._start, self._end, self._text, progress):
            yield from self._done
            self._done.clear()

    def _start(self, tag: str, attributes: Attributes) -> None:
        if self._hidden or tag in _LEFT_OUT:
            # A deleted paragraph mark takes its number with it.
            self._joins_next |= self._in_properties and not self._hidden and tag in ("del", "moveFrom")
            self._hidden += 1
        elif tag == "t":
            self._in_text = True
        elif tag == "r":
            self._run = TextRun()
        elif tag == "p":
            self._style, self._is_numbered = ParagraphStyle(), False
        elif tag == "pPr":
            self._in_properties = True
        elif self._in_properties:
            note_numbering(self._style, tag, attributes.get("val", ""))
        elif tag in ("br", "cr"):
            self._end_line()
        elif tag in _SIGNS:
            self._add(_SIGNS[tag])
        elif tag == "sym":
            self._add(_TICKS.get(attributes.get("char", "").upper(), "\ufffd"))
        elif tag == "tbl":
            self._tables += not self._table_depth
            self._table_depth += 1
        elif tag == "tc" and self._table_depth == 1 and len(self._cells) < MOST_CELLS:
            self._cells.append([])
        elif tag in ("gridSpan", "gridBefore") and self._table_depth == 1:
            self._pad(tag, int(attributes["val"]))
        else:
            self._format(tag, attributes)

    def _pad(self, tag: str, columns: int) -> None:
        """Merged and missing cells must not move those after them into other columns."""
        self._padding = min(columns - (tag == "gridSpan"), MOST_CELLS - len(self._cells))
        if tag == "gridBefore":
            self._end("tc")

    def _format(self, tag: str, attributes: Attributes) -> None:
        value = attributes.get("fill" if tag == "shd" else "val", "")
        if tag == "vertAlign":
            self._run.shift = value
        elif tag == "rStyle" and value in _STRONG:
            self._run.looks.add("b")
        elif tag in ("b", "highlight", "shd", "strike", "dstrike") and value not in _OFF:
            self._run.looks.add(tag.removeprefix("d"))

    def _end(self, tag: str) -> None:
        if self._hidden:
            self._hidden -= 1
        elif tag == "t":
            self._in_text = False
        elif tag == "pPr":
            self._in_properties = False
        elif tag == "p":
            if not self._joins_next:
                self._end_line()
            self._joins_next = False
        elif tag == "tbl":
            self._table_depth -= 1
        elif tag == "tc" and self._table_depth == 1:
            self._cells += [[] for _column in range(self._padding)]
            self._padding = 0
        elif tag == "tr" and self._table_depth == 1:
            self._row += 1
            self._done.append(DocumentRow(self._tables, self._row, self._cells))
            self._cells = []

    def _text(self, text: str) -> None:
        if self._in_text and not self._hidden:
            self._add(text.replace("\n", " "))

    def _add(self, text: str) -> None:
        if self._length <= LONGEST_LINE and "strike" not in self._run.looks:
            self._runs.append(TextRun(text, self._run.looks, self._run.shift))
            self._length += len(text)

    def _end_line(self) -> None:
        text = "" if self._is_numbered else self._numbering.next_label(self._style)
        spans: dict[str, list[Emphasis]] = {}
        for (looks, shift), runs in groupby(self._runs, lambda run: (run.looks, run.shift)):
            start = len(text)
            text += _shifted("".join(run.text for run in runs), shift)
            for look in looks:
                found = spans.setdefault(look, [])
                joins = found and not text[found[-1].end : start].strip()
                found.append(Emphasis(look, found.pop().start if joins else start, len(text)))
        emphases = tuple(each for found in spans.values() for each in found)
        line = TextLine(self._row + 1, text, emphases, bool(_HEADING.search(self._style.based_on)))
        self._runs, self._length, self._is_numbered = [], 0, True
        if not self._cells:
            self._row += 1
            self._done.append(line)
        elif len(self._cells[-1]) < MOST_CELL_LINES:
            self._cells[-1].append(line)
        else:
            self._cells[-1][-1] = line._replace(text="\ufffd")


def _shifted(text: str, shift: str) -> str:
    core = text.strip()
    if shift not in _SHIFTED or core in ("", "st", "nd", "rd", "th", "e", "er", "o", "a", "®", "™"):
        return text
    sign, letters = _SHIFTED[shift]
    if all(character in letters for character in core):
        return text.replace(core, "".join(letters[character] for character in core))
    return text.replace(core, f"{sign}{core}" if len(core) == 1 else f"{sign}({core})")
