import pytest
from hypothesis import given
from hypothesis import strategies as st

from pi_app.devices.fault import Cause, DeviceError
from pi_app.devices.serial.box_lines import BoxLine
from pi_app.devices.serial.box_session import WARM_UP_BEATS, BoxSession
from pi_app.input.controls import Control


class Talk:
    def __init__(self, sequence=0):
        self.edges = []
        self.session = BoxSession("0123abcd", "port", self.edges.append)
        self.sequence = sequence
        self.say("BOX", 1, 0)
        for _ in range(WARM_UP_BEATS):
            self.say("BEAT", 0, 0, 0)

    def say(self, kind, *numbers):
        line = BoxLine("0123abcd", self.sequence % 65536, kind, numbers).encode()
        self.sequence += 1
        self.session.receive(line, now=10)
        return line

    def changes(self):
        return [(edge.control, edge.down) for edge in self.edges]


def test_a_lost_release_is_noticed_and_mended_by_the_next_heartbeat():
    talk = Talk()
    talk.say("EDGE", 1000, 6, 1)
    talk.sequence += 1
    talk.say("EDGE", 9000, 7, 1)
    assert talk.session.lost_lines
    talk.say("BEAT", 9500, 0, 1 << 7)
    assert talk.changes() == [(Control.GREEN, True), (Control.RED, True), (Control.GREEN, False)]


def test_a_repeated_line_counts_once_even_as_the_numbers_wrap():
    talk = Talk(sequence=65530)
    press = talk.say("EDGE", 1000, 0, 1)
    talk.say("EDGE", 90_000, 0, 0)
    talk.session.receive(press, now=10)
    assert talk.changes() == [(Control.BUZZER1, True), (Control.BUZZER1, False)]
    assert not talk.session.lost_lines


def test_a_first_touch_too_short_to_read_keeps_its_stamp():
    talk = Talk()
    talk.say("EDGE", 1000, 0, 0)
    assert talk.changes() == [(Control.BUZZER1, True), (Control.BUZZER1, False)]


def test_fields_and_kinds_that_a_later_box_adds_are_ignored():
    talk = Talk()
    talk.say("BATTERY", 80)
    talk.say("EDGE", 1000, 9, 1)
    talk.say("EDGE", 2000, 1, 1, 77)
    assert talk.changes() == [(Control.BUZZER2, True)]
    assert not talk.session.lost_lines


def test_a_box_of_another_version_is_refused():
    session = BoxSession("0123abcd", "port", print)
    with pytest.raises(DeviceError) as caught:
        session.receive(BoxLine("0123abcd", 0, "BOX", (2, 0)).encode(), now=0)
    assert caught.value.cause is Cause.WRONG_FIRMWARE


NUMBERS = st.lists(st.integers(0, 10) | st.integers(0, 10**10 - 1), min_size=2, max_size=4)


@given(st.lists(st.tuples(st.sampled_from(["BOX", "EDGE", "BEAT", "HELLO"]), NUMBERS)))
def test_whatever_the_box_says_each_button_goes_down_and_up_by_turns(lines):
    talk = Talk()
    for kind, numbers in lines:
        talk.say(kind, *numbers)
    talk.session.release_all(now=11)
    for control in Control:
        levels = [down for changed, down in talk.changes() if changed is control]
        assert levels == [True, False] * (len(levels) // 2)
