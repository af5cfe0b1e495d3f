"""Every touch card by its key, be it one of the box's or the family's own."""

from pi_app.decks.textures import texture_cards
from pi_app.family.remembered import Remembered
from pi_app.family.touch_sets import TouchSets
from pi_app.games.braintopia.tags import Tags
from pi_app.games.braintopia.views import TextureCard
from pi_app.language import _, in_language
from pi_app.rules.texture import Texture
from pi_app.views.parts import PhotoTile


class TouchCards:
    """The touch cards' names, pictures and stickers. A saved game's keys are looked up as they are shown."""

    def __init__(self, sets: TouchSets, tags: Remembered[Tags]) -> None:
        self.sets = sets
        self._tags = tags

    @property
    def chosen_keys(self) -> tuple[str, ...]:
        return self.sets.keys_in(self.sets.chosen)

    def card(self, key: str) -> TextureCard:
        if texture := _texture(key):
            label = texture_cards()[texture]
            return TextureCard(label.emoji, in_language(label.names))
        if own := self.sets.find_card(key):
            photo = self.sets.photo_of(own)
            return TextureCard(PhotoTile(photo, own.emoji) if photo else own.emoji, own.shown_name)
        return TextureCard("❓", _("Lost card"))

    def name(self, key: str) -> str:
        return self.card(key).name

    def set_name(self, set_key: str) -> str:
        found = self.sets.find_set(set_key)
        return found.name if found else _("The box's ten")

    def key_of(self, uid: str) -> str | None:
        own = self.sets.wearing(uid)
        return own.key if own else self._tags.value.texture_of(uid)

    def has_sticker(self, key: str) -> bool:
        if texture := _texture(key):
            return self._tags.value.knows(texture)
        return bool((own := self.sets.find_card(key)) and own.sticker)

    def is_removed(self, key: str) -> bool:
        """Or never stored, as its set had gone."""
        own = self.sets.find_card(key)
        return own.removed if own else not _texture(key)

    def teach(self, uid: str, key: str) -> None:
        """A sticker is never two cards, so it first leaves the one that had it."""
        if own := self.sets.wearing(uid):
            self.sets.set_sticker(own.key, "")
        if texture := _texture(key):
            self._tags.value = self._tags.value.teach(uid, texture)
            return
        if self._tags.value.texture_of(uid):
            self._tags.change(taught=tuple(tag for tag in self._tags.value.taught if tag.uid != uid))
        self.sets.set_sticker(key, uid)


def _texture(key: str) -> Texture | None:
    return Texture(key) if key in texture_cards() else None
