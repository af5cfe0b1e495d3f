import os
import subprocess
import sys
from queue import Queue

import pytest

from pi_app.phone import process
from pi_app.phone.changes import Change
from pi_app.phone.process import PageState, PhoneProcess
from pi_app.screen.scene import Sprite
from tests.phone.pretended import KEY, LINK, PretendedPhone
from tests.phone.serving import LOOPBACK, fetch
from tests.programs import REPO
from tests.table import WHITE, FamilyTable

HERE = ("--host", LOOPBACK, "--port", "0")
# Opens the page as a table does, and waits to be killed.
A_TABLE = f"""
import sys
from pi_app.cli import play
from pi_app.app import router
from pi_app.phone import process
process._note = lambda news, opening: print(news.get("link"), flush=True)
print([name for name in ("bottle", "waitress", "segno", "PIL") if name in sys.modules], flush=True)
process.PhoneProcess(*{HERE}).open("en")
sys.stdin.read()
"""


@pytest.fixture
def table():
    phone = PretendedPhone()
    with FamilyTable(phone=phone) as table:
        table.phone = phone
        yield table


def at_the_code(table, *way):
    table.go(*way, "phone").phone.come_up()
    return table.wait_for("phone-code")


def has_the_mark(table):
    table.wait(0.3)
    sprites = [node for node in table.display.scene.nodes(float("inf")) if isinstance(node, Sprite)]
    return any(node.art.values == ("📱",) and node.rect[1] > 0.85 * 480 for node in sprites)


@pytest.mark.parametrize("way", [(), ("settings", "questions"), ("settings", "people")])
def test_nothing_opens_until_it_is_asked_for_and_it_closes_on_request(table, way):
    assert table.go(*way).phone.opening is None and not has_the_mark(table)
    assert LINK in at_the_code(table).words.replace("= ", "=")
    assert not has_the_mark(table.go("close"))
    assert table.phone.opening.state is PageState.CLOSED


def test_the_host_says_what_to_do_and_who_came_but_never_the_key(table):
    table.voice.available = True
    opening = at_the_code(table).phone.opening
    table.listen()
    opening.visited = True
    table.wait(0.3)
    opening.last_change = Change.QUESTIONS
    table.wait(9)
    said = " ".join(table.listen())
    assert all(words in said for words in ("Scan the code", "A phone is in", "has saved questions"))
    assert KEY[:4] not in said and "192" not in said


def test_left_open_it_is_marked_on_other_screens_and_keeps_its_code(table):
    opening = at_the_code(table).phone.opening
    assert has_the_mark(table.go("leave-open"))
    assert table.go("phone").name == "phone-code" and table.phone.opening is opening
    table.hold(WHITE)
    assert has_the_mark(table.go("braintopia").join(2))


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (PageState.IDLE, "nobody used it for 30 minutes"),
        (PageState.FAILED, "has crashed"),
        (PageState.NO_NETWORK, "lost its network"),
    ],
)
def test_its_end_is_told_on_whatever_screen_is_up(table, ending, words):
    at_the_code(table).go("leave-open").phone.opening.end(ending)
    table.wait(1.5)
    assert words in table.words and not has_the_mark(table)
    table.wait(7)
    assert words not in table.words


def test_with_no_network_the_table_says_what_to_do_and_tries_again(table):
    table.go("phone").phone.opening.end(PageState.NO_NETWORK)
    assert "Plug in a cable" in table.wait_for("phone-no-network").words
    table.go("again").phone.come_up()
    assert "closed" not in table.wait_for("phone-code").words


def test_going_back_before_the_code_is_up_opens_nothing(table):
    table.go("phone").hold(WHITE)
    assert (table.name, table.phone.opening.state) == ("title", PageState.CLOSED)


def test_the_real_process_gives_way_to_the_table_closes_and_is_missed_when_it_dies(monkeypatch):
    news, started, note, launch = Queue(), [], process._note, process._launch
    monkeypatch.setattr(process, "_note", lambda *told: (note(*told), news.put(told[0])))
    monkeypatch.setattr(process, "_launch", lambda *options: started.append(launch(*options)) or started[-1])
    phone = PhoneProcess(*HERE)
    try:
        first = phone.open("de")
        news.get(timeout=60)
        assert "Was möchtest du tun?" in fetch(first.link)[1]
        assert news.get(timeout=60) and first.visited and phone.is_open
        assert os.getpriority(os.PRIO_PROCESS, started[0].pid) >= 10
        assert sys.platform != "linux" or os.sched_getscheduler(started[0].pid) == os.SCHED_IDLE
        phone.close()
        second = phone.open("en")
        while "link" not in news.get(timeout=60):
            pass
        assert (started[0].returncode, first.state) == (0, PageState.CLOSED)
        started[1].kill()
        assert second.over.wait(60) and second.state is PageState.FAILED
    finally:
        phone.close_and_wait()


def test_the_table_loads_no_web_library_and_its_death_closes_the_page():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", A_TABLE], cwd=REPO, text=True, **pipes) as table:
        try:
            assert table.stdout.readline() == "[]\n"
            link = table.stdout.readline().strip()
            assert fetch(link)[0] == 200
        finally:
            table.kill()
        # The page's process shares this pipe, so it ends with that.
        assert table.communicate(timeout=60)[1] == ""
    with pytest.raises(ConnectionRefusedError):
        fetch(link)
