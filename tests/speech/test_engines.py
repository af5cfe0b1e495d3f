"""The engines' programs: the real espeak-ng, and the real worker round a fake Piper."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

import numpy as np
import pytest

from pi_app.speech import memory
from pi_app.speech.engine import EngineFailed
from pi_app.speech.espeak import EspeakEngine
from pi_app.speech.natural import model_file
from pi_app.speech.piper_engine import PiperEngine
from pi_app.speech.piper_worker import LEVEL, MOST_PHONEMES
from tests.audio.listening import eventually
from tests.programs import REPO, program
from tests.speech.engines import install_fake_piper, pipers_log

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def make(engine, text, language="en", speed=1.0):
    return engine.make(text, language, speed, Event())


def fit_memory(monkeypatch, root, megabytes, groups="0::/", limits=None):
    monkeypatch.setattr(memory, "ROOT", root)
    files = {"proc/meminfo": f"MemTotal: {megabytes * 1024} kB", "proc/self/cgroup": groups}
    for name, text in (files | {f"sys/fs/cgroup/{k}": v for k, v in (limits or {}).items()}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{text}\n")


@pytest.fixture
def piper(home, monkeypatch, tmp_path):
    fit_memory(monkeypatch, tmp_path, 4000)
    install_fake_piper(home, "en", "de")
    with closing(PiperEngine(home)) as engine:
        yield engine


@pytest.fixture
def espeak():
    program("espeak-ng")
    return EspeakEngine()


@pytest.mark.parametrize(
    ("megabytes", "groups", "limits", "voices"),
    [
        (430, "0::/", {}, 0),
        (700, "0::/", {}, 1),
        (905, "0::/a/b", {"a/b/memory.max": "max"}, 2),
        (8000, "0::/a/b", {"a/b/memory.max": "max", "a/memory.max": 400 << 20}, 0),
        (8000, "4:memory:/box\n0::/", {"memory/memory.limit_in_bytes": 550 << 20}, 1),
    ],
)
def test_piper_fits_by_the_memory_and_by_any_groups_limit(
    monkeypatch, tmp_path, home, megabytes, groups, limits, voices
):
    fit_memory(monkeypatch, tmp_path, megabytes, groups, limits)
    install_fake_piper(home, "en")
    assert memory.piper_fits() + memory.piper_fits(voices=2) == voices
    assert bool(PiperEngine(home).voice_for("en")) == bool(voices)


def test_espeak_follows_the_language_and_the_pace(espeak):
    usual = make(espeak, "Who was Napoleon?")
    assert len(make(espeak, "Who was Napoleon?", speed=0.82)) > 1.1 * len(usual) > 22050
    assert make(espeak, "Who was Napoleon?", "de") != usual
    assert espeak.voice_for("../en") is None


def test_espeak_takes_no_options_phonemes_markup_or_commands_from_a_text(espeak):
    assert make(espeak, "--version")
    assert make(espeak, "[[h@loU]]") == make(espeak, "h@loU")
    assert make(espeak, "\x010A one\0 two") == make(espeak, "0A one two")
    assert len(make(espeak, '<break time="1ms"/> go')) > 3 * len(make(espeak, "go"))


@on_linux
@pytest.mark.parametrize(
    ("script", "cause"), [("exit 3", "status 3"), ("echo no", "no sound"), ("exec sleep 99", "not answer")]
)
def test_an_espeak_that_fails_or_hangs_is_reported(monkeypatch, tmp_path, script, cause):
    (tmp_path / "espeak-ng").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "espeak-ng").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    if "sleep" in script:
        monkeypatch.setattr("pi_app.speech.espeak.TIMEOUT_SECONDS", 0)
    with pytest.raises(EngineFailed, match=cause):
        make(EspeakEngine(), "Hello")


def test_one_worker_holds_both_languages_and_levels_what_it_makes(piper, home):
    assert piper.voice_for("en") != piper.voice_for("de") and not pipers_log(home)
    usual, _, slow = make(piper, "Hello"), make(piper, "Tschüss", "de"), make(piper, "Hello", speed=0.5)
    assert len(slow) == 2 * len(usual)
    assert np.frombuffer(usual, "<i2").std() / 0x7FFF == pytest.approx(LEVEL, rel=0.05)
    workers, log = zip(*pipers_log(home), strict=True)
    assert (len(set(workers)), log) == (1, ("load en", "Hello", "load de", "Tschüss", "Hello"))
    if sys.platform != "win32":
        assert os.getpriority(os.PRIO_PROCESS, workers[0]) == 19
    if sys.platform == "linux":
        assert os.sched_getscheduler(workers[0]) == os.SCHED_IDLE


def test_in_little_memory_it_holds_one_voice_and_never_a_long_run(piper, home, monkeypatch, tmp_path):
    fit_memory(monkeypatch, tmp_path, 700)
    for language in ("en", "de", "en"):
        make(piper, "ж" * 40, language)
    log = [text for _, text in pipers_log(home)]
    assert [text for text in log if text.startswith("load")] == ["load en", "load de", "load en"]
    if sys.platform == "linux":
        assert b"MALLOC_MMAP_THRESHOLD_" in Path(f"/proc/{pipers_log(home)[0][0]}/environ").read_bytes()
    assert "".join(log).count("cyrillic zhe") == 120 and max(map(len, log)) <= MOST_PHONEMES


def test_a_run_is_broken_off_without_losing_the_worker(piper, home):
    cancelled = Event()
    Thread(target=lambda: (eventually(lambda: len(pipers_log(home)) == 2), cancelled.set())).start()
    assert piper.make("dawdle", "en", 1, cancelled) is None
    assert make(piper, "Hello")
    assert len({worker for worker, _ in pipers_log(home)}) == 1


def test_a_worker_that_crashes_hangs_or_has_a_damaged_voice_is_replaced(piper, home, monkeypatch):
    with pytest.raises(EngineFailed, match="status 9"):
        make(piper, "crash")
    # Twice, so that the speed that it is held to does not count its start.
    assert make(piper, "Hello") and make(piper, "Hello")
    monkeypatch.setattr("pi_app.speech.piper_engine.LEAST_TIMEOUT_SECONDS", 0.1)
    with pytest.raises(EngineFailed, match="did not answer"):
        make(piper, "hang")
    Path(f"{model_file(home, 'de')}.json").write_text("{")
    with pytest.raises(EngineFailed, match="JSONDecodeError"):
        make(piper, "Hallo", "de")
    assert make(piper, "Hello")


@on_linux
def test_even_a_hung_worker_dies_with_a_table_that_is_killed(home):
    install_fake_piper(home, "en")
    command = [sys.executable, "-m", "pi_app", "voice", "say", "hang", "--out", str(home / "x.wav")]
    with subprocess.Popen(command, cwd=REPO) as table:
        try:
            eventually(lambda: len(pipers_log(home)) == 2)
        finally:
            table.kill()

    def has_died():
        try:
            return ") Z " in Path(f"/proc/{pipers_log(home)[0][0]}/stat").read_text()
        except OSError:
            return True

    eventually(has_died)
