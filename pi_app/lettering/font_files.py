"""The fonts at hand, and the characters that each has. Read from their files, so that this needs no SDL."""

import os
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from mmap import ACCESS_READ, mmap
from pathlib import Path

from pi_app.lettering.assets import package_folder

_WINDOWS_FONTS = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
# Tried in turn for what the table's own font lacks.
SYSTEM_FONTS = (
    Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"),
    Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"),
    Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
    Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf"),
    _WINDOWS_FONTS / "msyh.ttc",
    _WINDOWS_FONTS / "malgun.ttf",
)
# India's and South-East Asia's scripts, and Mongolian: their letters change shape and order as they join.
_JOINED_SCRIPTS = (range(0x900, 0x10A0), range(0x1780, 0x18B0))


def own_font(bold: bool = False) -> Path:
    return package_folder("fontpkg_fira_sans") / "files" / f"FiraSans-{'Bold' if bold else 'Medium'}.ttf"


@cache
def heading_font() -> Path:
    return package_folder("fontpkg_lilita_one") / "files" / "LilitaOne-Regular.ttf"


@cache
def heading_characters() -> frozenset[str]:
    # Beyond these it has only ligatures.
    return frozenset(chr(code) for code, has in enumerate(_coverage(heading_font())[:0x2200]) if has)


@cache
def own_characters() -> frozenset[str]:
    regular, bold = (_coverage(own_font(bold)) for bold in (False, True))
    return frozenset(chr(code) for code in range(0x10000) if regular[code] and bold[code])


def system_font_for(character: str) -> Path | None:
    """None also for a script that would come out backwards or disjointed, as lines are set sign by sign."""
    code = ord(character)
    if unicodedata.bidirectional(character) in ("R", "AL", "AN") or not character.isprintable():
        return None
    if code > 0xFFFF or any(code in script for script in _JOINED_SCRIPTS):
        return None
    return next((file for file in SYSTEM_FONTS if _coverage(file)[code]), None)


@cache
def _coverage(file: Path) -> bytearray:
    """For each of U+0000 to U+FFFF, whether the font has it. A missing or damaged font has none."""
    covered = bytearray(0x10000)
    with (
        suppress(OSError, ValueError, struct.error),
        file.open("rb") as opened,
        mmap(opened.fileno(), 0, access=ACCESS_READ) as font,
    ):
        for code in _mapped(font):
            covered[code] = True
    return covered


def _mapped(font: mmap) -> Iterator[int]:
    """The code points in the `cmap` table of format 4. Of a collection, the first font is read."""

    def shorts(offset: int, count: int = 1) -> tuple[int, ...]:
        return struct.unpack_from(f">{count}H", font, offset)

    head = int.from_bytes(font[12:16]) if font[:4] == b"ttcf" else 0
    tables = struct.iter_unpack(">4sIII", font[head + 12 : head + 12 + 16 * shorts(head + 4)[0]])
    cmaps = [offset for tag, _, offset, _ in tables if tag == b"cmap"]
    for cmap in cmaps:
        records = struct.iter_unpack(">HHI", font[cmap + 4 : cmap + 4 + 8 * shorts(cmap + 2)[0]])
        for table in {cmap + offset for _, _, offset in records if shorts(cmap + offset) == (4,)}:
            segments = shorts(table + 6)[0] // 2
            ends = shorts(table + 14, segments)
            starts, deltas, ranges = (
                shorts(table + 16 + 2 * segments * part, segments) for part in (1, 2, 3)
            )
            for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
                glyphs = table + 16 + 6 * segments + 2 * index + ranges[index]
                for code in range(start, end + 1):
                    if (
                        shorts(glyphs + 2 * (code - start))[0]
                        if ranges[index]
                        else (code + deltas[index]) % 65536
                    ):
                        yield code
