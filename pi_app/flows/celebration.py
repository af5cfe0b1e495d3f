"""The page that ends either game, with confetti and running lamps for a win."""

from collections.abc import Callable, Sequence
from math import inf

from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Home, Request
from pi_app.input.controls import Control
from pi_app.language import _
from pi_app.views.general import FinalResults
from pi_app.views.parts import Effect, Motion

STEP_SECONDS = 0.2
STEPS = 20


def ending_page(
    name: str,
    title: str,
    body: FinalResults,
    again: Action,
    ask: Callable[[Request], None],
    party_since: float | None,
    now: float,
    more: Sequence[Action] = (),
) -> Page:
    """`party_since` is None for a defeat, and where animation is switched off."""
    buzzers = [standing.badge.buzzer for standing in body.standings if standing.badge.buzzer]
    lamps, refresh_at = _chase(buzzers, party_since, now)
    return Page(
        name,
        title,
        body,
        [again, *more, Action("title", _("Title screen"), lambda: ask(Home()), guarded=True)],
        refresh_at=refresh_at,
        lamps=lamps,
        motions=() if party_since is None else (Motion(Effect.CELEBRATE, party_since),),
    )


def _chase(buzzers: list[Control], started: float | None, now: float) -> tuple[frozenset[Control], float]:
    """The lamps lit now, and when they next change. A light runs round the table, then all go dark."""
    if started is None or not buzzers:
        return frozenset(), inf
    # The nudge keeps a wake-up exactly on a step from rounding down to the one before.
    step = int((now - started) / STEP_SECONDS + 1e-6)
    if step >= STEPS:
        return frozenset(), inf
    ring = [*buzzers, None] if len(buzzers) == 1 else buzzers
    lit = ring[step % len(ring)]
    return frozenset([lit] if lit else []), started + (step + 1) * STEP_SECONDS
