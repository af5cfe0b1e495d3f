"""What the family sees when table.toml has a mistake and there is no terminal to say so."""

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Destination, Open
from pi_app.language import _
from pi_app.views.general import Message
from pi_app.views.words.excerpt import excerpt

_LONGEST_MISTAKE = 300


class ConfigMistakeFlow(Flow):
    """The mistake, how to mend it, and the offer to play on."""

    def __init__(self, mistake: str) -> None:
        super().__init__()
        self._mistake = mistake

    def menu(self) -> None:
        return None

    def page(self, now: float) -> Page:
        cure = _("Mend it over ssh, or press Ctrl+Alt+F2 on a keyboard. Your games are safe.")
        return Page(
            "config-mistake",
            _("table.toml has a mistake"),
            Message("📝", f"{excerpt(self._mistake, _LONGEST_MISTAKE)}\n{cure}"),
            [Action("play-on", _("Play on with the defaults"), self.back().run)],
            # The mistake may be in the very line that says where green is.
            unassigned=lambda _source: self.ask(Open(Destination.ASSIGN_BUTTONS)),
        )
