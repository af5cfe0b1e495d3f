"""Teaching the reader which sticker is on which touch card, and checking it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pi_app.flows.dialogs import numbered
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Open, Play, Request
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.card_picker import in_shown_order
from pi_app.games.braintopia.lines import touch
from pi_app.games.braintopia.views import Textures
from pi_app.games.braintopia.words import scanned_words
from pi_app.input.events import Scan
from pi_app.input.gestures import Gesture
from pi_app.language import _
from pi_app.views.general import Message
from pi_app.views.sounds import Sound
from pi_app.views.speech import Line
from pi_app.views.words.people import owned_words


def gone_page(name: str, title: str, way_out: Action) -> Page:
    """In place of a page whose card or set has been deleted meanwhile, perhaps by a phone."""
    return Page(name, title, Message("🗑️", _("This has just been deleted.")), [way_out], turn="gone")


def teach_action(context: BraintopiaContext, keys: Sequence[str], ask: Callable[[Request], None]) -> Action:
    """In a set of the family's own, which grows a card at a time, the new cards are asked for alone."""
    cards = context.cards
    new = [key for key in keys if not cards.has_sticker(key)]
    only_new = 0 < len(new) < len(keys) and any(map(cards.sets.find_card, keys))
    return Action(
        "teach",
        _("Teach the new cards") if only_new else _("Teach all the cards"),
        lambda: ask(Open(TeachFlow(context, new if only_new else keys))),
        "🎓",
        _("{count} of {total}").format(count=len(keys) - len(new), total=len(keys)),
        _("Lay each card on the reader in turn. You can skip any that you don't have."),
    )


class TeachFlow(Flow):
    """The screen on which cards are laid on the reader in turn, to be learnt."""

    def __init__(self, context: BraintopiaContext, keys: Sequence[str]) -> None:
        super().__init__()
        self._cards = context.cards
        self._roster = context.household.roster
        self._waiting = list(keys)
        self._total = len(keys)
        # A sticker that belongs to another card moves only once the table has agreed.
        self._contested: str | None = None

    def page(self, now: float) -> Page:
        key = self._waiting[0]
        card = self._cards.card(key)
        title = _("Teach the card: {texture}").format(texture=card.name)
        if self._total > 1:
            title = numbered(title, self._total - len(self._waiting) + 1, self._total)
        choices = [Action("skip", _("Skip this card"), self._next), self.back()]
        if self._cards.is_removed(key):
            return gone_page("teach", title, choices[0])
        owner = self._cards.key_of(self._contested) if self._contested else None
        text = _("Lay this card on the reader.")
        says = None
        if wearer := self._contested and self._roster.wearing(self._contested):
            text = owned_words(wearer)
        elif self._contested and owner:
            text = _(
                "That card is known as {texture}. Lay another on the reader, or use it here instead."
            ).format(texture=self._cards.name(owner))
            says = [Line(title), touch.taken()]
            choices.insert(1, Action("move", _("Use it here"), partial(self._teach, self._contested)))
        return Page(
            "teach", title, Message(card.emoji, text), choices, listen=self._listen, says=says, turn=key
        )

    def _listen(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Scan):
            return
        is_free = self._cards.key_of(gesture.uid) in (None, self._waiting[0])
        if is_free and not self._roster.wearing(gesture.uid):
            self._teach(gesture.uid)
        else:
            self._contested = gesture.uid
            self.ask(Play(Sound.EARLY))

    def _teach(self, uid: str) -> None:
        self._cards.teach(uid, self._waiting[0])
        self.ask(Play(Sound.RIGHT))
        self._next()

    def _next(self) -> None:
        self._contested = None
        if len(self._waiting) == 1:
            self.ask(Close())
        else:
            del self._waiting[0]


class CheckFlow(Flow):
    """The cards of a set, among which the table shows what it takes a card for."""

    def __init__(self, context: BraintopiaContext, set_key: str) -> None:
        super().__init__()
        self._context = context
        self._cards = context.cards
        self._set_key = set_key
        self._scanned: str | None = None

    @property
    def _keys(self) -> list[str]:
        return in_shown_order(self._cards, self._cards.sets.keys_in(self._set_key))

    def invitation(self) -> str:
        return _("Lay a card on the reader, or choose one to teach it.")

    def flow_for(self, key: str) -> Flow:
        return TeachFlow(self._context, [key])

    def page(self, now: float) -> Page:
        cards, keys, text = self._cards, self._keys, self.invitation()
        if not keys:
            return gone_page("check-cards", _("Your own cards"), self.back())
        found = cards.key_of(self._scanned) if self._scanned else None
        if self._scanned:
            text = scanned_words(cards.name(found) if found else None, found in keys)
        shown = (
            replace(
                cards.card(key),
                caption="" if cards.has_sticker(key) else _("not taught"),
                marked=key == found,
            )
            for key in keys
        )
        return Page(
            "check-cards",
            cards.set_name(self._set_key),
            Textures(tuple(shown), text, choosable=True),
            [*(Action(key, cards.name(key), partial(self._open, key)) for key in keys), self.back()],
            says=touch.scanned(found is not None, found in keys) if self._scanned else [Line(text)],
            listen=self._listen,
        )

    def _open(self, key: str) -> None:
        self.ask(Open(self.flow_for(key)))

    def _listen(self, gesture: Gesture) -> None:
        if isinstance(gesture, Scan):
            self._scanned = gesture.uid
            # The cursor turns the page.
            if (key := self._cards.key_of(gesture.uid)) in self._keys:
                self.point_at(self._keys.index(key))
            self.ask(Play(Sound.CHOOSE))
