"""What a 4K television tells a Pi 4 about itself, as far as the Pi can use it."""

import struct

# Pixel clock in kHz; then active, blank, front porch and sync, across and down. The first is preferred.
_UHD_30 = (297_000, (3840, 560, 176, 88), (2160, 90, 8, 10))
_FULL_HD_60 = (148_500, (1920, 280, 88, 44), (1080, 45, 4, 5))
_FULL_HD_30 = (74_250, (1920, 280, 88, 44), (1080, 45, 4, 5))


def edid_of_a_4k_television():
    header = bytes.fromhex("00ffffffffffff00 51f0 0100 00000000 01 1e 0103 80 a05a 78 0a")
    no_standard_modes = bytes(13) + b"\x01" * 16
    name = b"\0\0\0\xfc\0" + b"Television\n".ljust(13)
    block = (
        header
        + no_standard_modes
        + b"".join(map(_timing, (_UHD_30, _FULL_HD_60, _FULL_HD_30)))
        + name
        + b"\0"
    )
    return block + bytes([-sum(block) % 256])


def preferred_size(edid):
    across, _, across_high, down, _, down_high = edid[56:62]
    return across | across_high >> 4 << 8, down | down_high >> 4 << 8


def _timing(mode):
    clock, across, down = mode
    sizes = [part for active, blank, _, _ in (across, down) for part in _split(active, blank)]
    porches = (across[2], across[3], down[2] << 4 | down[3], 0)
    return struct.pack("<H16B", clock // 10, *sizes, *porches, 0x40, 0x84, 0x63, 0, 0, 0x1E)


def _split(first, second):
    return first & 0xFF, second & 0xFF, first >> 8 << 4 | second >> 8
