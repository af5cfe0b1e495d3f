"""Which RFID tag is on which touch card."""

from dataclasses import dataclass

from pi_app.family.remembered import Remembered
from pi_app.rules.texture import Texture
from pi_app.storage.documents import Documents


@dataclass(frozen=True, slots=True)
class Tag:
    """A sticker's UID, and the texture that it is on."""

    uid: str
    texture: Texture


@dataclass(frozen=True, slots=True)
class Tags:
    """All the stickers that the table has been taught."""

    taught: tuple[Tag, ...] = ()

    def texture_of(self, uid: str) -> Texture | None:
        return next((tag.texture for tag in self.taught if tag.uid == uid), None)

    def knows(self, texture: Texture) -> bool:
        return any(tag.texture is texture for tag in self.taught)

    def teach(self, uid: str, texture: Texture) -> "Tags":
        """A tag is never two textures, so it leaves the one it had."""
        others = (tag for tag in self.taught if tag.uid != uid and tag.texture is not texture)
        return Tags((*others, Tag(uid, texture)))


def remembered_tags(documents: Documents) -> Remembered[Tags]:
    return Remembered(documents, "tags", Tags())
