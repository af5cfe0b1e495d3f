"""A Pi's sound cards: their files in /proc and /sys, and how ALSA and SDL behave with them."""

import os
from types import SimpleNamespace

import pygame

from pi_app.audio import alsa

PI_4 = {"Headphones": "bcm2835 Headphones", "vc4hdmi0": "vc4-hdmi-0", "vc4hdmi1": "vc4-hdmi-1"}
PI_3 = {"Headphones": "bcm2835 Headphones", "vc4hdmi": "vc4-hdmi"}
PI_5 = {"vc4hdmi0": "vc4-hdmi-0", "vc4hdmi1": "vc4-hdmi-1"}
SPEAKER = {"Device": "USB Audio Device"}


class SoundCards:
    """The mixer is SDL's real one on its dummy driver, which opens only where ALSA's would."""

    def __init__(self, monkeypatch, root):
        self._root, self._monkeypatch, self._init = root, monkeypatch, pygame.mixer.init
        self.cards, self.switched_off, self.unfit_for_sdl = {}, set(), set()
        self.opened = []
        self._trying = None
        for name in ("SDL_AUDIODRIVER", "XDG_RUNTIME_DIR", "PULSE_SERVER", "AUDIODEV"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setattr(alsa, "ROOT", root)
        monkeypatch.setattr(pygame.mixer, "init", self._open_mixer)
        library = SimpleNamespace(snd_pcm_open=self._open, snd_pcm_set_params=self._prepare, snd_pcm_close=id)
        monkeypatch.setattr(alsa, "library", lambda: library)

    def fit(self, cards, television=None):
        """`television` is the socket that it is on, from 1."""
        self.cards = cards
        lines = []
        for number, (card, name) in enumerate(cards.items()):
            lines.append(f"{number:2} [{card:15}]: some_driver - {name}\n{'':22}{name} at some address\n")
            self._write(f"sys/class/sound/pcmC{number}D0p", "")
            self._write(f"proc/asound/card{number}/pcm0p/sub0/status", "closed\n")
        self._write("proc/asound/cards", "".join(lines))
        for socket in (1, 2):
            state = "connected" if socket == television else "disconnected"
            self._write(f"sys/class/drm/card1-HDMI-A-{socket}/status", f"{state}\n")

    def play_elsewhere(self, card):
        self._write(f"proc/asound/card{list(self.cards).index(card)}/pcm0p/sub0/status", "state: RUNNING\n")
        self.switched_off.add(card)

    def switch_off(self, card):
        """The mixer still looks well, and only an event tells."""
        self.switched_off.add(card)
        pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))

    @property
    def playing(self):
        return self.opened[-1] if pygame.mixer.get_init() else None

    def _card_of(self, device):
        card = (
            next(iter(self.cards), None) if device == "default" else device.removeprefix("sysdefault:CARD=")
        )
        return card if card in self.cards else None

    def _open(self, _pcm, device, *_):
        self._trying = self._card_of(device.decode())
        return 0 if self._trying else -2

    def _prepare(self, *_):
        return -19 if self._trying in self.switched_off else 0

    def _open_mixer(self, *format, devicename, allowedchanges):
        card = self._card_of(devicename or os.environ.get("AUDIODEV", "default"))
        if card is None or card in self.switched_off | self.unfit_for_sdl:
            raise pygame.error("ALSA: Couldn't open audio device")
        with self._monkeypatch.context() as only_now:
            only_now.setenv("SDL_AUDIODRIVER", "dummy")
            self._init(*format, allowedchanges=allowedchanges)
        self.opened.append(card)

    def _write(self, name, text):
        (self._root / name).parent.mkdir(parents=True, exist_ok=True)
        (self._root / name).write_text(text)
