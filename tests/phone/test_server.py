import socket
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import replace
from http.client import IncompleteRead
from ipaddress import IPv4Address
from select import select
from urllib.parse import urlsplit

import pytest
from waitress.buffers import OverflowableBuffer

from pi_app.phone import network
from pi_app.phone import server as phone_server
from pi_app.phone.pages import Reply, content
from pi_app.phone.server import listen
from pi_app.simulation.table import VirtualClock
from pi_app.storage.store import Store
from tests.phone.pets import PETS, pets_in
from tests.phone.serving import LOOPBACK, connection_to, fetch, serving
from tests.phone.visitor import encoded

POLLED = replace(
    PETS,
    add_routes=lambda routes, loan: routes.get("/poll", polled=True)(lambda: content(b"", "text/plain")),
)

LARGE = 30_000_000


def add_download(routes, _loan):
    routes.get("/large")(lambda: Reply(bytes(100_000) for _piece in range(LARGE // 100_000)))
    routes.get("/whole")(lambda: Reply(bytes(LARGE)))


DOWNLOADS = replace(PETS, add_routes=add_download)


@pytest.fixture
def server(home):
    clock = VirtualClock()
    with (
        Store.open(home, background=False) as store,
        serving(store, home, clock=clock, sections=[PETS, POLLED, DOWNLOADS]) as server,
    ):
        server.clock, server.store = clock, store
        yield server


@pytest.mark.parametrize(
    ("key", "header", "status", "words"),
    [
        (False, ("Content-Length", "1000"), 403, "Scan the code"),
        (False, ("Content-Length", str(10**12)), 403, "Scan the code"),
        (False, ("Transfer-Encoding", "chunked"), 403, "Scan the code"),
        (True, ("Content-Length", "31000000"), 413, "the limit is 30 MB"),
        (True, ("Transfer-Encoding", "chunked"), 411, "how much it is sending"),
    ],
)
def test_a_refusal_comes_before_any_of_the_body_is_sent(server, key, header, status, words):
    with connection_to(server.link) as connection:
        connection.putrequest("POST", f"/pets?{urlsplit(server.link).query * key}")
        connection.putheader(*header)
        connection.endheaders()
        answer = connection.getresponse()
        assert (answer.status, words in answer.read().decode()) == (status, True)


@pytest.mark.parametrize(("key", "status"), [(False, 403), (True, 413)])
def test_a_sender_that_goes_on_regardless_is_answered_and_nothing_is_stored(server, key, status, monkeypatch):
    stored, append = [], OverflowableBuffer.append
    monkeypatch.setattr(
        OverflowableBuffer, "append", lambda to, data: (stored.append(data), append(to, data))
    )
    assert fetch(server.link, "/pets", "POST", b"\x01" * 31_000_000, key=key)[0] == status
    assert stored and not any(b"\x01" in data for data in stored)
    assert fetch(server.link)[0] == 200


def test_an_upload_is_taken_only_if_the_disk_has_room(server, monkeypatch):
    kind, body = encoded({"name": "Tom"}, {"unused": ("big", b"x" * 2_000_000)})
    assert fetch(server.link, "/pets", "POST", body, {"Content-Type": kind})[0] == 303
    monkeypatch.setattr("pi_app.phone.site._free_bytes", lambda: 3_000_000)
    status, text = fetch(server.link, "/pets", "POST", body, {"Content-Type": kind})
    assert (status, "has no room" in text, len(pets_in(server.store))) == (507, True, 1)


@pytest.mark.parametrize(
    ("request_", "counts"),
    [
        ({}, True),
        ({"path": "/typing", "method": "POST"}, True),
        ({"path": "/poll"}, False),
        ({"key": False}, False),
        ({"headers": {"Origin": "http://elsewhere.invalid"}}, False),
    ],
)
def test_only_somebody_with_the_key_puts_off_the_thirty_idle_minutes(server, request_, counts):
    server.clock.set(30 * 60 - 1)
    fetch(server.link, **request_)
    assert not server.is_idle
    server.clock.advance(1)
    assert server.is_idle != counts
    server.clock.advance(30 * 60)
    assert server.is_idle


def test_a_slow_upload_is_not_idleness(server):
    with connection_to(server.link) as connection:
        connection.putrequest("POST", f"/pets?{urlsplit(server.link).query}")
        connection.putheader("Content-Length", str(LARGE))
        connection.endheaders(bytes(LARGE // 3))
        server.clock.advance(30 * 60)
        # More than the system holds for a server that has not read it.
        connection.send(bytes(LARGE * 2 // 3 - 1))
        assert not server.is_idle


def test_a_slow_download_is_not_idleness(server):
    with connection_to(server.link) as connection:
        connection.request("GET", f"/large?{urlsplit(server.link).query}")
        answer = connection.getresponse()
        server.clock.advance(30 * 60)
        assert (len(answer.read()), server.is_idle) == (LARGE, False)


def test_stalled_downloads_give_way_when_threads_run_short(server):
    with ExitStack() as stack:
        answers = []
        for _download in range(phone_server.THREADS):
            connection = stack.enter_context(connection_to(server.link))
            connection.request("GET", f"/large?{urlsplit(server.link).query}")
            answers.append(connection.getresponse())
        visit = stack.enter_context(connection_to(server.link))
        visit.request("GET", f"/pets?{urlsplit(server.link).query}")
        # The downloads are stalled only once the system's buffers are full, whenever that is.
        for _turn in range(1000):
            if select([visit.sock], [], [], 0.02)[0]:
                break
            server.clock.advance(60)
            server.wake()
        else:
            pytest.fail("the page does not answer")
        assert visit.getresponse().status == 200
        whole = 0
        for answer in answers:
            with suppress(IncompleteRead, ConnectionError):
                whole += len(answer.read()) == LARGE
        assert phone_server.THREADS - 2 <= whole < phone_server.THREADS


def test_what_a_stranger_sends_is_no_use_of_the_page(server):
    server.clock.advance(30 * 60)
    assert fetch(server.link, "/pets", "POST", bytes(LARGE), key=False)[0] == 403
    assert server.is_idle


@pytest.mark.parametrize("path", ["/large", "/whole"])
def test_a_download_needs_no_room_on_the_disk(server, path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(server.store.folder / "not-writable"))
    assert len(fetch(server.link, path)[1]) == LARGE


def test_the_usual_port_is_taken_again_at_once_and_gives_way_when_it_is_in_use(home, monkeypatch):
    with Store.open(home, background=False) as store, serving(store, home) as server:
        usual = urlsplit(server.link).port
        monkeypatch.setattr(phone_server, "USUAL_PORT", usual)
        fetch(server.link, headers={"Connection": "close"})
        with listen(LOOPBACK, None) as other:
            assert other.getsockname()[1] != usual
    with listen(LOOPBACK, None) as again:
        assert again.getsockname() == (LOOPBACK, usual)


@pytest.mark.parametrize(
    ("addresses", "routed", "expected"),
    [
        ({"lo": "127.0.0.1"}, "", None),
        ({"eth0": "169.254.3.4", "docker0": "172.17.0.1"}, "", None),
        ({"eth0": "203.1.1.1"}, "eth0", None),
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "", "10.0.0.7"),
        ({"eth0": "192.168.7.1", "wlan0": "10.0.0.7"}, "wlan0", "10.0.0.7"),
    ],
)
def test_the_address_is_that_on_the_home_network(addresses, routed, expected, tmp_path, monkeypatch):
    found = [network.Interface(name, IPv4Address(address)) for name, address in addresses.items()]
    monkeypatch.setattr(network, "interfaces", lambda: found)
    monkeypatch.setattr(network, "ROUTES", tmp_path / "route")
    network.ROUTES.write_text(f"Iface\tDestination\n{routed}\t00000000\t0100000A\n")
    assert network.home_address() == expected


def test_the_system_s_addresses_are_found_without_reaching_out(monkeypatch):
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    assert LOOPBACK in network.own_addresses()
