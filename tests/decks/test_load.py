import pytest

from pi_app.decks.categories import category_labels
from pi_app.decks.deck import PLAIN_CHALLENGE_EMOJI, CardLabel
from pi_app.decks.load import load_deck
from pi_app.decks.mistake import Problem
from pi_app.games.quiztopia.words import mistake_text
from pi_app.language import LANGUAGES
from pi_app.rules.question import Category
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.challenges import Challenge
from pi_app.screen.art.icons import draw_picture

SHIPPED = load_deck()
BEDTIME = '[bedtime]\nname = "Müde"\nrule = "Six cards fewer."\nextra_cards = -6\n'
HOME_TOWN = '[home]\nname = "Home"\nchallenges = ["bedtime", "Power Cut"]\n'


@pytest.fixture
def load(tmp_path):
    def load(**files):
        for name, content in files.items():
            (tmp_path / f"{name}.toml").write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        return load_deck(tmp_path)

    return load


def test_the_shipped_deck_is_complete():
    assert (list(category_labels()), list(SHIPPED.help_cards)) == (list(Category), list(Help))
    assert (len(SHIPPED.challenges), len(SHIPPED.cities)) == (11, 12)
    assert [len(challenge.required) for challenge in SHIPPED.challenges if challenge.required] == [4, 4, 4]
    assert {len(city.challenges) for city in SHIPPED.cities if not city.final} == {1, 2}
    assert {card for city in SHIPPED.cities for card in city.challenges} == set(SHIPPED.challenges)


def test_every_shipped_card_has_a_picture_and_both_languages():
    cards = [*SHIPPED.challenge_cards.values(), *SHIPPED.city_cards.values()]
    categories = [CardLabel(label.emoji, label.names) for label in category_labels().values()]
    for face in [*categories, *SHIPPED.help_cards.values(), *(card.face for card in cards)]:
        assert set(face.name) == set(face.rule or face.name) == set(LANGUAGES)
        assert draw_picture((16, 16), face.emoji).get_bounding_rect().width > 4


def test_the_map_has_quizcity_in_the_middle():
    assert SHIPPED.city_cards["quizcity"].position == (0.5, 0.5)


def test_a_folder_with_no_files_gives_the_shipped_deck(tmp_path):
    assert load_deck(tmp_path / "missing") == SHIPPED


def test_a_family_adds_a_challenge_and_a_city(load):
    deck = load(challenges=BEDTIME, cities=HOME_TOWN)
    assert deck.mistakes == ()
    assert [card.extra_cards for card in deck.city_cards["home"].city.challenges] == [-6, -4]


def test_a_family_s_city_tells_its_own_story_where_it_has_one_and_any_city_s_where_not(load):
    deck = load(cities='[home]\nname = "Home"\nwin = "Cake!"\n[fragfurt]\nloss.de = "Schade."\n')
    home, fragfurt = (deck.city_cards[slug].story for slug in ("home", "fragfurt"))
    assert (home.win, set(home.arrival), set(home.loss)) == ({"en": "Cake!"}, set(LANGUAGES), set(LANGUAGES))
    assert (fragfurt.loss, fragfurt.win) == ({"de": "Schade."}, SHIPPED.city_cards["fragfurt"].story.win)
    assert len({card.story.arrival["de"] for card in deck.city_cards.values()}) == 13


def test_cities_with_no_position_find_spots_of_their_own(load):
    deck = load(cities='[one]\nname = "One"\n[two]\nname = "Two"\n')
    assert len({card.position for card in deck.city_cards.values()}) == 14


def test_a_heading_may_have_spaces_and_umlauts(load):
    deck = load(challenges="[Power Cut]\nextra_cards = -2\n", cities='[Groß Köln] # ours\nname = "Köln"\n')
    assert deck.challenge_cards["power-cut"].challenge.extra_cards == -2
    assert deck.city_face("groß-köln").name == {"en": "Köln"}


def test_a_switch_may_have_capitals(load):
    fog = load(challenges="[fog]\nexpert = True\nrandom_building = FALSE\n").challenge_cards["fog"].challenge
    assert (fog.expert, fog.random_building) == (True, False)


def test_an_empty_text_takes_any_setting_off_a_shipped_card(load):
    deck = load(
        challenges='[rush-hour]\nseconds = ""\n[fog]\nsymbol = ""\nrandom_building = ""\n',
        cities='[fragfurt]\nchallenges = ""\n',
    )
    assert deck.city_cards["hurryton"].city.challenges == (Challenge("rush-hour"), Challenge("fog"))
    assert deck.city_cards["fragfurt"].city.challenges == ()


def test_a_changed_card_keeps_its_other_fields_and_changes_its_cities(load):
    deck = load(challenges="[high-rises]\nextra_dark = 1\n")
    assert deck.challenge_face("high-rises") == SHIPPED.challenge_face("high-rises")
    assert deck.city_cards["fragfurt"].city.challenges[0].extra_dark == 1


@pytest.mark.parametrize(
    "saved",
    [
        BEDTIME.encode("utf-8-sig"),
        BEDTIME.encode("utf-16"),
        BEDTIME.encode("cp1252"),
        f"```toml\n{BEDTIME}```",
        BEDTIME.replace("\n", "\r\n"),
        BEDTIME.replace("\n", "\r"),
        BEDTIME.replace('"Müde"', "„Müde“"),
        BEDTIME.replace("ü", "u\u0308"),
        BEDTIME.replace("-6", '"-6"'),
        BEDTIME.replace("[bedtime]", "[Bedtime]").replace("extra_cards", "Extra-Cards"),
    ],
)
def test_files_as_people_save_them_read_the_same(load, saved):
    assert load(challenges=saved) == load(challenges=BEDTIME)


@pytest.mark.parametrize("name", ["challenges.toml.txt", "Challenges.toml"])
def test_a_file_is_found_with_a_hidden_txt_ending_or_a_capital(tmp_path, name):
    (tmp_path / name).write_text(BEDTIME, "utf-8")
    assert "bedtime" in load_deck(tmp_path).challenge_cards


@pytest.mark.parametrize(
    ("file", "card", "line", "problem"),
    [
        ("challenges", "fog", "secnds = 3", Problem.UNKNOWN_FIELD),
        ("challenges", "fog", "seconds = -1", Problem.NOT_A_NUMBER),
        ("challenges", "fog", "seconds = true", Problem.NOT_A_NUMBER),
        ("challenges", "fog", "seconds = nan", Problem.NOT_A_NUMBER),
        ("challenges", "fog", "plenary = 3", Problem.NOT_A_SWITCH),
        ("challenges", "fog", 'district = "harbour"', Problem.NOT_A_CHOICE),
        ("challenges", "fog", "name = 3", Problem.NOT_TEXT),
        ("challenges", "fog", f'rule = "{"x" * 111}"', Problem.TOO_LONG),
        ("challenges", "fog", 'emoji = "../x"', Problem.NO_PICTURE),
        ("challenges", "new", 'name = ""', Problem.MISSING),
        ("challenges", "rush-hour", 'symbol = "route"', Problem.CLASH),
        ("cities", "fragfurt", 'challenges = ["fog", "one-way-streets"]', Problem.CLASH),
        ("cities", "fragfurt", 'challenges = ["smog"]', Problem.NOT_A_CHOICE),
        ("cities", "fragfurt", "position = [3, 0]", Problem.NOT_A_POSITION),
        ("cities", "fragfurt", f'arrival = "{"x" * 141}"', Problem.TOO_LONG),
    ],
)
def test_a_mistake_is_reported_by_file_card_and_field_and_the_shipped_cards_stay(
    load, file, card, line, problem
):
    deck = load(**{file: f"[{card}]\n{line}\n"})
    (mistake,) = deck.mistakes
    assert mistake.problem is problem
    assert f"{file}.toml, card “{card}”, field “{line.split()[0]}”: " in mistake_text(mistake)
    assert (deck.challenge_cards, deck.city_cards) == (SHIPPED.challenge_cards, SHIPPED.city_cards)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("[fog]\nseconds = \n", "Line 2"),
        ("[fog]\n\n[fog]\n", "Line 3"),
        ("seconds = 3\n", "square brackets"),
        (b"\x81\x8d", "can't be read"),
    ],
)
def test_a_file_that_makes_no_sense_is_reported(load, content, words):
    deck = load(challenges=content)
    assert words in mistake_text(deck.mistakes[0])
    assert deck.challenges == SHIPPED.challenges


def test_one_bad_card_leaves_the_familys_others(load):
    deck = load(challenges="[broken]\nseconds = 5\n" + BEDTIME)
    assert [mistake.card for mistake in deck.mistakes] == ["broken"]
    assert "bedtime" in deck.challenge_cards


def test_an_emoji_with_no_picture_is_replaced_and_the_card_kept(load):
    assert (
        load(challenges=BEDTIME + 'emoji = "🌙🌙"').challenge_face("bedtime").emoji == PLAIN_CHALLENGE_EMOJI
    )


def test_a_card_that_only_a_save_remembers_still_has_a_face():
    for face in (SHIPPED.challenge_face("gone"), SHIPPED.city_face("gone")):
        assert face.name == {"en": "Gone"}
        assert draw_picture((16, 16), face.emoji).get_bounding_rect().width > 4
