import pygame

from pi_app.screen.display import FRAME_SECONDS
from pi_app.screen.painter import Painter
from pi_app.simulation.bot import Bot
from tests.table import FamilyTable


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all():
    with FamilyTable(size=(640, 360), frame_seconds=6 * FRAME_SECONDS) as table:
        afresh, compared = Painter(pygame.Surface((640, 360)).convert()), set()

        def compare(table):
            table.wait(0.2)
            if table.display.scene.moves_until < table.clock() - 0.2:
                afresh.forget()
                scene = table.display.scene
                afresh.paint(list(scene.nodes(table.clock())), scene.backdrop)
                pictures = (pygame.image.tobytes(each.surface, "RGB") for each in (afresh, table.display))
                assert next(pictures) == next(pictures), table.name
                compared.add(table.name)

        Bot(table, seed=1, players=3, watch=compare).play("braintopia", until="braintopia-end")
        Bot(table.leave(), seed=1, players=3, watch=compare).play("quiztopia")
    assert {"race", "answering", "judging", "choose-building", "question", "answer"} <= compared
