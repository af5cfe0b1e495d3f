"""Small values by area and key, written behind the game's back.

A change waits in memory until it is on the disk, and reads look there first. That one mechanism
covers both a slow disk and a full one: a change that cannot be written just waits longer.
"""

import json
import logging
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import Condition, Lock, Thread
from zlib import crc32

from pi_app.storage.codec import VERSION, encode
from pi_app.storage.database import Database
from pi_app.storage.mending import backed_up, from_a_backup, loss_in, what_is_left
from pi_app.storage.notice import Notice, NoticeBoard, NoticeKind, SaveFailed, SaveState
from pi_app.storage.rows import TEXT, Row, as_bytes, is_text, legible, put_rows, sealed
from pi_app.storage.schema import KEPT

RETRY_SECONDS = 2.0
# Encoding holds Python's lock, which the game's thread needs first, to light the lamp and show the move.
HEAD_START_SECONDS = 0.03
KEYS_PER_QUERY = 500
_LAST_LETTER = chr(0x10FFFF)
_ONE_ROW = f"SELECT area, key, position, value, checksum FROM records WHERE area = {TEXT} AND key = {TEXT}"

log = logging.getLogger(__name__)


class Record:
    """A text, or an immutable value that is encoded when first needed. `position` puts records in order.

    With `fields`, only those are written, into the JSON that is stored by then.
    """

    __slots__ = ("_value", "fields", "position")

    def __init__(self, value: object = "", position: int = 0, fields: frozenset[str] | None = None) -> None:
        self._value = value
        self.position = position
        self.fields = fields

    @property
    def text(self) -> str:
        value = self._value
        if not isinstance(value, str):
            value = self._value = encode(value, type(value))
        return value


Changes = Mapping[tuple[str, str], Record | None]


class Records:
    """The store's small values by area and key, written behind the game's back."""

    def __init__(
        self, database: Database, notices: NoticeBoard, background: bool, on_commit: Callable[[bool], None]
    ) -> None:
        self._database = database
        self._notices = notices
        self._on_commit = on_commit
        self._pending: dict[tuple[str, str], Record | None] = {}
        self._changed = Condition()
        self._flushing = Lock()
        self._written = self._tried = self._saved = self._milestone = 0
        self._unencodable: set[tuple[str, str]] = set()
        self._closing = self._stopped = False
        self._thread = Thread(target=self._keep_flushing, name="store", daemon=True) if background else None
        if self._thread:
            self._thread.start()

    def get(self, area: str, key: str) -> Record | None:
        """One that fails its checksum is mended first."""
        with self._changed:
            if (area, key) in self._pending:
                return self._pending[area, key]
            written = self._written
        if not (rows := self._database.read(_ONE_ROW, (as_bytes(area), as_bytes(key)))):
            return None
        if (row := Row(*rows[0])).is_sound:
            return Record(row.value, row.position)
        changes, kind = self._mending(row)
        with self._changed:
            # Another thread may have given the record a newer value in the meantime.
            overtaken = written != self._written
            if not overtaken:
                self._queue(changes, milestone=False)
        if overtaken:
            return self.get(area, key)
        self._notices.post(Notice(kind))
        self._flush_if_threadless()
        return changes[area, key]

    def earlier(self, area: str, key: str) -> list[Record]:
        """As the backups have it, the latest first. Slow."""
        return [Record(row.value, row.position) for row in backed_up(self._database, area, key)]

    def keep_copy(self, area: str, key: str, text: str) -> bool:
        """Of a text that can't be read, so that nothing overwrites it. False if it has been kept before."""
        copy = _kept_copy(area, key, text)
        if all(self.get(*name) for name in copy):
            return False
        self.write(copy)
        return True

    def positions(self, area: str, keys: Sequence[str] | None = None, after: int = -1) -> dict[str, int]:
        """The area's keys (or those of `keys` that it has) with their positions, if past `after`."""
        with self._changed:
            waiting = {key: record for (where, key), record in self._pending.items() if where == area}
        query = "SELECT key, position FROM records WHERE area = ?"
        found: dict[str, int] = {}
        if keys is None:
            found.update(self._database.read(f"{query} AND position > ?", (area, after)))
        else:
            waiting = {key: waiting[key] for key in keys if key in waiting}
            for start in range(0, len(keys), KEYS_PER_QUERY):
                some = keys[start : start + KEYS_PER_QUERY]
                marks = ",".join("?" * len(some))
                found.update(self._database.read(f"{query} AND key IN ({marks})", (area, *some)))
        for key, record in waiting.items():
            if record:
                found[key] = record.position
            else:
                found.pop(key, None)
        # A damaged name waits for the next backup's check.
        return {key: at for key, at in found.items() if is_text(key) and isinstance(at, int) and at > after}

    def count(self, prefix: str) -> int:
        """Of the records on the disk whose area begins so."""
        query = "SELECT count(*) FROM records WHERE area >= ? AND area < ?"
        return sum(count for (count,) in self._database.read(query, (prefix, prefix + _LAST_LETTER)))

    def stamp(self, area: str, prefix: str) -> int:
        """A number that changes whenever any process has written a record whose key begins so."""
        query = "SELECT key, value FROM records WHERE area = ? AND key >= ? AND key < ?"
        return hash(tuple(self._database.read(query, (area, prefix, prefix + _LAST_LETTER))))

    def highest_position(self) -> int:
        with self._changed:
            waiting = [record.position for record in self._pending.values() if record]
        stored = self._database.read("SELECT max(position) FROM records WHERE typeof(position) = 'integer'")
        return max([0, *waiting, *(position or 0 for (position,) in stored)])

    def keys(self, area: str) -> list[str]:
        """By position, then by key."""
        positions = self.positions(area)
        return sorted(positions, key=lambda key: (positions[key], key))

    def write(self, changes: Changes, milestone: bool = False) -> None:
        """The changes reach the disk together, and never before earlier ones. None deletes.

        A milestone is worth a backup.
        """
        with self._changed:
            self._queue(changes, milestone)
        self._flush_if_threadless()

    @property
    def state(self) -> SaveState:
        if self._notices.failing or self._unencodable:
            return SaveState.FAILING
        return SaveState.SAVING if self._pending else SaveState.SAVED

    def flush(self) -> None:
        """Writes what is waiting, on the caller's thread. A failure shows among the notices."""
        with self._flushing:
            with self._changed:
                batch, ticket = dict(self._pending), self._written
            saved = bool(batch) and not self._stopped and self._commit(batch)
            with self._changed:
                if saved:
                    self._pending = {
                        key: record
                        for key, record in self._pending.items()
                        if key not in batch or batch[key] is not record
                    }
                self._tried = ticket
                milestone = self._saved < self._milestone <= ticket
                if saved:
                    self._saved = ticket
        if saved:
            self._on_commit(milestone)

    def stop(self) -> None:
        """Writes what is waiting. Later changes stay in memory."""
        self.close()
        self._stopped = True

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        if self._thread:
            self._thread.join()
        self.flush()

    def _queue(self, changes: Changes, milestone: bool) -> None:
        for name, record in changes.items():
            if record and record.fields is not None and (waiting := self._pending.get(name)):
                record.fields = None if waiting.fields is None else waiting.fields | record.fields
        self._pending.update(changes)
        self._unencodable.difference_update(changes)
        self._written += 1
        if milestone:
            self._milestone = self._written
        self._changed.notify_all()

    def _flush_if_threadless(self) -> None:
        if not self._thread:
            self.flush()

    def _mending(self, damaged: Row) -> tuple[Changes, NoticeKind]:
        changes = {(damaged.area, damaged.key): None, **_kept_copy(damaged.area, damaged.key, damaged.value)}
        restored = from_a_backup(self._database, damaged)
        row = restored or what_is_left(damaged)
        # If it was the name that was damaged, the true name may have been written again since.
        if row and (row[:2] == damaged[:2] or not self.positions(row.area, [row.key])):
            changes[row.area, row.key] = Record(row.value, row.position)
        return changes, NoticeKind.RECORD_RESTORED if restored else loss_in(legible(damaged.area))

    def _keep_flushing(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._closing or self._written > self._tried,
                    RETRY_SECONDS if self._pending else None,
                )
                if self._changed.wait_for(lambda: self._closing, HEAD_START_SECONDS):
                    return
            self.flush()

    def _commit(self, batch: Changes) -> bool:
        try:
            rows = [sealed(*key, record.position, record.text) for key, record in batch.items() if record]
        except Exception as error:
            return self._give_up_on_unencodable(batch, error)
        # The first failure may have led to a repair, or to a fresh connection.
        for _ in range(2):
            try:
                with self._database.transaction() as connection:
                    put_rows(connection, _merged(connection, rows, batch))
                    connection.executemany(
                        f"DELETE FROM records WHERE area = {TEXT} AND key = {TEXT}",
                        [tuple(map(as_bytes, key)) for key, record in batch.items() if record is None],
                    )
            except SaveFailed as failed:
                failure = failed.notice
            else:
                self._notices.failing = None
                return True
        self._notices.failing = failure
        return False

    def _give_up_on_unencodable(self, batch: Changes, error: Exception) -> bool:
        """One value that a bug has made unfit for JSON must not stop all saving."""
        log.error("A value cannot be saved", exc_info=error)
        self._notices.post(Notice(NoticeKind.SAVING_FAILED, str(error)))
        fit = {key: record for key, record in batch.items() if _can_encode(record)}
        self._unencodable |= batch.keys() - fit.keys()
        return self._commit(fit)


def _merged(connection: sqlite3.Connection, rows: list[Row], batch: Changes) -> list[Row]:
    """What another process has changed in a record's other fields stays, and what it has deleted stays so."""
    merged = []
    for row in rows:
        record = batch[row.area, row.key]
        if record is None or record.fields is None:
            merged.append(row)
        elif stored := connection.execute(_ONE_ROW, (as_bytes(row.area), as_bytes(row.key))).fetchone():
            merged.append(_with_fields(Row(*stored), row, record.fields))
    return merged


def _with_fields(stored: Row, new: Row, fields: frozenset[str]) -> Row:
    with suppress(ValueError, TypeError, AttributeError):
        theirs, ours = json.loads(stored.value), json.loads(new.value)
        if stored.is_sound and theirs.get(VERSION, 1) == ours[VERSION]:
            both = ours | {name: value for name, value in theirs.items() if name not in fields}
            return sealed(new.area, new.key, new.position, json.dumps(both, separators=(",", ":")))
    return new


def _kept_copy(area: str, key: str, text: str) -> Changes:
    data = as_bytes(text)
    return {
        (KEPT, legible(f"{area}/{key}/{crc32(data):08x}")): Record(data.decode(errors="backslashreplace"))
    }


def _can_encode(record: Record | None) -> bool:
    try:
        return record is None or isinstance(record.text, str)
    except Exception:
        return False
