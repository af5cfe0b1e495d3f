"""Importing one file: reading it, showing what was read, asking for a category, and telling the outcome."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from pi_app.decks.categories import category_emoji, category_name
from pi_app.flows.dialogs import Leaflet, Tell
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Open
from pi_app.job import WATCH_SECONDS, Job
from pi_app.language import _, current_language, ngettext
from pi_app.menus.questions.columns import ColumnsFlow
from pi_app.menus.questions.library import QuestionLibrary
from pi_app.questions.findings import NO_CHOICE, ColumnChoice, ImportRefused, Refusal, TableSample
from pi_app.questions.importing import Summary, commit, suggested_category
from pi_app.questions.language import language_of_text
from pi_app.questions.reading import Reading, pack_name, read_file
from pi_app.questions.samples import filled_columns, sample_rows
from pi_app.questions.vetting import Vetted
from pi_app.rules.question import Category
from pi_app.views.general import Menu, Message, QuestionSamples
from pi_app.views.speech import Line
from pi_app.views.words import imports as words
from pi_app.views.words.excerpt import excerpt

LINES_A_PAGE = 3
MOST_SKIPS = 150
LONGEST_LINE = 240
LONGEST_QUESTION, LONGEST_ANSWER = 88, 34

T = TypeVar("T")


class ImportFlow(Flow):
    """The screens of one file's import."""

    def __init__(self, library: QuestionLibrary, path: Path) -> None:
        super().__init__()
        self._library = library
        self._title = excerpt(pack_name(path), 48)
        self._path = path
        self._read(NO_CHOICE)

    def back(self) -> Action:
        return replace(super().back(), run=self._leave)

    def update(self, now: float) -> None:
        read = self._reading.outcome
        if self._saving or not read.done():
            return
        if isinstance(refusal := read.exception(), ImportRefused):
            if refusal.reason is Refusal.COUNTING_UNCLEAR and self._columns.first_number is None:
                # It is easier to judge by the answers that come of it.
                self._read(replace(self._columns, first_number=1))
        elif not read.result().rows or (self._approved and not read.result().uncategorised):
            self._save(read.result(), suggested_category(self._library.store, read.result()))

    def page(self, now: float) -> Page:
        try:
            if not self._reading.outcome.done():
                return self._waiting(self._reading, _("Reading the file…"), now)
            reading = self._reading.outcome.result()
            if (saving := self._saving) is None:
                if reading.rows:
                    return self._categories(reading) if self._approved else self._preview(reading)
                # The reading has ended just since the update.
                return self._waiting(self._reading, _("Reading the file…"), now)
            if not saving.outcome.done():
                text = (
                    _("Copying the pictures and sounds…") if reading.waiting else _("Saving the questions…")
                )
                return self._waiting(saving, text, now)
            return self._summary(saving.outcome.result(), None if reading.rows else reading.table)
        except ImportRefused as refusal:
            return self._refused(refusal, now)

    def _read(self, columns: ColumnChoice) -> None:
        self._columns, self._approved = columns, False
        self._saving: Job[Summary] | None = None
        self._reading = Job(self._library.run_later, partial(read_file, self._path, columns=columns))

    def _refused(self, refusal: ImportRefused, now: float) -> Page:
        if refusal.reason is Refusal.COUNTING_UNCLEAR and self._columns.first_number is None:
            return self._waiting(self._reading, _("Reading the file…"), now)
        text = excerpt(words.describe_refusal(refusal), LONGEST_LINE)
        choices = [*self._picking(refusal.table, _("Pick the columns")), self.back()]
        body = Message("🤔" if refusal.table else "⚠️", text)
        return Page("import-refused", self._title, body, choices, turn=self._columns)

    def _preview(self, reading: Reading) -> Page:
        rows, title = sample_rows(reading), _("Are these right?")
        if self._columns.first_number is not None:
            title = _("Counted from {number}. Right?").format(number=self._columns.first_number)
        pairs = tuple((_with_signs(row), excerpt(row.answer, LONGEST_ANSWER)) for row in rows)
        help_page = Tell("import-misread", self._title, Message("✏️", words.advice_on_misreading()))
        no = Action("no", _("No"), lambda: self.ask(Close(), Open(help_page)))
        choices = [
            Action("yes", _("Yes, import"), self._approve, guarded=True),
            *self._counting(reading.table),
            *(self._picking(reading.table, _("No, pick the columns")) or [no]),
        ]
        read_out = (
            Line(text, language=language_of_text(row.text, current_language()))
            for row in rows
            for text in (row.text, row.answer)
        )
        says = [Line(title), *read_out]
        return Page("import-preview", title, QuestionSamples(pairs), choices, says=says, turn=self._columns)

    def _approve(self) -> None:
        self._approved = True

    def _counting(self, table: TableSample | None) -> list[Action]:
        counted_from = self._columns.first_number
        if counted_from is None and table:
            counted_from = table.first_number
        if counted_from is None:
            return []
        label = _("No, count from {number}").format(number=1 - counted_from)
        return [
            Action("count", label, partial(self._read, replace(self._columns, first_number=1 - counted_from)))
        ]

    def _picking(self, table: TableSample | None, label: str) -> list[Action]:
        if table is None or len(filled_columns(table)) < 2:
            return []
        return [Action("columns", label, lambda: self.ask(Open(ColumnsFlow(table, self._read))))]

    def _waiting(self, job: Job[T], text: str, now: float) -> Page:
        body = Message("📥", text, round(job.progress, 2))
        return Page("importing", self._title, body, refresh_at=now + WATCH_SECONDS)

    def _categories(self, reading: Reading) -> Page:
        count = reading.uncategorised
        choices = [Action("all", _("Spread over all twelve"), partial(self._save, reading, None), "🎲")]
        choices += [
            Action(each, category_name(each), partial(self._save, reading, each), category_emoji(each))
            for each in Category
        ]
        suggested = suggested_category(self._library.store, reading)
        note = ngettext(
            "{count} question names none of our categories. Choose one for it.",
            "{count} questions name none of our categories. Choose one for them.",
            count,
        )
        return Page(
            "import-category",
            _("Which category?"),
            Menu(note.format(count=count)),
            [*choices, self.back()],
            first=next((index for index, choice in enumerate(choices) if choice.key == suggested), 0),
        )

    def _save(self, reading: Reading, category: Category | None) -> None:
        self._saving = Job(self._library.run_later, partial(commit, self._library.store, reading, category))

    def _summary(self, summary: Summary, table: TableSample | None) -> Page:
        choices = [Action("done", _("Done"), self._leave), *self._picking(table, _("Pick the columns"))]
        if summary.skips or self._details(summary):
            choices.append(Action("details", _("Details"), partial(self._tell_more, summary)))
        emoji = "✅" if summary.added or summary.known or summary.updated else "⚠️"
        text = "\n".join([words.describe_counts(summary), *self._details(summary)[:1]])
        return Page("imported", self._title, Message(emoji, excerpt(text, LONGEST_LINE)), choices)

    def _details(self, summary: Summary) -> list[str]:
        category = category_name(summary.category) if summary.category else ""
        return words.describe_details(summary, category)

    def _tell_more(self, summary: Summary) -> None:
        said = [*self._details(summary), *map(words.describe_skip, summary.skips[:MOST_SKIPS])]
        if len(summary.skips) > MOST_SKIPS:
            said.append(_("Skipped in all: {count}.").format(count=len(summary.skips)))
        lines = [excerpt(line, LONGEST_LINE) for line in said]
        texts = [
            "\n".join(lines[start : start + LINES_A_PAGE]) for start in range(0, len(lines), LINES_A_PAGE)
        ]
        self.ask(Open(Leaflet.of_texts("import-details", _("Details"), "📋", texts)))

    def _leave(self) -> None:
        """An import that is cut short changes nothing."""
        (self._saving or self._reading).cancel()
        self.ask(Close())


def _with_signs(row: Vetted) -> str:
    """Its files are not copied yet, so they can't be shown."""
    signs = "🖼️ " * bool(row.picture) + "🎶 " * bool(row.sound)
    return signs + excerpt(row.text, LONGEST_QUESTION)
