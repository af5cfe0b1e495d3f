"""A set of touch cards, as one request finds it."""

from dataclasses import dataclass

from bottle import abort

from pi_app.decks.textures import texture_cards
from pi_app.family.touch_sets import BOX_SET, TouchSets
from pi_app.language import _, in_language
from pi_app.phone.changes import Change
from pi_app.phone.pages import Declined, Reply, done, emoji_url, media_url
from pi_app.phone.section import Loan
from pi_app.rules.texture import Texture
from pi_app.storage.media_files import OWN
from pi_app.views.words.touch_names import taken_name

START = "/touch"


@dataclass(frozen=True, slots=True)
class ListedCard:
    """A touch card as the page shows it. `picture` is the address of its photo, or else of its emoji."""

    key: str
    name: str
    picture: str
    is_own: bool = False
    has_photo: bool = False
    has_sticker: bool = False


class OpenedSet:
    """One set, read afresh, as the table may have changed it. Answers 404 if it is gone."""

    def __init__(self, loan: Loan, key: str, sets: TouchSets | None = None) -> None:
        self._loan = loan
        self.sets = sets or TouchSets(loan.store.documents)
        self.key, self.path = key, f"{START}/{key}"
        self.is_own = key != BOX_SET
        self.name: str = (self.sets.find_set(key) or abort(404)).name if self.is_own else _("The box's ten")
        self.keys = self.sets.keys_in(key)

    @classmethod
    def to_change(cls, loan: Loan, key: str) -> "OpenedSet":
        return cls(loan, key) if key != BOX_SET else abort(404)

    @property
    def is_in_play(self) -> bool:
        return self.sets.chosen == self.key

    def card(self, key: str) -> ListedCard:
        if own := self.sets.find_card(key):
            is_there = own.photo and self._loan.store.media.intact_file(own.photo.removeprefix(OWN))
            picture = media_url(own.photo) if is_there else emoji_url(own.emoji)
            return ListedCard(key, own.shown_name, picture, True, bool(own.photo), bool(own.sticker))
        label = texture_cards()[Texture(key)]
        return ListedCard(key, in_language(label.names), emoji_url(label.emoji))

    def refuse_twin(self, *names: str, but: str = "") -> None:
        """Nobody could tell two cards of one name apart when naming what they felt."""
        if twin := taken_name(self.sets, self.key, names, but):
            words = _("“{set}” has a card called “{name}” already.")
            raise Declined(words.format(set=self.name, name=twin), field="name")

    def saved(self, news: str, path: str = "") -> Reply:
        """Leads back to the set, unless there is a `path`."""
        self._loan.confirm(Change.TOUCH_CARDS)
        return done(path or self.path, news)
