"""A row of the `records` table, and the checksum that tells when it has been damaged."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

# Bound as bytes, so that even a damaged text can be named.
TEXT = "CAST(? AS TEXT)"


class Row(NamedTuple):
    """A stored record. Its checksum is None if release 1 or another program wrote it."""

    area: str
    key: str
    position: int
    value: str
    checksum: int | None

    @property
    def due_checksum(self) -> int:
        """Of its contents as they are now."""
        return checksum_of(self.position, *map(as_bytes, (self.area, self.key, self.value)))

    @property
    def is_sound(self) -> bool:
        texts = (self.area, self.key, self.value)
        if not (all(map(is_text, texts)) and isinstance(self.position, int)):
            return False
        return self.checksum in (None, self.due_checksum)


def sealed(area: str, key: str, position: int, value: str) -> Row:
    row = Row(area, key, position, value, None)
    return row._replace(checksum=row.due_checksum)


def checksum_of(position: int, *texts: bytes) -> int:
    return crc32(b"\0".join([str(position).encode(), *texts]))


def from_bytes(data: bytes) -> str:
    """Left alone, sqlite3 would fail a whole query over one bad byte."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text if isinstance(text, bytes) else str(text).encode(errors="surrogateescape")


def is_text(value: object) -> bool:
    """Whether it was stored as good UTF-8."""
    return isinstance(value, str) and (value.isascii() or value == legible(value))


def legible(value: object) -> str:
    """With a question mark for each bad byte."""
    return (from_bytes(value) if isinstance(value, bytes) else str(value)).encode(errors="replace").decode()


def put_rows(connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
    connection.executemany(
        f"REPLACE INTO records (area, key, value, position, checksum) VALUES ({TEXT}, {TEXT}, {TEXT}, ?, ?)",
        ((*map(as_bytes, (row.area, row.key, row.value)), row.position, row.checksum) for row in rows),
    )


def read_rows(connection: sqlite3.Connection, where: str = "1", values: Sequence[object] = ()) -> list[Row]:
    """From a store or a backup of any version, without trusting its indexes."""
    rows = connection.execute(f"SELECT * FROM records NOT INDEXED WHERE {where}", values)
    return [Row._make((*row, None)[: len(Row._fields)]) for row in rows]
