"""The stars of the game of touch alone."""

from pi_app.games.braintopia.views import Stars
from pi_app.screen import motion, ornaments
from pi_app.screen.area import Area
from pi_app.screen.art.lights import draw_star
from pi_app.screen.motion import FLIGHT_SECONDS
from pi_app.screen.sheet import Sheet

LARGEST = 64


def star_shelf(sheet: Sheet, area: Area, stars: Stars, lands_at: float | None) -> Area:
    """Gives the place of the newest. A turn to come is a hollow star, and a miss leaves no mark."""
    places = _places(area, stars.turns)
    newest = places[max(0, stars.won - 1)]
    won = [sheet.sprite(place, draw_star) for place in places[: stars.won]]
    if lands_at is None:
        sheet.add(*won)
    else:
        sheet.add(*won[:-1], motion.swap([sheet.sprite(newest, draw_star, False)], won[-1:], lands_at))
    for place in places[stars.won : stars.won + stars.to_come]:
        sheet.draw(place, draw_star, False)
    return newest


def flying_star(sheet: Sheet, area: Area, to: Area, appears: float, leaves: float) -> None:
    star = sheet.sprite(area.centred(min(area.w, area.h, 170)), draw_star)
    sheet.add(motion.pop(star, appears, leaves), motion.flight(star, sheet.rect(to), leaves))
    sheet.add(ornaments.sparks(sheet.rect(to), leaves + FLIGHT_SECONDS))


def _places(area: Area, count: int) -> list[Area]:
    """In as many rows as make them largest."""

    def side_with(rows: int) -> float:
        return min(LARGEST, area.h / rows, area.w / -(-count // rows))

    rows = max(range(1, 4), key=side_with)
    side, across = side_with(rows), -(-count // rows)
    return area.centred(side * across, side * rows).grid(across, rows, 0)[:count]
