"""Words for what an import found."""

from pi_app.language import N_, _, ngettext
from pi_app.questions import limits
from pi_app.questions.findings import ImportRefused, Refusal, Remark, RemarkKind, Skip, SkipReason
from pi_app.questions.importing import Summary
from pi_app.questions.media import MOST_EMOJI
from pi_app.storage.notice import SaveFailed
from pi_app.views.words.storage import describe_notice

_REFUSALS = {
    Refusal.NOT_FOUND: N_("There is no such file. Check its name, and that the stick is plugged in."),
    Refusal.NOT_A_FILE: N_("This is a folder. Choose one of the files in it."),
    Refusal.UNREADABLE: N_("The file cannot be read ({detail}). Try a copy of it in another place."),
    Refusal.EMPTY: N_("The file is empty. Add some questions and save it again."),
    Refusal.TOO_LARGE: N_(
        "The file is too large: the limit is {megabytes} MB, also once unzipped. Split it into smaller files."
    ),
    Refusal.UNKNOWN_FORMAT: N_(
        "This is not a known kind of question file. Known formats: CSV, TSV, XLSX and ODS tables, "
        "text or DOCX with “Answer: …” below each question, Anki, Quizlet, Open Trivia DB and OpenTriviaQA."
    ),
    Refusal.OTHER_DOCUMENT: N_(
        "This kind of document cannot be read. Save it as DOCX without a password, "
        "or copy its text into a text file."
    ),
    Refusal.BROKEN_DOCUMENT: N_("The document is damaged or cut short. Save or copy it again."),
    Refusal.OTHER_SPREADSHEET: N_(
        "This kind of file cannot be read. Save it as XLSX, ODS or CSV, without a password."
    ),
    Refusal.ANKI_PACKAGE: N_(
        "An Anki package cannot be read. In Anki, choose File, Export, “Notes in Plain Text”, "
        "and import that file."
    ),
    Refusal.WRONG_ENCODING: N_("The file cannot be read as {detail}. Save it again as UTF-8."),
    Refusal.BROKEN_WORKBOOK: N_("The workbook is damaged or cut short. Save or copy it again."),
    Refusal.BROKEN_JSON: N_(
        "The JSON is broken or cut short at line {detail}. Mend it, or download it again."
    ),
    Refusal.PART_TOO_LONG: N_("Line {detail} is far too long to be read. Shorten or remove it."),
    Refusal.CELL_TOO_LONG: N_(
        "A cell or row of the workbook is far too long to be read. Shorten or remove it."
    ),
    Refusal.TOO_INTRICATE: N_(
        "The file has far too many sheets or formats. Copy the questions into a new one."
    ),
    Refusal.OUT_OF_MEMORY: N_(
        "Nothing was imported: the memory ran out. Close other programs, or split the file."
    ),
    Refusal.SCRATCH_FULL: N_("Nothing was imported: the disk with {detail} is full. Free some space on it."),
    Refusal.SCRATCH_UNWRITABLE: N_(
        "Nothing was imported: a large file needs working space, but {detail} cannot be written to."
    ),
    Refusal.FAILED_REPLY: N_(
        "Open Trivia DB sent error code {detail} instead of questions. Download the file again."
    ),
    Refusal.NO_ANSWER_COLUMN: N_(
        "No column says which answer is right (found: {detail}). Name one of them “Correct answer”."
    ),
    Refusal.NO_QUESTION_COLUMN: N_("No column holds the questions (found: {detail}). Name one “Question”."),
    Refusal.COLUMN_TWICE: N_("Several columns mean the same ({detail}). Rename or remove all but one."),
    Refusal.COLUMNS_UNCLEAR: N_("It is not clear which columns hold the questions and the right answers."),
    Refusal.COUNTING_UNCLEAR: N_("It is not clear whether the answers count the options from 0 or from 1."),
    Refusal.NO_SUCH_COLUMN: N_("There is no column “{detail}”. Give its heading, its letter or its number."),
    Refusal.SAME_COLUMN: N_("Column {detail} cannot hold both the questions and the answers."),
    Refusal.NO_COLUMNS: N_("This file is not a table, so it has no columns to choose."),
    Refusal.NOT_SAVED: N_("Nothing was imported. {detail}"),
    Refusal.RESTORED_MEANWHILE: N_("Nothing was imported: a backup was restored meanwhile. Try again."),
    Refusal.FILES_GONE: N_(
        "Nothing was imported: the pictures or sounds went missing. Leave the stick in, and try again."
    ),
    Refusal.NO_CONVERTER: N_(
        "Nothing was imported: the reader of pictures and sounds does not start. Install Topia Table again."
    ),
}
_SKIPS = {
    SkipReason.NO_QUESTION: N_("There is no question."),
    SkipReason.NO_ANSWER: N_("There is no answer."),
    SkipReason.HEADING: N_("This looks like a heading ({detail})."),
    SkipReason.TOO_MANY_CELLS: N_(
        "There are too many cells. Put quotes around a text with a separator in it."
    ),
    SkipReason.OPEN_QUOTE: N_("A quotation mark is opened and never closed."),
    SkipReason.CARD_UNCLEAR: N_("It is not clear what this card asks and what its answer is."),
    SkipReason.CELL_ERROR: N_("A cell shows the error {detail}."),
    SkipReason.ANSWER_NOT_AN_OPTION: N_("The answer “{detail}” is not one of the options."),
    SkipReason.ANSWER_AMBIGUOUS: N_(
        "The answer “{detail}” is ambiguous: it could mean two of the options. Write “Option B”, for example."
    ),
    SkipReason.SEVERAL_MARKED: N_("More than one option is given as the right one. Mark only one."),
    SkipReason.PAIRING_UNCLEAR: N_(
        "It is not clear what the answer is. Put one line “Answer: …” below the question."
    ),
    SkipReason.LIST_DOES_NOT_FIT: N_(
        "The list of answers from row {detail} has no certain answer for this. "
        "Give questions and answers the same numbers."
    ),
    SkipReason.LOOSE_LINE: N_("“{detail}” belongs to no question."),
    SkipReason.TABLE_UNCLEAR: N_("This table was left out. Head its columns “Question” and “Answer”."),
    SkipReason.QUESTION_TOO_LONG: N_("The question is too long to show (over {detail} characters)."),
    SkipReason.ANSWER_TOO_LONG: N_("The answer is too long to show (over {detail} characters)."),
    SkipReason.OPTION_TOO_LONG: N_("An option is too long to show (over {detail} characters)."),
    SkipReason.TOO_MANY_OPTIONS: N_("There are too many options to show (over {detail})."),
    SkipReason.GARBLED: N_("Some characters are damaged. Type them again and save as UTF-8."),
    SkipReason.MISSING_GLYPHS: N_("The table's font cannot show some of the characters ({detail})."),
    SkipReason.REPEATED: N_("The same question and answer are in row {detail}."),
    SkipReason.NEEDS_A_PICTURE: N_("The question needs a picture, but names none."),
    SkipReason.NEEDS_A_SOUND: N_("The question needs a sound, but names none."),
    SkipReason.SEVERAL_FILES: N_("A question can have only one picture and one sound."),
    SkipReason.FILE_MISSING: N_("There is no file “{detail}” beside the sheet or in a folder below it."),
    SkipReason.FILE_OUTSIDE: N_("“{detail}” lies outside the sheet's folder. Copy it there."),
    SkipReason.FILE_AMBIGUOUS: N_("Several files are called “{detail}”. Give its folder and its ending."),
    SkipReason.FILE_ON_THE_WEB: N_(
        "“{detail}” is a web address. Save the file beside the sheet, and give its name."
    ),
    SkipReason.FILE_UNREADABLE: N_("“{detail}” is damaged or cannot be read. Save or copy it again."),
    SkipReason.FILE_TOO_HARD: N_("“{detail}” takes too much memory or time to read. Save a smaller copy."),
    SkipReason.TOO_MANY_EMOJI: N_("A picture can have {emoji} emoji at most."),
    SkipReason.NOT_A_PHOTO: N_("“{detail}” is not a known kind of picture. Save it as JPEG or PNG."),
    SkipReason.PHOTO_IS_HEIC: N_(
        "“{detail}” is a HEIC photo. Export it as JPEG. "
        "For new photos on an iPhone, choose Settings, Camera, Formats, Most Compatible."
    ),
    SkipReason.PHOTO_TOO_LARGE: N_(
        "“{detail}” has over {megapixels} megapixels or {megabytes} MB. Save a smaller copy."
    ),
    SkipReason.NOT_A_SOUND: N_(
        "“{detail}” is not a known kind of sound. Save it as MP3, Ogg, Opus, WAV or FLAC."
    ),
    SkipReason.SOUND_IS_M4A: N_(
        "“{detail}” is an M4A, AAC or video file. Convert it to MP3 or WAV, with VLC for example."
    ),
    SkipReason.SOUND_IS_SILENT: N_("“{detail}” is silent, or begins with a long silence."),
}
_REMARKS = {
    RemarkKind.ENCODING_GUESSED: N_(
        "The file was read as {detail}. If letters look wrong, save it as UTF-8 and import it again."
    ),
    RemarkKind.NO_HEADER: N_(
        "There is no header, so column {first} was taken as the question and column {last} as the answer."
    ),
    RemarkKind.COLUMNS_IGNORED: N_("These columns were not used: {detail}."),
    RemarkKind.SHEET_IGNORED: N_(
        "The sheet “{detail}” was left out: it is hidden, or has no clear question and answer columns."
    ),
    RemarkKind.ENTITIES_DECODED: N_("Web codes such as &quot; were turned into their characters."),
    RemarkKind.COUNTED_FROM_ZERO: N_("One answer is option 0, so the options were counted from 0."),
    RemarkKind.OPTIONS_TAKEN_AS_WRONG: N_(
        "The answers are not among the options, so the options were taken as wrong answers."
    ),
    RemarkKind.OPTIONS_ASSUMED: N_("These columns were taken as the options: {detail}."),
    RemarkKind.LEVELS_UNKNOWN: N_("These levels were taken as “family”: {detail}."),
    RemarkKind.EXTRAS_LEFT_OUT: N_(
        "A note or another accepted answer cannot be shown, and was left out, in these rows: {detail}."
    ),
    RemarkKind.PRONUNCIATION_LEFT_OUT: N_(
        "Write a pronunciation as “Niamh = Neev | Goethe = Gur-tuh”. "
        "One was left out in these rows: {detail}."
    ),
    RemarkKind.NO_FILES_NAMED: N_(
        "A column for pictures or sounds names no file beside the sheet, and was left out."
    ),
    RemarkKind.COPIES_KEPT: N_(
        "Some files are not beside the sheet. The table keeps the copies that it has."
    ),
    RemarkKind.PICTURES_WITHIN: N_(
        "Pictures pasted into the workbook are not read. Save each beside it, and write its name in the cell."
    ),
}


def describe_refusal(refusal: ImportRefused) -> str:
    cause = refusal.__cause__
    detail = describe_notice(cause.notice) if isinstance(cause, SaveFailed) else refusal.detail
    return _(_REFUSALS[refusal.reason]).format(detail=detail, megabytes=limits.FILE_MEGABYTES)


def advice_on_misreading() -> str:
    return _(
        "Nothing was imported. Put the questions in one column of a spreadsheet "
        "and the answers in the next, and import that."
    )


def describe_skip(skip: Skip) -> str:
    line = _("Row {row} of “{sheet}”: {reason}") if skip.place.sheet else _("Row {row}: {reason}")
    reason = describe_skip_reason(skip.reason, skip.detail)
    return line.format(row=skip.place.row, sheet=skip.place.sheet, reason=reason)


def describe_skip_reason(reason: SkipReason, detail: str, megabytes: int = limits.PHOTO_MEGABYTES) -> str:
    return _(_SKIPS[reason]).format(
        detail=detail, emoji=MOST_EMOJI, megapixels=limits.PHOTO_MEGAPIXELS, megabytes=megabytes
    )


def describe_remark(remark: Remark) -> str:
    first, _space, last = remark.detail.partition(" ")
    return _(_REMARKS[remark.kind]).format(detail=remark.detail, first=first, last=last)


def describe_counts(summary: Summary) -> str:
    if summary.updated or summary.removed:
        line = _(
            "{added} added, {known} already known, {skipped} skipped, {updated} updated, {removed} removed"
        )
    else:
        line = _("{added} added, {known} already known, {skipped} skipped")
    return line.format(
        added=summary.added,
        known=summary.known,
        skipped=len(summary.skips),
        updated=summary.updated,
        removed=summary.removed,
    )


def describe_details(summary: Summary, category_name: str) -> list[str]:
    """All but the counts and the skips. `category_name` is what to call `summary.category`."""
    lines = []
    if not (summary.added or summary.known or summary.updated):
        lines.append(_("The file has no questions that can be used, so nothing was changed."))
    count = summary.uncategorised
    if count and summary.category:
        line = ngettext(
            "{count} question names none of our categories, and went to {category}.",
            "{count} questions name none of our categories, and went to {category}.",
            count,
        )
        lines.append(line.format(count=count, category=category_name))
    elif count:
        line = ngettext(
            "{count} question names none of our categories, and went to the emptiest one.",
            "{count} questions name none of our categories, and were spread over all twelve.",
            count,
        )
        lines.append(line.format(count=count))
    if summary.switched_off:
        lines.append(_("This pack is switched off."))
    return lines + [describe_remark(remark) for remark in summary.remarks]
