"""The loop's one handle on every device."""

import logging
import threading
from dataclasses import dataclass

from pi_app.config.save import save_assignment
from pi_app.config.sources import Pin, Source
from pi_app.config.table import ReaderKind, TableConfig
from pi_app.devices.driver import ButtonDriver, Driver, LampDriver
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.gamepads import Gamepads
from pi_app.devices.listener import Listener
from pi_app.devices.supervisor import Supervisor
from pi_app.errors import UserError
from pi_app.input.arbiter import DEFAULT_LATENESS
from pi_app.input.controls import Control

TYPING_READER = "USB"
_ALL_CONTROLS = frozenset(Control)

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Devices:
    buttons: Supervisor[ButtonDriver] | None = None
    lamps: Supervisor[LampDriver] | None = None
    reader: Supervisor[Driver] | None = None
    box: Supervisor[LampDriver] | None = None


class Rig:
    """Everything here is for the game's thread, and only `stop` and `assign` ever wait."""

    def __init__(
        self, config: TableConfig, devices: Devices | None = None, listener: Listener | None = None
    ) -> None:
        self.config = config
        self._devices = devices = devices or Devices()
        self._listener = listener or Listener()
        self.gamepads = Gamepads(config, self._listener)
        self.supervisors: tuple[Supervisor[Driver], ...] = tuple(
            filter(None, (devices.buttons, devices.lamps, devices.reader, devices.box))
        )
        self._lamps = tuple(filter(None, (devices.lamps, devices.box)))
        self._lit: frozenset[Control] = frozenset()
        self._sending_lamps = threading.Lock()
        self._typing_reader = config.reader is ReaderKind.KEYBOARD
        self._unsaved: tuple[Fault, ...] = ()
        for lamps in self._lamps:
            lamps.on_open = self._send_lamps
        if devices.buttons:
            devices.buttons.on_open = self._send_pins

    def start(self) -> None:
        """Returns at once; each device is opened on its own thread."""
        for supervisor in self.supervisors:
            supervisor.start()

    def stop(self) -> None:
        self.show_lamps(frozenset())
        for supervisor in self.supervisors:
            supervisor.ask_to_stop()
        for supervisor in self.supervisors:
            supervisor.stop()

    def show_lamps(self, lit: frozenset[Control]) -> None:
        """A device that opens later, or comes back, shows them too."""
        if lit != self._lit:
            self._lit = lit
            self._send_lamps()

    @property
    def faults(self) -> tuple[Fault, ...]:
        faults: list[Fault] = []
        for supervisor in self.supervisors:
            if fault := supervisor.fault:
                faults.append(fault)
            else:
                # A driver that works, but not as it should, says so in `notices`.
                faults += getattr(supervisor.working, "notices", ())
        return (*faults, *self.gamepads.faults, *self._unsaved)

    @property
    def wired(self) -> frozenset[Control]:
        """The controls that have a real button, expected and working."""
        if self._devices.box and self._devices.box.working:
            return _ALL_CONTROLS
        buttons = self._buttons()
        return self.gamepads.wired | buttons.wired if buttons else self.gamepads.wired

    @property
    def stuck(self) -> frozenset[Control]:
        """The controls whose pin has been closed from the start, which the arbiter never hears of."""
        buttons = self._buttons()
        return buttons.stuck if buttons else frozenset()

    @property
    def has_reader(self) -> bool:
        return bool(self.reader_chip)

    @property
    def reader_chip(self) -> str:
        """What answered, such as "MFRC522 2.0"; empty while no reader works."""
        reader = self._devices.reader
        return (reader.name if reader else "") or (TYPING_READER if self._typing_reader else "")

    @property
    def lateness(self) -> float:
        """For the arbiter: the longest delay of a working device with buttons."""
        drivers = (self._buttons(), self._devices.box.working if self._devices.box else None)
        return max([DEFAULT_LATENESS, *(driver.lateness for driver in drivers if driver)])

    def edges_on_their_way(self) -> bool:
        try:
            return bool((buttons := self._buttons()) and buttons.edges_on_their_way())
        except Exception:
            # The driver's next poll finds out what is wrong.
            _log.debug("The pins could not be read", exc_info=True)
            return False

    def note_typing_reader(self) -> None:
        self._typing_reader = True

    def listen_for_unassigned(self, on: bool) -> None:
        self._listener.listen(on)

    def take_unassigned(self) -> Source | None:
        """The free pin or gamepad button last pressed while listening; each press is given once."""
        return self._listener.take()

    def source_of(self, control: Control) -> Source | None:
        """The pin or gamepad button that last pressed it. Assign that elsewhere to mend swapped wires."""
        return self._listener.last_sources.get(control)

    def forget_sources(self) -> None:
        self._listener.last_sources.clear()

    def assign(self, control: Control, source: Source) -> None:
        """Takes effect at once. If table.toml cannot be written, that is a fault and not an error."""
        self.config = self.config.assigned(control, source)
        self.forget_sources()
        self.gamepads.use(self.config)
        self._send_pins()
        if self.config.path is None:
            return
        try:
            save_assignment(self.config.path, control, source)
            self._unsaved = ()
        except UserError as error:
            _log.warning("%s", error)
            part = Part.BUTTONS if isinstance(source, Pin) else Part.GAMEPAD
            self._unsaved = (Fault(part, Cause.NOT_SAVED, self.config.path.name),)

    def _buttons(self) -> ButtonDriver | None:
        return self._devices.buttons.working if self._devices.buttons else None

    def _send_pins(self) -> None:
        if buttons := self._buttons():
            buttons.use(self.config)

    def _send_lamps(self) -> None:
        for lamps in self._lamps:
            try:
                if driver := lamps.working:
                    # A device's thread sends too, on opening, and must not overtake a newer state.
                    with self._sending_lamps:
                        driver.show_lamps(self._lit)
            except Exception:
                # The device's next poll finds out what is wrong.
                _log.debug("The %s did not take the lamps", lamps.part, exc_info=True)
