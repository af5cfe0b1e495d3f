from pi_app.family.remembered import Remembered
from pi_app.games.braintopia.tags import Tags
from pi_app.rules.texture import Texture

MOSS, ROPE = Texture.MOSS, Texture.ROPE
SHORT, LONG = "04A1B2C3", "04A1B2C3D4E580"
BOTH = Tags().teach(SHORT, MOSS).teach(LONG, ROPE)


def test_a_tag_that_was_not_taught_has_no_texture():
    assert BOTH.texture_of("0BADF00D") is None
    assert [texture for texture in Texture if BOTH.knows(texture)] == [ROPE, MOSS]


def test_tags_that_begin_alike_are_told_apart():
    assert (BOTH.texture_of(SHORT), BOTH.texture_of(LONG)) == (MOSS, ROPE)


def test_one_tag_is_never_two_textures():
    tags = BOTH.teach(SHORT, Texture.WOOD)
    assert (tags.texture_of(SHORT), tags.knows(MOSS), tags.texture_of(LONG)) == (Texture.WOOD, False, ROPE)


def test_teaching_a_texture_again_forgets_its_old_tag():
    tags = BOTH.teach("0BADF00D", MOSS)
    assert (tags.texture_of("0BADF00D"), tags.texture_of(SHORT)) == (MOSS, None)


def test_teaching_the_same_card_twice_adds_nothing():
    assert BOTH.teach(LONG, ROPE) == BOTH


def test_tags_are_remembered_with_their_leading_zeros(store):
    Remembered(store.documents, "tags", Tags()).value = BOTH.teach("00012345", Texture.WOOD)
    loaded = Remembered(store.documents, "tags", Tags()).value
    assert loaded.texture_of("00012345") is Texture.WOOD
    assert loaded.knows(MOSS)
