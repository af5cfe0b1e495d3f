"""An MFRC522 as its SPI bus sees it, and a card in its field.

It shares no constant and no checksum code with the driver, so that a slip in one shows against the other.
"""

from binascii import crc_hqx
from collections import defaultdict
from enum import Enum, auto

_COMMAND, _IRQ, _DIV_IRQ, _ERROR, _FIFO, _LEVEL, _FRAMING = 0x01, 0x04, 0x05, 0x06, 0x09, 0x0A, 0x0D
_MODE, _TX_CONTROL, _TX_ASK, _CRC_HIGH, _CRC_LOW = 0x11, 0x14, 0x15, 0x21, 0x22
_T_MODE, _T_PRESCALER, _T_RELOAD_HIGH, _T_RELOAD_LOW, _VERSION = 0x2A, 0x2B, 0x2C, 0x2D, 0x37
_CALC_CRC, _TRANSCEIVE, _SOFT_RESET = 0x03, 0x0C, 0x0F
_AFTER_RESET = {_COMMAND: 0x20, _IRQ: 0x14, _MODE: 0x3F, _TX_CONTROL: 0x80, _CRC_HIGH: 0xFF, _CRC_LOW: 0xFF}
_CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)
# In cycles of the carrier: a card's delay, and the five bits of its answer after which the timer stops.
_ANSWER_CYCLES = 1236 + 5 * 128
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _crc(data: bytes, preset: int = 0x6363) -> bytes:
    """CRC_A is the CCITT checksum with every bit order reversed."""
    start = int(f"{preset:016b}"[::-1], 2)
    return crc_hqx(data.translate(_MIRRORED), start).to_bytes(2, "big").translate(_MIRRORED)


class _State(Enum):
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALTED = auto()


class Card:
    """A model of a card or sticker.

    The states of ISO 14443-3. Any frame that a state doesn't expect sends the card back to rest.
    """

    def __init__(self, uid: bytes) -> None:
        if len(uid) not in (4, 7, 10):
            raise ValueError(f"a UID has 4, 7 or 10 bytes, not {len(uid)}")
        self._parts = []
        while len(uid) > 4:
            self._parts.append(b"\x88" + uid[:3])
            uid = uid[3:]
        self._parts.append(uid)
        self.lose_power()

    def lose_power(self) -> None:
        self._state = self._rest = _State.IDLE
        self._level = 0

    def answer(self, frame: bytes, last_bits: int) -> bytes:
        state, self._state = self._state, self._rest
        if last_bits:
            wakes = {_State.IDLE: (b"\x26", b"\x52"), _State.HALTED: (b"\x52",)}.get(state, ())
            if last_bits == 7 and frame in wakes:
                self._state, self._level = _State.READY, 0
                return bytes([(len(self._parts) - 1) << 6 | 0x04, 0x00])
        elif state is _State.READY:
            return self._cascade(frame)
        elif state is _State.ACTIVE and frame == b"\x50\x00" + _crc(b"\x50\x00"):
            self._state = self._rest = _State.HALTED
        return b""

    def _cascade(self, frame: bytes) -> bytes:
        command = 0x93 + 2 * self._level
        part = self._parts[self._level]
        part += bytes([part[0] ^ part[1] ^ part[2] ^ part[3]])
        if frame == bytes([command, 0x20]):
            self._state = _State.READY
            return part
        select = bytes([command, 0x70]) + part
        if frame != select + _crc(select):
            return b""
        self._level += 1
        complete = self._level == len(self._parts)
        self._state = _State.ACTIVE if complete else _State.READY
        acknowledge = b"\x00" if complete else b"\x04"
        return acknowledge + _crc(acknowledge)


class Rc522Chip:
    """The chip's registers, FIFO, timer, CRC unit and reset pin. Every command ends at once."""

    def __init__(self, version: int = 0x92) -> None:
        self.version = version
        self.plugged = True
        self.card: Card | None = None
        # The usual board pulls the pin up.
        self._reset_pin = True
        # Finishing no command until the reset pin is pulled: a soft reset doesn't help.
        self.latched_up = False
        self.reset()

    def drive_reset_pin(self, high: bool) -> None:
        """While it is low, the chip is powered down and deaf to its bus."""
        if high != self._reset_pin:
            self._reset_pin, self.latched_up = high, False
            self.reset()

    def reset(self) -> None:
        """As after a soft reset, or a dip in the supply."""
        # Two ways to fail until the next reset: hearing no card, and finishing no command.
        self.deaf = False
        self.hung = False
        self._registers = defaultdict(int, {**_AFTER_RESET, _VERSION: self.version})
        self._fifo = bytearray()
        if self.card:
            self.card.lose_power()

    def transfer(self, data: list[int]) -> list[int]:
        """One SPI transaction: an address and bytes to write there, or a run of addresses to read."""
        if data[0] & 0x80:
            return [0, *map(self.read, data[:-1])]
        for value in data[1:]:
            self.write(data[0], value)
        return [0] * len(data)

    def read(self, address_byte: int) -> int:
        register = address_byte >> 1 & 0x3F
        if not (self.plugged and self._reset_pin):
            return 0
        if register == _FIFO:
            return self._fifo.pop(0) if self._fifo else 0
        return len(self._fifo) if register == _LEVEL else self._registers[register]

    def write(self, address_byte: int, value: int) -> None:
        register = address_byte >> 1 & 0x3F
        if not (self.plugged and self._reset_pin):
            return
        if register == _FIFO:
            self._fifo.append(value)
        elif register == _LEVEL:
            if value & 0x80:
                self._fifo.clear()
        elif register in (_IRQ, _DIV_IRQ):
            # The top bit says whether the marked bits are set or cleared.
            irqs = self._registers[register]
            self._registers[register] = irqs | value & 0x7F if value & 0x80 else irqs & ~value
        elif register != _VERSION:
            self._registers[register] = value
            if register in (_COMMAND, _FRAMING):
                self._execute(started=register == _COMMAND)

    def _execute(self, started: bool) -> None:
        command, framing = self._registers[_COMMAND] & 0x0F, self._registers[_FRAMING]
        if started and command == _SOFT_RESET:
            self.reset()
        elif self.hung or self.latched_up:
            return
        elif started and command == _CALC_CRC:
            self._calculate_crc()
        # StartSend stays as it was written, so whichever of the two comes second sends the frame.
        elif command == _TRANSCEIVE and framing & 0x80:
            self._transceive(last_bits=framing & 0x07)

    def _calculate_crc(self) -> None:
        registers = self._registers
        registers[_CRC_LOW], registers[_CRC_HIGH] = _crc(
            bytes(self._fifo), _CRC_PRESETS[registers[_MODE] & 0x03]
        )
        registers[_DIV_IRQ] |= 0x04
        self._fifo.clear()

    def _transceive(self, last_bits: int) -> None:
        registers = self._registers
        field_on = registers[_TX_CONTROL] & 0x03 and registers[_TX_ASK] & 0x40
        answer = self.card.answer(bytes(self._fifo), last_bits) if self.card and field_on else b""
        receiver_off = registers[_COMMAND] & 0x20 or self.deaf
        self._fifo = bytearray(b"" if receiver_off else answer)
        registers[_ERROR] = 0
        timed_out = registers[_T_MODE] & 0x80 and (not self._fifo or self._timer_cycles() < _ANSWER_CYCLES)
        registers[_IRQ] |= 0x40 | (0x20 if self._fifo else 0) | (0x01 if timed_out else 0)

    def _timer_cycles(self) -> int:
        registers = self._registers
        prescaler = (registers[_T_MODE] & 0x0F) << 8 | registers[_T_PRESCALER]
        return (2 * prescaler + 1) * ((registers[_T_RELOAD_HIGH] << 8 | registers[_T_RELOAD_LOW]) + 1)
