"""One person's best times, in all the games that keep them, and clearing a false one."""

from collections.abc import Sequence
from functools import partial

from pi_app.flows.dialogs import Confirm
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.games.game import Launcher, PlayerRecord
from pi_app.language import _
from pi_app.views.general import Menu, Message
from pi_app.views.parts import Badge, Choice


class BestTimesFlow(Flow):
    """The list of one person's best times."""

    def __init__(self, badge: Badge, games: Sequence[Launcher]) -> None:
        super().__init__()
        self._badge = badge
        self._games = games
        self._records = self._read()

    def page(self, now: float) -> Page:
        detail = _("If this time can't be right, choose it to clear it.")
        lines = [
            Action(time.key, time.label, partial(self._ask_first, game, time), time.emoji, time.value, detail)
            for game, record in self._records
            for time in record.times
        ]
        note = " ".join(record.note for _game, record in self._records) or _("No records yet.")
        title = _("Best times: {name}").format(name=self._badge.name)
        return Page("best-times", title, Menu(note), [*lines, self.back()])

    def _read(self) -> list[tuple[Launcher, PlayerRecord]]:
        return [(game, record) for game in self._games if (record := game.records().get(self._badge.key))]

    def _ask_first(self, game: Launcher, time: Choice) -> None:
        def clear() -> None:
            game.clear_time(self._badge.key, time.key)
            self._records = self._read()

        text = _("{test}: {time}. The next best time takes its place.")
        message = Message(time.emoji, text.format(test=time.label, time=time.value))
        self.ask(Open(Confirm("clear-time", _("Clear this time?"), message, _("Clear it"), clear)))
