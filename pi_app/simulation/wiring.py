"""A whole table's wiring with no hardware: the real drivers on mock pins and the RC522 model."""

from pi_app.config.pins import BUTTON_PINS, LAMP_PINS
from pi_app.config.readers import ReaderKind
from pi_app.config.table import HEADER_PINS, BoxUse, TableConfig
from pi_app.devices.driver import Clock, Post
from pi_app.devices.gpio.assembly import header_devices
from pi_app.devices.listener import Listener
from pi_app.devices.rig import Rig
from pi_app.input.controls import Control
from pi_app.simulation.pins import ClockedFactory, MockHeader
from pi_app.simulation.rc522_chip import Card, Rc522Chip


class _SteppedRig(Rig):
    def start(self) -> None:
        """Starts no threads: the wiring's `step` does their work."""


class SimulatedWiring:
    """The real drivers on mock pins and the RC522 model.

    Its devices are open from the start. Assignments take effect, but no table.toml is written.
    """

    def __init__(self, post: Post, clock: Clock, reader: bool = True) -> None:
        self.chip = Rc522Chip()
        self._clock = clock
        self._factory = ClockedFactory(clock, self.chip)
        self.pins = {number: self._factory.pin(number) for number in HEADER_PINS}
        config = TableConfig(
            pins=dict(BUTTON_PINS),
            lamps=dict(LAMP_PINS),
            reader=ReaderKind.RC522 if reader else ReaderKind.NONE,
            box=BoxUse.NEVER,
        )
        listener = Listener()
        # The model answers at once, so the driver has nothing to wait for.
        devices = header_devices(config, MockHeader(self._factory), listener, post, clock, lambda _: None)
        self.rig: Rig = _SteppedRig(config, devices, listener)
        self.step()

    def step(self) -> None:
        """Polls and retries whatever is due at the clock's time."""
        now = self._clock()
        for supervisor in self.rig.supervisors:
            supervisor.step(now)

    def drive(self, control: Control, down: bool) -> None:
        """Closes or opens the contact on the control's default pin."""
        self.drive_pin(BUTTON_PINS[control], down)

    def drive_pin(self, pin: int, down: bool) -> None:
        self.pins[pin].ground(down)

    def present(self, uid: str) -> None:
        """Lays a card on the reader. Its UID is 4, 7 or 10 bytes in hex."""
        self.chip.card = Card(bytes.fromhex(uid))

    def withdraw(self) -> None:
        self.chip.card = None

    @property
    def lit(self) -> frozenset[Control]:
        return frozenset(control for control, pin in LAMP_PINS.items() if self.pins[pin].state)

    def unplug_reader(self) -> None:
        self.chip.plugged = False
        self.chip.reset()

    def plug_reader(self) -> None:
        self.chip.plugged = True

    def close(self) -> None:
        self.rig.stop()
        self._factory.close()
