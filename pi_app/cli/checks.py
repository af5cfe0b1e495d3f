"""The checks behind `topia doctor`."""

import os
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from queue import Queue
from random import Random

import pygame

from pi_app.audio import alsa
from pi_app.audio.clips import SAMPLE_RATE
from pi_app.audio.outputs import in_order_of_wish
from pi_app.audio.router import SoundRouter
from pi_app.audio.speaker import Speaker
from pi_app.devices.driver import Clock
from pi_app.devices.fault import Cause, Fault, Part
from pi_app.devices.joysticks import Joysticks
from pi_app.devices.key_mode import KeyMode
from pi_app.devices.rig import Rig
from pi_app.devices.window import NoDisplay, has_display
from pi_app.input.arbiter import Arbiter
from pi_app.input.controls import Control
from pi_app.input.events import Down, Raw, Scan
from pi_app.views.sounds import Output
from pi_app.views.words.faults import describe_fault
from pi_app.views.words.sound import output_name

SERVICE = "topia-table.service"
_LONGEST_OPENING = 10.0
_STEP = 0.02


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the doctor's report."""

    subject: str
    text: str
    ok: bool = True


def check_service() -> Finding:
    try:
        answer = subprocess.run(["systemctl", "is-active", SERVICE], capture_output=True, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return Finding("service", "none on this system")
    # A service that keeps crashing is "activating", and takes the pins at every try.
    if answer.stdout.strip() in (b"active", b"activating", b"reloading"):
        cure = f"Stop it with 'sudo systemctl stop {SERVICE}', then run topia doctor again."
        return Finding("service", f"{SERVICE} is running and holds the pins. {cure}", ok=False)
    return Finding("service", "not running")


def check_display() -> Finding:
    if not has_display():
        return Finding("display", str(NoDisplay()), ok=False)
    sizes = ", ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())
    return Finding("display", f"{pygame.display.get_driver()}, {sizes}")


def check_sound(chosen: str, table_is_running: bool) -> Finding:
    """`chosen` is the key of the output that was picked in Settings, if one was."""
    if table_is_running and (busy := alsa.cards_in_use()):
        # HDMI takes one program at a time, so trying it now would only find it busy.
        return Finding("sound", "in use: " + ", ".join(map(_output_words, busy)))
    speaker = Speaker()
    router = SoundRouter(speaker, chosen)
    router.check()
    speaker.close()
    if router.in_use is None:
        cure = "Switch the television on or plug in a speaker, and join the group audio."
        return Finding("sound", f"No sound device opens. {cure}", ok=False)
    if os.environ.get("SDL_AUDIODRIVER") in ("dummy", "disk"):
        return Finding("sound", "SDL_AUDIODRIVER sends the sound nowhere. Unset it.", ok=False)
    in_use, best = _output_words(router.in_use), in_order_of_wish(router.outputs, chosen)[0]
    cure = "or choose another output under Settings, Sound output."
    if chosen and best.key != chosen:
        return Finding(
            "sound", f"{in_use} stands in for {chosen}, which is missing. Plug it in, {cure}", ok=False
        )
    if best != router.in_use:
        problem = f"{in_use} stands in for {_output_words(best)}, which takes no sound."
        return Finding("sound", f"{problem} Switch it on, {cure}", ok=False)
    return Finding("sound", f"{SAMPLE_RATE} Hz, {in_use}")


def _output_words(output: Output) -> str:
    return f"{output_name(output)} at {output.key}" if output.is_alsa else output_name(output)


def check_devices(
    rig: Rig, events: Queue[Raw], clock: Clock, wait: Callable[[float], None], seconds: float
) -> Iterator[Finding]:
    """Watches the idle lines of a started rig for `seconds`."""
    give_up = clock() + _LONGEST_OPENING
    while clock() < give_up and not all(supervisor.tried for supervisor in rig.supervisors):
        wait(_STEP)
    line_faults, uids = _watch(rig, events, clock, wait, seconds)
    Joysticks(rig.gamepads, events.put, KeyMode())
    silent = [Fault(each.part, Cause.NO_ANSWER) for each in rig.supervisors if not each.tried]
    faults = [*rig.faults, *silent, *line_faults]
    for part in Part:
        problems = [describe_fault(fault) for fault in faults if fault.part is part]
        yield from (Finding(part, problem, ok=False) for problem in problems)
        if not problems:
            yield Finding(part, _state(rig, part, uids))


def _watch(
    rig: Rig, events: Queue[Raw], clock: Clock, wait: Callable[[float], None], seconds: float
) -> tuple[list[Fault], list[str]]:
    arbiter = Arbiter(Random())
    arbiter.lateness = rig.buttons.lateness
    pressed_at: dict[Control, float] = {}
    uids: dict[str, None] = {}
    end = clock() + seconds
    while clock() < end:
        wait(_STEP)
        now = clock()
        while not events.empty():
            arbiter.feed(events.get())
        for event in arbiter.advance(now):
            if isinstance(event, Down):
                pressed_at[event.control] = event.at
            elif isinstance(event, Scan):
                uids[event.uid] = None
    held = [control for control, at in pressed_at.items() if arbiter.is_down(control) and at < end - 1]
    noisy = [control for control in Control if arbiter.line_report(control).noise_bursts]
    faults = [_line_fault(rig, control, Cause.STUCK) for control in held]
    return faults + [_line_fault(rig, control, Cause.NOISY) for control in noisy], list(uids)


def _line_fault(rig: Rig, control: Control, cause: Cause) -> Fault:
    if rig.assigner.source_of(control) is None:
        return Fault(Part.BOX, cause, control)
    return Fault(Part.BUTTONS, cause, f"{rig.config.pins[control]} ({control})")


def _state(rig: Rig, part: Part, uids: list[str]) -> str:
    name = next((supervisor.name for supervisor in rig.supervisors if supervisor.part is part), "")
    if part is Part.READER and rig.reader.works:
        return rig.reader.chip + "".join(f", card {uid}" for uid in uids)
    if part is Part.GAMEPAD and rig.gamepads.wired:
        return ", ".join(control for control in Control if control in rig.gamepads.wired)
    if part is Part.BUTTONS and name:
        return f"{len(rig.config.pins)} pins through {name}, all quiet"
    if part is Part.LAMPS and name:
        return f"{len(rig.config.lamps)} pins"
    return name or "none, and none expected"
