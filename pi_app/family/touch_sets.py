"""A family's own touch cards, and the sets that they are played in. Class and field names are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from pi_app.language import current_language
from pi_app.rules.texture import BOX_KEYS, FEWEST_TOUCH_CARDS
from pi_app.storage.documents import Documents
from pi_app.storage.media_files import OWN
from pi_app.storage.own_media import OwnMedia

# In signs, for a card and for a set.
LONGEST_TOUCH_NAME = 20
PLAIN_PICTURE = "✋"
# The key of the box's ten, which is stored nowhere and can't be changed.
BOX_SET = "box"

_ALL, _CARD, _SET, _MEMBER, _CHOSEN = "touch-", "touch-card:", "touch-set:", "touch-member:", "touch-chosen"
T = TypeVar("T")


def new_key() -> str:
    return uuid4().hex


@dataclass(frozen=True, slots=True)
class OwnCard:
    """A touch card that the family has made. A `removed` one keeps its name and emoji, for saved games."""

    key: str
    name: str
    emoji: str = PLAIN_PICTURE
    # `own/HASH.ext`, which is shown in place of the emoji.
    photo: str = ""
    # The UID of its RFID sticker.
    sticker: str = ""
    # By language, for one that was made from an idea. Renaming it drops them.
    translations: Mapping[str, str] = field(default_factory=dict)
    removed: bool = False

    @property
    def shown_name(self) -> str:
        return self.translations.get(current_language()) or self.name


@dataclass(frozen=True, slots=True)
class TouchSet:
    """Touch cards that are played together. `TouchSets.keys_in` says which."""

    key: str
    name: str


@dataclass(frozen=True, slots=True)
class SetMember:
    """A card's place in a set. Each is a record of its own, so two processes can add cards at once."""

    set_key: str
    # An `OwnCard`'s key, or a `Texture`.
    card_key: str
    place: int


@dataclass(frozen=True, slots=True)
class ChosenSet:
    """The set that new games are played with."""

    key: str = BOX_SET


@dataclass(slots=True)
class StoredTouchSets:
    """All of it as the disk had it, after so many of the reader's own `changes`."""

    cards: dict[str, OwnCard]
    sets: dict[str, TouchSet]
    members: dict[tuple[str, str], SetMember]
    chosen: str
    stamp: int = field(compare=False)
    changes: int = field(compare=False)


class TouchSets:
    """The stored cards and sets. A card may be in several sets, and goes when it leaves its last.

    A phone's process makes one for each request. Each writes only the fields that it changes, and the table's
    learns of the other's by `read_again` and `take_up`. Changing what has been deleted does nothing.
    Without `media`, `photo_of` finds none.
    """

    def __init__(self, documents: Documents, media: OwnMedia | None = None) -> None:
        self._documents = documents
        self._media = media
        self._changes = 0
        self._now = self._read()

    @property
    def sets(self) -> list[TouchSet]:
        """The family's own, by name."""
        return sorted(self._now.sets.values(), key=lambda each: (each.name.casefold(), each.key))

    @property
    def cards(self) -> list[OwnCard]:
        """Those that are in a set, by name."""
        used = {card for set_key, card in self._now.members if set_key in self._now.sets}
        cards = (card for card in self._now.cards.values() if card.key in used and not card.removed)
        return sorted(cards, key=lambda card: (card.shown_name.casefold(), card.key))

    @property
    def chosen(self) -> str:
        """The key of the set for new games: the box's, while the one that was chosen can't be played."""
        return self._now.chosen if self.is_playable(self._now.chosen) else BOX_SET

    def find_set(self, key: str) -> TouchSet | None:
        return self._now.sets.get(key)

    def find_card(self, key: str) -> OwnCard | None:
        """Even one that has been `removed`."""
        return self._now.cards.get(key)

    def keys_in(self, set_key: str) -> tuple[str, ...]:
        """In the order in which they were added. A `Texture` stands for that card of the box."""
        if set_key == BOX_SET:
            return BOX_KEYS
        members = (each for each in self._now.members.values() if each.set_key == set_key)
        ordered = sorted(members, key=lambda each: (each.place, each.card_key))
        keys = tuple(each.card_key for each in ordered if self._exists(each.card_key))
        return keys if set_key in self._now.sets else ()

    def sets_with(self, card_key: str) -> list[TouchSet]:
        return [each for each in self.sets if (each.key, card_key) in self._now.members]

    def is_playable(self, set_key: str) -> bool:
        return len(self.keys_in(set_key)) >= FEWEST_TOUCH_CARDS

    def wearing(self, sticker: str) -> OwnCard | None:
        return next((card for card in self.cards if sticker and card.sticker == sticker), None)

    def photo_of(self, card: OwnCard) -> Path | None:
        """The file is read only when it is drawn, as a `PhotoTile`, so any number of photos fit in memory."""
        folder = self._media.folder if self._media else None
        return folder / card.photo.removeprefix(OWN) if folder and card.photo else None

    def choose(self, set_key: str) -> None:
        self._now.chosen = set_key
        self._put(_CHOSEN, ChosenSet(set_key))

    def make_set(self, name: str, key: str = "") -> TouchSet:
        made = TouchSet(key or new_key(), name)
        self._now.sets[made.key] = made
        self._put(_SET + made.key, made)
        return made

    def rename_set(self, key: str, name: str) -> None:
        if known := self.find_set(key):
            self._now.sets[key] = replace(known, name=name)
            self._put(_SET + key, self._now.sets[key], ["name"])

    def delete_set(self, key: str) -> None:
        # The set goes first, so that a power cut can't leave half of it.
        self._now.sets.pop(key, None)
        self._delete(_SET + key)
        for set_key, card_key in list(self._now.members):
            if set_key == key:
                self.take_out(key, card_key)

    def add_card(self, set_key: str, card: OwnCard) -> None:
        """Stores a new card, at the end of that set."""
        if set_key in self._now.sets:
            self._now.cards[card.key] = card
            self._put(_CARD + card.key, card)
            self.put_in(set_key, card.key)

    def put_in(self, set_key: str, card_key: str) -> None:
        """Adds a `Texture`, or a card of another set."""
        members = self._now.members
        if set_key in self._now.sets and self._exists(card_key) and (set_key, card_key) not in members:
            last = max((each.place for each in members.values() if each.set_key == set_key), default=0)
            members[set_key, card_key] = SetMember(set_key, str(card_key), last + 1)
            self._put(f"{_MEMBER}{set_key}:{card_key}", members[set_key, card_key])

    def take_out(self, set_key: str, card_key: str) -> None:
        """An own card that is in no other set is removed, and its sticker and photo are free."""
        self._now.members.pop((set_key, card_key), None)
        self._delete(f"{_MEMBER}{set_key}:{card_key}")
        if not self.sets_with(card_key):
            self._change(card_key, removed=True, photo="", sticker="")

    def rename_card(self, key: str, name: str) -> None:
        if (card := self.find_card(key)) and name != card.shown_name:
            self._change(key, name=name, translations={})

    def set_emoji(self, key: str, emoji: str) -> None:
        """It takes the place of a photo."""
        self._change(key, emoji=emoji, photo="")

    def set_photo(self, key: str, file: str) -> None:
        """No file takes the photo off."""
        self._change(key, photo=file)

    def set_sticker(self, key: str, sticker: str) -> None:
        """It leaves the own card that had it. No sticker takes it off."""
        for card in list(self._now.cards.values()):
            if sticker and card.sticker == sticker and card.key != key:
                self._change(card.key, sticker="")
        self._change(key, sticker=sticker)

    def read_again(self) -> StoredTouchSets | None:
        """None if nothing has changed on the disk. It reads files, and is for any thread."""
        return None if self._documents.stamp(_ALL) == self._now.stamp else self._read()

    def take_up(self, stored: StoredTouchSets) -> bool:
        """Whether anything is different now. A reading is dropped if a change here has overtaken it."""
        if stored.changes != self._changes:
            return False
        before, self._now = self._now, stored
        return before != stored

    def _exists(self, card_key: str) -> bool:
        card = self.find_card(card_key)
        return not card.removed if card else card_key in BOX_KEYS

    def _change(self, key: str, **changed: object) -> None:
        if (card := self.find_card(key)) and not card.removed:
            self._now.cards[key] = replace(card, **changed)  # type: ignore[arg-type]
            self._put(_CARD + key, self._now.cards[key], list(changed))

    def _put(self, key: str, value: object, only: list[str] | None = None) -> None:
        if only:
            self._documents.put_fields(key, value, only)
        else:
            self._documents.put(key, value)
        self._changes += 1

    def _delete(self, key: str) -> None:
        self._documents.delete(key)
        self._changes += 1

    def _read(self) -> StoredTouchSets:
        documents = self._documents
        changes, stamp, keys = self._changes, documents.stamp(_ALL), documents.keys(_ALL)

        def each(prefix: str, kind: type[T]) -> list[T]:
            return [value for key in keys if key.startswith(prefix) and (value := documents.get(key, kind))]

        cards = {card.key: card for card in each(_CARD, OwnCard)}
        return StoredTouchSets(
            cards,
            {found.key: found for found in each(_SET, TouchSet)},
            {(member.set_key, member.card_key): member for member in each(_MEMBER, SetMember)},
            next((chosen.key for chosen in each(_CHOSEN, ChosenSet)), BOX_SET),
            stamp,
            changes,
        )
