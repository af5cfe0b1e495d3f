from collections import Counter

import pytest

from pi_app.questions.bank import Bank, Pack
from pi_app.questions.export import imported_questions
from pi_app.questions.importing import suggested_category
from pi_app.questions.shipped import shipped_questions
from pi_app.rules.question import Category
from pi_app.storage.store import Store
from pi_app.views.words.imports import describe_details
from tests.questions.importing import add, contents, read, sums


@pytest.fixture
def store():
    return Store.in_memory()


def counts(summary):
    return summary.added, summary.known, summary.updated, summary.removed


def test_an_edited_file_updates_its_pack_and_its_questions_keep_their_ids(store, tmp_path):
    before = "Who stays?,Al\nWho is corrected?,Bo\nWho has a tpyo in it?,Cy\nWho goes?,Di\n"
    after = "Who is new?,Ed\nWho has a typo in it?,Cy\nWho is corrected?,Bob\nWho stays?,Al\n"
    assert counts(add(store, tmp_path, before)) == (4, 0, 0, 0)
    old = {question.answer: (question.id, question.category) for question in contents(store)}
    assert counts(add(store, tmp_path, after)) == (1, 1, 2, 1)
    new = {question.answer: (question.id, question.category) for question in contents(store)}
    assert [new["Al"], new["Bob"], new["Cy"]] == [old["Al"], old["Bo"], old["Cy"]]
    assert Bank(store).packs() == [Pack("ours.csv", 4, True)]


def test_a_new_question_with_the_same_answer_does_not_inherit_a_retirement(store, tmp_path):
    add(store, tmp_path, "Question,Answer\nThe Eiffel Tower stands in the centre of Rome.,False")
    Bank(store).retire(contents(store)[0].id)
    summary = add(store, tmp_path, "Question,Answer\nThe otter is the fastest swimmer of the ocean.,False")
    assert (counts(summary), Bank(store).retired()) == ((1, 0, 0, 1), [])


def test_a_question_that_returns_beside_its_edited_self_gets_its_own_id(store, tmp_path):
    for content in ("Who?,Al", "Who?,Bo", "Who?,Bo\nWho?,Al"):
        add(store, tmp_path, content)
    assert len({question.id for question in contents(store)}) == 2


def test_a_question_from_elsewhere_is_known_and_shares_its_id(store, tmp_path):
    shipped = shipped_questions(Category.ART)[0]
    add(store, tmp_path, "Who?,Al", name="first.csv")
    summary = add(store, tmp_path, f"Who?\tAl\n{shipped.text}\t{shipped.answer}\nWhy?\tSo")
    assert counts(summary) == (1, 2, 0, 0)
    ids = Counter(question.id for question in contents(store))
    assert shipped.id in ids
    assert sorted(ids.values()) == [1, 1, 2]


def test_rows_without_a_category_are_spread_evenly_and_the_summary_says_so(store, tmp_path):
    summary = add(store, tmp_path, sums(24, category="Food"))
    assert Counter(question.category for question in contents(store)) == dict.fromkeys(Category, 2)
    assert "24 questions name none of our categories, and were spread" in describe_details(summary, "")[0]


def test_a_chosen_category_takes_only_the_rest_and_is_remembered(store, tmp_path):
    content = "Category,Question,Answer\nSports,Who?,Al\nFood,What?,Jam"
    assert suggested_category(store, read(tmp_path, content, "Animals quiz.csv")) is Category.NATURE
    add(store, tmp_path, content, Category.ART)
    assert {question.answer: question.category for question in contents(store)} == {
        "Al": "sport",
        "Jam": "art",
    }
    assert suggested_category(store, read(tmp_path, content)) is Category.ART


def test_the_same_file_again_is_not_written_again_unless_its_order_has_changed(store, tmp_path):
    add(store, tmp_path, "Who?,Al\nWhy?,So")
    before = store.packs.editions()
    assert counts(add(store, tmp_path, "Who?,Al\nWhy?,So")) == (0, 2, 0, 0)
    assert store.packs.editions() == before
    add(store, tmp_path, "Why?,So\nWho?,Al")
    assert [question.answer for question in imported_questions(store)] == ["So", "Al"]


def test_a_dry_run_and_a_file_without_questions_change_nothing(store, tmp_path):
    add(store, tmp_path, sums(2))
    assert counts(add(store, tmp_path, sums(5), dry_run=True)) == (3, 2, 0, 0)
    assert counts(add(store, tmp_path, sums(0))) == (0, 0, 0, 0)
    assert len(contents(store)) == 2


def test_an_import_cancelled_half_way_leaves_the_pack_as_it_was(store, tmp_path):
    def cancel(done):
        assert len(contents(store)) == 2
        if done > 0.7:
            raise InterruptedError("cancelled")

    add(store, tmp_path, sums(2))
    with pytest.raises(InterruptedError):
        add(store, tmp_path, sums(2500), progress=cancel)
    assert len(contents(store)) == 2


def test_progress_rises_to_the_end(tmp_path):
    reports = []
    read(tmp_path, sums(500), progress=reports.append)
    assert reports == sorted(reports)
    assert len(reports) > 50
    assert reports[-1] == 1
