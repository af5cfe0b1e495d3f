"""The face of Frequency: dice strewn over the card."""

from pi_app.games.braintopia.cards.canvas import Canvas
from pi_app.games.braintopia.cards.inks import INKS, blend, brightness
from pi_app.games.braintopia.cards.marks import RIGHT, opacity_of, tick
from pi_app.puzzles.frequency import FrequencyFace, FrequencySolution
from pi_app.screen.svg import css
from pi_app.screen.theme import INK, WHITE, Colour

_ODD_PIP = [(18, 18)]
_PIP_PAIRS = [(9.5, 26.5), (26.5, 9.5), (9.5, 9.5), (26.5, 26.5), (9.5, 18), (26.5, 18)]


def draw(canvas: Canvas, face: FrequencyFace, solution: FrequencySolution | None) -> None:
    winners = [die.spot for die in face.dice if solution and die.pips == solution.pips]
    for die in face.dice:
        body = die_svg(die.pips, RIGHT if die.spot in winners else INKS[face.ink])
        canvas.picture(body, die.spot, opacity_of(die.spot, winners))
    for spot in winners:
        tick(canvas, (spot.x + spot.size * 0.47, spot.y - spot.size * 0.47))


def die_svg(pips: int, colour: Colour) -> str:
    places = _PIP_PAIRS[: pips - pips % 2] + _ODD_PIP * (pips % 2)
    pip, edge = INK if brightness(colour) > 0.55 else WHITE, blend(colour, INK, 0.6)
    return (
        f'<rect width="36" height="36" rx="7.5" fill="{css(colour)}"/>'
        '<rect x=".7" y=".7" width="34.6" height="34.6" rx="6.8" fill="none" '
        f'stroke="{css(edge)}" stroke-width="1.4"/>'
    ) + "".join(f'<circle cx="{x}" cy="{y}" r="3.5" fill="{css(pip)}"/>' for x, y in places)
