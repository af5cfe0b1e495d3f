"""The roads between the towns. They are worked out, since a family may add towns or move them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from math import dist, inf, sin, tau

Point = tuple[float, float]

LAMP_SPACING = 15
_BEND = 0.06


@dataclass(frozen=True, slots=True)
class RoadLamp:
    """A lamp beside a road, and how far the light has run when it gets there."""

    at: Point
    distance: float


class RoadNetwork:
    """Roads between neighbouring spots, by which each can reach the last: the capital."""

    def __init__(self, spots: tuple[Point, ...]) -> None:
        self._spots = spots
        pairs = combinations(range(len(spots)), 2)
        self.roads = {pair: self._course(*pair) for pair in pairs if self._are_neighbours(*pair)}
        self._onward = self._next_stops()

    def way_to_capital(self, town: int) -> list[Point]:
        return [at for leg in pairwise(self._route(town)) for at in self._lamps(*leg)]

    def _route(self, town: int) -> list[int]:
        """The towns on the shortest way to the capital, with both ends."""
        stops = [town]
        while stops[-1] in self._onward:
            stops.append(self._onward[stops[-1]])
        return stops

    def light_from(self, town: int) -> list[RoadLamp]:
        """A town's light runs all the way to the capital, and meets its other neighbours' halfway."""
        ways = [self.way_to_capital(town)]
        for other in self._neighbours(town):
            if other != self._onward.get(town):
                lamps = self._lamps(town, other)
                ways.append(lamps[: (len(lamps) + 1) // 2])
        return [RoadLamp(at, step * LAMP_SPACING) for way in ways for step, at in enumerate(way)]

    def lit_by(self, towns: Collection[int]) -> set[Point]:
        return {lamp.at for town in towns for lamp in self.light_from(town)}

    def _lamps(self, start: int, end: int) -> list[Point]:
        return self.roads[start, end] if start < end else self.roads[end, start][::-1]

    def _neighbours(self, town: int) -> Iterator[int]:
        return (one + other - town for one, other in self.roads if town in (one, other))

    def _are_neighbours(self, one: int, other: int) -> bool:
        """No third town lies in the circle between them. Such roads join all towns, and never cross."""
        start, end = self._spots[one], self._spots[other]
        return all(
            dist(start, spot) ** 2 + dist(spot, end) ** 2 >= dist(start, end) ** 2 - 1e-6
            for spot in self._spots
        )

    def _course(self, one: int, other: int) -> list[Point]:
        """A gentle S, as points a lamp apart."""
        (x, y), (end_x, end_y) = self._spots[one], self._spots[other]
        across, down = end_x - x, end_y - y
        steps = max(1, round(dist((x, y), (end_x, end_y)) / LAMP_SPACING))
        bend = _BEND if (one + other) % 2 else -_BEND
        shares = ((step / steps, bend * sin(step / steps * tau)) for step in range(steps + 1))
        return [(x + across * on - down * aside, y + down * on + across * aside) for on, aside in shares]

    def _next_stops(self) -> dict[int, int]:
        left = dict.fromkeys(range(len(self._spots)), inf) | {len(self._spots) - 1: 0.0}
        onward: dict[int, int] = {}
        while left:
            town = min(left, key=left.__getitem__)
            so_far = left.pop(town)
            for other in self._neighbours(town):
                way = so_far + dist(self._spots[town], self._spots[other])
                if way < left.get(other, -inf):
                    left[other], onward[other] = way, town
        return onward


@lru_cache(maxsize=2)
def network_of(spots: tuple[Point, ...]) -> RoadNetwork:
    return RoadNetwork(spots)
