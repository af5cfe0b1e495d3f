"""The PN532 reader on a UART, for 13.56 MHz stickers and cards (ISO 14443 A)."""

from pi_app.devices.driver import Clock, Post
from pi_app.devices.fault import Cause, DeviceError, Part
from pi_app.devices.serial.pn532_frames import FROM_CHIP, TO_CHIP, FrameReader, frame
from pi_app.devices.serial.port import Port
from pi_app.input.events import TagReport

_WAKE_UP = b"\x55\x55" + bytes(15)
_NORMAL_MODE = bytes.fromhex("1401")
_GET_VERSION = bytes.fromhex("02")
# Left alone, the chip would look for a tag for ever and answer nothing meanwhile.
_LIMIT_RETRIES = bytes.fromhex("3205000102")
_FIELD_OFF = bytes.fromhex("320100")
_FIND_TAG = bytes.fromhex("4a0100")

_ANSWER_TIME = 0.2
_TRIES = 3
_UID_LENGTHS = (4, 7, 10)


class Pn532Reader:
    """The driver for a PN532 reader on a serial port."""

    part = Part.READER
    interval = 0.05
    lateness = 0.0

    def __init__(self, port: str, post: Post, clock: Clock) -> None:
        self._port = Port(port, 115200, patience=0.02)
        self._post = post
        self._clock = clock
        self._misses = 0

    def open(self) -> str:
        self._port.open()
        self._misses = 0
        self._insist(_NORMAL_MODE, prefix=_WAKE_UP)
        version = self._insist(_GET_VERSION)
        if len(version) != 4 or version[0] != 0x32:
            raise DeviceError(Cause.NO_ANSWER, self._port.name)
        self._insist(_LIMIT_RETRIES)
        return f"PN532 {version[1]}.{version[2]}"

    def poll(self) -> None:
        answer = self._ask(_FIND_TAG)
        self._misses = self._misses + 1 if answer is None else 0
        if self._misses >= _TRIES:
            raise DeviceError(Cause.NO_ANSWER, self._port.name)
        if answer and (uid := uid_in(answer)):
            self._post(TagReport(self._clock(), uid))
            # A tag that has been selected keeps quiet until it has lost power.
            self._ask(_FIELD_OFF)

    def close(self) -> None:
        self._port.close()

    def _insist(self, command: bytes, prefix: bytes = b"") -> bytes:
        for _ in range(_TRIES):
            if (answer := self._ask(command, prefix)) is not None:
                return answer
        raise DeviceError(Cause.NO_ANSWER, self._port.name)

    def _ask(self, command: bytes, prefix: bytes = b"") -> bytes | None:
        self._port.write(prefix + frame(bytes([TO_CHIP]) + command))
        expected = bytes([FROM_CHIP, command[0] + 1])
        frames = FrameReader()
        deadline = self._clock() + _ANSWER_TIME
        while True:
            # One more read after the deadline: the delay may have been ours.
            overdue = self._clock() > deadline
            for payload in frames.feed(self._port.read()):
                if payload.startswith(expected):
                    return payload[2:]
            if overdue:
                return None


def uid_in(answer: bytes) -> str | None:
    """Reads InListPassiveTarget's answer: count, number, ATQA (2), SAK, length, UID."""
    if len(answer) < 6 or answer[0] == 0:
        return None
    length = answer[5]
    uid = answer[6 : 6 + length]
    return uid.hex().upper() if length in _UID_LENGTHS and len(uid) == length else None
