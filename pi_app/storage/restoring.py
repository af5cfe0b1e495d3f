"""Puts a backup in the place of a store that is damaged as a file."""

import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from pi_app.storage import schema
from pi_app.storage.backups import backups_of, cleared, copy_of_pack, copy_questions, sync
from pi_app.storage.connections import (
    AS_IT_LIES,
    SQLITE_ERRORS,
    check,
    connect,
    is_ragged,
    reading_mode,
    side_files,
)
from pi_app.storage.notice import Notice, NoticeKind
from pi_app.storage.rows import Row, legible, put_rows, read_rows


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
            lost = _fill(store, connection)
            connection.execute("PRAGMA journal_mode = WAL")
        sync(draft)
        aside = _set_aside(store)
        draft.replace(store)
    finally:
        cleared(draft)
    if backup:
        return [
            Notice(NoticeKind.RESTORED, aside),
            *(Notice(NoticeKind.PACK_LOST, name) for name in lost),
        ]
    return [Notice(NoticeKind.STARTED_FRESH, aside)] if aside else []


def _fill(store: Path, draft: sqlite3.Connection) -> list[str]:
    """Adds the packs' questions, and all that is newer and still sound. Returns the packs that are lost."""
    backed_up = {pack.key: pack for pack in read_rows(draft, "area = ?", [schema.PACK])}
    salvaged = _readable_records(store)
    packs = [row for row in salvaged if row.area == schema.PACK] if salvaged else list(backed_up.values())
    # Release 1's backups have their questions within.
    within = {pack.position: pack[:4] for pack in backed_up.values()}
    rows, lost = [row for row in salvaged or read_rows(draft) if row.area != schema.PACK], []
    for pack in packs:
        editions = filter(None, (pack, backed_up.get(pack.key)))
        if found := next((each for each in editions if _refill(store, draft, each, within)), None):
            rows.append(found)
        else:
            lost.append(legible(pack.key))
    with draft:
        draft.execute("BEGIN")
        draft.execute("DELETE FROM records")
        put_rows(draft, rows)
    return lost


def _refill(store: Path, draft: sqlite3.Connection, pack: Row, within: Mapping[int, object]) -> bool:
    if draft.execute("SELECT 1 FROM questions WHERE edition = ?", [pack.position]).fetchone():
        if within.get(pack.position) == pack[:4]:
            return True
        draft.execute("DELETE FROM questions WHERE edition = ?", [pack.position])
    for source, mode in ((copy_of_pack(store, pack), AS_IT_LIES), (store, reading_mode(store))):
        with suppress(*SQLITE_ERRORS):
            if copy_questions(draft, source, mode, pack):
                return True
    return False


def _readable_records(store: Path) -> list[Row]:
    """If only imported questions or an index are damaged, the games need not go back to the backup."""
    with suppress(OSError, *SQLITE_ERRORS), closing(connect(store, reading_mode(store))) as damaged:
        if not is_ragged(store, damaged):
            check(damaged, "records")
            return read_rows(damaged)
    return []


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
    except SQLITE_ERRORS:
        return False
