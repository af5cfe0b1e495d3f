"""Choosing a file from a USB stick or the data folder."""

from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.job import WATCH_SECONDS, Job
from pi_app.language import _
from pi_app.menus.questions.importing import ImportFlow
from pi_app.menus.questions.library import QuestionLibrary
from pi_app.questions.finder import Candidate
from pi_app.questions.reading import pack_name
from pi_app.views.general import Menu, Message
from pi_app.views.words.excerpt import excerpt


class FilesFlow(Flow):
    """The list of files that can be imported."""

    def __init__(self, library: QuestionLibrary) -> None:
        super().__init__()
        self._library = library
        self._look()

    def page(self, now: float) -> Page:
        title, search = _("Import a file"), self._search.outcome
        if not search.done():
            looking = Message("🔍", _("Looking for files…"))
            return Page("looking", title, looking, [self.back()], refresh_at=now + WATCH_SECONDS)
        ways_on = [Action("look-again", _("Look again"), self._look, "🔍"), self.back()]
        found = search.result()
        gap = (
            ""
            if found.complete
            else _(
                "Not every folder could be searched. If your file is missing, "
                "put it at the top of a stick with little else on it."
            )
        )
        if not found.files:
            text = _(
                "No question file was found. Save a spreadsheet with a question and an answer in each row "
                "on a USB stick, as XLSX or CSV. Plug it in, and look again."
            )
            return Page("no-files", title, Message("📥", gap or text), ways_on)
        return Page("files", title, Menu(gap), [*map(self._file, found.files), *ways_on], turn=self._search)

    def _look(self) -> None:
        self._search = Job(self._library.run_later, lambda _progress: self._library.find_files())

    def _file(self, file: Candidate) -> Action:
        name = pack_name(file.path)
        where = _("In the data folder") if file.drive is None else _("On a USB stick")
        flow = partial(ImportFlow, self._library, file.path)
        detail = f"{excerpt(name, 80)}\n{where}"
        return Action(name, excerpt(name, 36), lambda: self.ask(Open(flow())), "📄", detail=detail)
