"""Where sound can go on this computer, and which of those places is best."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from pi_app.audio import alsa
from pi_app.views.sounds import SYSTEM_OUTPUT, Output, OutputKind

# A speaker that someone has plugged in comes before the jack, which is always there.
_PI_ORDER = (OutputKind.TELEVISION, OutputKind.OTHER, OutputKind.JACK)


def find_outputs() -> list[Output]:
    """Best first. The system's own choice leads, except on a Pi with no desktop, where it is just card 0."""
    cards = [] if _sound_is_served() else alsa.cards()
    if not cards:
        return [SYSTEM_OUTPUT, *_named_by_sdl()]
    if os.environ.get("AUDIODEV") or not alsa.has_a_pis_cards():
        return [SYSTEM_OUTPUT, *cards]
    return sorted(cards, key=lambda card: _PI_ORDER.index(card.kind))


def in_order_of_wish(outputs: Sequence[Output], chosen: str) -> list[Output]:
    return sorted(outputs, key=lambda output: not (chosen and output.key == chosen))


def takes_sound(output: Output) -> bool:
    """False only if it is known not to. Asking disturbs no other output."""
    return not output.is_alsa or alsa.takes_sound(output.key)


def _sound_is_served() -> bool:
    """Whether SDL will talk to something other than the cards, such as a desktop's sound server."""
    if driver := os.environ.get("SDL_AUDIODRIVER"):
        return driver != "alsa"
    folder = os.environ.get("XDG_RUNTIME_DIR")
    sockets = [Path(folder, name) for name in ("pulse/native", "pipewire-0")] if folder else []
    return bool(os.environ.get("PULSE_SERVER")) or any(map(os.path.exists, sockets))


def _named_by_sdl() -> list[Output]:
    """SDL lists them only while the mixer is open."""
    with suppress(ImportError, RuntimeError):
        from pygame._sdl2.audio import get_audio_device_names

        if pygame.mixer.get_init():
            return [Output(name, OutputKind.OTHER, name) for name in get_audio_device_names(False)]
    return []
