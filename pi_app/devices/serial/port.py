"""A serial port whose every failure is a DeviceError."""

import errno
import sys

import serial

from pi_app.devices.fault import Cause, DeviceError

if sys.platform == "win32":
    _PORT_ERRORS = (OSError,)
else:
    import termios

    # pyserial lets termios.error through when a device goes while it is being opened.
    _PORT_ERRORS = (OSError, termios.error)

_WRITE_TIMEOUT = 0.25


class Port:
    """A serial port whose errors are DeviceErrors.

    `patience` is how many seconds a read waits for its first byte.
    """

    def __init__(self, name: str, baud: int, patience: float) -> None:
        self.name = name
        self._serial = serial.Serial(
            baudrate=baud, timeout=patience, write_timeout=_WRITE_TIMEOUT, exclusive=True
        )

    def open(self) -> None:
        self.close()
        self._serial.port = self.name
        try:
            self._serial.open()
        except (*_PORT_ERRORS, ValueError) as error:
            raise DeviceError(_why_not_opened(error), self.name) from error

    def read(self) -> bytes:
        """Whatever has arrived, as soon as there is anything."""
        try:
            first = self._serial.read(1)
            return first and first + self._serial.read(self._serial.in_waiting)
        except _PORT_ERRORS as error:
            raise DeviceError(Cause.UNPLUGGED, self.name) from error

    def write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except serial.SerialTimeoutException as error:
            raise DeviceError(Cause.NO_ANSWER, self.name) from error
        except _PORT_ERRORS as error:
            raise DeviceError(Cause.UNPLUGGED, self.name) from error

    def close(self) -> None:
        self._serial.close()


def _why_not_opened(error: BaseException) -> Cause:
    number = getattr(error, "errno", None)
    if number in (errno.EACCES, errno.EPERM):
        return Cause.PORT_DENIED
    # Windows denies access to a port that is in use, and pyserial passes that on only as text.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return Cause.PORT_BUSY
    return Cause.PORT_MISSING
