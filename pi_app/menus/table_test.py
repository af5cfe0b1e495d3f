"""Test the table: every button, lamp and the reader, and what is wrong with any of them."""

from pi_app.config.sources import Source
from pi_app.devices.fault import Part
from pi_app.devices.rig import Rig
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Destination, Open, Play
from pi_app.input.arbiter import Arbiter
from pi_app.input.controls import BUZZERS, Control
from pi_app.input.events import Down, Scan
from pi_app.input.gestures import Gesture
from pi_app.language import _, decimal
from pi_app.views.general import ButtonCheck, TableCheck
from pi_app.views.sounds import Sound
from pi_app.views.words.controls import control_name
from pi_app.views.words.faults import describe_fault

LAMP_SECONDS = 0.6
REFRESH_SECONDS = 0.1


class TableTestFlow(Flow):
    """The screen that shows each button, lamp and the reader at work."""

    def __init__(self, rig: Rig, arbiter: Arbiter) -> None:
        super().__init__()
        self._rig = rig
        self._arbiter = arbiter
        self._pressed: set[Control] = set()
        self._uid = ""
        arbiter.forget_statistics()

    def page(self, now: float) -> Page:
        lamp = BUZZERS[int(now / LAMP_SECONDS) % len(BUZZERS)]
        buttons = tuple(self._button(control, control is lamp) for control in Control)
        return Page(
            "table-test",
            _("Test the table"),
            TableCheck(buttons, self._reader(), self._advice()),
            held_red=Action("assign", _("Assign buttons"), self._assign),
            listen=self._listen,
            unassigned=self._assign,
            refresh_at=now + REFRESH_SECONDS,
            lamps=frozenset([lamp]),
        )

    def _button(self, control: Control, lamp: bool) -> ButtonCheck:
        report, stuck = self._arbiter.line_report(control), self._is_stuck(control)
        if stuck:
            finding = _("stuck")
        elif report.noise_bursts:
            finding = _("noisy")
        elif report.bounce is not None:
            finding = _("bounce {time} ms").format(time=decimal(report.bounce * 1000, 1))
        else:
            finding = _("works") if control in self._pressed else _("press it")
        faulty = stuck or report.noise_bursts > 0
        tried = control in self._pressed or report.bounce is not None
        down = self._arbiter.is_down(control)
        return ButtonCheck(control, control_name(control), down, finding, faulty, tried, lamp)

    def _is_stuck(self, control: Control) -> bool:
        return control in self._rig.buttons.stuck or self._arbiter.line_report(control).stuck

    def _reader(self) -> str:
        if fault := next((fault for fault in self._rig.faults if fault.part is Part.READER), None):
            return describe_fault(fault)
        if not self._rig.reader.works:
            return _("No card reader was found. You can play without one.")
        card = _("Card: {uid}").format(uid=self._uid) if self._uid else _("Lay a card on it.")
        return _("Reader: {chip}").format(chip=self._rig.reader.chip) + "\n" + card

    def _advice(self) -> str:
        for control in Control:
            if self._is_stuck(control):
                cure = _("{button} is stuck. Free it, or move its wire from NC to NO.")
            elif self._arbiter.line_report(control).noise_bursts:
                cure = _("{button} picks up noise. Fit a 4.7 kΩ resistor from its pin to 3.3 V.")
            else:
                continue
            return cure.format(button=control_name(control))
        if fault := next((fault for fault in self._rig.faults if fault.part is not Part.READER), None):
            return describe_fault(fault)
        return _("Press each button, and watch the lamps light in turn. Wrong button lit? Assign them.")

    def _assign(self, _source: Source | None = None) -> None:
        self.ask(Open(Destination.ASSIGN_BUTTONS))

    def _listen(self, gesture: Gesture) -> None:
        if isinstance(gesture, Down):
            self._pressed.add(gesture.control)
            self.ask(Play(gesture.control if gesture.control in BUZZERS else Sound.CHOOSE))
        elif isinstance(gesture, Scan):
            self._uid = gesture.uid
            self.ask(Play(Sound.RIGHT))
