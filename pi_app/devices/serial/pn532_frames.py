"""The PN532's frames: 00 00 FF, length, its checksum, the payload, its checksum, 00."""

TO_CHIP = 0xD4
FROM_CHIP = 0xD5
ACK = bytes.fromhex("0000ff00ff00")

_START = b"\x00\xff"


def frame(payload: bytes) -> bytes:
    length = len(payload)
    return bytes([0, *_START, length, -length & 0xFF, *payload, -sum(payload) & 0xFF, 0])


class FrameReader:
    """A parser of the PN532's bytes.

    Finds the payloads in a stream, however it is cut up. ACKs and damaged frames are skipped.
    """

    def __init__(self) -> None:
        self._waiting = b""

    def feed(self, data: bytes) -> list[bytes]:
        stream = self._waiting + data
        payloads = []
        unfinished = None
        position = 0
        while (start := stream.find(_START, position)) >= 0:
            position = start + 1
            header = stream[start + 2 : start + 4]
            if len(header) == 2 and (header[0] == 0 or sum(header) & 0xFF):
                continue
            end = start + 5 + (header[0] if header else 0)
            if end > len(stream):
                # Noise can look like the start of a long frame, so a whole one after it still counts.
                unfinished = start if unfinished is None else unfinished
            elif sum(stream[start + 4 : end]) & 0xFF == 0:
                payloads.append(stream[start + 4 : end - 1])
                position, unfinished = end, None
        self._waiting = stream[max(position, len(stream) - 1) if unfinished is None else unfinished :]
        return payloads
