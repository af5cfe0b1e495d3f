"""Sitting down again to continue a saved game."""

from collections.abc import Callable
from dataclasses import replace

from pi_app.family.people import Company, Seat
from pi_app.family.roster import Roster
from pi_app.flows.flow import Flow
from pi_app.flows.joining import JoinFlow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Home, Open, Play, Request
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.gestures import Gesture, Hold, Tap
from pi_app.language import _
from pi_app.views.general import Seats, Tile
from pi_app.views.parts import Hint
from pi_app.views.words.controls import control_name
from pi_app.views.words.people import badge_for


class ReseatFlow(Flow):
    """The screen before a saved game goes on.

    Asks each player of a saved game for their buzzer, as people seldom sit where they sat.
    """

    def __init__(self, roster: Roster, company: Company, seated: Callable[[tuple[Seat, ...]], Flow]) -> None:
        super().__init__()
        self._roster = roster
        self._company = company
        self._before = company.seats
        self._seated = seated
        self._buzzers: dict[str, Control] = {}

    def page(self, now: float) -> Page:
        waiting = self._waiting()
        tiles = tuple(
            Tile(
                self._buzzers.get(
                    seat.person.id, None if seat.buzzer in self._buzzers.values() else seat.buzzer
                ),
                badge_for(seat, self._roster),
                self._caption(seat),
                marked=seat is waiting,
            )
            for seat in self._before
        )
        name = badge_for(waiting, self._roster).name if waiting else ""
        free = tuple(buzzer for buzzer in BUZZERS if buzzer not in self._buzzers.values())
        return Page(
            "reseat",
            _("{name}, press your buzzer").format(name=name) if waiting else _("Welcome back"),
            Seats(
                tiles,
                _("One at a time, as your name comes up. Or, if you all sit where you sat, press green."),
            ),
            [
                Action("same-seats", _("Same seats"), lambda: self.ask(*self._go_on(self._before)), "▶️"),
                Action("players", _("Join or leave"), self._regroup, "👥"),
                self.back(),
            ],
            listen=self._listen,
            hints=(Hint(free, _("Take this seat")),),
            lamps=frozenset(free),
        )

    def _caption(self, seat: Seat) -> str:
        if seat.person.id in self._buzzers:
            return control_name(self._buzzers[seat.person.id])
        return _("was: {buzzer}").format(buzzer=control_name(seat.buzzer)) if seat.buzzer else ""

    def _waiting(self) -> Seat | None:
        return next(
            (seat for seat in self._before if seat.buzzer and seat.person.id not in self._buzzers), None
        )

    def _listen(self, gesture: Gesture) -> None:
        waiting = self._waiting()
        if waiting and isinstance(gesture, Tap | Hold) and gesture.control not in self._buzzers.values():
            self._buzzers[waiting.person.id] = gesture.control
            self.ask(Play(self._roster.current(waiting.person).portrait))
            if self._waiting() is None:
                seats = tuple(
                    replace(seat, buzzer=self._buzzers.get(seat.person.id)) for seat in self._before
                )
                self.ask(*self._go_on(seats))

    def _regroup(self) -> None:
        """Starts from those who have answered to their names, or else from who is at the table already."""
        answered = [replace(seat, buzzer=self._buzzers.get(seat.person.id)) for seat in self._before]
        called = tuple(
            seat for seat, old in zip(answered, self._before, strict=True) if seat.buzzer or not old.buzzer
        )
        seats = called if self._buzzers else self._roster.seated or self._before
        company = replace(self._company, seats=seats, left=(*self._before, *self._company.left))
        self.ask(Open(JoinFlow(self._roster, company, self._go_on, mid_game=True)))

    def _go_on(self, seats: tuple[Seat, ...]) -> list[Request]:
        return [Home(), Open(self._seated(seats))]
