"""Puts a backup in the place of a store that is damaged as a file."""

import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from pi_app.storage import schema
from pi_app.storage.backups import backups_of, cleared, copy_of_pack, copy_questions, sync
from pi_app.storage.connections import AS_IT_LIES, READ_ONLY, check, connect, is_ragged, side_files
from pi_app.storage.notice import Notice, NoticeKind
from pi_app.storage.rows import Row, put_rows, read_rows


def replace_store(store: Path) -> list[Notice]:
    """Puts the latest usable backup, or else an empty store, in place. No notice on a first start.

    The new file is finished under another name, so a kill leaves no half-made store.
    """
    draft = cleared(store.with_name("topia.draft"))
    backup = next(filter(_is_usable, backups_of(store)), None)
    try:
        if backup:
            shutil.copyfile(backup, draft)
        with closing(connect(draft, "mode=rwc")) as connection:
            schema.migrate(connection)
            packs = read_rows(connection, "area = ?", [schema.PACK])
            lost = [pack for pack in packs if not _refill(store, connection, pack)]
            if store.exists() and store.stat().st_size:
                with suppress(sqlite3.Error):
                    _salvage(store, connection)
            connection.execute("PRAGMA journal_mode = WAL")
        sync(draft)
        aside = _set_aside(store)
        draft.replace(store)
    finally:
        cleared(draft)
    if backup:
        return [
            Notice(NoticeKind.RESTORED, aside),
            *(Notice(NoticeKind.PACK_LOST, pack.key) for pack in lost),
        ]
    return [Notice(NoticeKind.STARTED_FRESH, aside)] if aside else []


def _refill(store: Path, draft: sqlite3.Connection, pack: Row) -> bool:
    """Brings a pack's questions back, or else removes it. Release 1's backups have theirs within."""
    if draft.execute("SELECT 1 FROM questions WHERE edition = ?", [pack.position]).fetchone():
        return True
    for source, mode in ((copy_of_pack(store, pack), AS_IT_LIES), (store, _mode_for(store))):
        with suppress(sqlite3.Error):
            if copy_questions(draft, source, mode, pack):
                return True
    draft.execute("DELETE FROM records WHERE area = ? AND position = ?", (schema.PACK, pack.position))
    return False


def _salvage(store: Path, draft: sqlite3.Connection) -> None:
    """If only imported questions or an index are damaged, the games need not go back to the backup."""
    with closing(connect(store, _mode_for(store))) as damaged:
        if is_ragged(store, damaged):
            return
        check(damaged, "records")
        rows = read_rows(damaged, "area != ?", [schema.PACK])
    with draft:
        draft.execute("BEGIN")
        draft.execute("DELETE FROM records WHERE area != ?", [schema.PACK])
        put_rows(draft, rows)


def _mode_for(store: Path) -> str:
    return READ_ONLY if side_files(store)[0].exists() else AS_IT_LIES


def _set_aside(store: Path) -> str:
    names = (store.with_name(f"topia.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for old, new in zip([*side_files(store), store], [*side_files(aside), aside], strict=True):
        if old.exists():
            old.replace(new)
    return aside.name if aside.exists() else ""


def _is_usable(backup: Path) -> bool:
    try:
        with closing(connect(backup, AS_IT_LIES)) as connection:
            check(connection)
            return not is_ragged(backup, connection)
    except sqlite3.Error:
        return False
