"""Serves the page on a socket, until it is stopped or nobody has used it for a while."""

import logging
import socket
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from pi_app.phone.doorstep import DoorstepChannel
from pi_app.phone.guard import Guard
from pi_app.phone.network import home_address, own_addresses
from pi_app.phone.process import IDLE_MINUTES
from pi_app.phone.section import Loan, PhoneSection
from pi_app.phone.site import SECTIONS, Site

# A browser keeps drafts by address and port, so it should be the same each time.
USUAL_PORT = 8642
THREADS = 6
LAST_SECONDS = 5
# Downloads that have stood still for this long may hold all the threads but so many.
STALLED_SECONDS, SPARE_THREADS = 10, 2


def listen(host: str, port: int | None) -> socket.socket:
    """With no port: the usual one, or else any that is free. Raises OSError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, USUAL_PORT), family=family)
    return socket.create_server((host, port or 0), family=family)


class PhoneServer:
    """One opening of the page, with a key of its own. `host` is what the listener was asked for as."""

    def __init__(
        self,
        listener: socket.socket,
        host: str,
        loan: Loan,
        clock: Callable[[], float] = time.monotonic,
        sections: Sequence[PhoneSection] = SECTIONS,
    ) -> None:
        guard = Guard(*_hosts(host, *listener.getsockname()[:2]))
        self.link = guard.link
        self.visited = False
        self._clock = clock
        self._used_at = clock()
        self._sockets: dict[int, Any] = {}
        # For each download that waits for its phone: how much had been sent, and since when.
        self._waiting: dict[DoorstepChannel, tuple[int, float]] = {}
        site = Site(loan, guard, self._note_use, sections)
        # Requests that wait their turn are nothing to warn of.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        waitress: Any = create_server(
            site,
            self._sockets,
            sockets=[listener],
            threads=THREADS,
            ident="",
            connection_limit=200,
            channel_timeout=60,
            cleanup_interval=10,
            max_request_header_size=32_768,
            # Each route has its own limit.
            max_request_body_size=sys.maxsize,
            # What a slow phone has yet to fetch waits in memory, as the disk may be full.
            outbuf_high_watermark=500_000,
            outbuf_overflow=sys.maxsize,
            recv_bytes=65_536,
            log_socket_errors=False,
        )
        waitress.channel_class = partial(DoorstepChannel, site.admits, self._note_use)
        self._waitress = waitress

    @property
    def is_idle(self) -> bool:
        return self._clock() - self._used_at >= IDLE_MINUTES * 60

    def serve(self, seconds: float) -> None:
        """Does what there is to do, or else waits that long for something."""
        wasyncore.loop(seconds, map=self._sockets, count=1)
        self._drop_stalled_downloads()

    def wake(self) -> None:
        """Ends the wait of `serve`, from any thread."""
        with suppress(OSError):
            self._waitress.pull_trigger()

    def close(self) -> None:
        """The port closes at once. What is being saved gets a few seconds to finish."""
        wasyncore.dispatcher.close(self._waitress)
        self._waitress.task_dispatcher.shutdown(timeout=LAST_SECONDS)
        self.serve(0)
        wasyncore.close_all(self._sockets, ignore_all=True)

    def _drop_stalled_downloads(self) -> None:
        """Waitress never does. While there are threads to spare, a phone that was locked can still go on."""
        now, before = self._clock(), self._waiting
        self._waiting = {}
        for channel in self._sockets.values():
            if isinstance(channel, DoorstepChannel) and channel.holds_a_thread:
                sent, since = before.get(channel, (-1, now))
                self._waiting[channel] = (channel.sent_bytes, since if sent == channel.sent_bytes else now)
        latest_first = sorted(self._waiting, key=lambda channel: -self._waiting[channel][1])
        for channel in latest_first[THREADS - SPARE_THREADS :]:
            if now - self._waiting[channel][1] >= STALLED_SECONDS:
                channel.handle_close()

    def _note_use(self) -> None:
        self._used_at, self.visited = self._clock(), True


def _hosts(asked: str, bound: str, port: int) -> list[str]:
    """What a browser may call this server. The first goes into the link."""
    names, address = [asked, bound], ip_address(bound)
    if address.is_unspecified and address.version == 6:
        names = ["::1", "localhost"]
    elif address.is_unspecified:
        names = [home_address() or "127.0.0.1", *own_addresses(), "localhost"]
    elif address.is_loopback:
        names.append("localhost")
    return [f"[{name}]:{port}" if ":" in name else f"{name}:{port}" for name in names]
