"""People from a phone: their names, ages, question languages and photos."""

from dataclasses import dataclass, replace

from bottle import abort

from pi_app.config.settings import LONGEST_NAME
from pi_app.family.people import Age, Person
from pi_app.family.roster import Roster
from pi_app.input.controls import BUZZERS
from pi_app.language import N_, _
from pi_app.phone.changes import Change
from pi_app.phone.media import MEDIA_MEGABYTES
from pi_app.phone.names import checked_name
from pi_app.phone.pages import Declined, Reply, done, emoji_url, media_url, page, typed
from pi_app.phone.section import Loan, PhoneSection, Routes
from pi_app.questions.audience import language_choices
from pi_app.questions.converter.process import PORTRAIT
from pi_app.questions.quiz_editing import digest_of
from pi_app.storage.media_files import OWN
from pi_app.views.words.people import age_name, badge_of, question_language_name

_LIST = "/people"


@dataclass(frozen=True, slots=True)
class PersonCard:
    """A person as the page shows them. `picture` is the address of their photo, or else of their portrait."""

    path: str
    name: str
    about: str
    picture: str
    has_photo: bool


class PeoplePages:
    """The handlers. Each reads the people afresh, as the table may have changed them."""

    def __init__(self, routes: Routes, loan: Loan) -> None:
        self._loan = loan
        routes.get(_LIST)(self._everybody)
        routes.get(f"{_LIST}/new")(self._blank_form)
        routes.post(f"{_LIST}/new", megabytes=MEDIA_MEGABYTES)(self._add)
        routes.get(f"{_LIST}/<key>")(self._form)
        routes.post(f"{_LIST}/<key>", megabytes=MEDIA_MEGABYTES)(self._change)
        routes.post(f"{_LIST}/<key>/no-photo")(self._take_photo_off)
        routes.get(f"{_LIST}/<key>/remove")(self._ask_before_removing)
        routes.post(f"{_LIST}/<key>/remove")(self._remove)

    def _everybody(self) -> Reply:
        roster = self._roster()
        return page("people", _("People"), cards=[self._card(roster, each) for each in roster.people])

    def _blank_form(self) -> Reply:
        return _form_page(_("New person"), f"{_LIST}/new", self._roster().new_guest(BUZZERS[0]), None)

    def _form(self, key: str) -> Reply:
        roster, person = self._find(key)
        card = self._card(roster, person)
        return _form_page(card.name, card.path, person, card)

    def _add(self) -> Reply:
        if not typed("name"):
            raise Declined(_("Type a name."), field="name")
        _newcomer(self._roster())
        with self._loan.media.taken(photo=PORTRAIT) as files:
            roster = self._roster()
            person = _newcomer(roster)
            roster.remember(person)
            if files["photo"]:
                roster.set_photo(person, files["photo"])
        return self._saved(_LIST, _("{name} is saved."), person)

    def _change(self, key: str) -> Reply:
        _as_typed(self._find(key)[1])
        with self._loan.media.taken(photo=PORTRAIT) as files:
            # Read again, as a photo takes a while.
            roster, person = self._find(key)
            person = roster.change(person, _as_typed(person))
            if files["photo"]:
                roster.set_photo(person, files["photo"])
        return self._saved(_LIST, _("{name} is saved."), person)

    def _take_photo_off(self, key: str) -> Reply:
        roster, person = self._find(key)
        roster.set_photo(person, "")
        self._loan.store.media.sweep()
        return self._saved(f"{_LIST}/{key}", _("{name} has no photo now."), person)

    def _ask_before_removing(self, key: str) -> Reply:
        card = self._card(*self._find(key))
        return page("person_removal", _("Remove this person?"), back=card.path, card=card)

    def _remove(self, key: str) -> Reply:
        roster, person = self._find(key)
        roster.remove(person)
        self._loan.store.media.sweep()
        return self._saved(_LIST, _("{name} has been removed."), person)

    def _roster(self) -> Roster:
        return Roster(self._loan.store.documents)

    def _find(self, key: str) -> tuple[Roster, Person]:
        roster = self._roster()
        return roster, roster.find(key) or abort(404)

    def _card(self, roster: Roster, person: Person) -> PersonCard:
        badge, file = badge_of(person), roster.photo_file(person)
        is_there = file and self._loan.store.media.intact_file(file.removeprefix(OWN))
        about = (
            person.age and age_name(person.age),
            person.language and question_language_name(person.language),
        )
        picture = media_url(file) if is_there else emoji_url(badge.emoji)
        return PersonCard(
            f"{_LIST}/{person.id}", badge.name, " · ".join(filter(None, about)), picture, bool(file)
        )

    def _saved(self, path: str, news: str, person: Person) -> Reply:
        self._loan.confirm(Change.PEOPLE)
        return done(path, news.format(name=badge_of(person).name))


def _form_page(title: str, action: str, person: Person, card: PersonCard | None) -> Reply:
    ages = {age.value: age_name(age) for age in Age}
    return page(
        "person",
        title,
        back=_LIST,
        action=action,
        card=card,
        person_id=person.id,
        now={"name": person.name, "age": person.age or "", "language": person.language},
        ages=ages if person.age else {"": age_name(None)} | ages,
        languages={code: question_language_name(code) for code in language_choices()},
        longest=LONGEST_NAME,
        megabytes=MEDIA_MEGABYTES,
    )


def _newcomer(roster: Roster) -> Person:
    """The same form with the same name is the same person, however often it is sent."""
    new = _as_typed(replace(roster.new_guest(BUZZERS[0]), guest=False))
    again = replace(new, id=digest_of((typed("id") or new.id, new.name)))
    if known := roster.find(again.id):
        return _as_typed(known)
    return new if roster.was_removed(again) else again


def _as_typed(person: Person) -> Person:
    """With those fields that differ from what the form began with. The table may have changed the others."""
    if (name := typed("name")) != typed("was-name"):
        person = replace(person, name=checked_name(name, LONGEST_NAME))
    if (age := typed("age")) != typed("was-age") and age:
        if age not in list(Age):
            raise Declined(_("Choose one from the list."), field="age")
        person = person.aged(Age(age))
    if (language := typed("language")) != typed("was-language"):
        if language not in language_choices():
            raise Declined(_("Choose one from the list."), field="language")
        person = replace(person, language=language)
    return person


def _add_routes(routes: Routes, loan: Loan) -> None:
    PeoplePages(routes, loan)


PEOPLE = PhoneSection(_LIST, "👪", N_("People"), N_("Type names, and give everybody a photo"), _add_routes)
