"""Everyone whom the table knows, and who sits where."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from uuid import uuid4

from pi_app.family.people import Person, PlayerColour, Portrait, Seat
from pi_app.family.remembered import Remembered
from pi_app.input.controls import BUZZERS, Control
from pi_app.storage.documents import Documents

_KEY_PREFIX = "person:"


@dataclass(frozen=True, slots=True)
class LastGroup:
    """Those who last sat down together."""

    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class RemovedPeople:
    """The ids that must never be a person's again, as old results still name them."""

    ids: tuple[str, ...] = ()


class Roster:
    """The stored people, this evening's guests, and the group that is seated."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        stored = (documents.get(key, Person) for key in documents.keys(_KEY_PREFIX))
        self._known = {person.id: person for person in stored if person}
        self._last = Remembered(documents, "last-group", LastGroup())
        self._removed = Remembered(documents, "removed-people", RemovedPeople())
        self._is_seated = False

    @property
    def people(self) -> list[Person]:
        """By name, and without the guests."""
        people = (person for person in self._known.values() if not person.guest)
        return sorted(people, key=lambda person: (person.name or person.portrait).casefold())

    @property
    def last_group(self) -> tuple[Seat, ...]:
        return tuple(map(self.current_seat, self._last.value.seats))

    @property
    def seated(self) -> tuple[Seat, ...]:
        """The last group, if it has sat down since the table was switched on."""
        return self.last_group if self._is_seated else ()

    def find(self, person_id: str) -> Person | None:
        return self._known.get(person_id)

    def current(self, person: Person) -> Person:
        """With all that has been changed since. Somebody who has been removed is a guest."""
        return self._known.get(person.id) or (person if person.guest else replace(person, guest=True))

    def current_seat(self, seat: Seat) -> Seat:
        return Seat(self.current(seat.person), seat.buzzer)

    def people_in(self, seats: tuple[Seat, ...]) -> list[Person]:
        return [self.current(seat.person) for seat in seats]

    def was_removed(self, person: Person) -> bool:
        return person.id in self._removed.value.ids

    def wearing(self, sticker: str) -> Person | None:
        return next((person for person in self.people if person.sticker == sticker), None)

    def remember(self, person: Person) -> None:
        """A guest is remembered only for as long as their group is."""
        self._known[person.id] = person
        if not person.guest:
            self._documents.put(_KEY_PREFIX + person.id, person)
        elif self.last_group != self._last.value.seats:
            self._last.change(seats=self.last_group)

    def remove(self, person: Person) -> None:
        self._removed.change(ids=(*self._removed.value.ids, person.id))
        del self._known[person.id]
        self._documents.delete(_KEY_PREFIX + person.id)
        self._last.change(seats=tuple(seat for seat in self.last_group if seat.person.id != person.id))

    def seat(self, seats: tuple[Seat, ...]) -> None:
        """Each of these buzzers will offer the same person first. A guest takes nobody's usual place."""
        seats = tuple(map(self.current_seat, seats))
        taken = {seat.person.id: seat.buzzer for seat in seats if seat.buzzer and not seat.person.guest}
        for person in self.people:
            kept = None if person.buzzer in taken.values() else person.buzzer
            if (buzzer := taken.get(person.id, kept)) is not person.buzzer:
                self.remember(replace(person, buzzer=buzzer))
        self._is_seated = True
        if (seats := tuple(map(self.current_seat, seats))) != self._last.value.seats:
            self._last.change(seats=seats)

    def new_guest(self, place: Control, beside: Collection[Person] = ()) -> Person:
        """One who looks like nobody else, as far as that goes. Each place has its usual look."""
        everyone, first = [*beside, *self.people], BUZZERS.index(place)
        portraits, colours = list(Portrait), list(PlayerColour)
        portrait = min(
            [portraits[first], *portraits],
            key=lambda each: [sum(other.portrait is each for other in group) for group in (beside, everyone)],
        )
        colour = min(
            [colours[first], *colours],
            key=lambda each: [sum(other.colour is each for other in group) for group in (beside, everyone)],
        )
        return Person(uuid4().hex, portrait, colour, guest=True)
