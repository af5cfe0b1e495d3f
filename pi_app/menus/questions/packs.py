"""Listing, switching and removing the family's packs."""

from functools import partial

from pi_app.flows.dialogs import Confirm
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Open, Request
from pi_app.language import _, ngettext
from pi_app.menus.questions.library import QuestionLibrary
from pi_app.questions.bank import Pack
from pi_app.views.general import Menu, Message
from pi_app.views.words.controls import on_or_off
from pi_app.views.words.excerpt import excerpt


class PacksFlow(Flow):
    """The list of imported packs."""

    def __init__(self, library: QuestionLibrary) -> None:
        super().__init__()
        self._library = library

    def page(self, now: float) -> Page:
        packs = [
            Action(
                pack.name,
                excerpt(pack.name, 32),
                partial(self._open, pack),
                "📦",
                on_or_off(pack.enabled),
                _size(pack),
            )
            for pack in self._library.bank.packs()
        ]
        note = "" if packs else _("There are no packs yet. Import a file first.")
        return Page("packs", _("Our packs"), Menu(note), [*packs, self.back()])

    def _open(self, pack: Pack) -> None:
        self.ask(Open(PackFlow(self._library, pack)))


class PackFlow(Flow):
    """The menu of one pack."""

    def __init__(self, library: QuestionLibrary, pack: Pack) -> None:
        super().__init__()
        self._library = library
        self._pack = pack
        self._enabled = pack.enabled

    def page(self, now: float) -> Page:
        choices = [
            Action(
                "switch", _("Use this pack"), self._switch, "📦", on_or_off(self._enabled), _size(self._pack)
            ),
            Action("remove", _("Remove this pack"), self._ask_first, "🗑️"),
            self.back(),
        ]
        return Page("pack", excerpt(self._pack.name, 48), Menu(), choices)

    def _switch(self) -> None:
        self._enabled = not self._enabled
        self._library.bank.switch_pack(self._pack.name, self._enabled)

    def _ask_first(self) -> None:
        message = Message(
            "🗑️", _("Its questions leave the table. The file that they came from stays as it is.")
        )
        self.ask(Open(Confirm("remove-pack", _("Remove this pack?"), message, _("Remove"), self._remove)))

    def _remove(self) -> list[Request]:
        self._library.bank.remove_pack(self._pack.name)
        self._library.run_later(self._library.store.packs.sweep)
        return [Close()]


def _size(pack: Pack) -> str:
    return ngettext("{count} question", "{count} questions", pack.count).format(count=pack.count)
