from dataclasses import replace
from functools import partial

import pytest

from pi_app.decks.touch_pictures import picture_themes
from pi_app.family.animals import ANIMALS
from pi_app.family.touch_sets import BOX_SET, OwnCard, TouchSets
from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.flows.card_picker import piles_of
from pi_app.games.braintopia.tags import remembered_tags
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.language import use_language
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.setup import Setup
from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.texture import Texture
from pi_app.screen.svg import emoji_svg
from pi_app.simulation.bot import prepare
from pi_app.simulation.voice import SimulatedVoice
from pi_app.storage.store import Store
from tests.rules.braintopia.play import MAZE, game
from tests.table import GREEN, ONE, WHITE, FamilyTable

STICKER = "0A0B0C0D"


@pytest.fixture
def table():
    with FamilyTable() as table:
        yield table


def stored(table):
    return TouchSets(table.store.documents)


def uid(number):
    return f"0A0B0C{number:02X}"


def fill(sets, size, key="ours"):
    sets.make_set(key.title(), key)
    for number in range(size):
        sets.add_card(key, OwnCard(f"card-{number}", f"Thing {number:02}", "🧦", sticker=uid(number)))
    return sets.keys_in(key)


def challenge(keys):
    return game(MAZE, None, touch_cards=keys).right(0)


def to_the_naming(table, keys, scan=None):
    table.resume(challenge(keys))
    if scan:
        table.scan(scan)
    table.answer(GREEN)
    table.answer(ONE)
    assert table.name == "touch-name"


def spell(table, name):
    for letter in name.upper():
        table.go(next(key for key in table.keys if letter in key and key.isupper()), letter)
    table.go("done")


def test_a_set_is_made_from_the_buttons_chosen_in_the_set_up_and_played(table):
    table.go(
        "settings", "touch_cards", "own-sets", "new-set", "kitchen", "ideas", "sponge", "back", "new-card"
    )
    spell(table, "Bag")
    table.go("clothes", "👖").scan(STICKER)
    table.go("borrow", "teddy", "leather", "leather", "back", "teach").scan(uid(1))
    assert table.value_of("teach") == "3 of 3"
    [kitchen] = stored(table).sets
    table.go("back", "back", "back", "back", "braintopia").join(2).go("touch-setup", "touch-set", kitchen.key)
    assert table.value_of("touch-set") == "Kitchen"
    table.go("back", "start").scan(STICKER)
    shown = [(card.name, card.emoji, card.marked) for card in table.screen.body.cards]
    assert shown == [("Sponge", "🧽", False), ("Bag", "👖", True), ("Teddy bear", "🧸", False)]
    assert table.saved_in("braintopia").setup.touch_cards == stored(table).keys_in(kitchen.key)


def test_an_idea_has_both_languages_until_it_is_renamed_and_is_one_card_in_two_sets(table):
    sets = stored(table)
    sets.make_set("A", "a"), sets.make_set("B", "b")
    table.go(
        "settings", "touch_cards", "own-sets", "a", "ideas", "sponge", "back", "back", "b", "ideas", "sponge"
    )
    [card] = stored(table).cards
    assert stored(table).keys_in("a") == stored(table).keys_in("b") == (card.key,)
    use_language("de")
    assert card.shown_name == "Schwamm"
    table.go("sponge", "rename", "erase", "done")
    use_language("en")
    assert stored(table).cards[0].shown_name == "Schwam"


def test_a_name_that_the_set_has_is_refused_and_need_not_be_spelt_again(table):
    fill(stored(table), 2)
    stored(table).rename_card("card-0", "Ab")
    table.go("settings", "touch_cards", "own-sets", "ours", "new-card")
    spell(table, "Ab")
    assert table.name == "touch-name-taken"
    table.answer(GREEN)
    assert table.screen.title == "Name: Ab_"
    table.go("back", "back", "new-set", "garden", "back", "new-set", "garden")
    assert [each.name for each in stored(table).sets] == ["Garden", "Garden 2", "Ours"]
    assert len(stored(table).cards) == 2


def test_a_sticker_is_never_two_cards_nor_a_card_and_a_person():
    with FamilyTable(people=[replace(ANIMALS["fox"], sticker=STICKER)]) as table:
        fill(stored(table), 2)

        def owners(sticker):
            own, tags = stored(table).wearing(sticker), remembered_tags(table.store.documents).value
            return [each for each in (own and own.key, tags.texture_of(sticker)) if each]

        table.go("settings", "touch_cards", "own-sets", "ours", "cards", "card-0", "sticker").scan(STICKER)
        assert "belongs to Fox" in table.words and "move" not in table.keys
        for sticker, before in ((uid(1), "card-1"), (UIDS[Texture.TEDDY], Texture.TEDDY)):
            table.scan(sticker)
            assert owners(sticker) == [before]
            table.go("move", "sticker")
            assert owners(sticker) == ["card-0"]
        table.go("back", "back", "back", "back", "back", "check", "leather").scan(UIDS[Texture.TEDDY])
        table.go("move")
        assert owners(UIDS[Texture.TEDDY]) == [Texture.LEATHER]


def test_a_person_cannot_take_the_sticker_of_an_own_card(table):
    fill(stored(table), 2)
    table.go("settings", "people", "fox", "sticker").scan(uid(0))
    assert "That is a touch card" in table.words and not table.person("fox").sticker


def test_deleting_asks_first_spares_shared_cards_and_goes_back_to_the_box(table):
    sets = stored(table)
    fill(sets, 2)
    sets.make_set("Other", "other"), sets.put_in("other", "card-1"), sets.choose("ours")
    table.go("settings", "touch_cards", "own-sets", "ours", "delete").answer(GREEN)
    assert stored(table).chosen == "ours"
    table.go("delete", "yes")
    assert table.name == "own-touch-sets"
    after = stored(table)
    assert (after.chosen, [card.key for card in after.cards]) == (BOX_SET, ["card-1"])
    assert after.wearing(uid(0)) is None


@pytest.mark.parametrize("size", [2, 10, 11, 60, 100, 101, 1000])
def test_every_card_is_in_one_of_ten_piles_at_most(size):
    keys = [str(number) for number in range(size)]
    piles = piles_of(keys)
    assert [key for pile in piles for key in pile] == keys
    assert len(piles) <= 10 and max(map(len, piles)) <= max(10, -(-size // 10))


@pytest.mark.parametrize("size", [2, 60])
def test_the_last_card_is_named_in_time_by_one_slow_buzzer(table, size):
    keys = fill(stored(table), size)
    to_the_naming(table, keys, uid(size - 1))
    while table.name == "touch-name":
        for _ in range(len([key for key in table.keys if key != "back"]) - 1):
            table.wait(0.8)
            table.press(ONE)
        table.wait(0.8)
        table.hold(ONE)
    assert table.saved.phase == phases.TouchOver(0, keys[-1], keys[-1], True)
    assert f"It was: Thing {size - 1:02}" in table.words


def test_the_naming_looks_the_same_whatever_was_scanned_and_a_wrong_pile_can_be_left():
    seen = set()
    for scan in (None, uid(0), uid(59)):
        with FamilyTable() as table:
            to_the_naming(table, fill(stored(table), 60), scan)
            piles = table.screen
            inside = table.go(table.keys[1]).screen
            assert table.go("back").screen.choices == piles.choices
            seen.add(tuple((each.body.piles, each.choices, each.cursor) for each in (piles, inside)))
    assert len(seen) == 1


def test_a_card_of_another_set_is_turned_away_unnamed_and_forgets_the_scan_before(table):
    table.resume(challenge(fill(stored(table), 2))).scan(uid(0))
    table.scan(UIDS[Texture.ZEBRA])
    assert "not in this set" in table.words and "Zebra" not in table.words
    assert table.saved.phase.texture is None
    table.scan(uid(1))
    assert "It stays a secret" in table.words and table.saved.phase.texture == "card-1"


def test_a_large_set_is_studied_in_pages_that_follow_the_clock_the_button_and_the_reader(table):
    table.resume(game(touch_cards=fill(stored(table), 60)).arrange(phase=phases.Studying())).answer(WHITE)
    table.wait(31)
    assert "2 of 6" in table.screen.title
    table.answer(WHITE)
    assert "3 of 6" in table.screen.title
    table.scan(uid(59))
    assert [card.name for card in table.screen.body.cards if card.marked] == ["Thing 59"]
    table.scan(UIDS[Texture.MOSS])
    assert "Not in this set: Moss" in table.words


def test_a_saved_game_shows_new_names_and_outlives_its_set(table):
    sets = stored(table)
    keys = fill(sets, 2)
    sets.rename_card("card-0", "Wool"), sets.delete_set("ours")
    table.resume(challenge((*keys, "never-stored")).do(moves.ScanCard("card-0"))).answer(GREEN)
    table.answer(ONE)
    assert [choice.label for choice in table.screen.choices] == ["Wool", "Thing 01", "Lost card"]
    assert "It was: Wool" in table.go("card-0").words and table.saved.phase.right


def test_a_name_is_only_ever_text():
    name = "{0} %s {name} <b>"
    with FamilyTable(voice=partial(SimulatedVoice, seconds_a_character=0.001)) as table:
        keys = fill(stored(table), 2)
        stored(table).rename_card("card-0", name)
        stored(table).rename_card("card-1", "Back")
        to_the_naming(table, keys, uid(0))
        use_language("de")
        table.press(WHITE)
        assert [choice.label for choice in table.screen.choices] == [name, "Back"]
        assert table.go("card-1").screen.body.centre.text.endswith(name)
        assert any(line.endswith(name) for line in table.listen())


def test_the_table_learns_what_a_phone_changes_even_on_the_page_of_that_card(tmp_path):
    with Store.open(tmp_path, background=False) as ours, Store.open(tmp_path, background=False) as theirs:
        phone = TouchSets(theirs.documents)
        fill(phone, 2)
        with FamilyTable(prepare(ours, UsualQuiztopia())) as table:
            table.go("settings", "touch_cards", "own-sets", "ours", "cards", "card-0", "sticker")
            phone.rename_card("card-0", "Wool")
            table.scan(STICKER)
            table.wait(1.5)
            assert table.screen.title == "Wool"
            assert TouchSets(theirs.documents).wearing(STICKER).name == "Wool"
            phone.delete_set("ours")
            table.wait(1.5)
            assert table.keys == table.go("back", "back").keys == ["back"]
            assert table.go("back").keys == ["new-set", "back"]


def test_the_rules_take_only_a_real_set_and_its_own_cards():
    for keys in ((), ("a",), ("a", "b", "a")):
        with pytest.raises(ValueError, match="two or more touch cards"):
            Setup(2, 1, touch_cards=keys)
    naming = challenge(("a", "b")).do(moves.HandOver()).do(moves.Know())
    assert naming.moves == (moves.Guess("a"), moves.Guess("b"))
    with pytest.raises(IllegalMove):
        naming.do(moves.Guess(Texture.WOOD))


def test_every_picture_on_offer_can_be_drawn_and_has_a_german_name():
    pictures = [picture for theme in picture_themes() for picture in theme.pictures]
    assert len(pictures) > 150
    assert all(emoji_svg(picture.emoji) and picture.names["de"] for picture in pictures)


def test_two_cards_of_a_set_have_one_name_in_no_language(table):
    sets = stored(table)
    fill(sets, 2)
    sets.rename_card("card-0", "Schwamm"), sets.rename_card("card-1", "Moos")
    table.go("settings", "touch_cards", "own-sets", "ours", "ideas", "sponge")
    assert table.screen.title == "The set has a card called Schwamm"
    table.answer(GREEN)
    assert table.go("back", "borrow", "moss").screen.title == "The set has a card called Moos"
    table.answer(GREEN)
    table.go("rope", "back", "new-card")
    spell(table, "Seil")
    assert table.name == "touch-name-taken"
    assert stored(table).keys_in("ours") == ("card-0", "card-1", "rope")


def test_an_idea_knows_its_card_though_the_ideas_have_gained_a_language(table):
    sets = stored(table)
    sets.make_set("A", "a"), sets.make_set("B", "b")
    sets.add_card("a", OwnCard("old", "Sponge", "🧽", translations={"en": "Sponge"}))
    table.go("settings", "touch_cards", "own-sets", "b", "ideas", "sponge")
    assert stored(table).keys_in("b") == ("old",)


@pytest.mark.parametrize("path", ["ideas", "borrow", "cards", "cards card-0 sticker"])
def test_a_page_says_so_when_a_phone_deletes_its_set_and_takes_no_sticker(tmp_path, path):
    with Store.open(tmp_path, background=False) as ours, Store.open(tmp_path, background=False) as theirs:
        fill(phone := TouchSets(theirs.documents), 2)
        with FamilyTable(prepare(ours, UsualQuiztopia())) as table:
            table.go("settings", "touch_cards", "own-sets", "ours", *path.split())
            phone.delete_set("ours")
            table.wait(1.5)
            table.scan(UIDS[Texture.TEDDY])
            assert "just been deleted" in table.words and "box" not in table.screen.title
            assert "move" not in table.keys


def test_a_pile_s_letters_tell_it_from_its_neighbour(table):
    sets = stored(table)
    keys = fill(sets, 12)
    for key, name in zip(keys, ["Ast"] * 5 + ["Klebrig", "Klettband"] + ["Zopf"] * 5, strict=True):
        sets.rename_card(key, name)
    to_the_naming(table, keys)
    assert [choice.label for choice in table.screen.choices] == ["As – Kleb", "Klet – Zo"]
