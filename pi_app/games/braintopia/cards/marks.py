"""The signs that several tests share: the solution's ring and tick, and the labels A to D."""

from pi_app.games.braintopia.cards.canvas import FADED, Bounds, Canvas, Point, around
from pi_app.games.braintopia.cards.inks import blend
from pi_app.games.braintopia.cards.outline import picture_svg
from pi_app.puzzles.card import LETTERS, Spot
from pi_app.screen.svg import css
from pi_app.screen.theme import CREAM, INK, WHITE, Colour

RIGHT: Colour = (16, 158, 96)
RIGHT_WASH = blend(CREAM, RIGHT, 0.16)
TRAY: Colour = (243, 232, 208)

# For children who know no letters yet. The names begin with A to D in English and in German.
LABEL_PICTURES = dict(zip(LETTERS, "🍎🐻🤡🐬", strict=True))


def halo(canvas: Canvas, spot: Spot) -> None:
    """A ringed disc, to go under the right picture."""
    radius = spot.size * 0.66
    canvas.shapes(
        f'<circle cx="{spot.x}" cy="{spot.y}" r="{radius}" fill="{css(RIGHT_WASH)}" '
        f'stroke="{css(RIGHT)}" stroke-width="10"/>',
        around((spot.x, spot.y), 2 * radius + 12),
    )


def frame(canvas: Canvas, box: Bounds, ground: Colour, edge: Colour = RIGHT) -> None:
    """A ticked frame, to go under the right word, thing or piece."""
    left, top, width, height = box
    canvas.panel(box, 28, edge)
    canvas.panel((left + 8, top + 8, width - 16, height - 16), 20, ground)
    tick(canvas, (left + width - 20, top + 10))


def option_tray(canvas: Canvas, box: Bounds, is_the_answer: bool) -> None:
    if is_the_answer:
        frame(canvas, box, RIGHT_WASH)
    else:
        canvas.panel(box, 28, TRAY)


def blank(canvas: Canvas, centre: Point, width: float, answer: str | None) -> None:
    """A square with a question mark, or with the answer in its place."""
    if answer is None:
        canvas.panel(around(centre, width), 28, INK)
        canvas.text("?", centre, width * 0.8, WHITE)
    else:
        frame(canvas, around(centre, width), RIGHT_WASH)
        canvas.text(answer, centre, width * 0.66, INK)


def tick(canvas: Canvas, centre: Point) -> None:
    canvas.shapes(
        f'<g transform="translate({centre[0]} {centre[1]})" stroke="#fff">'
        f'<circle r="27" fill="{css(RIGHT)}" stroke-width="4"/>'
        '<path d="M-13 1 l9 9 l17 -19" fill="none" stroke-width="7" stroke-linecap="round" '
        'stroke-linejoin="round"/></g>',
        around(centre, 60),
    )


def label(canvas: Canvas, letter: str, centre: Point, answer: str | None, with_picture: bool) -> None:
    """The name of an exit or a piece, 76 units across, or 112 with its picture."""
    x, y = centre
    passed_over = answer not in (None, letter)
    colour = RIGHT if answer == letter else blend(CREAM, INK, FADED if passed_over else 1)
    radius = 38
    if with_picture:
        canvas.picture(
            picture_svg(LABEL_PICTURES[letter]),
            Spot(round(x) - 10, round(y) - 4, 88, 0),
            FADED if passed_over else 1,
        )
        x, y, radius = x + 33, y + 24, 23
    canvas.shapes(
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{css(colour)}"/>', around((x, y), 2 * radius)
    )
    canvas.text(letter, (x, y), radius * 1.5, WHITE)


def picture_label(canvas: Canvas, letter: str, centre: Point, answer: str | None) -> None:
    """A junior's name for a choice, without its letter."""
    spot = Spot(round(centre[0]), round(centre[1]), 88, 0)
    canvas.picture(picture_svg(LABEL_PICTURES[letter]), spot, 1 if answer in (None, letter) else FADED)


def opacity_of(spot: Spot, marked: list[Spot]) -> float:
    return FADED if marked and spot not in marked else 1
