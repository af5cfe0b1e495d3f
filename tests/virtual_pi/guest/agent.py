"""Runs in the guest, as root. It takes one call a line from the host, as JSON, and answers each."""

import fcntl
import json
import os
import struct
import subprocess
import time
from pathlib import Path

HEADER = next(Path("/sys/devices/platform").glob("gpio-sim*/gpiochip*"))
# From linux/uinput.h and linux/input-event-codes.h.
UI_DEV_CREATE, UI_DEV_SETUP, UI_SET_PHYS = 0x5501, 0x405C5503, 0x4008556C
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT = 0x40045564, 0x40045565, 0x40045567
EV_KEY, EV_ABS, BUS_USB, BTN_TRIGGER = 1, 3, 3, 0x120
gamepads = {}


def shell(command):
    done = subprocess.run(["bash", "-ec", command], stdin=subprocess.DEVNULL, capture_output=True)
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def drive(edges):
    """Takes (seconds from now, pin, grounded). Returns the times just before and after each line changed."""
    files = {pin: os.open(HEADER / f"sim_gpio{pin}/pull", os.O_WRONLY) for _, pin, _ in edges}
    # Above the table, but below the kernel's interrupt threads at 50: a finger doesn't keep those waiting.
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(10))
    # A moment ahead, so that the first edge is as punctual as the rest.
    start, times = time.monotonic() + 0.01, []
    for offset, pin, grounded in edges:
        time.sleep(max(0, start + offset - time.monotonic() - 0.002))
        while (before := time.monotonic()) < start + offset:
            pass
        os.pwrite(files[pin], b"pull-down" if grounded else b"pull-up", 0)
        times.append((before, time.monotonic()))
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    for file in files.values():
        os.close(file)
    return times


def levels(pins):
    return [int((HEADER / f"sim_gpio{pin}/value").read_text()) for pin in pins]


def plug_gamepad(socket, vendor, product):
    """A USB arcade encoder with a stick and twelve buttons."""
    shell("modprobe uinput")
    device = gamepads[socket] = os.open("/dev/uinput", os.O_WRONLY)
    for request, values in (
        (UI_SET_EVBIT, (EV_KEY, EV_ABS)),
        (UI_SET_KEYBIT, range(BTN_TRIGGER, BTN_TRIGGER + 12)),
        (UI_SET_ABSBIT, (0, 1)),
    ):
        for value in values:
            fcntl.ioctl(device, request, value)
    fcntl.ioctl(device, UI_SET_PHYS, socket.encode() + b"\0")
    fcntl.ioctl(device, UI_DEV_SETUP, struct.pack("4H80sI", BUS_USB, vendor, product, 1, b"Encoder", 0))
    fcntl.ioctl(device, UI_DEV_CREATE)
    shell("udevadm settle")


def unplug_gamepad(socket):
    os.close(gamepads.pop(socket))


def tap_gamepad(socket, button):
    for value in (1, 0):
        for event in ((EV_KEY, BTN_TRIGGER + button - 1, value), (0, 0, 0)):
            os.write(gamepads[socket], struct.pack("2q2Hi", 0, 0, *event))
        time.sleep(0.15)


def port(name):
    while True:
        for label in Path("/sys/class/virtio-ports").glob("*/name"):
            if label.read_text().strip() == name:
                return Path("/dev", label.parent.name)
        time.sleep(0.1)


def serve():
    calls = {
        call.__name__: call for call in (shell, drive, levels, plug_gamepad, unplug_gamepad, tap_gamepad)
    }
    Path("/dev/vport-watcher").symlink_to(port("watcher"))
    host = os.open(port("agent"), os.O_RDWR)
    with os.fdopen(host, "rb") as requests, os.fdopen(os.dup(host), "wb") as answers:
        answer = {"result": "ready"}
        while True:
            answers.write(json.dumps(answer).encode() + b"\n")
            answers.flush()
            name, *arguments = json.loads(requests.readline())
            try:
                answer = {"result": calls[name](*arguments)}
            except OSError as error:
                answer = {"error": repr(error)}


serve()
