"""The sets of touch cards: making, naming, choosing and deleting them."""

from pi_app.family.touch_sets import BOX_SET, LONGEST_TOUCH_NAME, TouchSets, new_key
from pi_app.language import _
from pi_app.phone.names import checked_name
from pi_app.phone.pages import Declined, Reply, page, typed
from pi_app.phone.section import Loan, Routes
from pi_app.phone.touch.opened import START, OpenedSet
from pi_app.questions.quiz_editing import digest_of
from pi_app.rules.texture import FEWEST_TOUCH_CARDS

_SET = f"{START}/<key>"


class TouchSetPages:
    """The handlers for the list of sets, and for one set."""

    def __init__(self, routes: Routes, loan: Loan) -> None:
        self._loan = loan
        routes.get(START)(self._overview)
        routes.post(START)(self._make)
        routes.get(_SET)(self._one)
        routes.post(f"{_SET}/name")(self._rename)
        routes.post(f"{_SET}/play")(self._choose)
        routes.get(f"{_SET}/delete")(self._ask_before_deleting)
        routes.post(f"{_SET}/delete")(self._delete)

    def _overview(self) -> Reply:
        sets = TouchSets(self._loan.store.documents)
        keys = (*(each.key for each in sets.sets), BOX_SET)
        return page(
            "touch_sets",
            _("Touch cards"),
            sets=[OpenedSet(self._loan, key, sets) for key in keys],
            new_id=new_key(),
            suggested="" if sets.sets else _("Our cards"),
        )

    def _make(self) -> Reply:
        sets, name = TouchSets(self._loan.store.documents), checked_name(typed("name"), LONGEST_TOUCH_NAME)
        # The same form with the same name is the same set, however often it is sent.
        key = digest_of((typed("id") or new_key(), name))
        _refuse_twin(sets, name, key)
        sets.make_set(name, key)
        return OpenedSet(self._loan, key, sets).saved(_("{name} is saved.").format(name=name))

    def _one(self, key: str) -> Reply:
        opened = OpenedSet(self._loan, key)
        cards = [opened.card(each) for each in opened.keys]
        return page(
            "touch_set",
            opened.name,
            back=START,
            opened=opened,
            cards=cards,
            too_few="" if opened.sets.is_playable(key) else _too_few(),
            untaught=any(card.is_own and not card.has_sticker for card in cards),
        )

    def _rename(self, key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, key)
        name = checked_name(typed("name"), LONGEST_TOUCH_NAME)
        _refuse_twin(opened.sets, name, key)
        opened.sets.rename_set(key, name)
        return opened.saved(_("{name} is saved.").format(name=name))

    def _choose(self, key: str) -> Reply:
        opened = OpenedSet(self._loan, key)
        if not opened.sets.is_playable(key):
            raise Declined(_too_few())
        opened.sets.choose(key)
        return opened.saved(_("New games are played with “{name}”.").format(name=opened.name))

    def _ask_before_deleting(self, key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, key)
        cards = (opened.card(each) for each in opened.keys if len(opened.sets.sets_with(each)) == 1)
        lost = ", ".join(card.name for card in cards if card.is_own)
        return page("touch_set_deletion", _("Delete this set?"), back=opened.path, opened=opened, lost=lost)

    def _delete(self, key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, key)
        opened.sets.delete_set(key)
        self._loan.store.media.sweep()
        return opened.saved(_("“{name}” is deleted.").format(name=opened.name), START)


def _too_few() -> str:
    return _("A set needs at least {count} cards to be played.").format(count=FEWEST_TOUCH_CARDS)


def _refuse_twin(sets: TouchSets, name: str, key: str) -> None:
    if any(each.name.casefold() == name.casefold() and each.key != key for each in sets.sets):
        raise Declined(_("There is a set of that name already."), field="name")
