"""Spelling a name with three buttons: first a group of letters, then the letter."""

from collections.abc import Callable
from functools import partial
from string import capwords

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close
from pi_app.language import _
from pi_app.views.general import Menu

LONGEST_NAME = 18
_GROUPS = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZÄÖÜ", "0123456789-")


class SpellingFlow(Flow):
    """The screen on which a name is spelt with three buttons."""

    def __init__(self, spelled: Callable[[str], None]) -> None:
        super().__init__()
        self._spelled = spelled
        self._letters = ""
        self._group = ""

    def page(self, now: float) -> Page:
        if self._group:
            choices = [Action(letter, letter, partial(self._add, letter)) for letter in self._group]
            choices.append(Action("back", _("Back"), partial(self._open, ""), "↩️"))
        else:
            choices = [Action(group, " ".join(group), partial(self._open, group)) for group in _GROUPS]
            choices += [
                Action("space", _("Space"), partial(self._add, " ")),
                Action("erase", _("Erase the last letter"), self._erase),
                Action("done", _("Done"), self._finish, "✅"),
            ]
        shown = capwords(self._letters) + (" _" if self._letters.endswith(" ") else "_")
        title = _("Team name: {name}").format(name=shown)
        return Page("spelling", title, Menu(_("Choose a group, then the letter.")), choices, turn=self._group)

    def _open(self, group: str) -> None:
        self._group = group

    def _add(self, letter: str) -> None:
        self._letters, self._group = (self._letters + letter)[:LONGEST_NAME], ""

    def _erase(self) -> None:
        self._letters = self._letters[:-1]

    def _finish(self) -> None:
        if name := capwords(self._letters):
            self._spelled(name)
        self.ask(Close())
