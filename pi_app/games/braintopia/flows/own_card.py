"""Changing a touch card of a family's set: its name, its picture and its sticker, or taking it out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pi_app.decks.textures import TextureLabel
from pi_app.decks.touch_pictures import PictureTheme, picture_themes
from pi_app.family.touch_sets import LONGEST_TOUCH_NAME, OwnCard
from pi_app.flows.dialogs import Confirm, Tell
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Open, Play, Request
from pi_app.flows.spelling import SpellingFlow
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.teaching import CheckFlow, TeachFlow, gone_page
from pi_app.language import _, in_language
from pi_app.views.general import ChoiceGrid, Menu, Message
from pi_app.views.sounds import Sound
from pi_app.views.words.touch_names import taken_name

Answered = Callable[[str], Sequence[Request] | None]


def name_taken(name: str) -> list[Request]:
    text = _("Two cards of one name could not be told apart in a game.")
    title = _("The set has a card called {name}").format(name=name)
    return [Play(Sound.EARLY), Open(Tell("touch-name-taken", title, Message("🔤", text)))]


def card_spelling(is_taken: Callable[[str], bool], named: Answered, name: str = "") -> Flow:
    """A name that is taken comes back, so that it need not be spelt again."""

    def spelled(name: str) -> Sequence[Request] | None:
        return (
            [Open(card_spelling(is_taken, named, name)), *name_taken(name)] if is_taken(name) else named(name)
        )

    return SpellingFlow(_("Name: {name}"), LONGEST_TOUCH_NAME, spelled, name)


class SetCardsFlow(CheckFlow):
    """The cards of a set, from which one is chosen to be changed."""

    def invitation(self) -> str:
        return _("Choose a card, or lay it on the reader to find it.")

    def flow_for(self, key: str) -> Flow:
        return CardFlow(self._context, self._set_key, key)


class CardFlow(Flow):
    """The menu of one card in a set. One of the box's keeps its name and picture."""

    def __init__(self, context: BraintopiaContext, set_key: str, key: str) -> None:
        super().__init__()
        self._context = context
        self._sets = context.cards.sets
        self._set_key = set_key
        self._card_key = key

    def page(self, now: float) -> Page:
        context, key = self._context, self._card_key
        card, own = context.cards.card(key), self._sets.find_card(key)
        if key not in self._sets.keys_in(self._set_key):
            return gone_page("touch-card", card.name, self.back())
        is_taught = context.cards.has_sticker(key)
        choices = [
            Action(
                "sticker",
                _("Teach another sticker") if is_taught else _("Teach its sticker"),
                lambda: self.ask(Open(TeachFlow(context, [key]))),
                "🏷️",
                detail=_("Without a sticker, you judge this card yourselves."),
            ),
            *(self._own_lines(own) if own else ()),
            Action("remove", _("Take it out of the set"), self._ask_to_remove, "🗑️"),
            self.back(),
        ]
        return Page("touch-card", card.name, Menu(), choices)

    def _own_lines(self, own: OwnCard) -> list[Action]:
        cards, key = self._context.cards, own.key

        def is_taken(name: str) -> bool:
            return any(taken_name(self._sets, each.key, [name], key) for each in self._sets.sets_with(key))

        spelling = partial(card_spelling, is_taken, partial(self._sets.rename_card, key), own.shown_name)
        pictures = partial(CardPictureFlow, own.shown_name, partial(self._sets.set_emoji, key))
        detail = (
            _("Another picture takes the place of its photo.")
            if own.photo
            else _("A phone can give it a photo.")
        )
        return [
            Action("rename", _("Rename"), lambda: self.ask(Open(spelling())), "🔤"),
            Action(
                "picture",
                _("Picture"),
                lambda: self.ask(Open(pictures())),
                cards.card(key).emoji,
                detail=detail,
            ),
        ]

    def _ask_to_remove(self) -> None:
        def remove() -> list[Request]:
            self._sets.take_out(self._set_key, self._card_key)
            return [Close()]

        card = self._context.cards.card(self._card_key)
        for_good = self._sets.find_card(self._card_key) and len(self._sets.sets_with(self._card_key)) == 1
        text = (
            _("It is in no other set, so the table forgets it.")
            if for_good
            else _("It stays in its other sets.")
        )
        title = _("Take out {name}?").format(name=card.name)
        self.ask(
            Open(Confirm("remove-touch-card", title, Message(card.emoji, text), _("Take it out"), remove))
        )


class CardPictureFlow(Flow):
    """The choice of a card's picture: first a theme. One that has the card's name is offered at once."""

    def __init__(self, name: str, picked: Answered) -> None:
        super().__init__()
        self._name = name
        self._picked = picked
        self._theme: PictureTheme | None = None

    def back(self) -> Action:
        back = super().back()
        return replace(back, run=partial(self._open, None)) if self._theme else back

    def page(self, now: float) -> Page:
        if self._theme:
            choices = list(map(self._picture, self._theme.pictures))
            body = ChoiceGrid(max(7, len(choices) // 4 + 1), labelled=False)
        else:
            every = (each for theme in picture_themes() for each in theme.pictures)
            fitting = [
                each for each in every if self._name.casefold() in map(str.casefold, each.names.values())
            ]
            choices, body = list(map(self._picture, fitting[:1])), ChoiceGrid(4)
            choices += [
                Action(
                    theme.key, in_language(theme.names), partial(self._open, theme), theme.pictures[0].emoji
                )
                for theme in picture_themes()
            ]
        title = _("A picture for {name}").format(name=self._name)
        return Page(
            "touch-picture", title, body, [*choices, self.back()], turn=self._theme and self._theme.key
        )

    def _picture(self, picture: TextureLabel) -> Action:
        name = in_language(picture.names)
        return Action(
            picture.emoji, name[:1].upper() + name[1:], partial(self._pick, picture.emoji), picture.emoji
        )

    def _open(self, theme: PictureTheme | None) -> None:
        self._theme = theme

    def _pick(self, emoji: str) -> None:
        self.ask(Close(), *(self._picked(emoji) or ()))
