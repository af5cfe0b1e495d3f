"""Puts the header's drivers under supervision, the same way for real and for simulated pins."""

import time
from pkgutil import resolve_name

from pi_app.config.readers import Link
from pi_app.config.table import TableConfig
from pi_app.devices.driver import Clock, Driver, Post
from pi_app.devices.fault import Part
from pi_app.devices.gpio.buttons import PinButtons
from pi_app.devices.gpio.header import Header
from pi_app.devices.gpio.lamps import PinLamps
from pi_app.devices.gpio.mfrc522 import Pause
from pi_app.devices.listener import Listener
from pi_app.devices.rig import Devices
from pi_app.devices.supervisor import Supervisor


def header_devices(
    config: TableConfig,
    header: Header,
    listener: Listener,
    post: Post,
    clock: Clock,
    pause: Pause = time.sleep,
) -> Devices:
    def buttons(post: Post) -> PinButtons:
        return PinButtons(config, header, listener, post, clock)

    def lamps(_post: Post) -> PinLamps:
        return PinLamps(config.lamps, header)

    def reader(post: Post) -> Driver:
        driver: Driver = resolve_name(config.reader.driver)(header, post, clock, pause)
        return driver

    return Devices(
        buttons=Supervisor(Part.BUTTONS, buttons, post, clock) if config.pins else None,
        lamps=Supervisor(Part.LAMPS, lamps, post, clock) if config.lamps else None,
        reader=Supervisor(Part.READER, reader, post, clock) if config.reader.link is Link.SPI else None,
    )
