"""Lets a new screen go up at once, while another thread draws the pictures that it still lacks."""

import time
from collections.abc import Callable
from itertools import repeat, takewhile
from threading import Event

from pi_app.screen.painter import Painter
from pi_app.screen.scene import Art, Node, Scene, Sprite, Text
from pi_app.views.parts import PhotoTile

DrawLater = Callable[[Callable[[], object]], None]

# At a step, small pictures are drawn on the spot for this long, so that nothing flickers.
ON_THE_SPOT_SECONDS = 0.001
SMALL_SHARE_OF_SCREEN = 0.02
# Of another screen's new lines, the title's among them, so many are drawn on the spot.
FIRST_LINES = 4


class LatePictures:
    """The pictures of one scene that were not drawn ahead. Until they are there, frames go without them.

    A scene `is_step` if it is the same screen as the last, a little changed.
    """

    def __init__(self, painter: Painter, scene: Scene, nodes: list[Node], is_step: bool) -> None:
        self._painter = painter
        self._scene = scene
        self._first = nodes
        self._lines_on_the_spot = repeat(True) if is_step else repeat(True, FIRST_LINES)
        self._drawn = Event()
        self._abandoned = False
        if is_step:
            self._draw_small_ones(nodes)
        self.lacking = False

    def start(self, draw_later: DrawLater) -> None:
        """After the first frame, which the other thread would slow down."""
        if self.lacking or max(self._scene.moves_until, self._scene.ornaments_until) > 0:
            draw_later(self._draw)

    def abandon(self) -> None:
        self._abandoned = True

    def ready(self, nodes: list[Node]) -> tuple[list[Node], Art]:
        """Those that need no drawing, and the backdrop, for which the last one may stand in."""
        cache, backdrop = self._painter.cache, self._scene.backdrop
        if self._drawn.is_set():
            self.lacking = False
            return nodes, backdrop
        behind = backdrop if cache.has_backdrop(backdrop) else self._painter.backdrop
        if not cache.has_backdrop(behind):
            behind = backdrop
        kept: list[Node] = []
        for node in nodes:
            if isinstance(node, Text) and not cache.has_text(node):
                # An outline costs many times what its line does.
                plain = node._replace(outline=None)
                if cache.has_text(plain) or next(self._lines_on_the_spot, False):
                    kept.append(plain)
            elif not isinstance(node, Sprite) or cache.has(node, behind):
                kept.append(node)
        self.lacking = kept != nodes or behind != backdrop
        return kept, behind

    def _draw_small_ones(self, nodes: list[Node]) -> None:
        width, height = self._painter.surface.get_size()
        small, stop = width * height * SMALL_SHARE_OF_SCREEN, time.perf_counter() + ON_THE_SPOT_SECONDS
        for node in nodes:
            if isinstance(node, Sprite) and not node.solid and time.perf_counter() < stop:
                _, _, w, h = node.scaled_from or node.rect
                reads_a_file = any(isinstance(value, PhotoTile) for value in node.art.values)
                if w * h < small and not reads_a_file:
                    self._painter.cache.sprite(node, self._scene.backdrop)

    def _draw(self) -> None:
        scene = self._scene
        try:
            for nodes in (self._first, scene.nodes_to_come(), scene.nodes(float("inf"))):
                self._painter.prepare(takewhile(lambda _: not self._abandoned, nodes), scene.backdrop)
        finally:
            # After a failure the game's thread draws it again, where the error is dealt with.
            self._drawn.set()
