"""The table's devices as a whole: starting and stopping them, and their faults."""

from dataclasses import dataclass

from pi_app.config.readers import ReaderKind
from pi_app.config.table import TableConfig
from pi_app.devices.assigner import ButtonAssigner
from pi_app.devices.driver import ButtonDriver, Driver, LampDriver
from pi_app.devices.fault import Fault
from pi_app.devices.gamepads import Gamepads
from pi_app.devices.lamp_bank import LampBank
from pi_app.devices.listener import Listener
from pi_app.devices.status import ButtonStatus, ReaderStatus
from pi_app.devices.supervisor import Supervisor


@dataclass(frozen=True, slots=True)
class Devices:
    """The supervisors of the devices that a table expects."""

    buttons: Supervisor[ButtonDriver] | None = None
    lamps: Supervisor[LampDriver] | None = None
    reader: Supervisor[Driver] | None = None
    box: Supervisor[LampDriver] | None = None


class Rig:
    """Every device of a table. Its parts are for the game's thread, and only stopping and assigning wait."""

    def __init__(
        self, config: TableConfig, devices: Devices | None = None, listener: Listener | None = None
    ) -> None:
        devices, listener = devices or Devices(), listener or Listener()
        self.supervisors: tuple[Supervisor[Driver], ...] = tuple(
            filter(None, (devices.buttons, devices.lamps, devices.reader, devices.box))
        )
        self.gamepads = Gamepads(config, listener)
        self.buttons = ButtonStatus(devices.buttons, devices.box, self.gamepads)
        self.lamps = LampBank(tuple(filter(None, (devices.lamps, devices.box))))
        self.reader = ReaderStatus(devices.reader, typing=config.reader is ReaderKind.KEYBOARD)
        self.assigner = ButtonAssigner(config, listener, devices.buttons, self.gamepads)

    @property
    def config(self) -> TableConfig:
        """With the buttons that have been assigned since the start."""
        return self.assigner.config

    def start(self) -> None:
        """Returns at once; each device is opened on its own thread."""
        for supervisor in self.supervisors:
            supervisor.start()

    def stop(self) -> None:
        self.lamps.show(frozenset())
        for supervisor in self.supervisors:
            supervisor.ask_to_stop()
        for supervisor in self.supervisors:
            supervisor.stop()

    @property
    def faults(self) -> tuple[Fault, ...]:
        faults: list[Fault] = []
        for supervisor in self.supervisors:
            if fault := supervisor.fault:
                faults.append(fault)
            else:
                # A driver that works, but not as it should, says so in `notices`.
                faults += getattr(supervisor.working, "notices", ())
        return (*faults, *self.gamepads.faults, *self.assigner.faults)
