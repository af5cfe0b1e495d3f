"""The inks of the Colour and Coordination tests."""

from pi_app.puzzles.card import Ink
from pi_app.screen.theme import Colour

# Yellow and white can't be read on cream, so the Colour test is printed on a slate.
SLATE: Colour = (16, 16, 24)
INKS: dict[Ink, Colour] = {
    Ink.RED: (245, 40, 30),
    Ink.ORANGE: (255, 132, 0),
    Ink.YELLOW: (255, 214, 0),
    Ink.GREEN: (30, 200, 70),
    Ink.BLUE: (10, 122, 255),
    Ink.PURPLE: (176, 56, 232),
    Ink.PINK: (255, 156, 200),
    Ink.WHITE: (255, 255, 255),
    Ink.GREY: (140, 140, 140),
}


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, moved towards `other` by a share from 0 to 1."""
    red, green, blue = (
        round(start + (end - start) * share) for start, end in zip(colour, other, strict=True)
    )
    return red, green, blue


def brightness(colour: Colour) -> float:
    """Luma, from 0 to 1."""
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255
