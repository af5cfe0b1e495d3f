"""Which parts of the surface a frame must paint."""

from collections.abc import Iterable

import pygame

from pi_app.screen.scene import Rect

# Painting one more area costs about as much as this many pixels more.
PIXELS_PER_AREA = 12_000


def merged(rects: Iterable[Rect]) -> list[pygame.Rect]:
    """Rects that touch become one wherever that is less to paint. The rest may overlap."""
    areas: list[pygame.Rect] = []
    for rect in sorted(map(pygame.Rect, rects), key=_pixels, reverse=True):
        while (partner := _partner(rect, areas)) is not None:
            rect.union_ip(areas.pop(partner))
        areas.append(rect)
    if len(areas) > 1:
        whole = areas[0].unionall(areas[1:])
        if _pixels(whole) <= sum(map(_pixels, areas)):
            return [whole]
    return areas


def around(inner: pygame.Rect, area: pygame.Rect) -> list[pygame.Rect]:
    """What is left of the area."""
    parts = (
        pygame.Rect(area.x, area.y, area.w, inner.top - area.top),
        pygame.Rect(area.x, inner.bottom, area.w, area.bottom - inner.bottom),
        pygame.Rect(area.x, inner.y, inner.left - area.left, inner.h),
        pygame.Rect(inner.right, inner.y, area.right - inner.right, inner.h),
    )
    return [part for part in parts if part]


def _partner(rect: pygame.Rect, areas: list[pygame.Rect]) -> int | None:
    for index in rect.collidelistall(areas):
        if _pixels(rect.union(areas[index])) <= _pixels(rect) + _pixels(areas[index]) + PIXELS_PER_AREA:
            return index
    return None


def _pixels(rect: pygame.Rect) -> int:
    return rect.w * rect.h
