"""Rectangles on the design grid, which is 1280 by 720 whatever the window's size."""

from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720


class Area(NamedTuple):
    """A rectangle in design units, which can be cut into smaller ones."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, w: float, h: float | None = None) -> "Area":
        h = w if h is None else h
        return Area(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def moved(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.w, self.h)

    def scaled(self, factor: float) -> "Area":
        """About its centre."""
        return self.centred(self.w * factor, self.h * factor)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        """The strip, and what is left."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float, widest: float = WIDTH) -> list["Area"]:
        """Equal columns, centred if they don't fill the width."""
        w = min(widest, (self.w - gap * (count - 1)) / max(1, count))
        left = self.x + (self.w - count * w - (count - 1) * gap) / 2
        return [self._replace(x=left + index * (w + gap), w=w) for index in range(count)]

    def rows(self, count: int, gap: float, tallest: float = HEIGHT) -> list["Area"]:
        across = Area(self.y, self.x, self.h, self.w).columns(count, gap, tallest)
        return [Area(area.y, area.x, area.h, area.w) for area in across]

    def grid(self, columns: int, rows: int, gap: float) -> list["Area"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


# The margins leave room for a television's overscan.
WHOLE = Area(0, 0, WIDTH, HEIGHT)
TITLE = Area(40, 14, 1200, 70)
STAGE = Area(40, 92, 1200, 548)
HINTS = Area(30, 656, 1220, 50)
