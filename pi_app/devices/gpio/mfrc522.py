"""The MFRC522 chip's registers and commands, named as in NXP's data sheet."""

from collections.abc import Callable
from enum import IntEnum

from pi_app.devices.fault import Cause, DeviceError

Transfer = Callable[[list[int]], list[int]]
Pause = Callable[[float], None]


class Register(IntEnum):
    """The address of one of the MFRC522's registers."""

    COMMAND = 0x01
    COM_IRQ = 0x04
    ERROR = 0x06
    FIFO_DATA = 0x09
    FIFO_LEVEL = 0x0A
    BIT_FRAMING = 0x0D
    MODE = 0x11
    TX_CONTROL = 0x14
    TX_ASK = 0x15
    T_MODE = 0x2A
    T_PRESCALER = 0x2B
    T_RELOAD_HIGH = 0x2C
    T_RELOAD_LOW = 0x2D
    VERSION = 0x37


_IDLE, _TRANSCEIVE, _SOFT_RESET = 0x00, 0x0C, 0x0F
_POWER_DOWN = 0x10
_TIMER_IRQ, _RX_IRQ, _ALL_IRQS = 0x01, 0x20, 0x7F
_FLUSH = _START_SEND = _READ = 0x80
# Buffer overflow, collision, parity and protocol.
_GARBLED = 0x1B
_FIFO_SIZE = 64
_SET_UP = {
    # The timer starts as a frame ends, ticks at 40 kHz and gives a card 5 ms; one answers within 0.1 ms.
    Register.T_MODE: 0x80,
    Register.T_PRESCALER: 0xA9,
    Register.T_RELOAD_HIGH: 0x00,
    Register.T_RELOAD_LOW: 0xC8,
    Register.TX_ASK: 0x40,
    Register.MODE: 0x3D,
    Register.TX_CONTROL: 0x83,
}
_WITNESSES = (Register.T_PRESCALER, Register.TX_CONTROL)
_TRIES, _BETWEEN_TRIES = 20, 0.003
_NAMES = {0x88: "FM17522", 0x90: "MFRC522 0.0", 0x91: "MFRC522 1.0", 0x92: "MFRC522 2.0"}


class Hung(Exception):
    """A chip that has stopped finishing its commands. Neither an answer nor the chip's timer came."""


class Mfrc522:
    """The MFRC522 chip, spoken to through its registers."""

    def __init__(self, transfer: Transfer, pause: Pause) -> None:
        self._transfer = transfer
        self._pause = pause

    def reset(self) -> str:
        """Sets the chip up with its field on, and names it. Clones are welcome, whatever their version."""
        self._write(Register.COMMAND, _SOFT_RESET)
        for _ in range(_TRIES):
            self._pause(_BETWEEN_TRIES)
            if not self._read(Register.COMMAND)[0] & _POWER_DOWN:
                break
        for register, value in _SET_UP.items():
            self._write(register, value)
        [version] = self._read(Register.VERSION)
        if version in (0x00, 0xFF) or not self.is_set_up():
            raise DeviceError(Cause.NO_ANSWER)
        return _NAMES.get(version, f"RC522 0x{version:02X}")

    def is_set_up(self) -> bool:
        """False after a dip in the supply, which resets the chip and switches its field off."""
        return self._read(*_WITNESSES) == [_SET_UP[register] for register in _WITNESSES]

    def exchange(self, frame: bytes, last_bits: int = 0) -> bytes:
        """Sends a frame to the card. Returns its answer, or nothing if there was none or it was garbled."""
        self._write(Register.COMMAND, _IDLE)
        self._write(Register.COM_IRQ, _ALL_IRQS)
        self._write(Register.FIFO_LEVEL, _FLUSH)
        self._write(Register.FIFO_DATA, *frame)
        self._write(Register.COMMAND, _TRANSCEIVE)
        self._write(Register.BIT_FRAMING, _START_SEND | last_bits)
        try:
            return self._await_answer()
        finally:
            # Left set, it would send the next frame at once, with this one's number of bits.
            self._write(Register.BIT_FRAMING, 0)

    def _await_answer(self) -> bytes:
        for _ in range(_TRIES):
            self._pause(_BETWEEN_TRIES)
            irqs, errors, length = self._read(Register.COM_IRQ, Register.ERROR, Register.FIFO_LEVEL)
            # An answer stops the timer, so whatever comes after the timer is none.
            in_time = irqs & (_RX_IRQ | _TIMER_IRQ) == _RX_IRQ
            if in_time and not errors & _GARBLED and 0 < length <= _FIFO_SIZE:
                return bytes(self._read(*[Register.FIFO_DATA] * length))
            if irqs & (_RX_IRQ | _TIMER_IRQ):
                return b""
        raise Hung

    def _write(self, register: Register, *values: int) -> None:
        self._transfer([register << 1, *values])

    def _read(self, *registers: Register) -> list[int]:
        # Each value comes out while the next address goes in.
        return self._transfer([*(_READ | register << 1 for register in registers), 0])[1:]
