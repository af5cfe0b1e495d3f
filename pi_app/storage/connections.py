"""Opens SQLite files, and tells what their errors mean."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

from pi_app.storage import schema
from pi_app.storage.notice import Notice, NoticeKind, SaveFailed
from pi_app.storage.rows import from_bytes

BUSY_SECONDS = 5.0
# SQLite quotes a damaged schema in its message, which Python then fails to decode.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)
READ_ONLY = "mode=ro"
# Takes no lock and makes no side file, so it works on any disk; but it does not see the write-ahead log.
AS_IT_LIES = "mode=ro&immutable=1"


class Damaged(sqlite3.DatabaseError):
    """A file that is missing, or is not a whole store."""


def connect(path: Path, mode: str = "mode=rw") -> sqlite3.Connection:
    return _open(uri_of(path, mode))


def uri_of(path: Path, mode: str) -> str:
    # SQLite takes no host in a URI, so a Windows network share has to go into the path.
    uri = path.absolute().as_uri().removeprefix("file://")
    return f"file://{'' if uri.startswith('/') else '//'}{uri}?{mode}"


def connect_in_memory() -> sqlite3.Connection:
    connection = _open(":memory:")
    schema.migrate(connection)
    return connection


def connect_for_writing(path: Path, thorough: bool) -> sqlite3.Connection:
    """Raises if the file is damaged or newer. Only a thorough check reads every page."""
    if not path.exists() or not path.stat().st_size:
        raise Damaged
    mode = reading_mode(path)
    if _is_newer(path, mode):
        raise SaveFailed(Notice(NoticeKind.NEWER_STORE))
    connection = connect(path)
    try:
        if (mode == AS_IT_LIES and is_ragged(path, connection)) or not schema.is_ours(connection):
            raise Damaged
        if thorough:
            check(connection)
            check_indexes(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_size_limit = 4194304")
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def connect_for_reading(path: Path) -> sqlite3.Connection | None:
    """For a disk that takes no writes. None if the file cannot be read either."""
    for mode in (READ_ONLY, AS_IT_LIES):
        try:
            with closing(connect(path, mode)) as trial:
                check(trial)
                if schema.version(trial) == len(schema.MIGRATIONS):
                    return connect(path, mode)
                copy = _open(":memory:")
                trial.backup(copy)
                schema.migrate(copy)
                return copy
        except SQLITE_ERRORS:
            continue
    return None


def check(connection: sqlite3.Connection, table: str | None = None) -> None:
    """Raises unless this is a store that this version can read, and it (or the one table) is whole."""
    if not schema.is_ours(connection) or schema.is_newer(connection):
        raise Damaged
    if connection.execute(f"PRAGMA quick_check({table or 1})").fetchone()[0] != "ok":
        raise Damaged


def check_indexes(connection: sqlite3.Connection) -> None:
    """Raises if a key of `records` differs from its copy in an index, which `check` doesn't see."""
    if connection.execute("PRAGMA integrity_check(records)").fetchone()[0] != "ok":
        raise Damaged


def is_ragged(path: Path, connection: sqlite3.Connection) -> bool:
    """SQLite itself misses a cut within the last page."""
    return bool(path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0])


def reading_mode(path: Path) -> str:
    """For looking at a file without changing it, with its write-ahead log if it has one."""
    return READ_ONLY if side_files(path)[0].exists() else AS_IT_LIES


def side_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal")]


def means_damage(error: Exception) -> bool:
    if isinstance(error, Damaged | UnicodeDecodeError) or _code(error) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    ):
        return True
    signs: tuple[str, ...] = ("no such table", "no such column", "unsupported file format")
    # A migration finds its work done if it is the version that is damaged.
    signs += ("table records already exists", "duplicate column name")
    return isinstance(error, sqlite3.OperationalError) and str(error).startswith(signs)


def notice_of(error: Exception) -> Notice:
    if isinstance(error, SaveFailed):
        return error.notice
    number = getattr(error, "errno", None)
    if _code(error) == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Notice(NoticeKind.DISK_FULL)
    if _code(error) == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return Notice(NoticeKind.READ_ONLY)
    return Notice(NoticeKind.SAVING_FAILED, getattr(error, "strerror", None) or str(error))


def _open(name: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        name, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = from_bytes
    return connection


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_newer(path: Path, mode: str) -> bool:
    # Asked through a connection that cannot write: closing any other would checkpoint the file.
    try:
        with closing(connect(path, mode)) as connection:
            return schema.is_newer(connection)
    except SQLITE_ERRORS:
        return False
