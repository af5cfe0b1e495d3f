"""The box's ten touch cards. To the rules any touch card is a key, and a `Texture` is one."""

from enum import StrEnum, auto

FEWEST_TOUCH_CARDS = 2


class Texture(StrEnum):
    """One of the ten touch cards."""

    TEDDY = auto()
    LEATHER = auto()
    ROPE = auto()
    WOOD = auto()
    PEACH = auto()
    BASKETBALL = auto()
    BREAD = auto()
    ZEBRA = auto()
    STRAWBERRY = auto()
    MOSS = auto()


# Plain strings, as a save gives them back.
BOX_KEYS = tuple(texture.value for texture in Texture)
