"""The one place that picks drivers. A driver's module is imported only where it is needed."""

from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

from pi_app.config.readers import Link
from pi_app.config.table import BoxUse, TableConfig
from pi_app.devices.driver import Clock, Driver, LampDriver, Post
from pi_app.devices.fault import Part
from pi_app.devices.listener import Listener
from pi_app.devices.rig import Devices, Rig
from pi_app.devices.supervisor import Supervisor


def build_rig(config: TableConfig, post: Post, clock: Clock) -> Rig:
    """Opens nothing yet. `post` will be called from other threads."""
    listener = Listener()
    devices = Devices()
    if config.pins or config.lamps or config.reader.link is Link.SPI:
        from pi_app.devices.gpio.assembly import header_devices
        from pi_app.devices.gpio.header import Header, load_lgpio

        load_lgpio()
        devices = header_devices(config, Header(config.backend), listener, post, clock)
    if config.reader.link is Link.SERIAL:
        reader = Supervisor(Part.READER, partial(_serial_reader, config, clock), post, clock)
        devices = replace(devices, reader=reader)
    if config.box is not BoxUse.NEVER:
        optional = config.box is BoxUse.AUTO
        box = Supervisor(Part.BOX, partial(_box, config, clock), post, clock, optional)
        devices = replace(devices, box=box)
    return Rig(config, devices, listener)


def _serial_reader(config: TableConfig, clock: Clock, post: Post) -> Driver:
    driver: Driver = resolve_name(config.reader.driver)(config.reader_port, post, clock)
    return driver


def _box(config: TableConfig, clock: Clock, post: Post) -> LampDriver:
    from pi_app.devices.serial.box import BuzzerBox

    return BuzzerBox(config.box_port, post, clock)
