"""The sound cards of a Linux with no sound server, such as Raspberry Pi OS Lite."""

import ctypes
import re
from functools import cache
from pathlib import Path
from typing import Any

from pi_app.views.sounds import Output, OutputKind

ROOT = Path("/")
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: .*? - (.*)$", re.MULTILINE)
# A Pi with one HDMI socket gives its card no number.
_HDMI_CARD = re.compile(r"vc4hdmi(\d?)")
_JACK_CARD = "Headphones"
_PLAYBACK, _NONBLOCK, _S16_LE, _INTERLEAVED = 0, 1, 2, 3
_IGNORE_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


def cards() -> list[Output]:
    """Those that can play, less the HDMI sockets that have nothing plugged in."""
    return [output for number, output in _playing_cards() if output]


def has_a_pis_cards() -> bool:
    found = _CARD.findall(_read(ROOT / "proc/asound/cards"))
    return any(card == _JACK_CARD or _HDMI_CARD.fullmatch(card) for _, card, _ in found)


def cards_in_use() -> list[Output]:
    """Those that some program is playing through."""
    return [
        output
        for number, output in _playing_cards()
        if output
        and any(
            _read(status).startswith("state")
            for status in ROOT.glob(f"proc/asound/card{number}/pcm*p/*/status")
        )
    ]


def takes_sound(device: str) -> bool:
    """Tries the device without disturbing the one in use. A television that is off opens, then refuses."""
    if (alsa := library()) is None:
        return True
    pcm = ctypes.c_void_p()
    if alsa.snd_pcm_open(ctypes.pointer(pcm), device.encode(), _PLAYBACK, _NONBLOCK) < 0:
        return False
    try:
        # Stereo at 48 kHz, resampled if need be, with 0.1 s of buffer.
        return bool(alsa.snd_pcm_set_params(pcm, _S16_LE, _INTERLEAVED, 2, 48000, 1, 100_000) >= 0)
    finally:
        alsa.snd_pcm_close(pcm)


@cache
def library() -> Any:
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        return None
    # It would complain on stderr at every try.
    alsa.snd_lib_error_set_handler(_IGNORE_ERROR)
    return alsa


def _playing_cards() -> list[tuple[str, Output | None]]:
    return [
        (number, _output(card, name.strip()))
        for number, card, name in _CARD.findall(_read(ROOT / "proc/asound/cards"))
        if any(ROOT.glob(f"sys/class/sound/pcmC{number}D*p"))
    ]


def _output(card: str, name: str) -> Output | None:
    # HDMI takes only IEC958 frames. "sysdefault" makes them, where "plughw" fails before alsa-lib 1.2.12.
    device = f"sysdefault:CARD={card}"
    if not (hdmi := _HDMI_CARD.fullmatch(card)):
        return Output(device, OutputKind.JACK if card == _JACK_CARD else OutputKind.OTHER, name, is_alsa=True)
    socket = int(hdmi[1] or 0)
    states = map(_read, ROOT.glob(f"sys/class/drm/card*-HDMI-A-{socket + 1}/status"))
    # The Pi's board numbers its sockets from 0.
    return (
        Output(device, OutputKind.TELEVISION, f"HDMI {socket}", is_alsa=True)
        if "connected\n" in states
        else None
    )


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
