import pygame

from pi_app.screen.display import FRAME_SECONDS
from pi_app.screen.painter import Painter
from pi_app.simulation.bot import Bot
from tests.table import FamilyTable

SIZE = (480, 270)


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(monkeypatch):
    paint, compared = Painter.paint, set()
    with FamilyTable(size=SIZE, painted=True, frame_seconds=17 * FRAME_SECONDS) as table:
        afresh = Painter(pygame.Surface(SIZE).convert())

        def compare(painter, nodes, backdrop):
            dirty = paint(painter, nodes, backdrop)
            afresh.forget()
            paint(afresh, nodes, backdrop)
            pictures = [pygame.image.tobytes(each.surface, "RGB") for each in (afresh, painter)]
            if pictures[0] != pictures[1]:
                raise AssertionError(f"a frame after {table.name} differs")
            compared.add(table.name)
            return dirty

        monkeypatch.setattr(Painter, "paint", compare)
        Bot(table, seed=1, players=2).play("braintopia")
        Bot(table.leave(), seed=1, players=2).play("quiztopia")
    assert {
        "race",
        "answering",
        "prize",
        "braintopia-end",
        "choose-building",
        "question",
        "answer",
    } <= compared
