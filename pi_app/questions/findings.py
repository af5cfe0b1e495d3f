"""What an import has to say about a file, a row or itself: slugs, with the values to fill in."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Refusal(StrEnum):
    """A reason why a whole file can't be imported."""

    NOT_FOUND = auto()
    NOT_A_FILE = auto()
    UNREADABLE = auto()
    EMPTY = auto()
    TOO_LARGE = auto()
    PART_TOO_LONG = auto()
    CELL_TOO_LONG = auto()
    TOO_INTRICATE = auto()
    OUT_OF_MEMORY = auto()
    SCRATCH_FULL = auto()
    SCRATCH_UNWRITABLE = auto()
    UNKNOWN_FORMAT = auto()
    OTHER_SPREADSHEET = auto()
    ANKI_PACKAGE = auto()
    WRONG_ENCODING = auto()
    BROKEN_WORKBOOK = auto()
    BROKEN_DOCUMENT = auto()
    OTHER_DOCUMENT = auto()
    BROKEN_JSON = auto()
    FAILED_REPLY = auto()
    NO_ANSWER_COLUMN = auto()
    NO_QUESTION_COLUMN = auto()
    COLUMN_TWICE = auto()
    NOT_SAVED = auto()
    RESTORED_MEANWHILE = auto()
    FILES_GONE = auto()
    NO_CONVERTER = auto()
    COLUMNS_UNCLEAR = auto()
    COUNTING_UNCLEAR = auto()
    NO_SUCH_COLUMN = auto()
    SAME_COLUMN = auto()
    NO_COLUMNS = auto()


@dataclass(frozen=True, slots=True)
class ColumnChoice:
    """What the family has said about a table. What they have left open is worked out as usual.

    A column is its index from 0, or as typed: a heading, or else a letter or a number from 1.
    `first_number` is that of the first option, where the answers are numbers.
    """

    question: int | str | None = None
    answer: int | str | None = None
    first_number: int | None = None


NO_CHOICE = ColumnChoice()


@dataclass(frozen=True, slots=True)
class TableSample:
    """The top of a table, to pick its columns by sight. Each row has a cell for each heading.

    `question` and `answer` are the columns that were read, or the best guesses.
    `first_number` is set only if the answers are numbers that could also count from the other start.
    """

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    question: int | None = None
    answer: int | None = None
    first_number: int | None = None


class ImportRefused(Exception):
    """The refusal of a whole file.

    Nothing was imported. For NOT_SAVED, the cause is the store's SaveFailed.
    It has a `table` if choosing the columns could help.
    """

    def __init__(self, reason: Refusal, detail: str = "", table: TableSample | None = None) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail
        self.table = table


class Place(NamedTuple):
    """A spreadsheet's row, a text's line or a list's entry, from 1. `sheet` is set if there are several."""

    row: int
    sheet: str = ""


class SkipReason(StrEnum):
    """A reason why one question is left out."""

    NO_QUESTION = auto()
    NO_ANSWER = auto()
    HEADING = auto()
    TOO_MANY_CELLS = auto()
    OPEN_QUOTE = auto()
    CARD_UNCLEAR = auto()
    CELL_ERROR = auto()
    ANSWER_NOT_AN_OPTION = auto()
    ANSWER_AMBIGUOUS = auto()
    SEVERAL_MARKED = auto()
    PAIRING_UNCLEAR = auto()
    LIST_DOES_NOT_FIT = auto()
    LOOSE_LINE = auto()
    TABLE_UNCLEAR = auto()
    QUESTION_TOO_LONG = auto()
    ANSWER_TOO_LONG = auto()
    OPTION_TOO_LONG = auto()
    TOO_MANY_OPTIONS = auto()
    GARBLED = auto()
    MISSING_GLYPHS = auto()
    REPEATED = auto()
    NEEDS_A_PICTURE = auto()
    NEEDS_A_SOUND = auto()
    SEVERAL_FILES = auto()
    # For these, the detail is the cell that names the picture or sound.
    FILE_MISSING = auto()
    FILE_OUTSIDE = auto()
    FILE_AMBIGUOUS = auto()
    FILE_ON_THE_WEB = auto()
    FILE_UNREADABLE = auto()
    FILE_TOO_HARD = auto()
    TOO_MANY_EMOJI = auto()
    NOT_A_PHOTO = auto()
    PHOTO_IS_HEIC = auto()
    PHOTO_TOO_LARGE = auto()
    NOT_A_SOUND = auto()
    SOUND_IS_M4A = auto()
    SOUND_IS_SILENT = auto()


class MediaKind(StrEnum):
    """What a file is to a question."""

    PICTURE = auto()
    SOUND = auto()


class MediaRefused(Exception):
    """The refusal of one picture or sound, which costs its row."""

    def __init__(self, reason: SkipReason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Skip:
    """A question that was left out, with where and why."""

    place: Place
    reason: SkipReason
    detail: str = ""


class RemarkKind(StrEnum):
    """A kind of thing that an import assumed."""

    ENCODING_GUESSED = auto()
    NO_HEADER = auto()
    COLUMNS_IGNORED = auto()
    SHEET_IGNORED = auto()
    ENTITIES_DECODED = auto()
    COUNTED_FROM_ZERO = auto()
    OPTIONS_TAKEN_AS_WRONG = auto()
    OPTIONS_ASSUMED = auto()
    LEVELS_UNKNOWN = auto()
    EXTRAS_LEFT_OUT = auto()
    PRONUNCIATION_LEFT_OUT = auto()
    PICTURES_WITHIN = auto()
    NO_FILES_NAMED = auto()
    COPIES_KEPT = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that was assumed or left out, though no question was lost by it."""

    kind: RemarkKind
    detail: str = ""


@dataclass(slots=True)
class Entry:
    """A question as its file has it. `options`, if any, include the answer."""

    place: Place
    question: str
    answer: str
    options: tuple[str, ...] = ()
    also_accepted: tuple[str, ...] = ()
    note: str = ""
    category: str = ""
    level: str = ""
    always_show_options: bool = False
    pronunciation: str = ""
    picture: str = ""
    sound: str = ""
    # From our own export, which holds no markup but what a question is about.
    verbatim: bool = False
    round_name: str = ""


Finding = Entry | Skip | Remark | TableSample


def listed(values: list[str], most: int = 8) -> str:
    """For a detail: the first few different values, each cut short."""
    different = [value if len(value) <= 40 else f"{value[:39]}…" for value in dict.fromkeys(values)]
    return ", ".join(different[:most] + ["…"] * (len(different) > most))
