"""The table's colours: a night city and cream cards."""

Colour = tuple[int, int, int]

NIGHT_TOP: Colour = (20, 22, 50)
NIGHT_BOTTOM: Colour = (36, 28, 74)
PANEL: Colour = (39, 41, 85)
PANEL_EDGE: Colour = (66, 69, 120)
CREAM: Colour = (253, 246, 231)
SAND: Colour = (244, 230, 200)
INK: Colour = (27, 27, 48)
FADED_INK: Colour = (94, 94, 118)
MIST: Colour = (178, 181, 218)
GOLD: Colour = (255, 199, 60)
GREEN: Colour = (61, 205, 140)
RED: Colour = (255, 99, 99)
WHITE: Colour = (240, 240, 250)
DEEP: Colour = (30, 31, 68)
ASLEEP: Colour = (55, 56, 100)

# In the order of `PlayerColour`.
PLAYER_COLOURS: tuple[Colour, ...] = (
    (255, 110, 100),
    (84, 176, 232),
    (255, 199, 60),
    (61, 205, 140),
    (196, 170, 255),
    (255, 150, 205),
    (255, 156, 56),
    (232, 234, 244),
)
# In the order of the categories, four to each.
DISTRICT_COLOURS: tuple[Colour, ...] = ((240, 118, 170), (84, 168, 232), (236, 186, 104))
