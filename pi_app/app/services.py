"""What a table is run on. `topia play` gives the real things, and the simulation its own."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pi_app.app.inbox import Inbox
from pi_app.app.jobs import run_at_once
from pi_app.audio.router import SoundRouter
from pi_app.devices.driver import Clock
from pi_app.devices.rig import Rig
from pi_app.input.trace import TraceWriter
from pi_app.job import RunLater
from pi_app.menus.title import PowerOff
from pi_app.phone.process import PhoneProcess
from pi_app.questions.finder import FileSearch
from pi_app.screen.display import Display
from pi_app.speech.download.background import VoiceDownload
from pi_app.speech.voice import Voice
from pi_app.storage.store import Store
from pi_app.views.sounds import Cue, Music


@dataclass(frozen=True, slots=True)
class Services:
    """Everything real that the loop is built on: the store, the devices, the window, sound and time."""

    store: Store
    # Where the family's own challenges and cities are.
    folder: Path | None
    find_files: Callable[[], FileSearch]
    rig: Rig
    inbox: Inbox
    display: Display
    # Both take a volume from 0 to 1.
    play_sound: Callable[[Cue, float], None]
    play_music: Callable[[Music, float], None]
    sound: SoundRouter
    voice: Voice
    clock: Clock
    random: Random
    run_later: RunLater
    power_off: PowerOff | None = None
    trace: TraceWriter | None = None
    may_quit: bool = True
    # What is wrong with table.toml, if the table runs in spite of it.
    config_mistake: str = ""
    # None where the table must not use the network.
    voice_download: VoiceDownload | None = None
    phone: PhoneProcess | None = None
    # Runs each look into the data folder for what a phone has changed.
    look_later: RunLater = run_at_once
