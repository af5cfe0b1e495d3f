"""The page that ends a game, with confetti and running lamps for a win."""

from collections.abc import Callable, Iterable, Sequence

from pi_app.flows.lamp_shows import chase, lamps_at
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Home, Request
from pi_app.language import _
from pi_app.views.parts import Badge, Effect, Motion
from pi_app.views.screen import Body


def ending_page(
    name: str,
    title: str,
    body: Body,
    players: Iterable[Badge],
    again: Action,
    ask: Callable[[Request], None],
    party_since: float | None,
    now: float,
    more: Sequence[Action] = (),
) -> Page:
    """`party_since` is None for a defeat, and where animation is switched off."""
    show = () if party_since is None else chase(badge.buzzer for badge in players)
    lamps, refresh_at = lamps_at(show, party_since or 0, now)
    return Page(
        name,
        title,
        body,
        [again, *more, Action("title", _("Title screen"), lambda: ask(Home()), "🏠", guarded=True)],
        refresh_at=refresh_at,
        lamps=lamps,
        motions=() if party_since is None else (Motion(Effect.CELEBRATE, party_since),),
    )
