import re

import pytest

from pi_app.family.settings import remembered_settings
from pi_app.family.touch_sets import BOX_SET, TouchSets
from pi_app.phone.changes import Change
from pi_app.storage.store import Store
from pi_app.views.parts import PhotoTile
from tests.family.photos import jpeg
from tests.phone.visitor import Visitor
from tests.table import FamilyTable

GERMAN = {"Accept-Language": "de"}


def stored(phone):
    return TouchSets(phone.store.documents, phone.store.media)


def names(phone):
    return [card.name for card in stored(phone).cards]


def photos(phone):
    return list(phone.store.media.folder.glob("*"))


def make_set(phone, name):
    return phone.post("/touch", {"name": name}).path


@pytest.fixture
def ours(phone):
    return make_set(phone, "Ours")


def test_a_set_is_filled_from_the_ideas_and_the_box_and_put_in_play(phone, ours):
    phone.post(f"{ours}/ideas/sponge", headers=GERMAN)
    assert "at least 2 cards" in phone.post(f"{ours}/play").text
    assert stored(phone).chosen == BOX_SET
    for again in ("known/moss", "known/moss", "ideas/sponge"):
        assert phone.post(f"{ours}/{again}").text.count("In the set") in (1, 2)
    page = phone.post(f"{ours}/play").text
    sets = stored(phone)
    (sponge,) = sets.cards
    assert sets.keys_in(sets.chosen) == (sponge.key, "moss")
    assert (sponge.emoji, sponge.translations) == ("🧽", {"en": "Sponge", "de": "Schwamm"})
    assert set(phone.changes) == {Change.TOUCH_CARDS}
    assert "Teach the stickers" in page
    sets.set_sticker(sponge.key, "04a1")
    assert "Teach the stickers" not in phone.get(ours).text
    phone.post(f"/touch/{BOX_SET}/play")
    assert stored(phone).chosen == BOX_SET


def test_deleting_a_set_names_what_is_lost_and_keeps_the_cards_of_others(phone, ours):
    other = make_set(phone, "Other")
    for path in (f"{ours}/ideas/sponge", f"{ours}/ideas/feather", f"{other}/ideas/sponge"):
        phone.post(path)
    assert names(phone) == ["Feather", "Sponge"]
    assert "with their photos: Feather</p>" in phone.get(f"{ours}/delete").text
    phone.post(f"{ours}/delete")
    assert names(phone) == ["Sponge"]
    assert phone.post(f"{ours}/new", {"name": "Late"}).status == 404


def test_cards_and_photos_come_through_a_backup(phone, ours, tmp_path):
    phone.post(f"{ours}/new", {"name": "Hat"}, {"photo": ("hat.jpg", jpeg("teal"))})
    (hat,), (photo,) = stored(phone).cards, photos(phone)
    backup = phone.get("/backup/download").body
    with Store.open(tmp_path / "new", background=False) as store:
        new = Visitor.of(store, tmp_path / "new")
        question = new.post("/backup/check", files={"file": ("backup.zip", backup)})
        assert "Own touch cards" in question.text
        new.post("/backup/restore", {"token": re.search(r'name="token" value="(\w+)"', question.html)[1]})
        assert stored(new).cards == [hat]
        assert stored(new).photo_of(hat).read_bytes() == photo.read_bytes()


def test_a_running_table_plays_with_the_set_and_the_photo_from_a_phone(phone, home):
    remembered_settings(phone.store.documents).change(welcomed=True, examples=False)
    with Store.open(home, background=False) as store, FamilyTable(store) as table:
        table.go("settings", "touch_cards", "back", "back")
        ours = make_set(phone, "Ours")
        phone.post(f"{ours}/ideas/sponge")
        phone.post(f"{ours}/new", {"name": "Hat"}, {"photo": ("hat.jpg", jpeg("teal"))})
        phone.post(f"{ours}/play")
        table.wait(1)
        table.go("settings", "touch_cards", "check")
        shown = {card.name: card.emoji for card in table.screen.body.cards}
    assert shown == {"Sponge": "🧽", "Hat": PhotoTile(photos(phone)[0], "✋")}


def test_a_photo_goes_with_its_card(phone, ours):
    phone.post(f"{ours}/new", {"name": "Hat"}, {"photo": ("hat.jpg", jpeg("teal"))})
    (hat,), (photo,) = stored(phone).cards, photos(phone)
    assert phone.get(re.search(r'src="(/media/.*?)"', phone.get(ours).html)[1]).body == photo.read_bytes()
    assert "gone for good" in phone.get(f"{ours}/cards/{hat.key}/remove").text
    phone.post(f"{ours}/cards/{hat.key}/remove")
    assert (names(phone), photos(phone)) == ([], [])


def test_a_form_changes_only_what_was_typed(phone, ours):
    for _again in range(2):
        phone.post(f"{ours}/new", {"id": "1", "name": "Hat", "emoji": "🧶", "own-emoji": "🎩"})
    (hat,) = stored(phone).cards
    assert hat.emoji == "🎩"
    form = {"name": "Hat", "was-name": "Hat", "emoji": "🎩", "was-emoji": "🎩"}
    stored(phone).set_photo(hat.key, photo := f"own/{'0' * 32}.jpg")
    answer = phone.post(f"{ours}/cards/{hat.key}", form | {"name": "<b>Cap"})
    assert [(card.name, card.photo) for card in stored(phone).cards] == [("<b>Cap", photo)]
    assert "/media/" not in answer.html, "the file is lost, so the emoji stands in"
    for path in ("known", "delete", f"cards/{hat.key}", f"cards/{hat.key}/remove"):
        assert "&lt;b&gt;Cap" in (html := phone.get(f"{ours}/{path}").html) and "<b>" not in html
    phone.post(f"{ours}/cards/{hat.key}", form | {"emoji": "🧶"})
    assert [(card.name, card.emoji, card.photo) for card in stored(phone).cards] == [("<b>Cap", "🧶", "")]


def test_a_bad_form_is_refused_with_its_cause(phone, ours):
    phone.post(f"{ours}/ideas/sponge")
    phone.post(f"{ours}/known/moss")
    for path, fields, words in (
        (f"{ours}/new", {"name": " "}, "Type a name"),
        (f"{ours}/new", {"name": "x" * 21}, "room for 20"),
        (f"{ours}/new", {"name": "SCHWAMM"}, "has a card called"),
        (f"{ours}/new", {"name": "Hat", "own-emoji": "hat"}, "no picture for that"),
        (f"{ours}/cards/{stored(phone).cards[0].key}", {"name": "Moss"}, "has a card called"),
        ("/touch", {"name": "ours"}, "a set of that name"),
        (f"/touch/{BOX_SET}/delete", {}, "not here"),
        (f"{ours}/cards/moss", {"name": "Lawn"}, "not here"),
        (f"{ours}/known/nothing", {}, "not here"),
    ):
        answer = phone.post(path, fields)
        assert answer.status >= 400 and words in answer.text, path
    assert (names(phone), len(stored(phone).sets)) == (["Sponge"], 1)


def test_a_card_is_not_added_if_its_name_in_another_language_is_taken(phone, ours):
    for name, path in (("Schwamm", "ideas/sponge"), ("Moos", "known/moss")):
        phone.post(f"{ours}/new", {"name": name})
        assert f"has a card called “{name}”" in phone.post(f"{ours}/{path}").text
    assert len(stored(phone).keys_in(ours.rpartition("/")[2])) == 2
    assert "In the set" not in phone.get(f"{ours}/ideas").text
