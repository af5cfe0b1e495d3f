"""The first files that the guest's kernel sees. Debian keeps even its disk drivers in modules."""

import lzma
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.virtual_pi.host import run

GUEST_FILES = Path(__file__).parents[1] / "guest"
_DRIVERS = ("virtio_blk", "crc32c_generic", "ext4", "configfs")


def gather_drivers(tree, release, folder):
    """Copies the modules that the root disk needs, numbered in the order of loading."""
    plan = run("modprobe", "--dirname", tree, "--set-version", release, "--show-depends", "-a", *_DRIVERS)
    modules = dict.fromkeys(line.split()[1] for line in plan.splitlines() if line.startswith("insmod"))
    folder.mkdir(parents=True)
    for number, module in enumerate(modules, 10):
        (folder / f"{number}.ko").write_bytes(lzma.decompress(Path(module).read_bytes()))


def pack_initramfs(target, *trees):
    """Of these trees together, and the folder `guest`."""
    with TemporaryDirectory() as scratch:
        for tree in trees:
            shutil.copytree(tree, scratch, dirs_exist_ok=True)
        shutil.copytree(GUEST_FILES, f"{scratch}/guest", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(GUEST_FILES / "init", scratch)
        files = run("find", ".", cwd=scratch)
        run("cpio", "--create", "--format=newc", "--owner=0:0", "-O", target, input=files, cwd=scratch)
    return target
