"""The window: shows views, keeps animations going, and says what was clicked."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from math import inf

import pygame

from pi_app.language import current_language
from pi_app.screen.layout import lay_out
from pi_app.screen.painter import Painter
from pi_app.screen.scene import Scene, Target
from pi_app.views.screen import Layouts, Overlay, Screen

FRAME_SECONDS = 1 / 60


class Display:
    """The window, as something that shows views."""

    def __init__(
        self,
        surface: pygame.Surface,
        games_layouts: Callable[[], Layouts],
        frame_seconds: float = FRAME_SECONDS,
    ) -> None:
        self._games_layouts = games_layouts
        self._frame_seconds = frame_seconds
        self._painter = Painter(surface)
        self._language = current_language()
        self._shown: tuple[Screen, Overlay] | None = None
        self._ahead: list[tuple[tuple[Screen, Overlay], Scene]] = []
        self.scene = Scene()
        self.next_frame = inf

    @property
    def surface(self) -> pygame.Surface:
        return self._painter.surface

    def resized(self) -> None:
        surface = pygame.display.get_surface()
        assert surface is not None
        self._painter = Painter(surface)
        self._shown, self._ahead = None, []

    def exposed(self) -> None:
        self._painter.forget()
        self._shown = None

    def show(self, screen: Screen, overlay: Overlay, now: float) -> None:
        if dirty := self.draw(screen, overlay, now):
            pygame.display.update(dirty)

    def draw(self, screen: Screen, overlay: Overlay, now: float) -> list[pygame.Rect]:
        """Paints a frame if one is due, without flipping it. Returns what changed."""
        if self._language != current_language():
            # Cached cards have words on them.
            self._language = current_language()
            self.resized()
        if self._shown != (screen, overlay):
            self._shown = (screen, overlay)
            self.scene = self._scene_of(screen, overlay)
        elif now < self.next_frame:
            return []
        self.next_frame = now + self._frame_seconds if now < self.scene.moves_until else inf
        return self._painter.paint(list(self.scene.nodes(now)))

    def drawing_ahead(self, screens: Iterable[Screen], overlay: Overlay) -> Callable[[], None]:
        """A job, for any thread, after which these screens cost no drawing."""
        painter = self._painter
        self._ahead = ahead = []

        def draw_ahead() -> None:
            for screen in screens:
                scene = lay_out(screen, overlay, painter.surface.get_size(), self._games_layouts)
                painter.prepare(scene.nodes(inf))
                ahead.append((_look(screen, overlay), scene))

        return draw_ahead

    def target_at(self, position: tuple[int, int]) -> Target | None:
        return self.scene.target_at(position)

    def _scene_of(self, screen: Screen, overlay: Overlay) -> Scene:
        look = _look(screen, overlay)
        ready = next((scene for prepared, scene in self._ahead if prepared == look), None)
        return ready or lay_out(screen, overlay, self.surface.get_size(), self._games_layouts)


def _look(screen: Screen, overlay: Overlay) -> tuple[Screen, Overlay]:
    """All that a scene depends on."""
    return replace(screen, lamps=frozenset(), urgent=False, music=None), overlay
