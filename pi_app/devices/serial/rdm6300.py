"""The RDM6300 and ID-20LA readers on a UART, for 125 kHz tags. They talk and never listen."""

import re
from functools import reduce
from operator import xor

from pi_app.devices.driver import Clock, Post
from pi_app.devices.fault import Part
from pi_app.devices.serial.port import Port
from pi_app.input.events import TagReport

# Ten digits and two of checksum; the ID-20LA adds the line ending.
_REPORT = re.compile(rb"\x02([0-9A-Fa-f]{12})(?:\r\n)?\x03")
_LONGEST_REPORT = 16


class ReportReader:
    """A parser of the RDM6300's bytes.

    Finds the UIDs in a stream, however it is cut up. Damaged reports are skipped.
    """

    def __init__(self) -> None:
        self._waiting = b""

    def feed(self, data: bytes) -> list[str]:
        stream = self._waiting + data
        self._waiting = stream.rpartition(b"\x03")[2][-_LONGEST_REPORT:]
        reports = [bytes.fromhex(digits.decode()) for digits in _REPORT.findall(stream)]
        # All zeros passes the checksum, but is what a silent aerial decodes to.
        return [report[:5].hex().upper() for report in reports if any(report) and reduce(xor, report) == 0]


class Rdm6300Reader:
    """The driver for an RDM6300 reader on a serial port."""

    part = Part.READER
    interval = 0.0
    lateness = 0.0

    def __init__(self, port: str, post: Post, clock: Clock) -> None:
        self._port = Port(port, 9600, patience=0.2)
        self._post = post
        self._clock = clock
        self._reports = ReportReader()

    def open(self) -> str:
        """Only the port can be checked: the reader is silent until it sees a tag."""
        self._port.open()
        self._reports = ReportReader()
        return "RDM6300"

    def poll(self) -> None:
        for uid in self._reports.feed(self._port.read()):
            self._post(TagReport(self._clock(), uid))

    def close(self) -> None:
        self._port.close()
