"""A PN532 as its UART shows it: enough of the chip for our driver and for libnfc's `nfc-list`."""

from pi_app.devices.serial.pn532_frames import ACK, FROM_CHIP, TO_CHIP, FrameReader, frame

_SYNTAX_ERROR = frame(b"\x7f")
_FOR_EVER = 0xFF
_OK = b"\x00"
_TIMED_OUT = b"\x01"


class Pn532Chip:
    """A model of the PN532.

    Asleep at first, like the real one. `tag` is the UID of the tag that lies on it.
    """

    def __init__(self) -> None:
        self.tag: bytes | None = None
        self.lose_power()

    def lose_power(self) -> None:
        self._frames = FrameReader()
        self._registers: dict[bytes, int] = {}
        self._awake = False
        self._retries = _FOR_EVER
        self._selected: bytes | None = None

    def receive(self, data: bytes) -> bytes:
        """Takes bytes from the host, and gives the bytes that the chip sends back."""
        if not self._awake:
            _, woken, data = data.partition(b"\x55")
            self._awake = bool(woken)
        commands = [p for p in self._frames.feed(data) if len(p) > 1 and p[0] == TO_CHIP]
        return b"".join(ACK + self._reply(command[1], command[2:]) for command in commands)

    def _reply(self, command: int, data: bytes) -> bytes:
        answer: bytes | None = b""
        match command:
            case 0x00:  # Diagnose: the line test echoes.
                answer = data
            case 0x02:  # GetFirmwareVersion
                answer = bytes.fromhex("32010607")
            case 0x06:  # ReadRegister
                answer = bytes(self._registers.get(data[i : i + 2], 0) for i in range(0, len(data), 2))
            case 0x08:  # WriteRegister
                self._registers.update((data[i - 2 : i], data[i]) for i in range(2, len(data), 3))
            case 0x12 | 0x14:  # SetParameters, SAMConfiguration
                pass
            case 0x16:  # PowerDown
                self._awake, answer = False, _OK
            case 0x32:  # RFConfiguration
                self._configure(data)
            case 0x42:  # InCommunicateThru
                answer = _TIMED_OUT
            case 0x44 | 0x52:  # InDeselect, InRelease
                answer = _OK
            case 0x4A:  # InListPassiveTarget
                answer = self._find_tag(type_a=data[1:2] == b"\x00")
            case _:
                return _SYNTAX_ERROR
        return b"" if answer is None else frame(bytes([FROM_CHIP, command + 1]) + answer)

    def _configure(self, data: bytes) -> None:
        match tuple(data):
            case (0x01, field) if not field & 1:
                self._selected = None
            case (0x05, _, _, retries):
                self._retries = retries

    def _find_tag(self, type_a: bool) -> bytes | None:
        tag = self.tag
        if tag is None or tag == self._selected or not type_a:
            return None if self._retries == _FOR_EVER else b"\x00"
        self._selected = tag
        # ATQA and SAK: of a MIFARE Classic for a short UID, of an NTAG for a long one.
        kind = b"\x00\x04\x08" if len(tag) == 4 else b"\x00\x44\x00"
        return b"\x01\x01" + kind + bytes([len(tag)]) + tag
