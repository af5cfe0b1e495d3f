"""Joining a game by pressing a buzzer, and sitting down again to continue one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pi_app.family.players import Animal, Roster, Seat
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Home, Open, Play
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.gestures import Gesture, Hold, Tap
from pi_app.language import _, ngettext
from pi_app.views.general import Seats, Tile
from pi_app.views.parts import Hint
from pi_app.views.words.players import badge_for, control_name

WhenSeated = Callable[[tuple[Seat, ...]], Flow]


class JoinFlow(Flow):
    """The screen on which players join a game.

    Six places, in the buzzers' order. With `guests`, a player can take one without its buzzer.
    """

    def __init__(self, roster: Roster, seated: WhenSeated, guests: bool = False) -> None:
        super().__init__()
        self._roster = roster
        self._seated = seated
        self._guests = guests
        self._places: dict[Control, Seat] = {}

    def page(self, now: float) -> Page:
        count = len(self._places)
        choices = [self.back()]
        if guests := [place for place, seat in self._places.items() if seat.buzzer is None]:
            choices.insert(0, Action("no-guest", _("One fewer"), partial(self._places.pop, guests[-1])))
        if self._guests and count < len(BUZZERS):
            choices.insert(0, Action("guest", _("Add a player with no buzzer"), self._add_guest))
        if count:
            label = ngettext("Go on alone", "Go on with {count} players", count).format(count=count)
            choices.insert(0, Action("go-on", label, self._go_on))
        text = (
            _("Press again for another animal. Hold your buzzer to leave.")
            if count
            else _("One to six can play, alone too.")
        )
        return Page(
            "join",
            _("Press your buzzer to join"),
            Seats(tuple(map(self._tile, BUZZERS)), text),
            choices,
            listen=self._listen,
            hints=(Hint(BUZZERS, _("Join")),),
            lamps=frozenset(BUZZERS),
        )

    def _tile(self, place: Control) -> Tile:
        seat = self._places.get(place)
        caption = _("No buzzer") if seat and seat.buzzer is None else control_name(place)
        return Tile(place, badge_for(seat, self._roster) if seat else None, caption)

    def _listen(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Tap | Hold):
            return
        buzzer = gesture.control
        seat = self._places.get(buzzer)
        if seat and isinstance(gesture, Hold):
            del self._places[buzzer]
        elif seat and seat.buzzer:
            self._places[buzzer] = replace(seat, animal=self._animal_after(seat.animal))
        else:
            self._places[buzzer] = Seat(seat.animal if seat else self._usual_animal(buzzer), buzzer)
            self.point_at(0)
        self.ask(Play(buzzer))

    def _add_guest(self) -> None:
        # From the far end, as a small table has the first buzzers.
        place = next(place for place in reversed(BUZZERS) if place not in self._places)
        self._places[place] = Seat(self._usual_animal(place), None)
        self.point_at(0)

    def _free_animals(self) -> list[Animal]:
        return [
            animal for animal in Animal if all(seat.animal is not animal for seat in self._places.values())
        ]

    def _usual_animal(self, buzzer: Control) -> Animal:
        free = self._free_animals()
        return next((animal for animal in free if self._roster.profile(animal).buzzer is buzzer), free[0])

    def _animal_after(self, animal: Animal) -> Animal:
        order = list(Animal)
        later = order[order.index(animal) :] + order
        return next((other for other in later if other in self._free_animals()), animal)

    def _go_on(self) -> None:
        seats = tuple(self._places[place] for place in BUZZERS if place in self._places)
        self._roster.remember_seats(seats)
        self.ask(Open(self._seated(seats)))


class ReseatFlow(Flow):
    """The screen before a saved game goes on.

    Asks each player of a saved game for their buzzer, as people seldom sit where they sat.
    """

    def __init__(self, roster: Roster, seats: tuple[Seat, ...], seated: WhenSeated) -> None:
        super().__init__()
        self._roster = roster
        self._before = seats
        self._seated = seated
        self._buzzers: dict[Animal, Control] = {}

    def page(self, now: float) -> Page:
        waiting = self._waiting()
        tiles = tuple(
            Tile(
                self._buzzers.get(
                    seat.animal, None if seat.buzzer in self._buzzers.values() else seat.buzzer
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
            [Action("same-seats", _("Same seats as before"), lambda: self._go_on(self._before)), self.back()],
            listen=self._listen,
            hints=(Hint(free, _("Take this seat")),),
            lamps=frozenset(free),
        )

    def _caption(self, seat: Seat) -> str:
        if seat.animal in self._buzzers:
            return control_name(self._buzzers[seat.animal])
        return _("was: {buzzer}").format(buzzer=control_name(seat.buzzer)) if seat.buzzer else ""

    def _waiting(self) -> Seat | None:
        return next((seat for seat in self._before if seat.buzzer and seat.animal not in self._buzzers), None)

    def _listen(self, gesture: Gesture) -> None:
        waiting = self._waiting()
        if waiting and isinstance(gesture, Tap | Hold) and gesture.control not in self._buzzers.values():
            self._buzzers[waiting.animal] = gesture.control
            self.ask(Play(gesture.control))
            if self._waiting() is None:
                self._go_on(tuple(Seat(seat.animal, self._buzzers.get(seat.animal)) for seat in self._before))

    def _go_on(self, seats: tuple[Seat, ...]) -> None:
        self.ask(Home(), Open(self._seated(seats)))
