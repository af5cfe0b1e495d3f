"""Finds, for each row of a file, the question that it was at the pack's last import."""

from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from pi_app.questions.scratch import ScratchTables
from pi_app.questions.vetting import Vetted
from pi_app.rules.question import Question
from pi_app.storage.question_rows import COLUMNS, Stored, as_row

REWORDED_LIKENESS = 0.75
MOST_COMPARED = 5

_SCHEMA = f"""
CREATE TABLE old ({COLUMNS}, text_key, answer_key);
CREATE TABLE heirs (heir INTEGER PRIMARY KEY, old INTEGER);
CREATE TABLE by_fingerprint (fingerprint INTEGER PRIMARY KEY, old INTEGER)
"""


class EarlierVersions:
    """A row's earlier version is itself, or else the same question with another answer, or reworded.

    With another picture or sound it is another question.
    """

    def __init__(self, old: Iterable[Stored]) -> None:
        self._tables = tables = ScratchTables(_SCHEMA)
        self.size = self.claimed = 0
        for self.size, stored in enumerate(old, 1):
            question = stored.question
            keys = _with_media(question.text, question), _with_media(question.answer, question)
            tables.change(f"INSERT INTO old VALUES (?{', ?' * 11})", *as_row(stored), *keys)
        tables.change("INSERT INTO by_fingerprint SELECT fingerprint, max(rowid) FROM old GROUP BY 1")

    def match(self, rows: Callable[[], Iterable[Vetted]]) -> None:
        """Goes through the rows up to four times."""
        tables = self._tables
        claim_same = "INSERT INTO heirs SELECT fingerprint, old FROM by_fingerprint WHERE fingerprint = ?"
        for row in rows() if self.size else ():
            self.claimed += tables.change(claim_same, row.fingerprint)
        if self.claimed == self.size:
            return
        # A pack may have been imported with its markup left in.
        tables.change("DELETE FROM by_fingerprint WHERE old IN (SELECT old FROM heirs)")
        for row in self._unmatched(each for each in rows() if each.marked_up):
            former = row.former_fingerprint
            if found := tables.first("SELECT old FROM by_fingerprint WHERE fingerprint = ?", former):
                tables.change("DELETE FROM by_fingerprint WHERE fingerprint = ?", former)
                self._claim(row, found[0])
        tables.change(
            """CREATE TABLE rest AS SELECT rowid AS old, text, text_key, answer_key FROM old
            WHERE rowid NOT IN (SELECT old FROM heirs) ORDER BY rowid"""
        )
        tables.change("CREATE INDEX by_text ON rest (text_key)")
        tables.change("CREATE INDEX by_answer ON rest (answer_key)")
        same_text = "SELECT rowid, old FROM rest WHERE text_key = ? ORDER BY rowid DESC LIMIT 1"
        for row in self._unmatched(rows()):
            if found := tables.first(same_text, _with_media(row.text, row)):
                self._claim_from_rest(row, *found)
        same_answer = "SELECT rowid, old, text FROM rest WHERE answer_key = ? ORDER BY rowid LIMIT ?"
        for row in self._unmatched(rows()):
            for number, old, text in list(
                tables.each(same_answer, _with_media(row.answer, row), MOST_COMPARED)
            ):
                if _is_reworded(text, row.text):
                    self._claim_from_rest(row, number, old)
                    break

    def of(self, row: Vetted) -> tuple[Any, ...] | None:
        """As a row of the store."""
        query = f"SELECT {COLUMNS} FROM heirs JOIN old ON old.rowid = heirs.old WHERE heir = ?"
        return self._tables.first(query, row.fingerprint) if self.claimed else None

    def claimed_ids(self) -> Iterator[str]:
        return (
            each for (each,) in self._tables.each("SELECT id FROM heirs JOIN old ON old.rowid = heirs.old")
        )

    def _unmatched(self, rows: Iterable[Vetted]) -> Iterator[Vetted]:
        for row in rows:
            if self.claimed == self.size:
                return
            if not self._tables.first("SELECT 1 FROM heirs WHERE heir = ?", row.fingerprint):
                yield row

    def _claim(self, row: Vetted, old: int) -> None:
        self._tables.change("INSERT INTO heirs VALUES (?, ?)", row.fingerprint, old)
        self.claimed += 1

    def _claim_from_rest(self, row: Vetted, number: int, old: int) -> None:
        self._tables.change("DELETE FROM rest WHERE rowid = ?", number)
        self._claim(row, old)


def _with_media(words: str, question: Question | Vetted) -> str:
    return f"{words.casefold()}\n{question.picture}\n{question.sound}"


def _is_reworded(before: str, after: str) -> bool:
    """By words, in order: any two sentences share most of their letters, and many share an answer."""
    words = SequenceMatcher(None, before.casefold().split(), after.casefold().split())
    return words.quick_ratio() >= REWORDED_LIKENESS and words.ratio() >= REWORDED_LIKENESS
