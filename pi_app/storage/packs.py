"""Imported questions.

Each import writes a new edition of its pack in many short transactions, which nothing reads until
a last one points the pack at it. So an import is all or nothing, and saves get their turn in between.
"""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from heapq import nsmallest
from itertools import islice, product
from typing import Any
from uuid import uuid4

from pi_app.rules.question import Category, Question, QuestionLevel
from pi_app.storage.connections import notice_of
from pi_app.storage.database import Database
from pi_app.storage.media_files import OWN
from pi_app.storage.notice import NoticeBoard, SaveFailed
from pi_app.storage.question_mender import QuestionMender
from pi_app.storage.question_rows import COLUMNS, INSERT, Stored, from_row
from pi_app.storage.records import Record, Records
from pi_app.storage.rows import put_rows, sealed
from pi_app.storage.schema import PACK

SWITCHED_OFF = "pack-off"
RETIRED = "retired"

ROWS_PER_TRANSACTION = 1000
ROWS_PER_READ = 200
PLACES_PER_READ = 2000
# SQLite has no queue for its write lock: a waiting save only gets in if we leave a gap.
GAP_SECONDS = 0.01
FINGERPRINTS = 2**63


@dataclass(frozen=True, slots=True)
class Edition:
    """A pack as last imported. `fallback` is the category chosen then for rows that named none."""

    name: str
    number: int
    sizes: dict[str, int]
    fallback: Category | None
    enabled: bool

    def size(self, category: Category, level: QuestionLevel) -> int:
        return self.sizes.get(f"{category}/{level}", 0)


class Packs:
    """The imported questions, pack by pack."""

    def __init__(
        self, database: Database, records: Records, notices: NoticeBoard, on_commit: Callable[[bool], None]
    ) -> None:
        self._database = database
        self._records = records
        self._notices = notices
        self._on_commit = on_commit
        self.mender = QuestionMender(database, records, notices)

    def editions(self) -> list[Edition]:
        off = self._records.positions(SWITCHED_OFF)
        editions = []
        for name in sorted(self._records.positions(PACK), key=str.casefold):
            if record := self._records.get(PACK, name):
                with suppress(ValueError, KeyError):
                    facts = json.loads(record.text)
                    fallback = Category(facts["fallback"]) if facts["fallback"] else None
                    editions.append(Edition(name, record.position, facts["sizes"], fallback, name not in off))
        return editions

    def switch(self, name: str, on: bool) -> None:
        self._records.write({(SWITCHED_OFF, name): None if on else Record()})

    def remove(self, name: str) -> None:
        """At once for every reader; its rows go with the next `sweep`."""
        self._records.write({(PACK, name): None, (SWITCHED_OFF, name): None})

    def retired(self) -> list[str]:
        """Ids, shipped ones too, the earliest retired first."""
        return self._records.keys(RETIRED)

    def set_retired(self, question_id: str, retired: bool) -> None:
        position = max(self._records.positions(RETIRED).values(), default=0) + 1
        self._records.write({(RETIRED, question_id): Record(position=position) if retired else None})

    def pages(
        self, edition: Edition, category: Category, level: QuestionLevel, start: int = 0
    ) -> Iterator[list[Stored]]:
        """All of one category and level, a few at a time, going round from the fingerprint `start`."""
        for low, high in ((start, FINGERPRINTS - 1), (0, start - 1)):
            while low <= high:
                rows = self._database.read(
                    f"""SELECT {COLUMNS} FROM questions WHERE edition = ? AND category = ? AND level = ?
                    AND fingerprint BETWEEN ? AND ? ORDER BY fingerprint LIMIT {ROWS_PER_READ}""",
                    (edition.number, category, level, low, high),
                )
                if page := self._sound(edition, rows):
                    yield page
                # Not simply the last: a damaged fingerprint could send the reading round for ever.
                highest = max((row[0] for row in rows if isinstance(row[0], int)), default=-1)
                if len(rows) < ROWS_PER_READ or highest < low:
                    break
                low = highest + 1

    def contents(self, edition: Edition) -> Iterator[Stored]:
        for category in Category:
            for level in QuestionLevel:
                for page in self.pages(edition, category, level):
                    yield from page

    def in_order(self, edition: Edition, start: int, count: int) -> list[Question]:
        """A stretch of the pack as its file had it. Slow, but no read is long and little is held."""
        skipped = first_block = 0
        if start >= PLACES_PER_READ:
            blocks = Counter(place[0] // PLACES_PER_READ for place in self._places(edition))
            for first_block in sorted(blocks):
                if skipped + blocks[first_block] > start:
                    break
                skipped += blocks[first_block]
            else:
                return []
        later = (place for place in self._places(edition) if place[0] >= first_block * PLACES_PER_READ)
        query = f"""SELECT {COLUMNS} FROM questions
            WHERE edition = ? AND category = ? AND level = ? AND fingerprint = ?"""
        return [
            stored.question
            for place in nsmallest(start - skipped + count, later)[start - skipped :]
            for stored in self._sound(edition, self._database.read(query, (edition.number, *place[1:])))
        ]

    def find(self, edition: Edition, ids: Sequence[str]) -> list[Question]:
        rows = self._database.read(
            f"SELECT {COLUMNS} FROM questions WHERE edition = ? AND id IN (SELECT value FROM json_each(?))",
            (edition.number, json.dumps(ids)),
        )
        return [stored.question for stored in self._sound(edition, rows)]

    def replace(
        self,
        name: str,
        rows: Iterator[Sequence[Any]],
        count: int,
        fallback: Category | None,
        progress: Callable[[float], None],
        check: Callable[[], None],
    ) -> None:
        """Makes `rows` the pack's content, or raises SaveFailed and changes nothing. Slow.

        They are as `as_row` gives them. Sorted by category, level and fingerprint, they touch fewest pages.
        `check` may raise, and is called once no restore can come between it and the writing.
        """
        self._records.flush()
        with ExitStack() as stack:
            try:
                stack.enter_context(self._database.exclusive("import", wait=120))
            except OSError as error:
                raise SaveFailed(self._notices.failing or notice_of(error)) from error
            check()
            try:
                self._write_edition(name, rows, count, fallback, progress)
            finally:
                with suppress(SaveFailed):
                    self._sweep()
        self._on_commit(True)

    def sweep(self) -> None:
        """Frees the rows of removed packs, unless an import is under way, which will. Slow."""
        with suppress(OSError, SaveFailed), self._database.exclusive("import", wait=0):
            self._sweep()

    def _places(self, edition: Edition) -> Iterator[tuple[int, Category, QuestionLevel, int]]:
        """Each question's position, and then its key. The table has no index of positions."""
        query = f"""SELECT position, fingerprint FROM questions
            WHERE edition = ? AND category = ? AND level = ? AND fingerprint > ?
            AND typeof(fingerprint) = 'integer' AND typeof(position) = 'integer'
            ORDER BY fingerprint LIMIT {PLACES_PER_READ}"""
        for category, level in product(Category, QuestionLevel):
            last = -1
            while rows := self._database.read(query, (edition.number, category, level, last)):
                yield from ((position, category, level, fingerprint) for position, fingerprint in rows)
                if (highest := max(row[1] for row in rows)) <= last or len(rows) < PLACES_PER_READ:
                    break
                last = highest

    def _sound(self, edition: Edition, rows: list[Any]) -> list[Stored]:
        name, mender = edition.name, self.mender
        read = (from_row(name, row) or mender.stand_in(name, edition.number, row) for row in rows)
        return list(filter(None, read))

    def _write_edition(
        self,
        name: str,
        rows: Iterator[Sequence[Any]],
        count: int,
        fallback: Category | None,
        progress: Callable[[float], None],
    ) -> None:
        self._sweep()
        with self._database.transaction() as connection:
            number = connection.execute("SELECT coalesce(max(edition), 0) + 1 FROM questions").fetchone()[0]
        sizes, names = Counter[str](), set[str]()
        while batch := list(islice(rows, ROWS_PER_TRANSACTION)):
            progress(sizes.total() / count)
            with self._database.transaction() as connection:
                connection.executemany(INSERT, [(number, *row) for row in batch])
            sizes.update(f"{row[3]}/{row[4]}" for row in batch)
            for stored in filter(None, (from_row(name, row) for row in batch if OWN in row[8])):
                media = (stored.question.picture, stored.question.sound)
                names.update(each for each in media if each.startswith(OWN))
            _leave_gap(len(batch))
        with self._database.transaction() as connection:
            (written,) = connection.execute(
                "SELECT count(*) FROM questions WHERE edition = ?", (number,)
            ).fetchone()
            if written != count:
                raise OSError("the store was replaced during the import")
            # An edition's number may be used again. The stamp tells their copies in the backups apart.
            facts = {"sizes": sizes, "fallback": fallback, "stamp": uuid4().hex}
            # Naming its files here keeps them for as long as the store or a backup has this record.
            if names:
                facts["media"] = " ".join(sorted(names))
            put_rows(connection, [sealed(PACK, name, number, json.dumps(facts))])

    def _sweep(self) -> None:
        # Reading them mends a damaged one, whose questions would otherwise pass for nobody's.
        self.editions()
        self._records.flush()
        edition = 0
        while True:
            with self._database.transaction() as connection:
                (edition,) = connection.execute(
                    "SELECT min(edition) FROM questions WHERE edition >= ?", (edition,)
                ).fetchone()
                if edition is None:
                    return
                in_use = "SELECT 1 FROM records WHERE area = ? AND position = ?"
                if connection.execute(in_use, (PACK, edition)).fetchone():
                    edition += 1
                    continue
                deleted = connection.execute(
                    f"""DELETE FROM questions WHERE (edition, category, level, fingerprint) IN
                    (SELECT edition, category, level, fingerprint FROM questions WHERE edition = ?
                    LIMIT {ROWS_PER_TRANSACTION})""",
                    (edition,),
                ).rowcount
            _leave_gap(deleted)


def _leave_gap(rows_done: int) -> None:
    if rows_done == ROWS_PER_TRANSACTION:
        time.sleep(GAP_SECONDS)
