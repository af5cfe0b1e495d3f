import pytest

from pi_app.config.pins import BUTTON_PINS, LAMP_PINS
from pi_app.config.salvage import salvage_config
from pi_app.input.controls import Control

GOOD = 'language = "de"\n[pins]\ngreen = 4\n[names]\nfox = "Oma"\n'


@pytest.fixture
def salvage(tmp_path, monkeypatch):
    monkeypatch.setattr("pi_app.config.load.is_raspberry_pi", lambda: True)

    def run(text):
        (tmp_path / "table.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return salvage_config(tmp_path / "table.toml")

    return run


@pytest.mark.parametrize(
    "mistake", ["wale = 'Opa'", "whale = Opa", "[reeder]\nkind = 'none'", "fox = 'Twice'"]
)
def test_only_what_is_wrong_goes_back_to_its_default(salvage, mistake):
    config = salvage(f"{GOOD}{mistake}\n")
    assert (config.language, config.pins[Control.GREEN], config.lamps) == ("de", 4, LAMP_PINS)
    assert config.path is None


def test_a_misspelt_heading_never_turns_lamps_into_buttons(salvage):
    config = salvage("[pins]\ngreen = 4\n[lamsp]\nbuzzer1 = 2\n")
    assert config.pins == BUTTON_PINS | {Control.GREEN: 4}


def test_no_lamp_is_driven_while_it_is_unknown_where_the_buttons_are(salvage):
    config = salvage("[pinns]\ngreen = 17\n[lamp]\nbuzzer1 = 4\n")
    assert (config.pins, config.lamps) == (BUTTON_PINS, {})


@pytest.mark.parametrize("text", [b"\x00\x01\xff" * 9, "a\nb\n" * 5000])
def test_a_hopeless_file_gives_the_defaults(salvage, text):
    assert salvage(text).pins == BUTTON_PINS
