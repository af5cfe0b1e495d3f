"""Naming a player: with their own buzzer, or from the list."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Play, Request
from pi_app.input.gestures import Gesture, Hold, Tap
from pi_app.language import _
from pi_app.views.general import Seats, Tile
from pi_app.views.parts import Badge, Hint
from pi_app.views.words.people import portrait_of


def who_page(
    name: str,
    title: str,
    text: str,
    badges: Mapping[int, Badge],
    chosen: Callable[[int], None],
    ask: Callable[[Request], None],
) -> Page:
    by_buzzer = {badge.buzzer: player for player, badge in badges.items() if badge.buzzer}

    def listen(gesture: Gesture) -> None:
        if isinstance(gesture, Tap | Hold) and gesture.control in by_buzzer:
            player = by_buzzer[gesture.control]
            chosen(player)
            ask(Play(portrait_of(badges[player]) or gesture.control))

    return Page(
        name,
        title,
        Seats(tuple(Tile(badge.buzzer, badge) for badge in badges.values()), text, choosable=True),
        [Action(badge.key, badge.name, partial(chosen, player)) for player, badge in badges.items()],
        listen=listen,
        hints=(Hint(tuple(by_buzzer), _("Me!")),) if by_buzzer else (),
        lamps=frozenset(by_buzzer),
    )


class WhoFlow(Flow):
    """A `who_page` with a way back."""

    def __init__(
        self,
        name: str,
        title: str,
        text: str,
        badges: Mapping[int, Badge],
        chosen: Callable[[int], Sequence[Request]],
    ) -> None:
        super().__init__()
        self._page = who_page(name, title, text, badges, lambda player: self.ask(*chosen(player)), self.ask)

    def page(self, now: float) -> Page:
        return replace(self._page, choices=[*self._page.choices, self.back()])
