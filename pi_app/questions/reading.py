"""The first step of an import: reads a file, whatever its name says it is. Touches no store."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO

from pi_app.progress import Progress, no_progress, stage, watched
from pi_app.questions import limits
from pi_app.questions.attachments import MediaRow, attach, idle_columns, without_idle_cells
from pi_app.questions.collecting import Collector, short_place
from pi_app.questions.decoding import decode
from pi_app.questions.findings import (
    NO_CHOICE,
    ColumnChoice,
    Entry,
    Finding,
    ImportRefused,
    MediaKind,
    Refusal,
    Remark,
    RemarkKind,
    Skip,
    SkipReason,
    TableSample,
    listed,
)
from pi_app.questions.formats.anki import is_anki, read_anki
from pi_app.questions.formats.archive import read_archive
from pi_app.questions.formats.delimited import read_delimited
from pi_app.questions.formats.document import is_other_document
from pi_app.questions.formats.open_trivia_db import is_json, read_json
from pi_app.questions.formats.open_trivia_qa import is_open_trivia_qa, read_open_trivia_qa
from pi_app.questions.formats.quizlet import card_separators, read_quizlet
from pi_app.questions.formats.typed import has_quiz_labels, read_typed
from pi_app.questions.level_words import LevelWords
from pi_app.questions.lines import lines_of, start_of, unwrapped
from pi_app.questions.rounds import Rounds
from pi_app.questions.scratch import ScratchMap, refusing_shortages
from pi_app.questions.sheet_folder import SheetFolder
from pi_app.questions.spool import Spool
from pi_app.questions.text import tidy
from pi_app.questions.vetting import Vetted, vet
from pi_app.rules.question import QuestionLevel

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<[?!]|<html)", re.IGNORECASE)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
MOST_PLACES = 20


@dataclass(frozen=True)
class Reading:
    """All that was read from one file. `levels` gives our level for each of the file's words for one.

    `waiting` has, by their fingerprints so far, the rows whose files are still to be copied.
    `lacking` has each row that is skipped for a missing file, with its place among the `rows`.
    `uncategorised` counts the rows that name none of our categories.
    There may be millions of rows and skips, which then lie on the disk: take slices, never all.
    """

    pack: str
    rows: Sequence[Vetted]
    levels: dict[str, QuestionLevel]
    skips: Sequence[Skip]
    remarks: tuple[Remark, ...]
    waiting: Mapping[int, MediaRow]
    lacking: Sequence[tuple[int, Vetted]]
    table: TableSample | None
    uncategorised: int
    round_of: Callable[[Vetted], str] = field(compare=False)


def read_file(
    path: Path,
    progress: Progress = no_progress,
    encoding: str | None = None,
    columns: ColumnChoice = NO_CHOICE,
    name: str = "",
    beside: Mapping[str, Path] | None = None,
) -> Reading:
    """Raises ImportRefused. Safe on any thread; an error raised by `progress` cancels it.

    An upload has a `name` that is not its path's, and its rows can name only the files `beside` it.
    """
    name = name or pack_name(path)
    with refusing_shortages():
        folder, idle = SheetFolder(path, beside), set[MediaKind]()
        found = _reporting(
            partial(_findings, path, PurePosixPath(name), encoding, columns), stage(progress, 0, 0.9)
        )
        reading = _vetted(name, _noting_idle(found, folder, idle, stage(progress, 0.9, 1)), folder, idle)
    progress(1)
    return reading


def _reporting(find: Callable[[Progress], Iterator[Finding]], progress: Progress) -> Iterator[Finding]:
    """Also while a reader has nothing new to report, so that it can be cancelled."""
    reached = 0.0

    def report(done: float) -> None:
        nonlocal reached
        reached = max(reached, done)
        progress(reached)

    return watched(find(report), lambda: progress(reached))


def _noting_idle(
    findings: Iterator[Finding], folder: SheetFolder, idle: set[MediaKind], progress: Progress
) -> Iterator[Finding]:
    """Fills `idle` before the first entry with a picture or sound. Only from there on need the rest wait."""
    rest, with_media = Spool[Finding](), Spool[Entry]()
    for finding in findings:
        if isinstance(finding, Entry) and (finding.picture or finding.sound):
            with_media.append(finding)
        if with_media:
            rest.append(finding)
        else:
            yield finding
    idle.update(idle_columns(with_media, folder))
    for done, finding in enumerate(rest):
        progress(done / len(rest))
        yield finding


def _vetted(pack: str, findings: Iterator[Finding], folder: SheetFolder, idle: set[MediaKind]) -> Reading:
    kept, waiting, lacking = Collector(), ScratchMap[MediaRow](), Spool[tuple[int, Vetted]]()
    remarks: dict[Remark, None] = {}
    trimmed: list[str] = []
    unclear: list[str] = []
    words, rounds, table = LevelWords(), Rounds(), None
    for finding in findings:
        outcome = vet(finding, rounds.note(finding)) if isinstance(finding, Entry) else finding
        if isinstance(outcome, Vetted):
            outcome = words.within_bounds(outcome)
        if isinstance(outcome, Vetted) and (outcome.picture or outcome.sound):
            row = without_idle_cells(outcome, idle)
            if row != outcome:
                remarks[Remark(RemarkKind.NO_FILES_NAMED)] = None
            outcome = _with_media(row, folder, waiting)
            if isinstance(outcome, Skip) and outcome.reason is SkipReason.FILE_MISSING:
                lacking.append((len(kept.rows), row))
                words.add(row.level)
        if isinstance(outcome, TableSample):
            table = table or outcome
        elif isinstance(outcome, Remark):
            remarks[outcome] = None
        elif kept.add(outcome) and isinstance(outcome, Vetted):
            words.add(outcome.level)
            if outcome.lost_extras and len(trimmed) <= 2 * MOST_PLACES:
                trimmed.append(short_place(outcome.place))
            if outcome.lost_pronunciation and len(unclear) <= 2 * MOST_PLACES:
                unclear.append(short_place(outcome.place))
    levels, unknown = words.meanings()
    if unknown:
        remarks[Remark(RemarkKind.LEVELS_UNKNOWN, listed(unknown))] = None
    if trimmed:
        remarks[Remark(RemarkKind.EXTRAS_LEFT_OUT, listed(trimmed, MOST_PLACES))] = None
    if unclear:
        remarks[Remark(RemarkKind.PRONUNCIATION_LEFT_OUT, listed(unclear, MOST_PLACES))] = None
    skips = kept.sorted_skips()
    return Reading(
        pack,
        kept.rows,
        levels,
        skips,
        tuple(remarks),
        waiting,
        lacking,
        table,
        kept.uncategorised,
        rounds.namer(),
    )


def pack_name(path: Path) -> str:
    # A stick may hold names in any encoding, and a Mac spells accents its own way.
    return tidy(path.name.encode(errors="replace").decode()) or "?"


def _with_media(row: Vetted, folder: SheetFolder, waiting: ScratchMap[MediaRow]) -> Vetted | Skip:
    attached = attach(row, folder)
    if isinstance(attached, Skip):
        return attached
    # Until it has been copied, a file goes by its place. In hex, as a fingerprint ignores case.
    named = attached.named(lambda file: os.fsencode(file.path or file.cell).hex())
    if attached.files and isinstance(named, Vetted):
        waiting.add(named.fingerprint, attached)
    return named


def _findings(
    path: Path, name: PurePosixPath, encoding: str | None, columns: ColumnChoice, progress: Progress
) -> Iterator[Finding]:
    with _opened(path) as file:
        if is_other_document(file, name.suffix):
            raise ImportRefused(Refusal.OTHER_DOCUMENT)
        mark = file.read(4)
        file.seek(0)
        if mark == _ZIP:
            yield from read_archive(file, progress, columns)
            return
        if mark == _OLD_OFFICE:
            raise ImportRefused(Refusal.OTHER_SPREADSHEET)
        pieces, guessed = decode(file, encoding)
    pieces = unwrapped(pieces)
    start = start_of(pieces)
    if not start.strip():
        raise ImportRefused(Refusal.EMPTY)
    if _OTHER_DOCUMENT.match(start) or len(_BINARY.findall(start)) > 1 + len(start) / 100:
        raise ImportRefused(Refusal.UNKNOWN_FORMAT)
    if guessed:
        yield Remark(RemarkKind.ENCODING_GUESSED, guessed)
    if columns != NO_CHOICE and (is_json(start) or is_open_trivia_qa(start)):
        raise ImportRefused(Refusal.NO_COLUMNS)
    if is_json(start):
        yield from read_json(pieces, progress)
        return
    if is_open_trivia_qa(start):
        yield from read_open_trivia_qa(Spool(lines_of(pieces)), name.stem, progress)
    elif is_anki(start):
        yield from read_anki(Spool(lines_of(pieces)), progress, columns)
    elif (separators := card_separators(start)) and not has_quiz_labels(start):
        yield from read_quizlet(pieces, separators, progress, columns)
    else:
        lines = Spool(lines_of(pieces))
        typed = read_typed(lines, progress) if columns == NO_CHOICE else None
        yield from typed or read_delimited(lines, progress, columns)


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    """A file within the limit on size, which can be read several times."""
    try:
        if path.is_dir():
            raise ImportRefused(Refusal.NOT_A_FILE)
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe states no size, and can be read only once.
            content = file if size and file.seekable() else BytesIO(file.read(limits.FILE_BYTES + 1))
            if content.seek(0, os.SEEK_END) > limits.FILE_BYTES:
                raise ImportRefused(Refusal.TOO_LARGE)
            content.seek(0)
            yield content
    except FileNotFoundError:
        raise ImportRefused(Refusal.NOT_FOUND) from None
    except OSError as error:
        raise ImportRefused(Refusal.UNREADABLE, error.strerror or "") from None
