import sys
from importlib.util import find_spec
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockSPIDevice

from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.gpio import mfrc522
from pi_app.devices.gpio.iso14443 import with_crc
from pi_app.devices.gpio.rc522 import Rc522Reader
from pi_app.input.events import TagReport
from pi_app.simulation.pins import MockHeader, ResetPin
from pi_app.simulation.rc522_chip import Card, Rc522Chip
from pi_app.simulation.table import VirtualClock
from tests.devices.bench import Bench

STICKER = "04112233445566"


def test_the_checksum_matches_the_standards_examples():
    assert with_crc(b"\x00\x00").hex() == "0000a01e"
    assert with_crc(b"\x12\x34").hex() == "123426cf"


@pytest.mark.parametrize("uid", ["DEADBEEF", "88010203", STICKER, "0102030405060708090A"])
def test_a_resting_card_gives_its_whole_uid_at_every_poll(uid):
    bench = Bench()
    bench.present(uid)
    for _ in range(100):
        bench.clock.advance(0.1)
        bench.step()
    bench.withdraw()
    bench.wait(1)
    assert bench.uids() == [uid] * 100


@pytest.mark.parametrize("length", [5, 3])
def test_a_garbled_answer_is_never_a_uid(length):
    bench = Bench()
    bench.present(STICKER)
    answer = bench.chip.card.answer

    def garbled(*frame):
        data = answer(*frame)
        return bytes([data[0] ^ 0x04, *data[1:]]) if len(data) == length else data

    bench.chip.card.answer = garbled
    bench.wait(1)
    assert bench.uids() == []


@pytest.mark.parametrize(("trouble", "within"), [("dip", 0.2), ("hung", 0.2), ("deaf", 3.2)])
def test_a_deaf_reader_is_reset(trouble, within):
    bench = Bench()
    if trouble == "dip":
        bench.chip.reset()
    else:
        setattr(bench.chip, trouble, True)
    bench.present(STICKER)
    bench.wait(0.06)
    assert bench.uids() == []
    bench.wait(within)
    assert STICKER in bench.uids()
    assert bench.rig.faults == ()


def test_an_unplugged_reader_is_a_fault_until_it_or_a_clone_is_back():
    bench = Bench()
    assert bench.rig.reader.chip == "MFRC522 2.0"
    bench.chip.version = 0x12
    bench.unplug_reader()
    bench.present(STICKER)
    bench.wait(3)
    assert (bench.rig.faults, bench.rig.reader.works) == ((Fault(Part.READER, Cause.NO_ANSWER),), False)
    bench.plug_reader()
    bench.wait(1.2)
    assert (bench.rig.faults, bench.rig.reader.chip, bench.uids()[0]) == ((), "RC522 0x12", STICKER)


def test_a_chip_that_a_soft_reset_cannot_wake_has_its_reset_pin_pulled():
    bench = Bench()
    bench.chip.latched_up = True
    bench.present(STICKER)
    bench.wait(0.5)
    assert bench.uids() == []
    bench.wait(1.5)
    assert STICKER in bench.uids()


def test_the_model_is_dead_while_its_reset_pin_is_low(monkeypatch):
    monkeypatch.setattr("gpiozero.OutputDevice.on", lambda _device: None)
    assert Bench().rig.faults == (Fault(Part.READER, Cause.NO_ANSWER),)


@pytest.mark.parametrize(("reload", "reads"), [(0, False), (4, False), (5, True)])
def test_the_models_timer_must_outlast_a_cards_delay(monkeypatch, reload, reads):
    monkeypatch.setitem(mfrc522._SET_UP, mfrc522.Register.T_RELOAD_LOW, reload)
    bench = Bench()
    bench.present(STICKER)
    bench.wait(0.5)
    assert bool(bench.uids()) == reads


def test_the_model_reads_nothing_for_a_driver_that_leaves_start_send_set(monkeypatch):
    write = mfrc522.Mfrc522._write

    def never_clearing(chip, register, *values):
        if (register, values) != (mfrc522.Register.BIT_FRAMING, (0,)):
            write(chip, register, *values)

    monkeypatch.setattr(mfrc522.Mfrc522, "_write", never_clearing)
    bench = Bench()
    bench.present(STICKER)
    bench.wait(0.5)
    assert bench.uids() == []


@pytest.mark.skipif(find_spec("pirc522") is None, reason="`make test` installs pi-rc522")
def test_a_driver_that_others_wrote_reads_a_sticker_from_the_model(monkeypatch):
    chip = Rc522Chip()
    chip.card = Card(bytes.fromhex(STICKER))
    chip.drive_reset_pin(False)
    bus = SimpleNamespace(open=lambda *_: None, xfer2=chip.transfer)
    pins = MagicMock(output=lambda _pin, level: chip.drive_reset_pin(bool(level)))
    for name, module in (("spidev", SimpleNamespace(SpiDev=lambda: bus)), ("RPi", MagicMock(GPIO=pins))):
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setitem(sys.modules, "RPi.GPIO", pins)
    from pirc522 import RFID

    assert bytes(RFID(pin_irq=None).read_id()).hex() == STICKER


class ChipOnMockPins(MockSPIDevice):
    def __init__(self, chip):
        super().__init__(clock_pin=11, mosi_pin=10, miso_pin=9, select_pin=8)
        self.chip = chip

    def on_start(self):
        super().on_start()
        self.first = None

    def on_bit(self):
        if len(self.rx_buf) == 8:
            byte, self.rx_buf = self.rx_word(), []
            if self.first is not None and not self.first & 0x80:
                self.chip.write(self.first, byte)
            elif byte & 0x80:
                self.tx_word(self.chip.read(byte))
            self.first = byte if self.first is None else self.first


def test_the_driver_reads_a_sticker_over_bit_banged_spi(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    chip, posted = Rc522Chip(), []
    chip.card = Card(bytes.fromhex(STICKER))
    Device.pin_factory.pin(25, pin_class=ResetPin, chip=chip)
    reader = Rc522Reader(MockHeader(Device.pin_factory), posted.append, VirtualClock(), lambda _: None)
    with ChipOnMockPins(chip):
        assert reader.open() == "MFRC522 2.0"
        reader.poll()
        reader.close()
    assert posted == [TagReport(0, STICKER)]
    assert reader.notices == (Fault(Part.READER, Cause.SPI_OFF),)
