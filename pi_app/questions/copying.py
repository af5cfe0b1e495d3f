"""Between the two steps of an import: copies in the files that the rows name."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from heapq import merge
from operator import itemgetter
from pathlib import Path

from pi_app.progress import Progress
from pi_app.questions.attachments import Attachment
from pi_app.questions.collecting import Collector
from pi_app.questions.converter.process import Converter
from pi_app.questions.findings import (
    ImportRefused,
    MediaKind,
    MediaRefused,
    Place,
    Refusal,
    Remark,
    RemarkKind,
    Skip,
    SkipReason,
)
from pi_app.questions.reading import Reading
from pi_app.questions.scratch import ScratchMap
from pi_app.questions.spool import Spool
from pi_app.questions.text import fingerprint, fingerprint_of
from pi_app.questions.vetting import Vetted
from pi_app.rules.question import Question
from pi_app.storage.connections import notice_of
from pi_app.storage.media_files import OWN
from pi_app.storage.notice import SaveFailed
from pi_app.storage.own_media import OwnMedia


def with_files_copied(reading: Reading, media: OwnMedia, progress: Progress, dry_run: bool) -> Reading:
    """The reading with each file's name on the table, less the rows that this shows to be bad or repeated.

    Raises ImportRefused and SaveFailed.
    """
    outcomes: dict[tuple[MediaKind, Path], str | SkipReason] = {}
    converter = Converter(None if dry_run else media.folder)

    def name_of(file: Attachment) -> str:
        path = file.path or media.intact_file(file.cell.removeprefix(OWN))
        if path is None:
            raise MediaRefused(SkipReason.FILE_MISSING)
        if (file.kind, path) not in outcomes:
            outcomes[file.kind, path] = _converted(converter, file.kind, path)
        if isinstance(outcome := outcomes[file.kind, path], SkipReason):
            raise MediaRefused(outcome)
        return outcome

    kept, done = Collector(reading.skips), 0
    with closing(converter):
        for row in reading.rows:
            outcome: Vetted | Skip = row
            if waiting := reading.waiting.get(row.fingerprint):
                progress(done / len(reading.waiting))
                outcome, done = waiting.named(name_of), done + 1
            kept.add(outcome)
    return replace(
        reading, rows=kept.rows, skips=kept.sorted_skips(), waiting={}, uncategorised=kept.uncategorised
    )


def with_copies_kept(reading: Reading, pack: Iterable[Question]) -> Reading:
    """A row whose file is missing takes that of the one question in its `pack` with the same words."""
    earlier = ScratchMap[Question | None]()
    for question in pack:
        if question.picture or question.sound:
            words = fingerprint(question.text, question.answer)
            earlier.put(words, None if words in earlier else question)
    taken = ScratchMap((row.fingerprint, None) for row in reading.rows)
    # Of several rows with the same words, the last one gets the file.
    last = ScratchMap((fingerprint(row.text, row.answer), at) for at, (_, row) in enumerate(reading.lacking))
    mended, places = Spool[tuple[int, Vetted]](), ScratchMap[None]()
    for at, (index, row) in enumerate(reading.lacking):
        words = fingerprint(row.text, row.answer)
        if last[words] == at and (same := earlier.get(words)) and (key := fingerprint_of(same)) not in taken:
            mended.append((index, replace(row, fingerprint=key, picture=same.picture, sound=same.sound)))
            places.add(_key_of(row.place), None)
    if not mended:
        return reading
    return replace(
        reading,
        rows=Spool(row for _, row in merge(mended, enumerate(reading.rows), key=itemgetter(0))),
        skips=Spool(skip for skip in reading.skips if _key_of(skip.place) not in places),
        remarks=(*reading.remarks, Remark(RemarkKind.COPIES_KEPT)),
        uncategorised=reading.uncategorised + sum(row.category is None for _, row in mended),
    )


def _key_of(place: Place) -> int:
    return fingerprint(place.sheet, str(place.row))


def _converted(converter: Converter, kind: MediaKind, path: Path) -> str | SkipReason:
    try:
        return converter.convert(kind, path)
    except MediaRefused as refusal:
        try:
            path.stat()
        except OSError:
            # It was there when the sheet was read. Skipping would take good questions out of the pack.
            raise ImportRefused(Refusal.FILES_GONE) from None
        return refusal.reason
    except ChildProcessError:
        raise ImportRefused(Refusal.NO_CONVERTER) from None
    except OSError as error:
        raise SaveFailed(notice_of(error)) from error
