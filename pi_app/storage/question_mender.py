"""Takes a damaged imported question back from a backup, or else drops it, once."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from pi_app.storage.connections import SQLITE_ERRORS
from pi_app.storage.database import Database
from pi_app.storage.notice import Notice, NoticeBoard, NoticeKind, SaveFailed
from pi_app.storage.question_rows import COLUMNS, INSERT, Stored, as_row, from_row
from pi_app.storage.records import Records
from pi_app.storage.rows import TEXT, as_bytes, put_rows, read_rows, sealed
from pi_app.storage.schema import PACK


class QuestionMender:
    """The repairs of imported questions. One is found as it is read, and written before the next backup."""

    def __init__(self, database: Database, records: Records, notices: NoticeBoard) -> None:
        self._database = database
        self._records = records
        self._notices = notices
        # By pack, edition, category, level and fingerprint. None stands for one that is lost.
        self._waiting: dict[tuple[str, int, str, str, int], Stored | None] = {}

    def stand_in(self, pack: str, edition: int, damaged: Any) -> Stored | None:
        name = (pack, edition, damaged[3], damaged[4], damaged[0])
        if name not in self._waiting:
            found = self._waiting[name] = self._from_a_backup(pack, edition, damaged[0])
            self._notices.post(
                Notice(NoticeKind.RECORD_RESTORED) if found else Notice(NoticeKind.QUESTION_LOST, pack)
            )
        return self._waiting.get(name)

    def write(self) -> None:
        for name, found in list(self._waiting.items()):
            pack, edition, category, level, fingerprint = name
            with suppress(SaveFailed):
                with self._database.transaction() as connection:
                    gone = connection.execute(
                        f"""DELETE FROM questions
                        WHERE edition = ? AND category = {TEXT} AND level = {TEXT} AND fingerprint = ?""",
                        (edition, as_bytes(category), as_bytes(level), fingerprint),
                    ).rowcount
                    if gone and found:
                        connection.execute(INSERT, (edition, *as_row(found)))
                    elif gone:
                        _count_one_fewer(connection, pack, edition, f"{category}/{level}")
                del self._waiting[name]

    def _from_a_backup(self, pack: str, edition: int, fingerprint: int) -> Stored | None:
        record = self._records.get(PACK, pack)
        query = f"SELECT {COLUMNS} FROM questions WHERE edition = ? AND fingerprint = ?"
        row_of_pack = sealed(PACK, pack, record.position, record.text) if record else None
        for backup in self._database.backups(row_of_pack):
            with suppress(*SQLITE_ERRORS):
                for row in backup.execute(query, (edition, fingerprint)).fetchall():
                    if found := from_row(pack, row):
                        return found
        return None


def _count_one_fewer(connection: sqlite3.Connection, pack: str, edition: int, group: str) -> None:
    for row in read_rows(connection, "area = ? AND key = ? AND position = ?", (PACK, pack, edition)):
        with suppress(ValueError, KeyError):
            facts = json.loads(row.value)
            facts["sizes"][group] -= 1
            put_rows(connection, [sealed(PACK, pack, edition, json.dumps(facts))])
