"""Races on the simulated header, judged against the times at which its lines really fell."""

import re

from pi_app.config.pins import BUTTON_PINS
from tests.virtual_pi.family import GREEN, ONE, TWO

LEADS = (0.001, 0.005, 0.020)
# The winner's switch bounces until after the runner-up's has closed, at the shortest lead.
_BOUNCE = ((0.002, False), (0.003, True))
_HELD_SECONDS = 0.1


def race(family, lead, winner):
    """From a card's back to the next. Returns the shortest and the longest that the lead can have been."""
    first, second = BUTTON_PINS[winner], BUTTON_PINS[TWO if winner is ONE else ONE]
    edges = [(0, first, True), (lead, second, True), *((at, first, down) for at, down in _BOUNCE)]
    edges = sorted([*edges, (_HELD_SECONDS, first, False), (_HELD_SECONDS, second, False)])
    family.play_until("race").watch(0.1)
    times = dict(zip(edges, family.machine.call("drive", edges), strict=True))
    (first_from, first_by), (second_from, second_by) = times[0, first, True], times[lead, second, True]
    least, most = second_from - first_by, second_by - first_from

    family.wait_for("answering").wait_until(
        lambda: re.search(r", by [\d.]+ s|dead heat", family.screen.words)
    )
    shown = re.search(r", by (\d\.(\d+)) s", family.screen.words)
    assert shown, family.screen.words
    assert family.lit == {winner}
    rounding = 0.5 * 10 ** -len(shown[2])
    assert least - rounding <= float(shown[1]) <= most + rounding
    print(f"meant {lead:g} s, fell {least:.5f} to {most:.5f} s apart, shown as {shown[1]} s")
    family.take_picture(f"race-by-{lead * 1000:g}-ms").act(GREEN).act(GREEN)
    return least, most
