"""The three ways to add a touch card to a set: from an idea, by name and picture, or from another set."""

from dataclasses import replace
from functools import partial

from pi_app.decks.touch_ideas import TouchIdea, touch_ideas
from pi_app.family.touch_sets import BOX_SET, OwnCard, new_key
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open, Play, Request
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.own_card import CardFlow, CardPictureFlow, card_spelling, name_taken
from pi_app.games.braintopia.flows.teaching import TeachFlow, gone_page
from pi_app.games.braintopia.views import Textures
from pi_app.language import _
from pi_app.views.general import Menu
from pi_app.views.sounds import Sound
from pi_app.views.speech import Line
from pi_app.views.words.touch_names import cards_of_ideas, names_of, taken_name


def new_card_flow(context: BraintopiaContext, set_key: str) -> Flow:
    """The name, the picture, and then the sticker if there is a reader."""

    def pictured(name: str, emoji: str) -> list[Request]:
        card = OwnCard(new_key(), name, emoji)
        context.cards.sets.add_card(set_key, card)
        return [Play(Sound.RIGHT), *([Open(TeachFlow(context, [card.key]))] if context.has_reader() else [])]

    def named(name: str) -> list[Request]:
        return [Open(CardPictureFlow(name, partial(pictured, name)))]

    return card_spelling(lambda name: bool(taken_name(context.cards.sets, set_key, [name])), named)


class IdeasFlow(Flow):
    """The ideas from around the house. One press makes the card, and the list stays for the next."""

    def __init__(self, context: BraintopiaContext, set_key: str) -> None:
        super().__init__()
        self._context = context
        self._sets = context.cards.sets
        self._set_key = set_key

    def page(self, now: float) -> Page:
        if not self._sets.find_set(self._set_key):
            return gone_page("touch-ideas", _("Your own cards"), self.back())
        keys, made = self._sets.keys_in(self._set_key), cards_of_ideas(self._sets, self._set_key)
        choices = [
            Action(
                idea.key,
                idea.name,
                partial(self._take, idea),
                idea.emoji,
                _("in the set") if made.get(idea.key) in keys else "",
                idea.how,
            )
            for idea in touch_ideas()
        ]
        return Page("touch-ideas", _("Ideas from around the house"), Menu(), [*choices, self.back()])

    def _take(self, idea: TouchIdea) -> None:
        key = cards_of_ideas(self._sets, self._set_key).get(idea.key)
        if key and key in self._sets.keys_in(self._set_key):
            self.ask(Open(CardFlow(self._context, self._set_key, key)))
        elif twin := taken_name(self._sets, self._set_key, [idea.name, *idea.names.values()]):
            self.ask(*name_taken(twin))
        else:
            if key:
                self._sets.put_in(self._set_key, key)
            else:
                card = OwnCard(new_key(), idea.name, idea.emoji, translations=dict(idea.names))
                self._sets.add_card(self._set_key, card)
            self.ask(Play(Sound.RIGHT))


class BorrowFlow(Flow):
    """The box's cards and those of the other sets, to be ticked into a set or out of it."""

    def __init__(self, context: BraintopiaContext, set_key: str) -> None:
        super().__init__()
        self._cards = context.cards
        self._set_key = set_key

    def page(self, now: float) -> Page:
        cards, sets = self._cards, self._cards.sets
        if not sets.find_set(self._set_key):
            return gone_page("borrow-touch-cards", _("Your own cards"), self.back())
        elsewhere = {key for each in sets.sets if each.key != self._set_key for key in sets.keys_in(each.key)}
        keys = [*sets.keys_in(BOX_SET), *(card.key for card in sets.cards if card.key in elsewhere)]
        inside, text = sets.keys_in(self._set_key), _("Choose a card to put it in, or to take it out again.")
        choices = [
            Action(key, cards.name(key), partial(self._toggle, key), value=_("in the set") * (key in inside))
            for key in keys
        ]
        return Page(
            "borrow-touch-cards",
            _("Cards from other sets"),
            Textures(
                tuple(replace(cards.card(key), marked=key in inside) for key in keys), text, choosable=True
            ),
            [*choices, self.back()],
            says=[Line(text)],
        )

    def _toggle(self, key: str) -> None:
        sets, name = self._cards.sets, self._cards.name(key)
        if key in sets.keys_in(self._set_key):
            sets.take_out(self._set_key, key)
        elif twin := taken_name(sets, self._set_key, [name, *names_of(sets, key)]):
            self.ask(*name_taken(twin))
        else:
            sets.put_in(self._set_key, key)
            self.ask(Play(Sound.RIGHT))
