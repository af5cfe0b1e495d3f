"""What the table has to say about its devices and its store."""

from collections import deque
from collections.abc import Callable
from math import inf

from pi_app.app.workings import Workings
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.input.controls import Control
from pi_app.language import _
from pi_app.views.words.faults import describe_fault
from pi_app.views.words.jams import describe_jams
from pi_app.views.words.storage import describe_notice

NOTICE_SECONDS = 6.0
_AWAY = (Cause.UNPLUGGED, Cause.PORT_MISSING, Cause.NO_ANSWER, Cause.FAILED)


class Notices:
    """A warning stands on the title and in the menu while it holds, and shows once over any other screen."""

    def __init__(
        self, workings: Workings, settings: Remembered[Settings], jammed: Callable[[], frozenset[Control]]
    ) -> None:
        self._rig = workings.rig
        self._store = workings.store
        self._trace = workings.trace
        self._config_is_wrong = bool(workings.config_mistake)
        self._settings = settings
        self._jammed = jammed
        # The mistake has a screen of its own, whose bar a notice would cover.
        self._known = tuple(self._config_warning())
        self._faults: tuple[Fault, ...] = ()
        self._waiting: deque[str] = deque(maxlen=3)
        self._showing = ""
        self._until = inf

    def warnings(self) -> tuple[str, ...]:
        # Jams come first: with one, the family can't even reach the others' cures.
        said = describe_jams(self._jammed())
        said += [*map(describe_notice, self._store.notices), *map(describe_fault, self._faults_that_matter())]
        said += self._config_warning()
        if self._trace and self._trace.failed:
            said.append(_("The recording has stopped. Check that the disk has room."))
        return tuple(dict.fromkeys(said))

    def _config_warning(self) -> list[str]:
        text = _("table.toml has a mistake, so some settings are the defaults. Run topia doctor.")
        return [text] if self._config_is_wrong else []

    def _faults_that_matter(self) -> tuple[Fault, ...]:
        fitted = self._settings.value.reader_fitted
        # A stuck pin is told as a jam, by its button's name.
        faults = (fault for fault in self._rig.faults if fault.cause is not Cause.STUCK)
        return tuple(fault for fault in faults if fitted or fault.part is not Part.READER)

    def announce(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.append(text)

    def current(self, now: float, listed: bool) -> str:
        """The passing notice. `listed` says that the screen shows the warnings already."""
        warnings, faults = self.warnings(), self._faults_that_matter()
        for gone in set(self._known) - set(warnings):
            if gone in self._waiting:
                self._waiting.remove(gone)
            if gone == self._showing:
                self._until = now
        if not listed:
            for warning in warnings:
                if warning not in self._known:
                    self.announce(warning)
            if {fault.part for fault in self._faults if fault.cause in _AWAY} - {f.part for f in faults}:
                self.announce(_("It is connected again."))
        self._known, self._faults = warnings, faults
        if not self._showing or now >= self._until:
            self._showing = self._waiting.popleft() if self._waiting else ""
            self._until = now + NOTICE_SECONDS
        return self._showing
