"""The ten touch cards."""

from enum import StrEnum, auto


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
