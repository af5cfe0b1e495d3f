import re
from dataclasses import replace
from pathlib import Path

import pytest

from pi_app.config import load
from pi_app.config.load import load_config
from pi_app.config.pins import BUTTON_PINS, LAMP_PINS
from pi_app.config.readers import ReaderKind
from pi_app.config.save import save_assignment
from pi_app.config.sources import PadButton, Pin
from pi_app.config.table import BoxUse
from pi_app.errors import UserError
from pi_app.input.controls import Control

# As format 1 was first written. Later versions must go on reading it.
SAMPLE = (Path(__file__).parent / "format-1.toml").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def model(tmp_path, monkeypatch):
    monkeypatch.setattr(load, "MODEL_FILE", tmp_path / "model")
    return tmp_path / "model"


@pytest.fixture
def on_a_pi(model):
    model.write_bytes(b"Raspberry Pi 5 Model B Rev 1.0\0")


@pytest.fixture
def written(tmp_path):
    def write(data):
        (tmp_path / "table.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / "table.toml"

    return write


def test_a_laptop_with_no_file_expects_nothing(home):
    config = load_config(None)
    assert (config.pins, config.lamps, config.reader, config.box) == ({}, {}, "none", "auto")
    assert config.path == home / "table.toml"


def test_a_pi_with_no_file_expects_the_default_wiring(on_a_pi):
    config = load_config(None)
    assert (config.pins, config.lamps, config.reader) == (BUTTON_PINS, LAMP_PINS, ReaderKind.RC522)


def test_a_pi_can_do_without_its_pins(on_a_pi, written):
    config = load_config(written('backend = "none"'))
    assert (config.pins, config.lamps, config.reader) == ({}, {}, ReaderKind.NONE)


def test_a_named_file_must_exist(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        load_config(tmp_path / "mine.toml")


def test_a_folder_that_may_not_be_entered_is_named(home, monkeypatch):
    def denied(*_, **__):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as locked:
        locked.setattr(Path, "stat", denied)
        locked.setattr(Path, "open", denied)
        with pytest.raises(UserError, match="Permission denied"):
            load_config(None)
        with pytest.raises(UserError, match="Permission denied"):
            save_assignment(home / "table.toml", Control.RED, Pin(7))


def test_every_setting_is_read(written):
    config = load_config(written(SAMPLE))
    assert (config.language, config.size, config.fullscreen) == ("de", (1280, 720), True)
    assert (config.pins[Control.BUZZER1], config.pins[Control.BUZZER2]) == (4, 6)
    assert Control.BUZZER6 not in config.pins.keys() | config.lamps.keys()
    assert (config.reader, config.reader_port) == (ReaderKind.PN532, "/dev/serial0")
    assert (config.box, config.box_port) == (BoxUse.ALWAYS, "/dev/ttyACM0")
    assert (config.keys[Control.BUZZER1], config.keys[Control.GREEN]) == (("W",), ("Space", "Tab"))
    assert config.gamepad == {Control.BUZZER2: PadButton(2, 1), Control.RED: PadButton(1, "left")}
    assert config.names == {"fox": "Jürgen", "pig": "O’Neil"}


def test_the_manuals_example_loads(written):
    manual = (Path(__file__).parents[2] / "docs" / "configuration.md").read_text(encoding="utf-8")
    assert load_config(written(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])).names


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace("\n", "\r"),
        re.sub('"(.*?)"', r"“\1”", SAMPLE),
        re.sub('"(.*?)"', r"„\1“", SAMPLE),
        re.sub('"(.*?)"', r"‘\1’", SAMPLE),
        SAMPLE.replace(" = ", "\u00a0=\u00a0"),
        SAMPLE.replace("[pins]", "[Pins]").replace("fox", "Fox").replace("pn532", "PN532"),
        SAMPLE.replace("ü", "u\u0308"),
        f"```toml\n{SAMPLE}```\n",
        re.sub(r"= (\d+|true|false)", r'= "\1"', SAMPLE),
    ],
    ids=range(13),
)
def test_any_editor_may_save_it(data, written):
    expected = load_config(written(SAMPLE))
    assert load_config(written(data)) == expected


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("fulscreen = true", "did you mean fullscreen"),
        ("[names]\ncat = 'Tom'", "use one of fox, whale"),
        ("[pins]\ngreen = 4\nlanguage = 'de'", "move it above the first"),
        ("fullscreen = 'yes'", "write true or false"),
        ("size = 1280", "write text in quotes"),
        ("size = '10x10'", "from 320x240"),
        ("language = 'fr'", 'one of "en", "de"'),
        ("format = 2\nnovelty = 1", "newer Topia Table"),
        ("Format = 2", "newer Topia Table"),
        ("[pins]\nSize = '800x480'", "move it above the first"),
        ("pins = 5", "is a section"),
        ("[pins]\nnormally_closed = [5, 40]", r"list of GPIO \(BCM\) numbers"),
        ("[pins]\nnormally_closed = true", r"such as \[5, 6\]"),
        ("[gamepad]\nnormally_closed = [4]", r'such as \["1:4", "1:5"\]'),
        ("[gamepad]\npad1 = 'the blue one'", "assign that gamepad's buttons again"),
        ("[pins]\ngreen = 40", r"GPIO \(BCM\) number from 2 to 27"),
        ("[pins]\ngreen = true", "green cannot be true"),
        ("[pins]\ngreen = 5", r"\[pins\] buzzer1 and \[pins\] green both use GPIO 5"),
        ("[pins]\ngreen = 17", r"\[lamps\] buzzer1 both use GPIO 17"),
        ("[lamps]\nbuzzer1 = 25", "reader's RST both use GPIO 25"),
        ("[reader]\nkind = 'pn532'", "needs a port"),
        ("[reader]\nport = 'COM3'", "no kind"),
        ("[reader]\nkind = 'pn532'\nport = 'COM3'\n[box]\nport = 'COM3'", "its own port"),
        ("[keys]\ngreen = 'q'", "both use the key Q"),
        ("[keys]\ngreen = 'Escape'", "one character"),
        ("[reader]\nkind = 'keyboard'\n[keys]\nbuzzer1 = 'a'", "the reader types"),
        ("[gamepad]\nred = 3", "gamepad:button"),
        ("[gamepad]\nred = '1:3'\ngreen = '1:3'", "gamepad button 1:3"),
        ("[names]\nfox = 'Wolfgang Amadeus'", "at most 12"),
        ("\nlanguage = de", "line 2"),
        ("{\\rtf1\\ansi", "not as rich text"),
    ],
)
def test_a_mistake_is_named_with_its_cure(text, complaint, written, on_a_pi):
    with pytest.raises(UserError, match=complaint) as refusal:
        load_config(written(text))
    assert "table.toml" in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_saving_changes_one_line_and_keeps_comments_and_line_ends(written):
    path = written(SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"))
    save_assignment(path, Control.BUZZER1, Pin(7))
    assert path.read_bytes() == SAMPLE.replace("buzzer1 = 4", "buzzer1 = 7").replace("\n", "\r\n").encode()


def test_the_first_assignment_makes_the_file(on_a_pi):
    before = load_config(None)
    save_assignment(before.path, Control.RED, PadButton(1, 12))
    assert load_config(None) == replace(before, gamepad={Control.RED: PadButton(1, 12)})


def test_taking_another_controls_source_swaps_the_two(written):
    path = written(SAMPLE)
    save_assignment(path, Control.BUZZER1, Pin(6))
    save_assignment(path, Control.BUZZER6, Pin(12))
    save_assignment(path, Control.GREEN, PadButton(2, 1))
    config = load_config(path)
    assert [config.pins.get(Control(name)) for name in ("buzzer1", "buzzer2", "buzzer6", "green")] == [
        *(6, 4, 12, None)
    ]
    assert config.gamepad == {Control.GREEN: PadButton(2, 1), Control.RED: PadButton(1, "left")}


def test_a_save_that_fails_leaves_the_file_whole(written, monkeypatch):
    path = written(SAMPLE)
    with pytest.raises(UserError, match="both use GPIO 17"):
        save_assignment(path, Control.RED, Pin(17))

    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(UserError, match="No space"):
        save_assignment(path, Control.RED, Pin(7))
    assert path.read_text(encoding="utf-8") == SAMPLE
    assert list(path.parent.iterdir()) == [path]
