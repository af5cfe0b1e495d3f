import signal
import time
from threading import Timer

import pytest

from pi_app.app.inbox import Inbox
from pi_app.input.events import Edge
from tests.table import ONE


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a system with timer signals")
def test_a_wait_that_is_interrupted_and_held_up_past_its_end_does_not_last_until_the_next_press():
    inbox = Inbox()
    rescue = Timer(5, inbox.post, [Edge(0, ONE, down=True)])
    usual = signal.signal(signal.SIGALRM, lambda *_: time.sleep(0.1))
    rescue.start()
    signal.setitimer(signal.ITIMER_REAL, 0.02)
    try:
        inbox.wait(0.1)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
        rescue.cancel()
    assert inbox.take_all() == []
