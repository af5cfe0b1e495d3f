"""What a family kept with the second release is still theirs."""

from pathlib import Path

import pytest

from pi_app.family.people import Age
from pi_app.family.roster import Roster
from pi_app.family.touch_sets import TouchSets
from pi_app.questions.bank import Bank, Pack
from pi_app.questions.quizzes import QuizShelf
from tests.released.stores import table_of


@pytest.fixture
def table(home):
    with table_of(Path(__file__).with_name("2"), home) as table:
        yield table


def test_the_evenings_games_continue_and_undo(table):
    for place, screen in (
        ([], "answer"),
        (["quiztopia"], "answer"),
        (["buzzer-quiz"], "claims"),
        (["braintopia"], "judging"),
    ):
        assert table.go(*place, "continue", "same-seats").name == screen
        before = table.screen
        assert table.menu("undo").screen != before
        table.leave()


def test_its_people_keep_their_details_photos_and_records(table):
    oma = Roster(table.store.documents, table.store.media).find("pig")
    assert (oma.name, oma.age, oma.language, oma.photo[:2]) == ("Oma Käthe", Age.SENIOR, "de", b"\xff\xd8")
    assert table.settings.value.volume == 4
    table.go("settings", "people")
    assert "1 win" in [choice.value for choice in table.screen.choices]
    assert "Rivals beaten: 1 of 8." in table.screen.choices[table.keys.index("fox")].detail


def test_its_touch_cards_keep_their_set_stickers_and_photos(table):
    sets = TouchSets(table.store.documents, table.store.media)
    assert (sets.find_set(sets.chosen).name, sets.keys_in(sets.chosen)) == (
        "Küche",
        ("sponge", "wool", "wood"),
    )
    sponge = sets.wearing("04AA")
    assert (sponge.name, sponge.translations) == ("Sponge", {"de": "Schwamm"})
    assert sets.photo_of(sponge).is_file()


def test_its_questions_and_its_written_quiz_are_there(table):
    bank, shelf = Bank(table.store), QuizShelf(table.store)
    assert bank.packs() == [Pack("ours.csv", 3, enabled=True)]
    assert [question.id for question in bank.retired()] == ["art-001"]
    quiz = shelf.listed()[0]
    face, age = shelf.questions(quiz.key)
    assert (quiz.name, face.round_name, face.wrong_answers, age.scale.value) == (
        "Oma is 70",
        "Faces",
        ("Opa",),
        70,
    )
    assert bank.picture(face.picture)
