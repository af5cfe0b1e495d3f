from pi_app.decks.textures import texture_cards
from pi_app.decks.touch_ideas import touch_ideas
from pi_app.lettering.emoji import emoji_file


def test_no_two_touch_cards_share_a_picture_or_a_name():
    cards = [*touch_ideas(), *texture_cards().values()]
    assert len({card.emoji for card in cards}) == len(cards)
    for language in ("en", "de"):
        assert len({card.names[language] for card in cards}) == len(cards)


def test_every_idea_can_be_drawn():
    assert [idea.key for idea in touch_ideas() if not emoji_file(idea.emoji)] == []
