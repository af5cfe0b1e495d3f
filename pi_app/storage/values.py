"""Turns a record into the value that it holds. What can't be read is kept, and reported once."""

from contextlib import suppress
from typing import TypeVar

from pi_app.storage.codec import DecodeError, NewerValue, decode
from pi_app.storage.mending import loss_in, may_go_back
from pi_app.storage.notice import Notice, NoticeBoard, NoticeKind
from pi_app.storage.records import Records

T = TypeVar("T")


def read_value(records: Records, notices: NoticeBoard, area: str, key: str, kind: type[T]) -> T | None:
    """None if there is none, or if neither the store nor a backup has one that can be read."""
    if (record := records.get(area, key)) is None:
        return None
    try:
        return decode(record.text, kind)
    except DecodeError as error:
        # A newer release's value is not damaged, so nothing may take its place.
        damaged = not isinstance(error, NewerValue)
    if not records.keep_copy(area, key, record.text):
        return None
    for earlier in records.earlier(area, key) if damaged and may_go_back(area) else ():
        with suppress(DecodeError):
            value = decode(earlier.text, kind)
            records.write({(area, key): earlier})
            notices.post(Notice(NoticeKind.RECORD_RESTORED))
            return value
    notices.post(Notice(loss_in(area)))
    return None
