"""What the real voice costs: memory in the table's process and in Piper's, and the game's thread's time.

It speaks with the engines that the data folder has, into an empty cache.
"""

import os
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.memory import in_use
from benchmarks.report import report, spread
from pi_app.app.tuning import return_freed_memory, tune_process
from pi_app.audio.speaker import Speaker
from pi_app.audio.speaker_voice import SpeakerVoice
from pi_app.config.paths import data_folder
from pi_app.family.settings import VoicePace
from pi_app.speech.synthesizer import Synthesizer, usual_engines
from pi_app.speech.voice import Utterance
from pi_app.views.sounds import Sound

# Close to the longest piece.
TEXT = (
    "Which of these {} painters cut off a part of his own ear in the south of France "
    "and later painted a starry night?"
)
COUNTS = ("two", "three", "four", "five", "six", "seven")
# The host waits for an effect's attack, which is no cost of the cache.
AFTER_AN_EFFECT_SECONDS = 0.3


def main() -> None:
    tune_process()
    voices = Path(os.environ.get("TOPIA_VOICE_HOME") or data_folder())
    lines = [Utterance(TEXT.format(count), "en", VoicePace.SLOW.speed) for count in COUNTS]
    with closing(Speaker()) as speaker, TemporaryDirectory() as cache:
        speaker.open()
        before, _ = in_use()
        synthesizer = Synthesizer(Path(cache), usual_engines(voices))
        with closing(SpeakerVoice(speaker, synthesizer)) as voice:
            voice.start()
            presses, starts = [], []
            for line in lines * 4:
                asked = time.perf_counter()
                voice.say(line, 1)
                while voice.busy and not voice.audible:
                    time.sleep(0.001)
                pressed = time.perf_counter()
                voice.stop()
                speaker.play(Sound.RIGHT, 1)
                presses.append(time.perf_counter() - pressed)
                starts.append(pressed - asked)
                time.sleep(AFTER_AN_EFFECT_SECONDS)
            return_freed_memory()
            report("memory for the voice", f"{in_use()[0] - before:.1f} MB")
            report("starting a long line from the cache", spread(starts[-2 * len(lines) :]))
            report("cutting it short and asking for a sound", spread(presses))
            for peak in _childrens_peaks():
                report("Piper's peak memory", f"{peak:.0f} MB")


def _childrens_peaks() -> list[float]:
    lists = Path("/proc/self/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    lines = [line for child in children for line in Path(f"/proc/{child}/status").read_text().splitlines()]
    return [int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")]


if __name__ == "__main__":
    main()
