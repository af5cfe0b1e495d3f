"""Writing a quiz's questions on a phone."""

import re
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from pi_app.phone.quizzes.words import how_played
from pi_app.questions.bank import Bank
from pi_app.questions.converter.__main__ import reply_to
from pi_app.questions.converter.process import Converter
from pi_app.questions.quizzes import QuizShelf, as_played
from pi_app.rules.question import Category
from pi_app.rules.ways import Way, way_for
from pi_app.storage.written_quizzes import WrittenQuestion
from tests.phone.quiz_pages import Forms, make_quiz, outline, played, press, question_path
from tests.phone.visitor import Visitor
from tests.questions.importing import add
from tests.questions.own_files import tone

NEXT = "Save and write the next"


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(Converter, "_ask", lambda _self, request: reply_to(*request))


def photo(colour):
    file = BytesIO()
    Image.new("RGB", (40, 30), colour).save(file, "PNG")
    return "photo.png", file.getvalue()


def write(phone, path, files=None, **typed):
    return press(phone, phone.get(f"{path}/new"), NEXT, files, **{"text": "Who?", "answer": "Oma"} | typed)


def test_all_that_is_typed_is_played_and_the_next_question_stays_in_its_round(phone):
    path = make_quiz(phone)
    typed = {
        "also": "Grandma\r\n\r\n Omi ",
        "wrong1": "Opa",
        "wrong3": "Mia",
        "note": "In 1960",
        "round": "Then",
    }
    page = write(phone, path, text=" Who is\r\nthe  oldest? ", **typed)
    assert "Question 1 is saved." in page.text
    assert Forms(page.html).focused["name"] == "text"
    press(phone, page, NEXT, text="How old?", answer="70")
    first, second = played(phone, path)
    assert (first.text, first.also_accepted, first.note) == (
        "Who is the oldest?",
        ("Grandma", "Omi"),
        "In 1960",
    )
    assert first.wrong_answers == ("Opa", "Mia")
    assert (second.round_name, second.scale.value) == ("Then", 70)
    press(phone, phone.get(question_path(phone, path)), "Save")
    assert played(phone, path) == [first, second]


def test_the_words_for_how_a_question_is_played_agree_with_the_rules():
    names = {
        Way.FASTEST: "Fastest",
        Way.WHEEL: "Stop",
        Way.CLOSEST: "Closest",
        Way.PICTURE: ("Picture", "Sound"),
    }
    for answer, wrong, picture, sound, aloud in product(("70", "Al"), ((), ("7",)), *[("", "x")] * 2, (0, 1)):
        written = WrittenQuestion("Age?", answer, (), wrong, picture=picture, sound=sound, aloud=aloud)
        assert how_played(written).startswith(names[way_for(as_played(written))])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"answer": "1,5 m"}, r"Closest wins.* scale from [\d.]+ to [\d.]+ m\."),
        ({"answer": "70", "aloud": "on"}, "Fastest finger"),
        ({"text": "Who is this?"}, "seems to need a photo"),
    ],
)
def test_the_list_says_how_a_question_will_be_played(phone, typed, words):
    path = make_quiz(phone)
    write(phone, path, **typed)
    assert re.search(words, phone.get(path).text)


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"text": " "}, "text", "Type the question."),
        ({"answer": ""}, "answer", "Type the answer."),
        ({"text": "x" * 501}, "text", "room for 500 characters, and this has 501"),
        ({"answer": "x" * 121}, "answer", "room for 120"),
        ({"answer": "x" * 76, "wrong1": "y"}, "answer", "Beside wrong answers"),
        ({"wrong5": "x" * 76}, "wrong5", "room for 75"),
        ({"wrong2": "OMA"}, "wrong2", "This is a right answer."),
        ({"also": "x" * 60 + "\n" + "y" * 60}, "also", "this has 122"),
        ({"note": "x" * 221}, "note", "room for 220"),
        ({"round": "x" * 61}, "round", "room for 60"),
        ({"note": "ᓀ"}, "note", "cannot show ᓀ"),
        ({"answer": "a\x07b"}, "answer", "damaged"),
    ],
)
def test_a_fault_is_told_at_its_field_and_the_form_keeps_its_text(phone, typed, field, words):
    path = make_quiz(phone)
    page = write(phone, path, **typed)
    form = Forms(page.html)
    assert (page.status, form.focused["name"], form.focused["aria-invalid"]) == (422, field, "true")
    assert words in page.text
    fields = form.buttons[0]["post"][1]
    assert all(fields[name] == value.strip() for name, value in typed.items())
    assert phone.post(f"{path}/save", fields, headers={"Topia-Once": "1"}).text.endswith(
        f'"field": "{field}"}}'
    )
    assert played(phone, path) == []


def test_a_photo_outlives_a_fault_and_can_be_replaced_and_removed(phone, tmp_path):
    def colour():
        return Image.open(Bank(phone.store).picture(played(phone, path)[0].picture).path).getpixel((9, 9))

    path = make_quiz(phone)
    page = write(phone, path, {"camera": photo("black")}, answer="")
    phone.store.media.sweep()
    press(phone, page, NEXT, answer="Oma")
    assert colour() == (0, 0, 0)
    sound = ("tone.wav", tone(tmp_path / "tone.wav").read_bytes())
    press(phone, phone.get(question_path(phone, path)), "Save", {"photo": photo("white"), "recording": sound})
    assert colour() == (255, 255, 255)
    press(phone, phone.get(question_path(phone, path)), "Save", no_picture="on")
    (question,) = played(phone, path)
    assert (question.picture, Bank(phone.store).sound(question.sound).suffix) == ("", ".wav")


@pytest.mark.parametrize(
    ("files", "typed", "words"),
    [
        ({"photo": ("notes.txt", b"hello")}, {}, "not a known kind of picture"),
        (None, {"picture": f"own/{'0' * 32}.jpg"}, "Its photo is missing"),
        (None, {"sound": "own/../topia.sqlite3"}, "Its sound is missing"),
    ],
)
def test_a_file_that_cannot_be_used_costs_no_typing(phone, files, typed, words):
    path = make_quiz(phone)
    page = write(phone, path, files, text="Whose hat?", **typed)
    assert (words in page.text, "Whose hat?" in page.text, played(phone, path)) == (True, True, [])


def test_a_full_quiz_says_so_and_can_still_be_edited(phone, monkeypatch):
    monkeypatch.setattr("pi_app.questions.quiz_editing.MOST_WRITTEN_QUESTIONS", 1)
    path = make_quiz(phone, "A")
    page = write(phone, path, text="One too many")
    assert ("has room for" in page.text, "One too many" in page.text) == (True, True)
    press(phone, phone.get(question_path(phone, path)), "Save", text="B")
    assert outline(phone, path) == "B"


def test_text_stays_text_on_every_page(phone):
    text = "<i x=\"'>{{7*7}}{0}%s</textarea>&amp;"
    phone = Visitor.of(phone.store, phone.loan.folder, preview_png=lambda *_: b"")
    path = make_quiz(phone, "A", name=text)
    write(
        phone,
        path,
        **{field: text + field for field in ("text", "answer", "also", "wrong1", "note", "round")},
    )
    question = question_path(phone, path, 2)
    assert played(phone, path)[1].text == f"{text}text"
    stale = phone.get(question)
    press(phone, stale, "Save", note="theirs")
    pages = [press(phone, stale, "Save", note="ours")]
    pages += map(phone.get, ("/quizzes", path, question, f"{question}/move", f"{question}/preview"))
    pages += [phone.post(f"{question}/move"), phone.post(f"{question}/delete"), phone.post(f"{path}/delete")]
    assert all(text in page.text and "<i x" not in page.html for page in pages)


def test_the_preview_says_when_the_television_turns_pages(phone):
    def preview(length, answer):
        page, text = phone.get(f"{path}/new"), "why " * (length // 4) + "?"
        return press(phone, page, "Save and see it on the television", text=text, answer=answer).text

    phone = Visitor.of(phone.store, phone.loan.folder, preview_png=lambda *_: b"")
    path = make_quiz(phone)
    assert "pages" not in preview(100, "70")
    assert "this long question in 2 pages" in preview(300, "70")
    assert "In large print, the television shows this question in 2 pages" in preview(300, "Opa")


def test_the_preview_shows_the_question_as_played_and_describes_it(phone):
    def draw(question, picture, revealed):
        return f"{question.scale.value} {picture.path.suffix} {revealed}".encode()

    phone = Visitor.of(phone.store, phone.loan.folder, preview_png=draw)
    path = make_quiz(phone)
    page = phone.get(f"{path}/new")
    page = press(
        phone, page, "Save and see it on the television", {"photo": photo("red")}, text="Age?", answer="70"
    )
    assert (
        'alt="The television shows the question: Age? Your photo is shown with it. The scale runs'
        in page.html
    )
    assert 'The answer is shown: 70."' in page.html
    drawn = [phone.get(f"{question_path(phone, path)}/{side}.png").body for side in ("question", "answer")]
    assert drawn == [b"70.0 .jpg False", b"70.0 .jpg True"]


def test_a_surprise_shows_nothing_on_the_overview_even_when_deleted(phone):
    path = make_quiz(phone, "Secret question", name="Secret name", surprise="on")
    overview = phone.get("/quizzes")
    assert f"{path}/surprise" in Forms(overview.html).links
    pages = [overview, phone.get(f"{path}/surprise"), press(phone, phone.get(path), "Delete the quiz")]
    assert not any("Secret" in page.text for page in pages)
    assert QuizShelf(phone.store).listed() == []
    press(phone, pages[-1], "Undo")
    stale = phone.get(path)
    press(phone, stale, "Rename", name="Secret too")
    assert [each.name for each in QuizShelf(phone.store).listed()] == [""]
    press(phone, stale, "End the surprise")
    assert [each.name for each in QuizShelf(phone.store).listed()] == ["Secret too"]


def test_a_small_pack_is_copied_once_with_its_options(phone, tmp_path, monkeypatch):
    monkeypatch.setattr("pi_app.phone.quizzes.overview.MOST_WRITTEN_QUESTIONS", 2)
    rows = "question,answer,picture\nWho is this?,Tom,🐈\nCats bark.,False,\n"
    add(phone.store, tmp_path, rows, Category.ART, "pets.csv")
    add(phone.store, tmp_path, "question,answer\nWho A?,a\nWho B?,b\nWho C?,c\n", Category.ART, "large.csv")
    overview = phone.get("/quizzes")
    assert "large.csv" not in overview.text
    assert press(phone, overview, "Make a copy to edit", pack="pack:large.csv").status == 422
    (path,) = {press(phone, overview, "Make a copy to edit", pack="pack:pets.csv").path for _ in range(2)}
    press(phone, phone.get(question_path(phone, path)), "Save", answer="Tim")
    first, second = played(phone, path)
    assert (first.answer, first.picture, second.wrong_answers) == ("Tim", "🐈", ("True",))
    assert [each.name for each in QuizShelf(phone.store).listed()] == ["pets", "large.csv", "pets.csv"]
    assert QuizShelf(phone.store).questions("pack:pets.csv")[0].answer == "Tom"
