from dataclasses import replace

import pytest

from pi_app.app.games import games_layouts
from pi_app.app.notices import describe_jams
from pi_app.app.presenter import key_name
from pi_app.config.keys import DEFAULT_KEYS
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.family.animals import ANIMALS
from pi_app.games.braintopia.words import kind_name
from pi_app.games.buzzer_quiz.layouts.poser import NOTE_TYPE
from pi_app.games.buzzer_quiz.numerals import numeral
from pi_app.games.buzzer_quiz.views import OpenQuestion, RevealedAnswer, RoundCard, ScaleView, Studio
from pi_app.games.quiztopia.portions import portions_of
from pi_app.input.controls import Control
from pi_app.language import _
from pi_app.puzzles.kinds import Kind
from pi_app.questions import limits
from pi_app.questions.shipped import all_shipped
from pi_app.screen import sheet
from pi_app.screen.art.icons import draw_avatar
from pi_app.screen.layout import lay_out
from pi_app.screen.scene import HintTarget, Sprite
from pi_app.screen.typeset import fit
from pi_app.storage.notice import Notice, NoticeKind
from pi_app.views.general import Menu, Message, Podium, PodiumPlace, Steps, Title
from pi_app.views.parts import Choice, Hint
from pi_app.views.screen import Overlay, Screen
from pi_app.views.words.faults import describe_fault
from pi_app.views.words.pages import race_pages
from pi_app.views.words.people import badge_of
from pi_app.views.words.storage import describe_notice
from tests.flows.looking import forbid_effects
from tests.flows.pages import page_names
from tests.languages import LANGUAGES, REAL_LANGUAGES, speak
from tests.screen.flaws import flaws, may_be_small, prose, texts_of, type_sizes
from tests.screen.tour import tour

SIZES = [(800, 480), (1280, 720), (1920, 1080)]
SMALLEST = SIZES[0]


def on_a_laptop():
    return Overlay(
        tuple((control, key_name(names[0])) for control, names in DEFAULT_KEYS.items()), phone_is_open=True
    )


def with_each_cursor(screen):
    moving = [
        index for index, choice in enumerate(screen.choices) if choice.detail or len(screen.choices) > 9
    ]
    return [replace(screen, cursor=index) for index in {0, *moving}]


def in_large_print(screens):
    """As the flows give them then: a step at a time, shorter pages, and two faces at most."""
    for screen in screens:
        if isinstance(screen.body, Steps):
            yield from (replace(screen, body=Steps((step,))) for step in screen.body.steps)
        elif getattr(screen.body, "paged", False):
            card = screen.body
            asked = replace(all_shipped()[0], text=card.text * 2, options=card.options, sound="")
            for page in portions_of(replace(asked, picture="🦁" * bool(card.picture)), True):
                yield from with_each_cursor(replace(screen, body=replace(card, **page._asdict())))
        elif isinstance(screen.body, Studio) and hasattr(centre := screen.body.centre, "poser"):
            for page in race_pages(centre.poser.text, not isinstance(centre, OpenQuestion), True):
                paged = replace(centre, poser=replace(centre.poser, text=page))
                yield replace(screen, body=replace(screen.body, centre=paged))
        elif len(getattr(getattr(screen.body, "centre", None), "lanes", ())) < 3:
            yield from with_each_cursor(screen)


def fills_its_room(screen):
    """The buzzer quiz's texts that ordinary print already sets as large as their room allows."""
    if isinstance(screen.body, RoundCard):
        return {screen.title}
    centre = screen.body.centre if isinstance(screen.body, Studio) else None
    texts = {spoke.text for spoke in getattr(centre, "spokes", ())}
    if isinstance(centre, RevealedAnswer):
        texts |= {centre.answer, centre.beneath}
    if (poser := getattr(centre, "poser", None)) and len(poser.text) >= 50:
        texts |= {poser.text, poser.beneath}
    if isinstance(centre, ScaleView):
        number = centre.truth if centre.running is None else centre.ruler.number_at(centre.running)
        texts.add("?" if number is None else numeral(number, centre.ruler))
    return texts


def is_crowded(screen):
    """Whether the buzzer quiz shows an answer, or six for the wheel, of the greatest length."""
    centre = screen.body.centre if isinstance(screen.body, Studio) else None
    spokes = [len(spoke.text) for spoke in getattr(centre, "spokes", ())]
    return spokes == [limits.OPTION] * limits.OPTIONS or len(getattr(centre, "answer", "")) == limits.ANSWER


def not_enlarged(screen):
    """Only beside a question in pages, or an answer of the greatest length, may type grow by less.

    What already fills its room must be as large as a note is in large print.
    """
    if may_be_small(screen) or is_crowded(screen) or getattr(screen.body, "paged", False):
        return
    usual, large = (type_sizes(screen, Overlay(large_print=on), SIZES[1]) for on in (False, True))
    for text in usual.keys() & large.keys():
        before = min(usual[text], NOTE_TYPE) if text in fills_its_room(screen) else usual[text]
        if large[text] < 1.4 * before - 0.01:
            yield f"{screen.name}: “{text}” grows only from {usual[text]} to {large[text]}"


def misses_a_photo(screen):
    """On the tour the pig has one. Only where the portrait itself is chosen is that shown."""
    nodes = lay_out(screen, Overlay(), SMALLEST, games_layouts).nodes(float("inf"))
    faces = [
        node.art.values[0] for node in nodes if isinstance(node, Sprite) and node.art.draw is draw_avatar
    ]
    return "🐷" in faces and screen.name not in ("person", "person-picture")


@pytest.mark.lengthy
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_or_overlaps_on_any_screen_and_large_print_enlarges_it(
    language, home, monkeypatch
):
    speak(language)
    forbid_effects(monkeypatch)
    screens = tour(home)
    assert not page_names() - {screen.name for screen in screens}, "the tour misses a screen"

    found = {f"{screen.name} shows a portrait for a photo" for screen in screens if misses_a_photo(screen)}

    def fit_whole_words(text, *room):
        fitted = fit(text, *room)
        # A file's path is one long word, and may be broken.
        if language != "longer" and str(home) not in text and " ".join(fitted.lines).split() != text.split():
            found.add(f"a word is broken in {fitted.lines}")
        return fitted

    monkeypatch.setattr(sheet, "fit", fit_whole_words)
    for size in SIZES:
        for screen in screens:
            found.update(flaws(screen, Overlay(), size))
            if size != SMALLEST:
                found.update(flaws(screen, Overlay(margin=5, jammed=frozenset([Control.GREEN])), size))
            for moved in with_each_cursor(screen):
                found.update(flaws(moved, on_a_laptop(), size))
    for screen in in_large_print(screens):
        found.update(flaws(screen, replace(on_a_laptop(), large_print=True), SMALLEST))
        if language != "longer":
            found.update(not_enlarged(screen))
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_every_notice_fits_wherever_it_is_shown(language, size):
    speak(language)
    notices = {describe_fault(Fault(part, cause, "/dev/ttyUSB0")) for part in Part for cause in Cause}
    notices |= {describe_notice(Notice(kind, "topia.damaged-1")) for kind in NoticeKind}
    notices |= {said for control in Control for said in describe_jams(frozenset([control, Control.BUZZER6]))}
    choices = (Choice("key", "Label"),)
    for notice in notices:
        for body in (Title((notice,)), Menu(notice)):
            screen = Screen("notice", "Title", body, choices)
            for overlay in (
                Overlay(notice=notice),
                Overlay(notice=notice, phone_is_open=True),
                Overlay(large_print=True),
            ):
                assert not list(flaws(screen, overlay, size))
        large = Overlay(notice=notice, large_print=True)
        assert not any(line.clipped for line in texts_of(screen, large, size))


def test_the_check_finds_text_that_is_too_long():
    screen = Screen("long", "Title", Message("🎭", prose(500) * 8))
    assert any("cut off" in flaw for flaw in flaws(screen, Overlay(), SMALLEST))


def test_the_bar_shows_three_hints_and_keeps_the_menu_clickable():
    hints = [Hint((control,), control) for control in (Control.GREEN, Control.RED, Control.WHITE)]
    menu = Hint((Control.WHITE,), "menu", held=True)
    screen = Screen("note", "", Message("", ""), hints=(*hints, menu))
    assert [line.text for line in texts_of(screen, Overlay(), SMALLEST)] == ["green", "red", "white"]
    scene = lay_out(screen, Overlay(), SMALLEST, games_layouts)
    assert HintTarget(Control.WHITE, True) in [target for _, target in scene.targets]


def test_the_check_finds_type_below_the_least_size(monkeypatch):
    screen = Screen("note", "Title", Message("🎭", "Words"), hints=(Hint((Control.GREEN,), "OK"),))
    assert not list(flaws(screen, Overlay(), SIZES[2]))
    monkeypatch.setattr(sheet.Sheet, "_pixels", lambda _sheet, _size: 37)
    assert any("too small" in flaw for flaw in flaws(screen, Overlay(), SIZES[2]))


# Stretched, "Coordination" alone is wider than a sixth of the screen.
@pytest.mark.parametrize("language", REAL_LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_the_award_for_any_kind_of_test_fits_a_podium_of_six(language, size):
    speak(language)
    for kind in Kind:
        award = _("Best: {test}").format(test=kind_name(kind))
        places = (
            PodiumPlace(badge_of(each), rank, "🏅", award) for rank, each in enumerate(ANIMALS.values())
        )
        screen = Screen("end", "Title", Podium("Text", tuple(places)), (Choice("key", "Label"),))
        for overlay in (Overlay(), Overlay(large_print=True), Overlay(margin=5 * (size != SMALLEST))):
            assert not list(flaws(screen, overlay, size))
