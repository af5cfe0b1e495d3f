from random import Random

import pytest

from pi_app.questions.bank import Bank, Pack
from pi_app.questions.shipped import shipped_questions
from pi_app.rules.question import Category, QuestionLevel
from pi_app.storage.store import Store
from tests.questions.importing import add, sums
from tests.storage.saves import Snapshot

ART, CHILD = Category.ART, QuestionLevel.CHILD


@pytest.fixture
def store():
    return Store.in_memory()


def ask(store, count, level=CHILD, **options):
    random, asked = Random(count), []
    for _ in range(count):
        asked.append(Bank(store).draw(ART, level, random, **options))
        store.games.save("quiztopia", "game", 0, Snapshot(0), seen=[asked[-1].id])
    return asked


def test_none_comes_again_across_restarts_until_all_are_used_and_then_the_longest_unseen(home, tmp_path):
    total = sum(question.level is CHILD for question in shipped_questions(ART)) + 10
    with Store.open(home) as store:
        add(store, tmp_path, sums(10))
        asked = ask(store, 30)
    with Store.open(home) as store:
        asked += ask(store, total - 30)
        assert len({question.id for question in asked}) == total
        assert ask(store, 5) == asked[:5]


def test_a_pack_larger_than_one_read_is_used_up_before_any_repeat(store, tmp_path, monkeypatch):
    monkeypatch.setattr("pi_app.storage.packs.ROWS_PER_READ", 7)
    add(store, tmp_path, sums(50))
    asked = ask(store, 51, own_packs_only=True)
    assert len(set(asked)) == 50
    assert asked[-1] == asked[0]


def test_reordering_a_file_does_not_reset_what_was_seen(store, tmp_path):
    add(store, tmp_path, sums(6))
    asked = ask(store, 5, own_packs_only=True)
    header, *rows = sums(6).splitlines()
    add(store, tmp_path, "\n".join([header, *reversed(rows)]))
    assert len({*asked, *ask(store, 1, own_packs_only=True)}) == 6


def test_the_nearest_level_stands_in_for_an_empty_one(store, tmp_path):
    add(store, tmp_path, sums(1, level="expert"), name="hard.csv")
    assert ask(store, 1, own_packs_only=True)[0].level == "expert"
    add(store, tmp_path, sums(1, level="family", first=1))
    assert ask(store, 1, own_packs_only=True)[0].level == "family"


def test_a_question_to_avoid_comes_only_if_there_is_no_other(store, tmp_path):
    add(store, tmp_path, sums(2))
    first, second = ask(store, 2, own_packs_only=True)
    assert ask(store, 2, own_packs_only=True, avoid=[first.id]) == [second, second]
    assert ask(store, 1, own_packs_only=True, avoid=[first.id, second.id]) == [first]


def test_a_retired_question_never_comes_until_it_is_restored(store, tmp_path):
    add(store, tmp_path, sums(1))
    bank, (own,), shipped = Bank(store), ask(store, 1, own_packs_only=True), shipped_questions(ART)[0]
    bank.retire(own.id)
    bank.retire(shipped.id)
    assert bank.retired() == [shipped, own]
    assert bank.draw(ART, CHILD, Random(), own_packs_only=True) is None
    assert bank.empty_categories(True) == list(Category)
    bank.restore(own.id)
    assert ask(store, 1, own_packs_only=True) == [own]


def test_a_running_table_sees_another_process_import_and_can_switch_and_remove_the_pack(home, tmp_path):
    with Store.open(home) as table:
        bank = Bank(table)
        assert (bank.empty_categories(False), bank.empty_categories(True)) == ([], list(Category))
        with Store.open(home, background=False) as command:
            add(command, tmp_path, sums(3))
        assert ART not in bank.empty_categories(True)
        bank.switch_pack("ours.csv", False)
        assert bank.packs() == [Pack("ours.csv", 3, False)]
        assert bank.draw(ART, CHILD, Random(), own_packs_only=True) is None
        bank.remove_pack("ours.csv")
        assert bank.packs() == []
        add(table, tmp_path, sums(2))
        assert bank.packs() == [Pack("ours.csv", 2, True)]
