"""Giving a control the pin or gamepad button that was just pressed."""

import logging

from pi_app.config.save import save_assignment
from pi_app.config.sources import Pin, Source
from pi_app.config.table import TableConfig
from pi_app.devices.driver import ButtonDriver
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.gamepads import Gamepads
from pi_app.devices.listener import Listener
from pi_app.devices.supervisor import Supervisor
from pi_app.errors import UserError
from pi_app.input.controls import Control

_log = logging.getLogger(__name__)


class ButtonAssigner:
    """The keeper of which button is where. A change goes to the drivers and into table.toml."""

    def __init__(
        self,
        config: TableConfig,
        listener: Listener,
        pins: Supervisor[ButtonDriver] | None,
        gamepads: Gamepads,
    ) -> None:
        self.config = config
        self.faults: tuple[Fault, ...] = ()
        self._listener = listener
        self._pins = pins
        self._gamepads = gamepads
        if pins:
            pins.on_open = self._send_pins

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
        self._gamepads.use(self.config)
        self._send_pins()
        if self.config.path is None:
            return
        try:
            save_assignment(self.config.path, control, source)
            self.faults = ()
        except UserError as error:
            _log.warning("%s", error)
            part = Part.BUTTONS if isinstance(source, Pin) else Part.GAMEPAD
            self.faults = (Fault(part, Cause.NOT_SAVED, self.config.path.name),)

    def _send_pins(self) -> None:
        if self._pins and (driver := self._pins.working):
            driver.use(self.config)
