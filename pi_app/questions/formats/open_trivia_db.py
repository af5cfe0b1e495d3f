"""Open Trivia DB's JSON: a reply, several replies or a bare list, in any of its encodings."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from pi_app.progress import Progress
from pi_app.questions import text
from pi_app.questions.findings import Finding, ImportRefused, Place, Refusal, Remark, RemarkKind, listed
from pi_app.questions.formats.headers import ColumnRole, is_header, layout_from_header, role_of
from pi_app.questions.formats.json_stream import DAMAGE, WINDOW, BrokenJson, JsonStream, Large, without_slips
from pi_app.questions.formats.table import TableRow, read_rows
from pi_app.questions.spool import Spool

MOST_FIELDS = 64
MOST_NAMES = 1000
LONGEST_NAME = 200
_START = re.compile(r'(?:\s|//.*\n|/\*.*\*/)*+(?:\{\s*["}/]|\[\s*(?:[\[{\]"/]|$))')


def is_json(content: str) -> bool:
    return bool(_START.match(content))


def read_json(pieces: Sequence[str], progress: Progress) -> Iterator[Finding]:
    try:
        try:
            fields, names = _read_fields(_counted(pieces, progress))
        except BrokenJson:
            fields, names = _read_fields(without_slips(_counted(pieces, progress)))
    except BrokenJson as error:
        raise ImportRefused(Refusal.BROKEN_JSON, str(error.line)) from None
    except RecursionError:
        raise ImportRefused(Refusal.UNKNOWN_FORMAT) from None
    if not fields:
        raise ImportRefused(Refusal.EMPTY)
    header = [name for name in names if role_of(name)][:MOST_FIELDS]
    if not is_header(header):
        raise ImportRefused(Refusal.UNKNOWN_FORMAT)
    layout = layout_from_header(header)
    # Programs count from 0 as often as from 1.
    layout.answers_are_indexes = True
    if ignored := layout.ignored + [name for name in names if not role_of(name)]:
        yield Remark(RemarkKind.COLUMNS_IGNORED, listed(ignored))
    # The last cell keeps an entry with no known field from passing for an empty row.
    rows = Spool(
        TableRow(Place(number), [*(record.get(name, "").strip() for name in header), "entry"])
        for number, record in enumerate(fields, 1)
    )
    yield from read_rows(rows, layout, strict_width=False)


def _counted(pieces: Sequence[str], progress: Progress) -> Iterator[str]:
    for number, piece in enumerate(pieces):
        progress(number / len(pieces))
        yield piece


def _read_fields(pieces: Iterable[str]) -> tuple[Spool[dict[str, str]], list[str]]:
    """Each record's fields, and their names: of very many, only those that mean something."""
    stream, records, names = JsonStream(pieces), Spool[dict[str, str]](), dict[str, None]()
    # The service gives fifty questions a reply, so people paste replies one after another.
    for document in stream.documents():
        for record in _streamed(stream, document):
            records.append(fields := _decoded(_fields(record)))
            for name in fields:
                if name not in names and len(names) < MOST_NAMES * (2 if role_of(name) else 1):
                    names[name[:LONGEST_NAME]] = None
    return records, list(names)


def _streamed(stream: JsonStream, value: object) -> Iterator[object]:
    if value is Large.LIST:
        for item in stream.items():
            yield from _streamed(stream, item)
    elif value is Large.OBJECT:
        yield from _large_object(stream)
    else:
        yield from _records(value)


def _large_object(stream: JsonStream) -> Iterator[object]:
    """Mostly a wrapper around the records; but it may be one record with something huge in it."""
    own: dict[str, object] = {}
    size, asks, wraps = 0, False, False
    for key, value in stream.members():
        asks |= role_of(key) is ColumnRole.QUESTION and not isinstance(value, list | Large)
        if not asks and (isinstance(value, Large) or _held_records({key: value})):
            wraps = True
            yield from _streamed(stream, value)
            continue
        stream.skip(value)
        if size <= WINDOW:
            own[key] = DAMAGE if isinstance(value, Large) else value
            size += len(key) + len(str(value))
    if asks and (wraps or size > WINDOW):
        yield {}  # Without all its fields, its answer could be misread.
    elif not wraps:
        yield from _records(own)


def _records(value: object) -> Iterator[object]:
    if isinstance(value, list):
        for item in value:
            yield from _records(item)
    elif isinstance(value, dict) and (held := _held_records(value)):
        yield from _records(held)
    elif isinstance(value, dict) and "response_code" in value:
        if value["response_code"] != "0":
            raise ImportRefused(Refusal.FAILED_REPLY, listed([str(value["response_code"])]))
    else:
        yield value


def _held_records(wrapper: dict[str, object]) -> list[object]:
    if any(
        role_of(key) is ColumnRole.QUESTION and not isinstance(item, list) for key, item in wrapper.items()
    ):
        return []
    return [
        item
        for item in wrapper.values()
        if (isinstance(item, list) and any(isinstance(part, dict) for part in item))
        or (isinstance(item, dict) and (_held_records(item) or is_header(list(item))))
    ]


def _fields(record: object) -> dict[str, str]:
    """A list or an object becomes several fields, like the columns of a spreadsheet."""
    fields = {}
    for key, value in record.items() if isinstance(record, dict) else ():
        name = key.lower() if key.isupper() or key.istitle() else key
        if isinstance(value, list):
            fields.update({f"{name} {number}": _text(item) for number, item in enumerate(value, 1)})
        elif isinstance(value, dict) and "text" not in value:
            fields.update({f"{name} {label}": _text(item) for label, item in value.items()})
        else:
            fields[name] = _text(value)
    return fields


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("text")
    return str(value) if isinstance(value, str | bool) else ""


def _decoded(fields: dict[str, str]) -> dict[str, str]:
    """No field names the encoding, but a question in base64 or percent-encoding has no spaces."""
    question = next((value for name, value in fields.items() if role_of(name) is ColumnRole.QUESTION), "")
    decode: Callable[[str], str] = text.without_entities
    if text.is_percent_encoded(question) or re.fullmatch(r"\S*%3F", question):
        decode = text.without_percent_encoding
    elif " " not in question and len(question) > 7 and _from_base64(question) != question:
        decode = _from_base64
    return {name: decode(value) for name, value in fields.items()}


def _from_base64(value: str, /) -> str:
    try:
        return base64.b64decode(value.strip(), validate=True).decode()
    except ValueError:
        return value
