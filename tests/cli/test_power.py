import pytest

from pi_app.cli.play import power_off


@pytest.mark.parametrize("status", [0, 1])
def test_it_asks_systemd_and_passes_on_the_answer(status, tmp_path, monkeypatch):
    stand_in = tmp_path / "systemctl"
    stand_in.write_text(f'#!/bin/sh\necho "$@" >"{tmp_path}/asked"\nexit {status}\n')
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert power_off() == (status == 0)
    assert (tmp_path / "asked").read_text() == "poweroff --no-ask-password\n"


def test_with_no_systemd_it_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not power_off()
