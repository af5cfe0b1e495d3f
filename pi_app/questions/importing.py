"""The second step of an import: makes a file's rows its pack, all or nothing."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import PurePath

from pi_app.progress import Progress, no_progress, stage, watched
from pi_app.questions.copying import with_copies_kept, with_files_copied
from pi_app.questions.findings import ImportRefused, Refusal, Remark, Skip
from pi_app.questions.names import category_named
from pi_app.questions.reading import Reading
from pi_app.questions.scratch import ScratchMap, ScratchTables, refusing_shortages
from pi_app.questions.shipped import read_every_language
from pi_app.questions.text import fingerprint_of
from pi_app.questions.versions import EarlierVersions
from pi_app.questions.vetting import Vetted
from pi_app.rules.question import Category, Question
from pi_app.storage.notice import SaveFailed
from pi_app.storage.packs import Edition
from pi_app.storage.question_rows import COLUMNS, Stored, as_row
from pi_app.storage.store import Store

# Where a row of the store has these.
_ID, _CATEGORY = 2, 3
_TAKE = "INSERT OR IGNORE INTO taken VALUES (?)"
_KEEP = f"INSERT INTO rows VALUES (?{', ?' * 9})"


@dataclass(frozen=True)
class Summary:
    """Every row of the file is added, known, updated or skipped.

    `uncategorised` rows went to `category`, or were spread over all twelve if that is None.
    There may be millions of `skips`, which then lie on the disk: take slices, never all.
    """

    pack: str
    added: int
    known: int
    updated: int
    removed: int
    skips: Sequence[Skip]
    remarks: tuple[Remark, ...]
    uncategorised: int
    category: Category | None
    switched_off: bool


def suggested_category(store: Store, reading: Reading) -> Category | None:
    """For rows that name none: the choice made at the pack's last import, or else the file's name."""
    edition = _edition(store, reading.pack)
    return edition.fallback if edition else category_named(PurePath(reading.pack).stem)


def commit(
    store: Store,
    reading: Reading,
    category: Category | None = None,
    progress: Progress = no_progress,
    dry_run: bool = False,
    as_of: str | None = None,
) -> Summary:
    """Rows that name no category get `category`; with None they are spread over all twelve.

    Raises ImportRefused. Safe on any thread; an error raised by `progress` cancels it.
    A file without a usable row changes nothing.
    `as_of` is the store's `last_restore` when the import was asked for, if that was earlier.
    """
    meant = store.last_restore() if as_of is None else as_of

    def check() -> None:
        if store.last_restore() != meant:
            raise ImportRefused(Refusal.RESTORED_MEANWHILE)

    with refusing_shortages():
        return _commit_with_files(store, reading, category, progress, dry_run, check)


def _commit_with_files(
    store: Store,
    reading: Reading,
    category: Category | None,
    progress: Progress,
    dry_run: bool,
    check: Callable[[], None],
) -> Summary:
    progress(0)
    check()
    if reading.lacking and (edition := _edition(store, reading.pack)):
        reading = with_copies_kept(reading, (row.question for row in store.packs.contents(edition)))
    try:
        if not reading.waiting:
            return _commit(store, reading, category, progress, dry_run, check)
        with nullcontext() if dry_run else store.media.adding():
            reading = with_files_copied(reading, store.media, stage(progress, 0, 0.9), dry_run)
            summary = _commit(store, reading, category, stage(progress, 0.9, 1), dry_run, check)
        if not dry_run:
            # Files may have been mended though the pack is unchanged, and so no backup is due.
            store.media.back_up()
        return summary
    except SaveFailed as failure:
        raise ImportRefused(Refusal.NOT_SAVED) from failure


def _commit(
    store: Store,
    reading: Reading,
    category: Category | None,
    progress: Progress,
    dry_run: bool,
    check: Callable[[], None],
) -> Summary:
    edition = _edition(store, reading.pack)
    old = store.packs.contents(edition) if edition and reading.rows else ()
    earlier = EarlierVersions(watched(old, lambda: progress(0)))
    earlier.match(lambda: watched(reading.rows, lambda: progress(0.1)))
    elsewhere = ScratchMap(watched(_ids_elsewhere(store, reading.pack), lambda: progress(0.1)))
    progress(0.2)
    was_spread = edition is not None and edition.fallback is None
    categories = _Categories(reading, category, earlier if was_spread else None)
    new = ScratchTables(f"CREATE TABLE rows ({COLUMNS}); CREATE TABLE taken (id PRIMARY KEY) WITHOUT ROWID")
    counts, shipped, count = Counter[str](), _Shipped(), len(reading.rows)
    # Only a new row needs to know which ids are taken.
    for question_id in earlier.claimed_ids() if earlier.claimed < count else ():
        new.change(_TAKE, question_id)
    unchanged = edition is not None and edition.fallback == category and earlier.size == count
    comparing = stage(progress, 0.2, 0.5)
    for position, row in enumerate(reading.rows):
        comparing(position / count)
        # The shipped one has what an export leaves out.
        before, original = earlier.of(row), shipped.question(row.fingerprint)
        # A question keeps its id, and with it its seen mark, through edits and across packs.
        if before:
            known_id = before[_ID]
        else:
            known_id = original.id if original else elsewhere.get(row.fingerprint) if elsewhere else None
        question_id = known_id or f"{row.fingerprint:016x}"
        while not before and not new.change(_TAKE, question_id):
            question_id += "x"
        question = Question(
            question_id,
            reading.pack,
            categories.of(row),
            reading.levels[row.level],
            row.text,
            row.answer,
            row.also_accepted,
            row.note,
            row.options,
            row.pronunciation or (original.pronunciation if original else ""),
            picture=row.picture,
            sound=row.sound,
            answer_picture=original.answer_picture if original else "",
            wrong_answers=row.wrong_answers,
            round_name=reading.round_of(row),
        )
        values = as_row(Stored(row.fingerprint, position, question))
        new.change(_KEEP, *values)
        unchanged = unchanged and values == before
        if before:
            counts["known" if values[_ID:] == before[_ID:] else "updated"] += 1
        else:
            counts["known" if known_id else "added"] += 1
    if count and not (dry_run or unchanged):
        rows = new.each("SELECT * FROM rows ORDER BY category, level, fingerprint")
        store.packs.replace(reading.pack, rows, count, category, stage(progress, 0.5, 1), check)
    return Summary(
        reading.pack,
        counts["added"],
        counts["known"],
        counts["updated"],
        removed=earlier.size - earlier.claimed,
        skips=reading.skips,
        remarks=reading.remarks,
        uncategorised=reading.uncategorised,
        category=category,
        switched_off=edition is not None and not edition.enabled,
    )


def _edition(store: Store, name: str) -> Edition | None:
    return next((edition for edition in store.packs.editions() if edition.name == name), None)


def _ids_elsewhere(store: Store, pack: str) -> Iterator[tuple[int, str]]:
    for edition in store.packs.editions():
        if edition.name != pack:
            yield from ((row.fingerprint, row.question.id) for row in store.packs.contents(edition))


@cache
def _shipped_fingerprints() -> Sequence[int]:
    return array("q", map(fingerprint_of, read_every_language()))


class _Shipped:
    """The shipped questions by fingerprint. They are read only if a file has one of them."""

    def __init__(self) -> None:
        self._fingerprints = set(_shipped_fingerprints())

    def question(self, fingerprint: int) -> Question | None:
        return self._questions[fingerprint] if fingerprint in self._fingerprints else None

    @cached_property
    def _questions(self) -> dict[int, Question]:
        return {fingerprint_of(question): question for question in read_every_language()}


class _Categories:
    """A row that was spread before stays where it is; a new one goes where the pack has fewest."""

    def __init__(self, reading: Reading, chosen: Category | None, spread: EarlierVersions | None) -> None:
        self._chosen, self._spread = chosen, spread
        settled = Counter(map(self._settled, reading.rows if reading.uncategorised and not chosen else ()))
        self._sizes = {category: settled[category] for category in Category}

    def of(self, row: Vetted) -> Category:
        """To be asked once for each row, in their order."""
        category = self._settled(row)
        if category is None:
            category = min(self._sizes, key=self._sizes.__getitem__)
            self._sizes[category] += 1
        return category

    def _settled(self, row: Vetted) -> Category | None:
        if category := row.category or self._chosen:
            return category
        before = self._spread.of(row) if self._spread else None
        return Category(before[_CATEGORY]) if before else None
