from dataclasses import replace

import pytest

from pi_app.screen import late_pictures
from pi_app.views.general import Menu, Message
from pi_app.views.parts import Choice, PhotoTile
from pi_app.views.screen import Screen
from tests.family.photos import jpeg
from tests.screen.test_display import STILL, display_with, picture, whole_picture


def note(shown):
    return Screen("note", "A note", Message(shown, "Some words"))


@pytest.mark.parametrize("content", [None, b"", b"no photo"])
def test_a_lost_or_damaged_photo_gives_way_to_its_emoji(tmp_path, content):
    if content is not None:
        (tmp_path / "a.jpg").write_bytes(content)
    assert whole_picture(note(PhotoTile(tmp_path / "a.jpg", "🧶"))) == whole_picture(note("🧶"))


def test_even_a_small_photo_is_read_only_by_the_other_thread(tmp_path, monkeypatch):
    monkeypatch.setattr(late_pictures, "ON_THE_SPOT_SECONDS", 1000)
    tile, jobs = PhotoTile(tmp_path / "a.jpg", "🧶"), []
    before = Screen("menu", "Cards", Menu(), (Choice("back", "Back"), Choice("hat", "Hat")))
    after = replace(before, choices=(before.choices[0], Choice("hat", "Hat", tile)))
    without_the_file = whole_picture(after)
    display = display_with(draw_later=jobs.append)
    display.draw(before, STILL, 0)
    display.draw(after, STILL, 1)
    # Had this thread looked for the file, the emoji would be in the cache by now.
    tile.file.write_bytes(jpeg("teal"))
    jobs.pop()()
    display.draw(after, STILL, 2)
    assert picture(display) == whole_picture(after) != without_the_file
