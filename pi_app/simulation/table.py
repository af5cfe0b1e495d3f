"""The whole table on virtual time, worked through its pins and its reader as people would work it."""

import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from random import Random
from typing import Self

import pygame

from pi_app.app.assembly import assemble
from pi_app.app.games import games_layouts
from pi_app.app.inbox import Inbox
from pi_app.app.jobs import run_at_once
from pi_app.app.services import Services
from pi_app.audio.router import SoundRouter
from pi_app.audio.speaker import Speaker
from pi_app.devices.driver import Clock
from pi_app.family.settings import remembered_settings
from pi_app.flows.flow import QUIET_SECONDS
from pi_app.flows.page import NO_CHOICE
from pi_app.input.controls import Control
from pi_app.input.gestures import HOLD_SECONDS
from pi_app.job import RunLater
from pi_app.menus.title import PowerOff
from pi_app.phone.process import PhoneProcess
from pi_app.questions.finder import FileSearch, find_files
from pi_app.screen.display import FRAME_SECONDS, Display
from pi_app.screen.late_pictures import DrawLater
from pi_app.simulation.voice import mute_voice
from pi_app.simulation.wiring import SimulatedWiring
from pi_app.speech.download.background import VoiceDownload
from pi_app.speech.voice import Voice
from pi_app.storage.store import Store
from pi_app.views.screen import Screen
from pi_app.views.sounds import Cue, Music


class VirtualClock:
    """A clock that moves only when it is set. Stands in for `time.monotonic`, and like it never goes back."""

    def __init__(self, start: float = 0.0) -> None:
        self._now = start

    def __call__(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        self.set(self._now + seconds)

    def set(self, time: float) -> None:
        if time < self._now:
            raise ValueError(f"time cannot go back from {self._now} to {time}")
        self._now = time


TAP_SECONDS = 0.06
# The reader is polled about this often.
LONGEST_STEP = 0.1
# Keeps a wake-up that rounding has put just short of its deadline from being repeated for ever.
SHORTEST_STEP = 1e-5


class WindowClosed(Exception):
    """The news that the table has been quit."""


class Table:
    """The whole table on virtual time.

    Animations get frames only in `real_time` or by `frame_seconds`. `recover` is as in `assemble`.
    """

    def __init__(
        self,
        surface: pygame.Surface,
        store: Store,
        seed: int,
        folder: Path | None = None,
        *,
        reader: bool = True,
        real_time: bool = False,
        frame_seconds: float = inf,
        recover: bool = False,
        play_sound: Callable[[Cue, float], None] = lambda cue, volume: None,
        play_music: Callable[[Music, float], None] = lambda piece, volume: None,
        run_later: RunLater = run_at_once,
        draw_later: DrawLater | None = None,
        power_off: PowerOff | None = None,
        config_mistake: str = "",
        voice: Callable[[Clock], Voice] = mute_voice,
        voice_download: VoiceDownload | None = None,
        phone: PhoneProcess | None = None,
    ) -> None:
        self.clock = VirtualClock()
        self.store = store
        self.display = Display(
            surface, games_layouts, FRAME_SECONDS if real_time else frame_seconds, draw_later
        )
        self.settings = remembered_settings(store.documents)
        # Never started, so it opens no device unless it is told to `check`.
        self.sound = SoundRouter(Speaker(), self.settings.value.sound_output)
        self.voice = voice(self.clock)
        inbox = Inbox()
        self.wiring = SimulatedWiring(inbox.post, self.clock, reader)
        services = Services(
            store,
            folder,
            lambda: find_files(folder, drives=()) if folder else FileSearch(),
            self.wiring.rig,
            inbox,
            self.display,
            play_sound,
            play_music,
            self.sound,
            self.voice,
            self.clock,
            Random(seed),
            run_later,
            power_off,
            config_mistake=config_mistake,
            voice_download=voice_download,
            phone=phone,
        )
        self.loop = assemble(services, self.settings, recover)
        self._started = time.monotonic() if real_time else None

    @property
    def screen(self) -> Screen:
        return self.loop.screen

    @property
    def keys(self) -> list[str]:
        """Of the choices on the screen."""
        return [choice.key for choice in self.screen.choices]

    @property
    def lit(self) -> frozenset[Control]:
        return self.wiring.lit

    def drive(self, control: Control, down: bool) -> None:
        self.wiring.drive(control, down)

    def wait(self, seconds: float) -> None:
        end = self.clock() + seconds
        self._turn()
        while (now := self.clock()) < end:
            self.clock.set(min(end, now + LONGEST_STEP, max(self.loop.due, now + SHORTEST_STEP)))
            if self._started is not None:
                time.sleep(max(0.0, self._started + self.clock() - time.monotonic()))
            self.wiring.step()
            self._turn()

    def listen(self) -> list[str]:
        """Waits until the host has finished or the screen has changed. Returns what it said on this one."""
        said = self.loop.narrator.said
        while self.loop.narrator.busy and self.loop.narrator.said is said:
            self.wait(LONGEST_STEP)
        return said

    def press(self, control: Control, seconds: float = TAP_SECONDS) -> None:
        self.wiring.drive(control, True)
        self.wait(seconds)
        self.wiring.drive(control, False)
        self.wait(TAP_SECONDS)

    def hold(self, control: Control) -> None:
        self.press(control, HOLD_SECONDS + TAP_SECONDS)

    def answer(self, control: Control) -> None:
        """A press after the moment's quiet that a reveal or a verdict needs."""
        self.wait(QUIET_SECONDS)
        self.press(control)

    def choose(self, key: str) -> None:
        """Walks the shorter way to the choice with red or white, and presses green."""
        if self.screen.cursor == NO_CHOICE:
            self.press(Control.WHITE)
        steps = (self.keys.index(key) - self.screen.cursor) % len(self.keys)
        back = len(self.keys) - steps
        for _ in range(min(steps, back)):
            self.press(Control.WHITE if steps <= back else Control.RED)
        self.answer(Control.GREEN)

    def scan(self, uid: str) -> None:
        self.wiring.present(uid)
        self.wait(3 * LONGEST_STEP)
        self.wiring.withdraw()

    def picture(self) -> pygame.Surface:
        """The screen at this very moment."""
        self.display.exposed()
        self._turn()
        return self.display.surface

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.wiring.close()

    def _turn(self) -> None:
        self.loop.turn()
        if self.loop.finished:
            raise WindowClosed
