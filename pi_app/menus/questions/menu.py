"""The Questions menu, and the questions that the table has retired."""

from functools import partial

from pi_app.decks.categories import category_emoji
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.language import _
from pi_app.menus.phone import phone_action
from pi_app.menus.questions.files import FilesFlow
from pi_app.menus.questions.library import QuestionLibrary
from pi_app.menus.questions.packs import PacksFlow
from pi_app.menus.questions.retired_question import LONGEST_DETAIL, RetiredQuestionFlow
from pi_app.rules.question import Question
from pi_app.views.general import Menu
from pi_app.views.words.excerpt import excerpt


class QuestionsFlow(Flow):
    """The Questions menu."""

    def __init__(self, library: QuestionLibrary) -> None:
        super().__init__()
        self._library = library

    def page(self, now: float) -> Page:
        library = self._library
        choices = [
            Action(
                "import",
                _("Import a file"),
                lambda: self.ask(Open(FilesFlow(library))),
                "📥",
                detail=_("A spreadsheet with a question and an answer in each row, from a USB stick."),
            ),
            phone_action(self.ask, _("Write questions on a phone, or send a file from it.")),
            Action(
                "packs",
                _("Our packs"),
                lambda: self.ask(Open(PacksFlow(library))),
                "📦",
                str(len(library.bank.packs())),
                _("Each imported file is a pack. Switch it on or off, or remove it."),
            ),
            Action(
                "retired",
                _("Retired questions"),
                lambda: self.ask(Open(RetiredFlow(library))),
                "🗑️",
                detail=_("Questions that you have marked as bad. You can bring them back."),
            ),
            self.back(),
        ]
        return Page("questions", _("Questions"), Menu(), choices)


class RetiredFlow(Flow):
    """The list of retired questions."""

    def __init__(self, library: QuestionLibrary) -> None:
        super().__init__()
        self._library = library
        self._retired = library.bank.retired()

    def page(self, now: float) -> Page:
        questions = [
            Action(
                question.id,
                excerpt(question.text, 36),
                partial(self._choose, question),
                category_emoji(question.category),
                detail=excerpt(question.text, LONGEST_DETAIL),
            )
            for question in self._retired
        ]
        note = _("Choose a question to bring it back.") if questions else _("No question is retired.")
        choices = [self.back(), *questions]
        return Page("retired", _("Retired questions"), Menu(note), choices, turn=len(questions))

    def _choose(self, question: Question) -> None:
        if len(question.text) > LONGEST_DETAIL:
            self.ask(Open(RetiredQuestionFlow(question, partial(self._restore, question))))
        else:
            self._restore(question)

    def _restore(self, question: Question) -> None:
        self._library.bank.restore(question.id)
        self._retired.remove(question)
