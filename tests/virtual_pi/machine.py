"""One virtual Pi: QEMU, and the three lines to it."""

import json
import shlex
import socket
import subprocess
import tarfile
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.virtual_pi.host import copy_disk, run
from tests.virtual_pi.image.base import BOARD, base_image
from tests.virtual_pi.image.initramfs import pack_initramfs
from tests.virtual_pi.television import preferred_size

# A Zero 2 W's, the least that the table is meant for.
MEMORY_MB = 512
LONGEST_BOOT, LONGEST_CALL = 240, 1200
_PARCEL_BYTES = 1 << 30
# As on a Pi 4, the headphone socket is card 0 and HDMI comes after it.
SOUND_CARDS = ("Headphones", "vc4hdmi0")
_KERNEL_OPTIONS = (
    "console=tty1 console=ttyAMA0 quiet systemd.default_timeout_start_sec=400",
    # Hardening costs an emulated processor dearly.
    "mitigations=off nokaslr norandmaps init_on_alloc=0 lsm=capability audit=0",
    "firmware_class.path=/run/firmware snd_hda_intel.id=" + ",".join(SOUND_CARDS),
)


class JsonLines:
    """A socket that QEMU connects to, with one JSON value a line."""

    def __init__(self, path):
        self.path = path
        self._listener = socket.create_server(str(path), family=socket.AF_UNIX)
        self._unread = b""

    def accept(self):
        with self._listener:
            self._listener.settimeout(60)
            self._socket = self._listener.accept()[0]

    def send(self, value):
        self._socket.sendall(json.dumps(value).encode() + b"\n")

    def receive(self, seconds=LONGEST_CALL):
        """Raises TimeoutError if nothing comes, and EOFError once QEMU has gone."""
        while b"\n" not in self._unread:
            self._socket.settimeout(max(seconds, 0.001))
            if not (data := self._socket.recv(65536)):
                raise EOFError(f"the guest has gone from {self.path.name}")
            self._unread += data
        line, self._unread = self._unread.split(b"\n", 1)
        return json.loads(line)

    def close(self):
        self._socket.close()


class Machine:
    """A Pi 4 with no network, on a disk of its own. Its console and its sound are recorded in `folder`."""

    def __init__(self, disk, folder):
        self.disk = disk
        self.folder = folder
        self.memory_mb = MEMORY_MB
        self._running = ExitStack()
        folder.mkdir(parents=True, exist_ok=True)

    def boot(self, edid=None):
        """Returns as the system begins to start its services. `edid` describes the television."""
        self._launch(edid)
        self._agent.receive(LONGEST_BOOT)
        return self

    def save_checkpoint(self, folder):
        """Keeps the memory and the disk of this very moment, and ends the machine."""
        self.monitor("stop")
        self.monitor("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        self.monitor("migrate", uri=f"exec:cat >{shlex.quote(str(folder / 'memory'))}")
        while (status := self.monitor("query-migrate")["status"]) != "completed":
            assert status != "failed"
            time.sleep(0.1)
        self.close()
        copy_disk(self.disk, folder / "disk")

    def resume(self, folder):
        """Runs on from a checkpoint, which takes seconds where a boot takes a minute."""
        self.close()
        copy_disk(folder / "disk", self.disk)
        self._launch(None, "-incoming", f"exec:cat {shlex.quote(str(folder / 'memory'))}")
        while self.monitor("query-status")["status"] == "inmigrate":
            time.sleep(0.1)
        self.monitor("cont")

    def cut_power(self):
        """Whatever the guest's kernel has not written to its disk is lost."""
        self._qemu.kill()
        self._qemu.wait()

    def wait_until_off(self):
        self._qemu.wait(120)

    def shut_down(self):
        self._agent.send(["shell", "systemctl poweroff"])
        self.wait_until_off()

    def close(self):
        self._running.close()

    def call(self, name, *arguments):
        """Calls a function of guest/agent.py."""
        self._agent.send([name, *arguments])
        answer = self._agent.receive()
        assert "error" not in answer, answer
        return answer["result"]

    def shell(self, command, check=True):
        status, output = self.call("shell", command)
        assert not (check and status), f"{command}\n{output}"
        return output

    def monitor(self, command, **arguments):
        self._monitor.send({"execute": command, "arguments": arguments})
        while not (answer := self._monitor.receive()).keys() & {"return", "error"}:
            pass
        assert "error" not in answer, answer
        return answer["return"]

    def screenshot(self, name):
        path = self.folder / f"{name}.png"
        self.monitor("screendump", filename=str(path), format="png")
        return path

    def type_keys(self, *keys):
        """Presses them together on the USB keyboard."""
        self.monitor("send-key", keys=[{"type": "qcode", "data": key} for key in keys])

    def plug_stick(self, image):
        file = {"driver": "file", "filename": str(image)}
        self.monitor("blockdev-add", **{"node-name": "stick", "driver": "raw", "file": file})
        self.monitor("device_add", driver="usb-storage", drive="stick", id="stick")

    def copy_in(self, folders):
        """Takes {folder in the guest: folder on the host}."""
        with tarfile.open(self._scratch / "parcel", "w") as parcel:
            for target, source in folders.items():
                parcel.add(source, target)
        with (self._scratch / "parcel").open("ab") as parcel:
            parcel.truncate(_PARCEL_BYTES)
        self.shell("blockdev --flushbufs /dev/vdb; tar -xmf /dev/vdb --no-same-owner -C /")

    def recording(self, card):
        return self.folder / f"{card}.wav"

    def _launch(self, edid, *options):
        self.close()
        self._scratch = scratch = Path(self._running.enter_context(TemporaryDirectory()))
        lines = self._monitor, self._agent, self.watcher = [
            JsonLines(scratch / name) for name in ("monitor", "agent", "watcher")
        ]
        # So that it can't outlive tests that are killed.
        qemu = ["setpriv", "--pdeathsig", "KILL", "qemu-system-aarch64"]
        command = [*qemu, *self._board(), *self._boot_files(edid), *self._devices(edid), *options]
        self._qemu = subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL)
        self._running.callback(self._qemu.wait)
        self._running.callback(self._qemu.kill)
        for line in lines:
            line.accept()
            self._running.callback(line.close)
        self.monitor("qmp_capabilities")

    def _board(self):
        return [*BOARD, "-m", self.memory_mb]

    def _boot_files(self, edid):
        base, tree, extra = base_image(), self._scratch / "pi.dtb", self._scratch / "extra"
        run("qemu-system-aarch64", *self._board(), "-machine", f"dumpdtb={tree}")
        run("fdtput", "-ts", tree, "/", "model", "Raspberry Pi 4 Model B Rev 1.4")
        run("fdtput", "-ptx", tree, "/system", "linux,revision", "a03114")
        # Without the board's own pins, the simulated header is gpiochip0.
        run("fdtput", "-r", tree, "/gpio-keys", "/pl061@9030000")
        (extra / "firmware").mkdir(parents=True)
        options = list(_KERNEL_OPTIONS)
        if edid:
            (extra / "firmware/television").write_bytes(edid)
            options.append("drm.edid_firmware=television")
        initramfs = pack_initramfs(self._scratch / "initramfs", base / "early", extra)
        return ["-kernel", base / "kernel", "-initrd", initramfs, "-dtb", tree, "-append", " ".join(options)]

    def _devices(self, edid):
        with (self._scratch / "parcel").open("wb") as parcel:
            parcel.truncate(_PARCEL_BYTES)
        # The driver drops a preferred mode that is not the size of QEMU's window.
        width, height = preferred_size(edid) if edid else (1280, 720)
        options = [
            ("-drive", f"file={self.disk},format=raw,if=virtio"),
            ("-drive", f"file={self._scratch}/parcel,format=raw,if=virtio,readonly=on"),
            ("-device", f"virtio-gpu-pci,xres={width},yres={height}"),
            ("-device", "qemu-xhci"),
            ("-device", "usb-kbd"),
            ("-device", "virtio-serial-pci,max_ports=3"),
            ("-chardev", f"file,id=console,path={self.folder}/console.txt,append=on"),
            ("-serial", "chardev:console"),
            ("-qmp", f"unix:{self._monitor.path}"),
        ]
        for line in (self._agent, self.watcher):
            options.append(("-chardev", f"socket,id={line.path.name},path={line.path}"))
            options.append(("-device", f"virtserialport,chardev={line.path.name},name={line.path.name}"))
        for card in SOUND_CARDS:
            # QEMU takes the samples at each tick. At 20 ms, a whole period, the card often runs dry.
            options.append(("-audiodev", f"wav,id={card},path={self.recording(card)},timer-period=10000"))
            options.append(("-device", f"intel-hda,id={card}"))
            options.append(("-device", f"hda-output,bus={card}.0,audiodev={card},use-timer=off"))
        return [word for option in options for word in option]
