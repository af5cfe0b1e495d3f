"""Filling a set without typing: from the ideas, from the box, and from other sets."""

from bottle import abort

from pi_app.decks.touch_ideas import touch_ideas
from pi_app.family.touch_sets import BOX_SET, OwnCard, new_key
from pi_app.language import _
from pi_app.phone.pages import Reply, page
from pi_app.phone.section import Loan, Routes
from pi_app.phone.touch.opened import START, OpenedSet
from pi_app.views.words.touch_names import cards_of_ideas, names_of

_IDEAS, _KNOWN = f"{START}/<set_key>/ideas", f"{START}/<set_key>/known"


class AddingPages:
    """The handlers for the two lists whose entries have "Add this". Each leads back to its entry."""

    def __init__(self, routes: Routes, loan: Loan) -> None:
        self._loan = loan
        routes.get(_IDEAS)(self._ideas)
        routes.post(f"{_IDEAS}/<key>")(self._add_idea)
        routes.get(_KNOWN)(self._known)
        routes.post(f"{_KNOWN}/<key>")(self._add_known)

    def _ideas(self, set_key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, set_key)
        made = cards_of_ideas(opened.sets, set_key)
        ideas = [(idea, made.get(idea.key) in opened.keys) for idea in touch_ideas()]
        return page("touch_ideas", _("Ideas"), back=opened.path, opened=opened, ideas=ideas)

    def _add_idea(self, set_key: str, key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, set_key)
        idea = next((each for each in touch_ideas() if each.key == key), None) or abort(404)
        # If another set has it, the family has made that card already, and it has its sticker.
        if made := cards_of_ideas(opened.sets, set_key).get(key):
            return self._put_in(opened, made, f"ideas#{key}")
        opened.refuse_twin(idea.name, *idea.names.values())
        opened.sets.add_card(set_key, OwnCard(new_key(), idea.name, idea.emoji, translations=idea.names))
        return _added(opened, idea.name, f"ideas#{key}")

    def _known(self, set_key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, set_key)
        cards = [opened.card(key) for key in _known_keys(opened)]
        return page("touch_known", _("Cards from other sets"), back=opened.path, opened=opened, cards=cards)

    def _add_known(self, set_key: str, key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, set_key)
        return self._put_in(opened, key, f"known#card-{key}") if key in _known_keys(opened) else abort(404)

    def _put_in(self, opened: OpenedSet, key: str, place: str) -> Reply:
        name = opened.card(key).name
        if key not in opened.keys:
            opened.refuse_twin(name, *names_of(opened.sets, key))
            opened.sets.put_in(opened.key, key)
        return _added(opened, name, place)


def _known_keys(opened: OpenedSet) -> list[str]:
    return [*opened.sets.keys_in(BOX_SET), *(card.key for card in opened.sets.cards)]


def _added(opened: OpenedSet, name: str, place: str) -> Reply:
    news = _("{name} is in “{set}” now.").format(name=name, set=opened.name)
    return opened.saved(news, f"{opened.path}/{place}")
