"""What the question screens work with."""

from collections.abc import Callable
from dataclasses import dataclass

from pi_app.job import RunLater
from pi_app.questions.bank import Bank
from pi_app.questions.finder import FileSearch
from pi_app.storage.store import Store


@dataclass(frozen=True, slots=True)
class QuestionLibrary:
    """What the question screens are given to work with."""

    store: Store
    find_files: Callable[[], FileSearch]
    run_later: RunLater

    @property
    def bank(self) -> Bank:
        return Bank(self.store)
