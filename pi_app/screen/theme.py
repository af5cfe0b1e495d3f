"""The table's colours: a night city and cream cards."""

Colour = tuple[int, int, int]

NIGHT_TOP: Colour = (20, 14, 60)
BAR: Colour = (15, 11, 46)
DEEP: Colour = (27, 20, 78)
PANEL: Colour = (46, 34, 116)
PURPLE: Colour = (98, 70, 204)
PANEL_EDGE: Colour = (96, 76, 190)
ASLEEP: Colour = (88, 83, 140)
MIST: Colour = (198, 190, 246)
CREAM: Colour = (253, 246, 231)
SAND: Colour = (244, 230, 200)
INK: Colour = (27, 27, 48)
GOLD: Colour = (255, 200, 61)
GREEN: Colour = (61, 220, 151)
RED: Colour = (255, 99, 108)
WHITE: Colour = (240, 240, 250)

# In the order of `PlayerColour`.
PLAYER_COLOURS: tuple[Colour, ...] = (
    (255, 107, 107),
    (77, 181, 255),
    (255, 200, 61),
    (61, 220, 151),
    (196, 170, 255),
    (255, 150, 205),
    (255, 156, 56),
    (232, 234, 244),
)
# In the order of the categories, four to each.
DISTRICT_COLOURS: tuple[Colour, ...] = ((240, 118, 170), (84, 168, 232), (236, 186, 104))


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour with this share of the other in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
