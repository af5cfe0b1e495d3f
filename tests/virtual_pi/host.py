"""The host's programs, and the cache of what they build."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

CACHE = Path(os.environ.get("VIRTUAL_PI_CACHE") or platformdirs.user_cache_path("topia-virtual-pi"))
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
PACKAGE_OF = {
    "qemu-system-aarch64": "qemu-system-arm",
    "fdtput": "device-tree-compiler",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mcopy": "mtools",
    "depmod": "kmod",
    "cpio": "cpio",
    "xz": "xz-utils",
    "git": "git",
    "setpriv": "util-linux",
    "apt-get": "apt",
}
_PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin", "/sbin"])


def missing_packages():
    missing = [package for program, package in PACKAGE_OF.items() if not shutil.which(program, path=_PATH)]
    return missing if KEYRING.exists() else [*missing, "debian-archive-keyring"]


def run(*command, **options):
    """The command's output. A failure shows all that it printed."""
    words = list(map(str, command))
    environment = {**os.environ, "PATH": _PATH}
    done = subprocess.run(words, capture_output=True, text=True, env=environment, **options)
    if done.returncode:
        raise RuntimeError(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def cached(name, recipe, build):
    """The folder that `build` filled. It is built again when a file or a text of the recipe changes."""
    digest = hashlib.sha256()
    for part in recipe:
        digest.update(part.read_bytes() if isinstance(part, Path) else part.encode())
    folder = CACHE / f"{name}-{digest.hexdigest()[:12]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{name}.lock"):
        if not folder.exists():
            for stale in CACHE.glob(f"{name}-*"):
                shutil.rmtree(stale)
            draft = CACHE / f"{name}-draft"
            draft.mkdir()
            build(draft)
            draft.rename(folder)
    return folder


def make_disk(tree, disk, size):
    run("mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", tree, disk, size)


def copy_disk(source, target):
    run("cp", "--sparse=always", "--reflink=auto", source, target)
    return target
