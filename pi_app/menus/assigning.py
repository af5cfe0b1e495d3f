"""Telling the table which button is which, by pressing each in turn."""

from math import inf

from pi_app.config.sources import Source
from pi_app.devices.assigner import ButtonAssigner
from pi_app.devices.status import ButtonStatus
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Close, Play
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.events import Down
from pi_app.input.gestures import Gesture
from pi_app.language import _
from pi_app.views.general import Message
from pi_app.views.sounds import Sound
from pi_app.views.words.controls import control_name

# Until the three square buttons are known, waiting is the only way out that every table has.
PATIENCE_SECONDS = 20


class AssignFlow(Flow):
    """The screens that ask for each button in turn.

    The square buttons come first, so that they can then skip buzzers that the table lacks.
    """

    def __init__(self, assigner: ButtonAssigner, buttons: ButtonStatus) -> None:
        super().__init__()
        self._assigner = assigner
        self._buttons = buttons
        self._waiting = [Control.GREEN, Control.RED, Control.WHITE, *BUZZERS]
        # The square buttons change together or not at all, so that giving up leaves a table that works.
        self._heard: dict[Control, Source] = {}
        self._give_up_at = inf
        assigner.forget_sources()

    def menu(self) -> Action | None:
        """Holding a real white button would be taken for an answer."""
        return (
            self.back() if self._waiting[0] in BUZZERS or Control.WHITE not in self._buttons.wired else None
        )

    def update(self, now: float) -> None:
        if self._give_up_at == inf:
            self._give_up_at = now + PATIENCE_SECONDS

    def page(self, now: float) -> Page:
        control = self._waiting[0]
        title = _("Press: {button}").format(button=control_name(control))
        if control in BUZZERS:
            return Page(
                "assign-buzzer",
                title,
                Message("🛎️", _("Press the buzzer that should have this number. Its lamp is lit.")),
                green=Action("done", _("That's all"), self.back().run),
                white=Action("skip", _("Skip this one"), self._next),
                listen=self._listen,
                unassigned=self._assign,
                lamps=frozenset([control]),
                turn=control,
            )
        text = _("The table is learning your buttons. To stop, press nothing for {seconds} seconds.")
        return Page(
            "assign-button",
            title,
            Message(control, text.format(seconds=PATIENCE_SECONDS)),
            listen=self._listen,
            unassigned=self._assign,
            timer=Timer(self._give_up_at, self.back().run),
            turn=control,
        )

    def _listen(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Down):
            return
        wanted = self._waiting[0]
        if wanted in BUZZERS and gesture.control not in self._waiting:
            return
        # Keys and the buzzer box have no source, and keep their places.
        if source := self._assigner.source_of(gesture.control):
            self._assign(source)
        elif gesture.control is wanted:
            self._confirm()

    def _assign(self, source: Source) -> None:
        if source not in self._heard.values():
            self._heard[self._waiting[0]] = source
            self._confirm()

    def _confirm(self) -> None:
        if self._waiting[0] not in (Control.GREEN, Control.RED):
            for control, source in self._heard.items():
                self._assigner.assign(control, source)
            self._heard = {}
        self._assigner.forget_sources()
        self.ask(Play(Sound.RIGHT))
        self._next()

    def _next(self) -> None:
        self._give_up_at = inf
        if len(self._waiting) == 1:
            self.ask(Close())
        else:
            del self._waiting[0]
