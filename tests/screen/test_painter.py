from unittest.mock import patch

import pygame

from pi_app.screen.display import FRAME_SECONDS
from pi_app.screen.painter import Painter
from pi_app.screen.scene import Sprite
from pi_app.simulation.bot import Bot
from tests.rules.braintopia.play import even_game
from tests.table import GREEN, FamilyTable

SIZE = (480, 270)


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(monkeypatch):
    paint, compared = Painter.paint, set()
    with FamilyTable(size=SIZE, painted=True, frame_seconds=17 * FRAME_SECONDS) as table:
        afresh = Painter(pygame.Surface(SIZE).convert())

        def compare(painter, nodes, backdrop, hurry):
            dirty = paint(painter, nodes, backdrop, hurry)
            if painter.owed:
                return dirty
            afresh.forget()
            paint(afresh, nodes, backdrop)
            pictures = [pygame.image.tobytes(each.surface, "RGB") for each in (afresh, painter)]
            if pictures[0] != pictures[1]:
                raise AssertionError(f"a frame after {table.name} differs")
            compared.add(table.display._shown[0].name)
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


@patch("pi_app.games.braintopia.session.WIDE_SCREEN", (0, 0))
def test_all_of_a_races_faces_are_in_its_first_frame_and_the_bar_follows_at_once(monkeypatch):
    paint, frames = Painter.paint, []

    def note(painter, nodes, backdrop, hurry):
        dirty = paint(painter, nodes, backdrop, hurry)
        faces = [node.rect for node in nodes if isinstance(node, Sprite) and node.solid]
        frames.append((table.clock(), faces, dirty, bool(painter.owed)))
        return dirty

    with FamilyTable(painted=True) as table:
        table.resume(even_game(-0.9, 0, 0.6)).answer(GREEN)
        monkeypatch.setattr(Painter, "paint", note)
        table.wait_for("race").wait(0.1)
    (at, faces, dirty, owes), (next_at, _, _, still_owes) = [frame for frame in frames if frame[1]][:2]
    assert len(faces) == 3
    assert all(any(area.contains(face) for area in dirty) for face in faces)
    assert (owes, still_owes, next_at - at < 0.001) == (True, False, True)
