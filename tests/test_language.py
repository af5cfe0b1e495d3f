import gettext
import io
import locale
from dataclasses import astuple
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import pi_app
from pi_app.decks.categories import category_labels
from pi_app.decks.load import load_deck
from pi_app.decks.textures import texture_cards
from pi_app.decks.touch_ideas import touch_ideas
from pi_app.decks.touch_pictures import picture_themes
from pi_app.language import (
    LANGUAGES,
    _,
    decimal,
    in_language,
    ngettext,
    pgettext,
    system_language,
    use_language,
)
from pi_app.lettering.runs import missing_glyphs
from pi_app.puzzles.pictures import colour_words, picture_list

SOURCE = Path(pi_app.__file__).parent
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
UPDATE = "Run `make translations`"
MEND = "Mend these in pi_app/locale, then run `make translations`"


@pytest.fixture(scope="module", params=LANGUAGES[1:])
def code(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(code):
    with (SOURCE / "locale" / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@pytest.fixture(scope="module")
def messages(catalogue):
    return [message for message in catalogue if message.id]


@pytest.fixture(scope="module")
def deck_texts():
    """Every name, rule and story in deck_data, by language."""
    deck = load_deck()
    cards = [*deck.challenge_cards.values(), *deck.city_cards.values()]
    faces = [*deck.help_cards.values(), *(card.face for card in cards)]
    return [
        *(picture.names for picture in picture_list().values()),
        *(category.names for category in category_labels().values()),
        *colour_words().values(),
        *(texture.names for texture in texture_cards().values()),
        *(theme.names for theme in picture_themes()[1:]),
        *(text for idea in touch_ideas() for text in (idea.names, idea.hows)),
        *(face.name for face in faces),
        *(face.rule for face in faces if face.rule),
        *(line for card in deck.city_cards.values() for line in astuple(card.story)),
        *astuple(deck.story),
    ]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def keys(catalogue):
    return {(message.context, forms(message.id)) for message in catalogue if message.id}


def placeholders(text):
    return {tuple(field) for _literal, *field in Formatter().parse(text) if field[0] is not None}


def entries(compiled):
    """Without the header, which names the version of Babel."""
    return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items() if key}


def test_the_catalogue_holds_exactly_the_strings_in_the_source(catalogue):
    source = Catalog()
    with (SOURCE.parent / "tools/babel.cfg").open() as file:
        methods, _options = parse_mapping_cfg(file)
    for _file, _line, text, _comments, context in extract_from_dir(SOURCE, methods):
        source.add(text, context=context)
    assert not keys(source) - keys(catalogue), f"{UPDATE}, and translate the new strings"
    assert not keys(catalogue) - keys(source), f"{UPDATE} to drop the strings that are left over"
    assert not catalogue.obsolete, f"{UPDATE} to drop the obsolete entries"


def test_every_string_is_translated(messages):
    unfinished = [
        message.id for message in messages if message.fuzzy or not all(map(str.strip, forms(message.string)))
    ]
    assert not unfinished, MEND


def test_placeholders_agree(messages):
    differing = [
        message.id
        for message in messages
        if list(map(placeholders, forms(message.id))) != list(map(placeholders, forms(message.string)))
    ]
    assert not differing, MEND


def test_the_compiled_catalogue_is_up_to_date(catalogue, code):
    fresh = io.BytesIO()
    write_mo(fresh, catalogue)
    assert entries((SOURCE / "locale" / f"{code}.mo").read_bytes()) == entries(fresh.getvalue()), UPDATE


def test_the_font_can_show_every_translation(messages):
    texts = [text for message in messages for text in forms(message.string)]
    assert not [text for text in texts if missing_glyphs(text)], MEND


def test_everything_in_the_decks_is_translated(deck_texts, code):
    assert not [texts for texts in deck_texts if not texts.get(code, "").strip()], (
        f"Add `{code}` in deck_data"
    )


def test_the_font_can_show_the_decks(deck_texts, code):
    assert not missing_glyphs("".join(texts.get(code, "") for texts in deck_texts))


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("No words, and no showing letters", "Nicht sprechen"),
        # "In zehn Sekunden" would tell the player to wait that long.
        ("buzz within {seconds} seconds", "innerhalb von {seconds} Sekunden"),
        ("pick the texture in {seconds} seconds", "innerhalb von {seconds} Sekunden"),
        # "Nennt eine „Frage“" would ask for a question, not for a heading.
        ("Name one “Question”", "Überschrift „Frage“"),
        ("Name one of them “Correct answer”", "Überschrift „Richtige Antwort“"),
    ],
)
def test_german_instructions_keep_their_meaning(english, german):
    with (SOURCE / "locale" / "de.po").open("rb") as file:
        (message,) = (message for message in read_po(file) if english in message.id)
    use_language("de")
    assert german in _(message.id)


def test_switching_to_german_and_back():
    def words():
        wins = [ngettext("{count} win", "{count} wins", count).format(count=count) for count in (0, 1, 2)]
        return [_("Right"), pgettext("hand", "Right"), in_language(picture_list()["key"].names), *wins]

    use_language("de")
    assert words() == ["Richtig", "Rechts", "Schlüssel", "0 Siege", "1 Sieg", "2 Siege"]
    use_language("en")
    assert words() == ["Right", "Right", "key", "0 wins", "1 win", "2 wins"]


@pytest.mark.parametrize(
    ("variables", "system_locale", "expected"),
    [
        *(({name: "de_DE.UTF-8"}, None, "de") for name in LOCALE_VARIABLES),
        ({"LANGUAGE": "fr:de_CH:en"}, None, "de"),
        ({"LANGUAGE": "", "LANG": "de_AT.UTF-8"}, None, "de"),
        ({"LC_ALL": "en_GB.UTF-8", "LANG": "de_DE.UTF-8"}, None, "en"),
        ({"LANG": "fr_FR.UTF-8"}, None, "en"),
        ({"LANG": "C"}, None, "en"),
        ({}, "German_Germany", "de"),
        ({}, None, "en"),
    ],
)
def test_the_system_language_follows_the_locale(monkeypatch, variables, system_locale, expected):
    for name in LOCALE_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(locale, "getlocale", lambda: (system_locale, None))
    assert system_language() == expected


@pytest.mark.parametrize(("code", "expected"), [("en", "1.50"), ("de", "1,50")])
def test_each_language_has_its_own_decimal_mark(code, expected):
    use_language(code)
    assert decimal(1.5, 2) == expected
