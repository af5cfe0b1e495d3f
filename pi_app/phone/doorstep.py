"""Has waitress ask the guard before it takes in a request's body.

Left alone, waitress stores a whole body first, so anybody on the network could fill the disk.
"""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

Admits = Callable[[WSGIEnvironment], bool]
LINGER_SECONDS = 120
# More than any page that a timer asks for.
TRANSFER_BYTES = 100_000
# In the environment of a request whose body was not taken in.
NO_BODY = "HTTP_TOPIA_NO_BODY"


class DoorstepChannel(HTTPChannel):
    """A connection on which a refused request goes to the app without its body, to be answered at once.

    `used` is called as a long upload or download goes on, so that the page does not close under it.
    """

    def __init__(self, admits: Admits, used: Callable[[], None], *arguments: Any, **options: Any) -> None:
        self._admits, self._used = admits, used
        self._admitted = self.refused = False
        self._carried = self.sent_bytes = 0
        self._lingers_until: float | None = None
        super().__init__(*arguments, **options)
        self.parser_class = lambda _adjustments: DoorstepParser(self)  # type: ignore[assignment]

    @property
    def holds_a_thread(self) -> bool:
        """Whether its handler waits for the phone to fetch what has been made so far."""
        return bool(self.requests) and self.total_outbufs_len > self.adj.outbuf_high_watermark

    def judge(self, environ: WSGIEnvironment, has_body: bool) -> None:
        self._admitted, self._carried = self._admits(environ), 0
        self.refused = has_body and not self._admitted

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent = super().send(data, do_close)
        self.sent_bytes += sent
        self._carry(sent)
        return sent

    def received(self, data: bytes) -> bool:
        if not self.refused:
            self._carry(len(data))
            return super().received(data)
        if self._lingers_until is not None and time.monotonic() > self._lingers_until:
            self.will_close = True
        return True

    def handle_close(self) -> None:
        """A browser reads the answer only once it has sent everything, so the rest is read and dropped."""
        if self.refused and self._lingers_until is None and self.will_close and self.socket:
            self._lingers_until = time.monotonic() + LINGER_SECONDS
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                self.will_close = False
                return
        super().handle_close()

    def _carry(self, count: int) -> None:
        self._carried += count
        if count and self._admitted and self._carried > TRANSFER_BYTES:
            self._used()


class DoorstepParser(HTTPRequestParser):
    """Ends a request after its headers if its channel does not admit it."""

    headers: dict[str, str]
    path: str
    query: str

    def __init__(self, channel: DoorstepChannel) -> None:
        super().__init__(channel.adj)
        self._channel = channel

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        return len(data) if self._channel.refused else consumed

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.chunked:
            self.headers["TRANSFER_ENCODING"] = "chunked"
        self._channel.judge(
            {f"HTTP_{name}": value for name, value in self.headers.items()}
            | {"REQUEST_METHOD": self.command, "PATH_INFO": self.path, "QUERY_STRING": self.query}
            | {"CONTENT_LENGTH": str(self.content_length)},
            has_body=self.body_rcv is not None,
        )
        if self._channel.refused:
            self.body_rcv, self.content_length, self.expect_continue = None, 0, False
            self.headers |= {"CONNECTION": "close", NO_BODY.removeprefix("HTTP_"): "1"}
