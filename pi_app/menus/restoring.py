"""The table's screens for a backup that a phone has sent: the question during a game, and the restore."""

from collections.abc import Callable
from math import inf

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Close, Open, Restart
from pi_app.job import RunLater
from pi_app.language import _
from pi_app.storage.restore_folder import RestoreEnding
from pi_app.views.general import Message
from pi_app.views.words.backup import describe_ending

# Long enough to be read, and for the phone to ask how it ended before its page closes.
ENDING_SECONDS = 6.0
POLL_SECONDS = 0.25


class RestoreQuestionFlow(Flow):
    """The question whether a game is to give way to a backup. The cursor starts on the harmless answer."""

    def __init__(self, now: Callable[[], Flow], later: Callable[[], None], never: Callable[[], None]) -> None:
        super().__init__()
        self._now, self._later, self._never = now, later, never

    def menu(self) -> Action:
        return Action("later", _("After this game"), lambda: self._leave(self._later))

    def page(self, now: float) -> Page:
        text = _("A phone has sent a backup. It replaces everything on this table, this game too.")
        choices = [
            self.menu(),
            Action("now", _("Restore now"), lambda: self.ask(Close(), Open(self._now())), guarded=True),
            Action("never", _("Don't restore"), lambda: self._leave(self._never), guarded=True),
        ]
        return Page("restore-question", _("Restore a backup?"), Message("💾", text), choices)

    def _leave(self, answer: Callable[[], None]) -> None:
        answer()
        self.ask(Close())


class RestoreFlow(Flow):
    """The screen while a backup is restored, and then how it ended.

    `apply` calls its argument before it stops the store's saving. From then on the table must start afresh.
    """

    def __init__(
        self, apply: Callable[[Callable[[], None]], RestoreEnding | None], run_later: RunLater
    ) -> None:
        super().__init__()
        self._apply = apply
        self._run_later = run_later
        self._started = self._over = self._must_restart = False
        self._ending: RestoreEnding | None = RestoreEnding.FAILED
        self._ended_at = inf

    def menu(self) -> Action | None:
        """A restore can't be left while it runs."""
        return self._leaving() if self._ended_at < inf else None

    def update(self, now: float) -> None:
        if not self._started and self.shown_at("restoring") < inf:
            self._started = True
            self._run_later(self._work)
        elif self._over:
            self._ended_at = min(self._ended_at, now)

    def page(self, now: float) -> Page:
        if self._ended_at == inf:
            text = _(
                "A phone has sent a backup. What is on the table now is kept. Please leave it switched on."
            )
            title, body = _("Restoring the backup"), Message("💾", text)
            return Page("restoring", title, body, refresh_at=now + POLL_SECONDS, nudges=False)
        leave = self._leaving()
        if self._ending is RestoreEnding.RESTORED:
            body = Message("✅", _("The table now starts afresh with it. One moment, please."))
            timer = Timer(self._ended_at + ENDING_SECONDS, leave.run, after_speech=True)
            return Page("restored", _("The backup is restored"), body, green=leave, timer=timer, nudges=False)
        text = describe_ending(self._ending) if self._ending else _("The phone has taken the backup back.")
        return Page("not-restored", _("Nothing was restored"), Message("💾", text), green=leave)

    def _leaving(self) -> Action:
        return Action("ok", _("OK"), lambda: self.ask(Restart() if self._must_restart else Close()))

    def _work(self) -> None:
        try:
            self._ending = self._apply(self._note_no_return)
        finally:
            self._over = True

    def _note_no_return(self) -> None:
        self._must_restart = True
