"""The buzzer box's lines, `$session sequence KIND numbers*checksum`. See docs/buzzer-box.md."""

import re
from binascii import crc32
from dataclasses import dataclass

SEQUENCE_PERIOD = 1 << 16

_LINE = re.compile(rb"\$(([0-9a-f]{8}) (\d{1,5}) ([A-Z]{1,8})((?: \d{1,10}){0,8}))\*([0-9a-f]{8})")
_LONGEST_LINE = 128


@dataclass(frozen=True, slots=True)
class BoxLine:
    """One line of the box's protocol."""

    session: str
    sequence: int
    kind: str
    numbers: tuple[int, ...]

    def encode(self) -> bytes:
        body = " ".join(map(str, (self.session, self.sequence, self.kind, *self.numbers))).encode()
        return b"$%s*%08x\n" % (body, crc32(body))


class LineReader:
    """A parser of the box's bytes.

    Finds the lines in a stream, however it is cut up. Damaged lines and all between are skipped.
    """

    def __init__(self) -> None:
        self._waiting = b""

    def feed(self, data: bytes) -> list[BoxLine]:
        stream = self._waiting + data
        lines = []
        end = 0
        for match in _LINE.finditer(stream):
            body, session, sequence, kind, numbers, checksum = match.groups()
            end = match.end()
            if crc32(body) == int(checksum, 16):
                lines.append(
                    BoxLine(session.decode(), int(sequence), kind.decode(), tuple(map(int, numbers.split())))
                )
        self._waiting = stream[end:][-_LONGEST_LINE:]
        return lines
