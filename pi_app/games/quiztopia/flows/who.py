"""Naming a player: with their own buzzer, or from the list."""

from collections.abc import Callable, Iterable
from functools import partial

from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Play
from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.input.gestures import Gesture, Hold, Tap
from pi_app.language import _
from pi_app.views.general import Seats, Tile
from pi_app.views.parts import Hint


def who_page(
    match: QuiztopiaMatch,
    name: str,
    title: str,
    text: str,
    players: Iterable[int],
    chosen: Callable[[int], None],
) -> Page:
    badges = {player: match.badge(player) for player in players}
    by_buzzer = {badge.buzzer: player for player, badge in badges.items() if badge.buzzer}

    def listen(gesture: Gesture) -> None:
        if isinstance(gesture, Tap | Hold) and gesture.control in by_buzzer:
            chosen(by_buzzer[gesture.control])
            match.ask(Play(gesture.control))

    return Page(
        name,
        title,
        Seats(tuple(Tile(badge.buzzer, badge) for badge in badges.values()), text, choosable=True),
        [Action(badge.animal, badge.name, partial(chosen, player)) for player, badge in badges.items()],
        listen=listen,
        hints=(Hint(tuple(by_buzzer), _("Me!")),) if by_buzzer else (),
        lamps=frozenset(by_buzzer),
    )
