"""The face of Memory: pictures strewn over the card."""

from dataclasses import replace

from pi_app.games.braintopia.cards.canvas import Canvas
from pi_app.puzzles.memory import MemoryFace, MemorySolution
from pi_app.puzzles.pictures import picture_name
from pi_app.screen.svg import emoji_svg
from pi_app.screen.theme import INK


def draw(canvas: Canvas, face: MemoryFace, solution: MemorySolution | None) -> None:
    for placed in face.pictures:
        spot = placed.spot
        if solution:
            name = picture_name(placed.picture)
            size = canvas.fitting_size(name, 46, spot.size * 1.16)
            canvas.text(name, (spot.x, spot.y + spot.size * 0.46), size, INK)
            spot = replace(spot, y=round(spot.y - spot.size * 0.13), size=round(spot.size * 0.8))
        canvas.picture(emoji_svg(placed.picture.emoji), spot)
