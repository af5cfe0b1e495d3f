"""Choosing a set of touch cards, and the family's own sets: making, filling, renaming and deleting them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from pi_app.family.touch_sets import BOX_SET, LONGEST_TOUCH_NAME, TouchSet, TouchSets
from pi_app.flows.dialogs import Confirm
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.pause import Ask
from pi_app.flows.requests import Close, Open, Play, Request
from pi_app.flows.spelling import SpellingFlow
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.adding_cards import BorrowFlow, IdeasFlow, new_card_flow
from pi_app.games.braintopia.flows.own_card import SetCardsFlow
from pi_app.games.braintopia.flows.teaching import gone_page, teach_action
from pi_app.games.braintopia.touch_cards import TouchCards
from pi_app.language import N_, _, ngettext
from pi_app.lettering.runs import signs
from pi_app.views.general import ChoiceGrid, Menu, Message
from pi_app.views.parts import SmallPicture
from pi_app.views.sounds import Sound

_USUAL_NAMES = (
    ("ours", N_("Our cards"), "✋"),
    ("kitchen", N_("Kitchen"), "🥄"),
    ("garden", N_("Garden"), "🍁"),
    ("toys", N_("Toys"), "🎲"),
    ("clothes", N_("Clothes"), "🧦"),
    ("easy", N_("Easy ones"), "🐤"),
)


def set_action(context: BraintopiaContext, ask: Ask) -> Action:
    cards = context.cards
    return Action(
        "touch-set",
        _("Set of cards"),
        lambda: ask(Open(ChooseSetFlow(context))),
        "🗂️",
        cards.set_name(cards.sets.chosen),
        _("Which touch cards you play with: the box's ten, or a set of your own."),
    )


def own_sets_action(context: BraintopiaContext, ask: Ask) -> Action:
    return Action(
        "own-sets",
        _("Your own cards"),
        lambda: ask(Open(OwnSetsFlow(context))),
        "✂️",
        detail=_("Make touch cards from things around the house, and sort them into sets."),
    )


class ChooseSetFlow(Flow):
    """The list from which the set for new games is chosen. One that is too small opens, to be filled."""

    def __init__(self, context: BraintopiaContext) -> None:
        super().__init__()
        self._context = context

    def page(self, now: float) -> Page:
        context, sets = self._context, self._context.cards.sets
        keys = [BOX_SET, *(each.key for each in sets.sets)]
        choices = [_set_line(context.cards, key, partial(self._choose, key)) for key in keys]
        choices += [own_sets_action(context, self.ask), self.back()]
        return Page("touch-set-choice", _("Set of cards"), Menu(), choices, keys.index(sets.chosen))

    def _choose(self, key: str) -> None:
        if self._context.cards.sets.is_playable(key):
            self._context.cards.sets.choose(key)
            self.ask(Close())
        else:
            self.ask(Open(SetFlow(self._context, key)))


class OwnSetsFlow(Flow):
    """The list of the family's own sets."""

    def __init__(self, context: BraintopiaContext) -> None:
        super().__init__()
        self._context = context

    def page(self, now: float) -> Page:
        context = self._context
        choices = [
            _set_line(context.cards, each.key, partial(self._open, each.key))
            for each in context.cards.sets.sets
        ]
        new = Action(
            "new-set",
            _("New set"),
            lambda: self.ask(Open(SetNameFlow(self._make))),
            "✨",
            detail=_("Give it a name, then add two cards or more."),
        )
        return Page("own-touch-sets", _("Your own cards"), Menu(), [*choices, new, self.back()])

    def _open(self, key: str) -> None:
        self.ask(Open(SetFlow(self._context, key)))

    def _make(self, name: str) -> list[Request]:
        sets = self._context.cards.sets
        made = sets.make_set(_unused(name, sets))
        return [Open(SetFlow(self._context, made.key))]


class SetNameFlow(Flow):
    """The question of a set's name. A few are offered, as spelling takes many presses."""

    def __init__(self, named: Callable[[str], Sequence[Request] | None], name: str = "") -> None:
        super().__init__()
        self._named = named
        self._name = name

    def page(self, now: float) -> Page:
        spelling = partial(SpellingFlow, _("Name: {name}"), LONGEST_TOUCH_NAME, self._after, self._name)
        choices = [Action("spell", _("Spell a name"), lambda: self.ask(Open(spelling())), "🔤")]
        choices += [
            Action(key, _(name), partial(self._call, _(name)), emoji) for key, name, emoji in _USUAL_NAMES
        ]
        return Page("touch-set-name", _("What is the set called?"), ChoiceGrid(4), [*choices, self.back()])

    def _call(self, name: str) -> None:
        self.ask(*self._after(name))

    def _after(self, name: str) -> list[Request]:
        return [Close(), *(self._named(name) or ())]


class SetFlow(Flow):
    """The menu of one of the family's sets."""

    def __init__(self, context: BraintopiaContext, key: str) -> None:
        super().__init__()
        self._context = context
        self._sets = context.cards.sets
        self._set_key = key

    def page(self, now: float) -> Page:
        context, key = self._context, self._set_key
        if not (found := self._sets.find_set(key)):
            return gone_page("touch-set", _("Your own cards"), self.back())
        keys = self._sets.keys_in(key)
        ways_to_add = [
            self._opener(
                "ideas",
                _("Ideas from around the house"),
                "💡",
                _("Each says how to make it. Glue well, and stay with children under three."),
                partial(IdeasFlow, context, key),
            ),
            self._opener(
                "new-card",
                _("A card of your own"),
                "✏️",
                _("Spell its name, and pick its picture."),
                partial(new_card_flow, context, key),
            ),
            self._opener(
                "borrow",
                _("Cards from other sets"),
                "📦",
                _("A card can be in several sets, and so can the box's."),
                partial(BorrowFlow, context, key),
            ),
        ]
        cards = self._opener(
            "cards",
            _("Change a card"),
            "🔍",
            _("Its name, its picture or its sticker. Or take it out."),
            partial(SetCardsFlow, context, key),
        )
        choices = [
            *ways_to_add,
            *([teach_action(context, keys, self.ask), cards] if keys else ()),
            *([self._play_line()] if self._sets.is_playable(key) else ()),
            self._opener("rename", _("Rename"), "🔤", "", partial(SetNameFlow, self._rename, found.name)),
            self._opener("delete", _("Delete the set"), "🗑️", "", partial(self._deletion, found)),
            self.back(),
        ]
        return Page("touch-set", found.name, Menu(_size_words(self._sets, key)), choices)

    def _opener(self, key: str, label: str, emoji: str, detail: str, flow: Callable[[], Flow]) -> Action:
        return Action(key, label, lambda: self.ask(Open(flow())), emoji, detail=detail)

    def _play_line(self) -> Action:
        def choose() -> None:
            self._sets.choose(self._set_key)
            self.ask(Play(Sound.RIGHT))

        value = _("in play") if self._sets.chosen == self._set_key else ""
        detail = _("New games use it. A saved game keeps its cards.")
        return Action("play", _("Play with this set"), choose, "🚀", value, detail)

    def _rename(self, name: str) -> None:
        self._sets.rename_set(self._set_key, _unused(name, self._sets, but=self._set_key))

    def _deletion(self, found: TouchSet) -> Flow:
        def delete() -> list[Request]:
            self._sets.delete_set(found.key)
            return [Close()]

        text = _("Your own cards in it are forgotten, unless they are in another set too.")
        title = _("Delete the set {name}?").format(name=found.name)
        return Confirm("delete-touch-set", title, Message("🗑️", text), _("Delete the set"), delete)


def _set_line(cards: TouchCards, key: str, run: Callable[[], object]) -> Action:
    keys = cards.sets.keys_in(key)
    picture: SmallPicture = cards.card(keys[0]).emoji if keys else "🗂️"
    value = _("in play") if key == cards.sets.chosen else ""
    return Action(key, cards.set_name(key), run, picture, value, _size_words(cards.sets, key))


def _size_words(sets: TouchSets, key: str) -> str:
    if not sets.is_playable(key):
        return _("A set needs two cards or more.")
    size = len(sets.keys_in(key))
    return ngettext("{count} card", "{count} cards", size).format(count=size)


def _unused(name: str, sets: TouchSets, but: str = "") -> str:
    """With a number after it, if another set has that name."""
    taken = {each.name.casefold() for each in sets.sets if each.key != but}
    numbered = (
        "".join(signs(name)[: LONGEST_TOUCH_NAME - len(f" {number}")]) + f" {number}" for number in count(2)
    )
    return (
        next(each for each in numbered if each.casefold() not in taken) if name.casefold() in taken else name
    )
