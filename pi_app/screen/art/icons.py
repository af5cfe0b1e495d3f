"""Small pictures: emoji, the players' faces, the buttons and the brain."""

import re
from io import BytesIO
from pathlib import Path

import pygame

from pi_app.family.people import PlayerColour
from pi_app.input.controls import Control
from pi_app.screen import theme
from pi_app.screen.svg import css, draw_svg, emoji_svg
from pi_app.screen.theme import Colour
from pi_app.views.parts import PhotoFace, PhotoTile, SmallPicture

Size = tuple[int, int]

_ASLEEP = (120, 122, 170)
BUTTON_COLOURS = {Control.GREEN: theme.GREEN, Control.RED: theme.RED, Control.WHITE: theme.WHITE}
_BUTTON_SIGNS = {
    Control.GREEN: "M9 19l6 6 12-14",
    Control.RED: "M11 11l14 14M25 11L11 25",
    Control.WHITE: "M9 18h17M19 10l8 8-8 8",
}


def player_colour(colour: PlayerColour) -> Colour:
    return theme.PLAYER_COLOURS[list(PlayerColour).index(colour)]


def placed(emoji: str, x: float, y: float, width: float) -> str:
    """SVG for an emoji with its top left corner at x, y."""
    return f'<g transform="translate({x} {y}) scale({width / 36})">{emoji_svg(emoji)}</g>'


def recoloured(svg: str, dark: Colour, light: Colour) -> str:
    """The same picture in shades between two colours."""

    def shade(found: re.Match[str]) -> str:
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        brightness = sum(bytes.fromhex(digits)) / (3 * 255)
        red, green, blue = (
            round(low + (high - low) * brightness) for low, high in zip(dark, light, strict=True)
        )
        return f'"{css((red, green, blue))}"'

    return re.sub(r'"#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})"', shade, svg)


def draw_picture(size: Size, picture: SmallPicture) -> pygame.Surface:
    if isinstance(picture, PhotoTile):
        try:
            return _photo_tile(size, picture.file)
        except (OSError, pygame.error):
            picture = picture.emoji
    return draw_svg(emoji_svg(picture), (36, 36), size)


def _photo_tile(size: Size, file: Path) -> pygame.Surface:
    """It has an edge, or a photo of cotton wool would be lost on cream."""
    side = min(size)
    edge = max(1, side // 40)
    inner = max(1, side - 2 * edge)
    photo = _cut_out(
        _photo(file.read_bytes(), inner), '<rect width="100" height="100" rx="12" fill="white"/>'
    )
    tile = draw_svg(f'<rect width="100" height="100" rx="14" fill="{css(theme.INK)}"/>', (100, 100), size)
    tile.blit(photo, photo.get_rect(center=tile.get_rect().center))
    return tile


def _photo(jpeg: bytes, side: int) -> pygame.Surface:
    loaded = pygame.image.load(BytesIO(jpeg), "photo.jpg")
    # Smooth scaling needs full colour.
    photo = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    photo.blit(loaded, (0, 0))
    return pygame.transform.smoothscale(photo, (side, side))


def _cut_out(photo: pygame.Surface, shape: str) -> pygame.Surface:
    """`shape` is SVG on a plot of 100 by 100."""
    mask = draw_svg(shape, (100, 100), photo.get_size())
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    photo.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return photo


def draw_avatar(
    size: Size, face: str | PhotoFace, colour: PlayerColour, asleep: bool = False
) -> pygame.Surface:
    """Takes a badge's `face`."""
    if isinstance(face, PhotoFace):
        try:
            return _photo_avatar(size, face.jpeg, colour, asleep)
        except pygame.error:
            face = face.emoji
    picture = (
        f'<circle cx="50" cy="50" r="50" fill="{css(theme.CREAM)}"/>'
        f'<circle cx="50" cy="50" r="45" fill="{css(player_colour(colour))}"/>'
        # Paler in the middle, or a blue whale would be lost on blue.
        '<circle cx="50" cy="50" r="37" fill="white" fill-opacity="0.3"/>'
    ) + placed(face, 18, 18, 64)
    if asleep:
        picture = recoloured(picture.replace('opacity="0.3"', 'opacity="0"'), theme.INK, _ASLEEP)
    return draw_svg(picture, (100, 100), size)


def _photo_avatar(size: Size, jpeg: bytes, colour: PlayerColour, asleep: bool) -> pygame.Surface:
    photo = _photo(jpeg, max(1, round(min(size) * 0.8)))
    rings = (
        f'<circle cx="50" cy="50" r="50" fill="{css(theme.CREAM)}"/>'
        f'<circle cx="50" cy="50" r="47" fill="{css(player_colour(colour))}"/>'
    )
    if asleep:
        rings = recoloured(rings, theme.INK, _ASLEEP)
        photo = pygame.transform.grayscale(photo)
        photo.fill(_ASLEEP, special_flags=pygame.BLEND_RGB_MULT)
    photo = _cut_out(photo, '<circle cx="50" cy="50" r="50" fill="white"/>')
    avatar = draw_svg(rings, (100, 100), size)
    avatar.blit(photo, photo.get_rect(center=avatar.get_rect().center))
    return avatar


def draw_owl(size: Size) -> pygame.Surface:
    """The table's mascot, on a plot 100 wide and 130 high."""
    hat = f'<g transform="rotate(-12 50 40)">{placed("🎩", 26, 3, 48)}</g>'
    return draw_svg(placed("🦉", 0, 30, 100) + hat, (100, 130), size)


def draw_open_beak(size: Size) -> pygame.Surface:
    """To lie over the owl's own, on the part of its plot from 38, 54 to 62, 84."""
    return draw_svg(
        '<ellipse cx="12" cy="16" rx="7.5" ry="9" fill="#3b1208"/>'
        '<path d="M4.5 19Q12 25 19.5 19Q18 27 12 29Q6 27 4.5 19z" fill="#f4900c"/>'
        '<path d="M12 2Q20 5 20 11Q16 14 12 16Q8 14 4 11Q4 5 12 2z" fill="#ffcc4d"/>',
        (24, 30),
        size,
    )


def draw_sound_waves(size: Size) -> pygame.Surface:
    arcs = "M3 10Q7 15 3 20M9 6Q15 15 9 24M15 2Q23 15 15 28"
    pen = f'fill="none" stroke-linecap="round" d="{arcs}"'
    return draw_svg(
        f'<path {pen} stroke="{css(theme.INK)}" stroke-width="4"/>'
        f'<path {pen} stroke="{css(theme.GOLD)}" stroke-width="2.4"/>',
        (22, 30),
        size,
    )


def draw_crown(size: Size) -> pygame.Surface:
    """At a jaunty angle."""
    return draw_svg(f'<g transform="rotate(24 22 22)">{placed("👑", 4, 4, 36)}</g>', (44, 44), size)


def draw_square_button(size: Size, control: Control) -> pygame.Surface:
    return draw_svg(
        f'<rect width="36" height="36" rx="8" fill="{css(BUTTON_COLOURS[control])}"/>'
        f'<path d="{_BUTTON_SIGNS[control]}" fill="none" stroke="{css(theme.INK)}" stroke-width="4" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
        (36, 36),
        size,
    )


def draw_menu_button(size: Size) -> pygame.Surface:
    return draw_svg(
        f'<circle cx="18" cy="18" r="18" fill="{css(theme.BAR)}"/>'
        f'<path d="M11 12h14M11 18h14M11 24h14" stroke="{css(theme.CREAM)}" stroke-width="3" '
        'stroke-linecap="round"/>',
        (36, 36),
        size,
    )


def draw_buzzer(size: Size, colour: Colour) -> pygame.Surface:
    return draw_svg(
        f'<circle cx="18" cy="18" r="18" fill="{css(theme.CREAM)}"/>'
        f'<circle cx="18" cy="18" r="14.5" fill="{css(colour)}"/>',
        (36, 36),
        size,
    )


def draw_brain(size: Size, pieces: int) -> pygame.Surface:
    brain = draw_svg(recoloured(emoji_svg("🧠"), theme.DEEP, (118, 112, 176)), (36, 36), size)
    for piece in range(pieces):
        brain.blit(draw_brain_piece(size, piece), (0, 0))
    _cut_apart(brain)
    return brain


def draw_brain_piece(size: Size, piece: int) -> pygame.Surface:
    """One quarter, where it lies in the whole brain."""
    brain = draw_picture(size, "🧠")
    across, down = _seams(size)
    brain.fill((0, 0, 0, 0), (0, 0, across, size[1]) if piece % 2 else (across, 0, *size))
    brain.fill((0, 0, 0, 0), (0, 0, size[0], down) if piece // 2 else (0, down, *size))
    return brain


def _seams(size: Size) -> tuple[int, int]:
    return size[0] // 2, round(size[1] * 0.46)


def _cut_apart(brain: pygame.Surface) -> None:
    width, height = brain.get_size()
    across, down = _seams((width, height))
    seam = max(1, width // 50)
    brain.fill((0, 0, 0, 0), (across - seam // 2, 0, seam, height))
    brain.fill((0, 0, 0, 0), (0, down - seam // 2, width, seam))


def draw_disc(size: Size, colour: Colour) -> pygame.Surface:
    return draw_svg(f'<circle cx="1" cy="1" r="1" fill="{css(colour)}"/>', (2, 2), size)


def draw_arc(size: Size, path: str, thickness: float, colour: Colour) -> pygame.Surface:
    """`path` is in pixels."""
    stroke = f'stroke="{css(colour)}" stroke-width="{thickness}" stroke-linecap="round"'
    return draw_svg(f'<path d="{path}" fill="none" {stroke}/>', size, size)
