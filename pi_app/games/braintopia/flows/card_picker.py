"""Picking one touch card of any number, in few presses."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pi_app.flows.page import Action
from pi_app.games.braintopia.touch_cards import TouchCards
from pi_app.games.braintopia.views import CARDS_AT_ONCE, CardPile, CardPiles
from pi_app.language import _
from pi_app.lettering.runs import signs
from pi_app.views.parts import Clock
from pi_app.views.speech import Line

USUAL_PILE = 8
# A pile is labelled as a page of a dictionary is.
GUIDE_LETTERS, MOST_GUIDE_LETTERS = 2, 4


def in_shown_order(cards: TouchCards, keys: Sequence[str]) -> list[str]:
    """A set that does not fit one screen goes by name, so that a reader knows where to look."""
    if len(keys) <= CARDS_AT_ONCE:
        return list(keys)
    return sorted(keys, key=lambda key: (_filed_as(cards.name(key)), key))


def piles_of(keys: Sequence[str]) -> list[Sequence[str]]:
    """At most ten, of nearly one size. Ten cards or fewer are each a pile."""
    count = len(keys) if len(keys) <= CARDS_AT_ONCE else min(CARDS_AT_ONCE, ceil(len(keys) / USUAL_PILE))
    return [keys[len(keys) * pile // count : len(keys) * (pile + 1) // count] for pile in range(count)]


class CardPicker:
    """The choices for naming a touch card: first its pile if there are many, and then the card.

    It offers the whole set and is never told the scanned card, so it can give nothing away.
    """

    def __init__(self, cards: TouchCards, keys: Sequence[str]) -> None:
        self._cards = cards
        self._opened: list[Sequence[str]] = [in_shown_order(cards, keys)]
        self.is_large = len(keys) > CARDS_AT_ONCE
        # The box's short names fit between the players' panels.
        self.needs_the_stage = self.is_large or any(map(cards.sets.find_card, keys))
        self.has_opened = False

    @property
    def depth(self) -> int:
        """How many piles have been opened."""
        return len(self._opened) - 1

    @property
    def shows_piles(self) -> bool:
        return len(self._opened[-1]) > CARDS_AT_ONCE

    def choices(self, pick: Callable[[str], object]) -> list[Action]:
        choices = [self._choice(pile, pick) for pile in piles_of(self._opened[-1])]
        return [*choices, Action("back", _("Back"), self._opened.pop, "↩️")] if self.depth else choices

    def body(self, clock: Clock | None) -> CardPiles:
        piles = (CardPile(tuple(map(self._cards.card, pile))) for pile in piles_of(self._opened[-1]))
        return CardPiles(tuple(piles), clock)

    def _open(self, pile: Sequence[str]) -> None:
        self._opened.append(pile)
        self.has_opened = True

    def _choice(self, pile: Sequence[str], pick: Callable[[str], object]) -> Action:
        first, last = self._cards.card(pile[0]), self._cards.card(pile[-1])
        if len(pile) == 1:
            return Action(pile[0], first.name, partial(pick, pile[0]), first.emoji, guarded=True)
        letters = dict.fromkeys((self._guide(pile[0], -1), self._guide(pile[-1], 1)))
        spoken = _("From {first} to {last}").format(first=first.name, last=last.name)
        return Action(f"pile-{pile[0]}", " – ".join(letters), partial(self._open, pile), says=[Line(spoken)])

    def _guide(self, key: str, towards: int) -> str:
        """Enough letters to tell the card from its neighbour in the pile before or after."""
        keys, name = self._opened[-1], signs(self._cards.name(key))
        place, count = keys.index(key) + towards, GUIDE_LETTERS
        neighbour = _filed_as(self._cards.name(keys[place])) if 0 <= place < len(keys) else ""
        while count < MOST_GUIDE_LETTERS and neighbour.startswith(_filed_as("".join(name[:count]))):
            count += 1
        return "".join(name[:count]).strip()


def _filed_as(name: str) -> str:
    """Ä goes with A."""
    return "".join(
        each for each in unicodedata.normalize("NFD", name.casefold()) if not "\u0300" <= each < "\u0370"
    )
