"""Lines of text, measured and drawn: Fira Sans, with emoji and other scripts set in between."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

import pygame

from pi_app.lettering.font_files import own_font
from pi_app.lettering.runs import Run, runs
from pi_app.screen.svg import draw_svg, emoji_svg
from pi_app.screen.theme import Colour

# Of the type's size: an emoji's width, with a little air on either side.
EMOJI_WIDTH = 1.1
# Cards are drawn ahead on another thread, and FreeType may open only one font at a time.
_opening = Lock()


def font(pixels: int, bold: bool = False, file: Path | None = None) -> pygame.font.Font:
    with _opening:
        return _open(pixels, bold, file)


def line_width(text: str, pixels: int, bold: bool) -> int:
    return sum(_run_width(run, pixels, bold) for run in runs(text))


def draw_line(text: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    own, parts = font(pixels, bold), runs(text)
    if parts == (Run(text),):
        return own.render(text, True, colour)
    line = pygame.Surface((line_width(text, pixels, bold), own.get_height()), pygame.SRCALPHA)
    left = 0
    for run in parts:
        width = _run_width(run, pixels, bold)
        if run.is_emoji:
            picture = draw_svg(emoji_svg(run.text), (36, 36), (pixels, pixels))
            line.blit(picture, (left + (width - pixels) // 2, (line.get_height() - pixels) // 2))
        elif width:
            face = font(pixels, bold, run.font)
            line.blit(face.render(run.text, True, colour), (left, own.get_ascent() - face.get_ascent()))
        left += width
    return line


def _run_width(run: Run, pixels: int, bold: bool) -> int:
    return round(pixels * EMOJI_WIDTH) if run.is_emoji else font(pixels, bold, run.font).size(run.text)[0]


@lru_cache(maxsize=64)
def _open(pixels: int, bold: bool, file: Path | None) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file or own_font(bold), pixels)
